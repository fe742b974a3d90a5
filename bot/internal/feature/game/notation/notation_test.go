package notation

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"warpdealer/engine/dice"
)

// plain writes a roll as Read reads it.
func plain(r Roll) string {
	var throws []string
	if r.Off {
		throws = []string{"off"}
	}
	for _, t := range r.Throws {
		switch {
		case t.Special != "":
			throws = append(throws, fmt.Sprint(t.Count, " ", t.Special))
		case t.Needs != 0:
			throws = append(throws, fmt.Sprintf("%v>=%d", t.Dice, t.Needs))
		case t.Times != 0:
			throws = append(throws, fmt.Sprintf("(%v)x%g%+d", t.Dice, float64(t.Times)/100, t.Plus))
		default:
			throws = append(throws, t.Dice.String())
		}
	}
	if r.Label == "" {
		return strings.Join(throws, "; ")
	}
	return strings.Join(throws, "; ") + " # " + r.Label
}

func readable() map[string][]string {
	return map[string][]string{
		"2D6": {"2d6", " 2 d 6 ", "２Ｄ６", "2dé6", "2 dés 6", "2DÉS6", "2de\u03016", "2W6", "2w6", "2 dés à 6 faces", "2d6 #", "2d6,",
			`2d6"`, "2d6”", "2d6.", "roll 2d6", "/roll 2d6", "!r 2d6", "lance 2d6"},
		"2D6+3":    {"2d6 + 3", "2d6 +3", "2d6+ 3", "3+2d6", "２ｄ６＋３", "2d6\u00a0+\u00a03"},
		"-D6-D2+1": {"−d6–d2+1"},
		"2D6+3D6":  {"2d6+3d6", "2d6 + 3 d6"},
		"D100":     {"d%", "1D%", "W％"},
		"2D6>=3": {"2d6 3+", "2d6>=3", "2d6 >= 3", "2d6≥3", "2d6>=3+", "2d6 on 3+", "2d6 à 3+", "2d6@3+", "２ｄ６　３＋", "2d6＞＝3",
			"2W6 auf 3+", "2w6 auf die 3+", "2d6 (3+)", "2d6, 3+", "2d6 3++", "2d6 3 or more", "2d6 3 ou plus", "2d6 on 3s", "2d6 needing 3's"},
		"D6": {"a d6", "un d6", "ein W6"},

		"(D6)x5+0":     {"D6x5", "d6 × 5", "d6*5", "d6 X5"},
		"(2D6)x2.5+0":  {"2d6x2.5", "2d6x2,5", "2d6x2.50"},
		"(2D6+1)x5-2":  {"(2d6+1)x5-2", "( 2d6 + 1 ) * 5 - 2"},
		"(D66)x0.05+0": {"d66x0.05"},

		"D6; D20":                {"1d6 1d20", "d6,d20", "d6; d20", "d6 and d20", "d6 et d20", "w6 und w20", "d6 & d20", "d6、d20"},
		"D6+1; 2D6+2":            {"d6+1 2d6+2", "d6+1, 2d6+2"},
		"10D6>=4; 5D6>=3":        {"10d6 4+ 5d6 3+", "10d6>=4, 5d6>=3"},
		"(D6)x2+0; 5D6":          {"d6x2, 5d6"},
		"1 scatter":              {"scatter", "Scatter die", "scatter dice", "Dé de dispersion", "ｓｃａｔｔｅｒ", "déviation", "Abweichungswürfel"},
		"1 artillery":            {"Artillery die", "Dé d'artillerie", "dé d’artillerie", "Artilleriewürfel"},
		"1 sustained":            {"sustained", "Sustained fire die", "sustained-fire", "Dé de tir soutenu"},
		"2 sustained":            {"2 sustained fire", "2x sustained fire dice", "2 tirs soutenus", "2 dés de tir soutenu", "2 Dauerfeuerwürfel"},
		"1 scatter; 2D6":         {"scatter+2d6", "scatter 2d6", "scatter, 2d6"},
		"2D6; 1 scatter":         {"2d6+scatter", "2d6, scatter"},
		"1 scatter; 2 artillery": {"scatter+2 artillery", "scatter 2 artillery", "dispersion et 2 dés d'artillerie"},
		"off":                    {"off", "Roll-off", "roll off", "Départage", "departage"},

		"2D6 # Morale":           {"2d6 Morale", "2d6 # Morale", "2d6#Morale", "2d6, Morale", "2d6: Morale", "２ｄ６　＃Morale", "2d6 - Morale", "Morale: 2d6", "Morale : 2d6"},
		"2D6 # Dégâts, Ork":      {"Dégâts: 2d6 Ork"},
		"2D6 # cm":               {"2d6cm", "2d6 cm"},
		"2D6 # Ld7":              {"2d6 Ld7"},
		"2D6 # 2nd squad":        {"2d6 2nd squad"},
		"2D6 # reroll":           {"2d6 reroll"},
		"2D6 # on squad 3":       {"2d6 on squad 3"},
		"D100 # loot":            {"d%: loot"},
		"off # first turn":       {"first turn: roll off", "off: first turn"},
		"9D6>=3 # Hitting":       {"9d6 Hitting on 3s"},
		"2D6+3 # wounds":         {"2d6 + 3 wounds"},
		"2D6 # Dégâts ×":         {"2d6 Dégâts ×"},
		"2D6 # d'armure":         {"2d6 d'armure"},
		"2D6 # drop pod":         {"2d6 drop pod"},
		"2D6 # xenos, turn 2":    {"2d6 xenos, turn 2"},
		"2D6 # squad #2":         {"2d6 squad #2"},
		"2D6 # artillery strike": {"2d6 artillery strike"},
		"2D6 # 3d6 4+":           {"2d6 # 3d6 4+"},
		"2D6 # 士気":               {"2d6 士気"},
		"9D6>=4 # to hit":        {"9d6 4+ to hit", "9d6 to hit 4+", "9d6 to hit on 4+"},
		"1 scatter # Vortex":     {"scatter die Vortex"},
		"off # cover":            {"off cover"},
	}
}

func TestRead(t *testing.T) {
	t.Parallel()
	for want, texts := range readable() {
		for _, typed := range texts {
			if got, err := Read(typed); err != nil || plain(got) != want {
				t.Errorf("Read(%q) = %s, %v; want %s", typed, plain(got), err, want)
			}
		}
	}
}

func refused() map[dice.Error][]string {
	return map[dice.Error][]string{
		errUnreadable: {"", "d", "2d", "3 dés", "six", "# morale", "d6+", "2d6+x", "2d6morale", "d6/2", "d6!", "(2d6", "2d6)", "scatter+artilery", "artillery+2", "d6x2+d6", "-2d6 3+"},
		errNumber:     {"2d6 3", "2d6 3 wounds", "2d6 3 d6", "d6+1 d6+2", "scatter 2", "2d6 2 scatter", "d6x2.555", "2d6 3+1"},
		errPool: {"10d6>4", "10d6<=4", "10d6=6", "10d6+1 4+", "d6+d8 4+", "10d6 4+ 3+", "10d6 4 +", "10d6 0+", "d6x2 4+",
			"10d6 on 4", "10w6 auf die 4", "10d6 hitting on 3", "10d6 bolters on 3s", "10d6 count 6s"},
		errProduct:     {"2d6+1x5", "3x2d6", "5xd6", "d6xd6", "d6x", "d6x0", "d6x2x3", "artillery x2", "d6 times 5", "10d6 4+ x2"},
		errOffAlone:    {"off, d6", "off scatter", "d6 off", "d6+off"},
		dice.ErrNoDice: {"7", "0d6", "0 scatter"},
		dice.ErrSides:  {"d1", "d1001"},
		errLabel: {
			"2d6 scatter", "2d6+2 sustained fire", "scatter artilery", "2d6 dé de dispersion", "2d6 s6", "2d6 d", "2d6 dd6", "2d6 d 6", "2d6d6",
			"4d6kh3", "4d6 drop lowest", "2d6 plus 3", "10d6 bolters 4+", "2d6 pick highest", "2d6 garder le meilleur", "10d6 4+ reroll ones", "10d6 4+ rerolling misses", "2d6 Ld7 +1", "2d6 morale +1", "2d6 then d6", "2d6 3+d6",
		},
		"score":      {"2d6 7+"},
		"times":      {"d6x1000.01", "d6x99999999999999999999"},
		"bonus":      {"d6x2+10001"},
		"too-many":   {"101d6 4+", "60d6, 41d6", "101 artillery"},
		"many-draws": {"51d66", "51 scatter"},
		"throws":     {strings.Repeat("d6 ", 11)},
	}
}

func TestReadRefuses(t *testing.T) {
	t.Parallel()
	for want, texts := range refused() {
		for _, typed := range texts {
			if got, err := Read(typed); !errors.Is(err, want) {
				t.Errorf("Read(%q) = %s, %v; want %v", typed, plain(got), err, want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, texts := range readable() {
		f.Add(texts[0])
	}
	for _, texts := range refused() {
		f.Add(texts[0])
	}
	f.Add("d6 \xff#")
	f.Fuzz(func(t *testing.T, typed string) {
		roll, err := Read(typed)
		if err != nil {
			if _, named := errors.AsType[dice.Error](err); !named {
				t.Fatalf("refused with %v", err)
			}
			return
		}
		if again, err := Read(plain(roll)); err != nil || plain(again) != norm.NFC.String(plain(roll)) {
			t.Fatalf("%s came back as %s, %v", plain(roll), plain(again), err)
		}
		drawn := 0
		for _, throw := range roll.Throws {
			throw.Roll(func(int) int { drawn++; return 1 })
		}
		if drawn > dice.MaxDice || roll.Off != (drawn == 0) {
			t.Fatalf("%s rolls %d dice", plain(roll), drawn)
		}
	})
}
