package deckfile_test

import (
	"reflect"
	"strings"
	"testing"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
)

func readCards(data []byte, base *cards.Set) (*cards.Set, error) {
	set, _, err := deckfile.Read(data, base, nil)
	return set, err
}

func readTraits(t *testing.T, file string, base []armies.Trait) []armies.Trait {
	t.Helper()
	_, traits, err := deckfile.Read([]byte(file), cards.Builtin(), base)
	if err != nil {
		t.Fatalf("%s: %s", file, text.Bare(deckfile.Explain(english(), err)))
	}
	return traits
}

const traitHeader = "name|bearer|mechanism|figures|limit|text\n"

func TestFiguresAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for row, want := range map[string]string{
		"Ward|Roll = 4 +, Covers: Target or Area;":            "covers=target-or-area;roll=4+",
		"protection|jet : 5+ ; couvre : cible ; portée 15 cm": "covers=target;range=6;roll=5+",
		"SAVE|4+":                            "roll=4+",
		"cost|change −1, min 1":              "change=-1;minimum=1",
		"stores|capacité=illimitée":          "capacity=unlimited",
		"Power Count|set: 0":                 "set=0",
		"Casting risk|fails if: D6 <= Force": "fails_if=D6<=force;wound=none",
		"risque|échoue si = d6 > maîtrise":   "fails_if=D6>mastery;wound=none",
		"goes first|-":                       "",
		`Fixed power|force=1 à 2; range=12"/2d6 + Cd; hits=1d6; save=-1 / none`: "force=1-2;hits=D6;range=12/2D6+Ld;save=-1/none",
	} {
		traits := readTraits(t, traitHeader+"Amulet||"+row, nil)
		if got := armies.WriteRule(traits[0].Rules[0]); got != want || traits[0].Check() != nil {
			t.Errorf("%s: got %q, want %q", row, got, want)
		}
	}
}

func TestATraitsFaultNamesItsCellAndWhatIsAllowed(t *testing.T) {
	t.Parallel()
	for row, want := range map[string]string{
		"A|tank|save|4+":                               "Row 2, column “bearer”: “tank” is not allowed here. Write one of: psyker, model, army.",
		"A||shield":                                    "“mechanism”: “shield” is not allowed here. Write one of: casting-risk, cost,",
		"A||ward|roll=7+":                              "“figures”: roll cannot be “7+”. It takes: auto, a roll from 2+ to 6+.",
		"A||ward|rol=4+":                               "one of these names: covers, destroy_on, range, roll.",
		"A||ward|covers=area":                          "needs roll=",
		"A||ward|roll=4+,roll=5+":                      "given twice",
		"A||goes-first|roll=4+":                        "takes no figures",
		"A||casting-risk|fails_if=D6>4":                "It takes: D6<4, D6>mastery, D6<=force.",
		"A||power-count|set=1,change=1":                "exclude each other",
		"A||fixed-power|force=1,hits=1/2":              "one for each amount of Force",
		"A||free-nullify|4+":                           "“limit”: This trait needs a value here. Write one of: once-a-phase, once-a-game.",
		"A||extra-cards|cards=1,when=on demand|always": "“limit”: “always” is not allowed here",
		"A||save|4+\na||save|5+":                       "Row 3, column “mechanism”: “save” disagrees with row 2",
		"||save|4+":                                    "Give it a name",
		"???||save|4+":                                 "at least one letter",
		strings.Repeat("a", 41) + "||save|4+":          "too long",
		"A||save|4+\nA||stores\nA||immune\nA||goes-first\nA||shutdown": "Row 6, column “mechanism”: “shutdown” is one mechanism too many",
	} {
		_, _, err := deckfile.Read([]byte(traitHeader+row), cards.Builtin(), nil)
		if got := text.Bare(deckfile.Explain(english(), err)); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", row, got, want)
		}
	}
}

func TestEveryBuiltInTraitSurvivesAnExport(t *testing.T) {
	t.Parallel()
	want := armies.Traits()
	for i := range want {
		want[i].ID, want[i].Aliases = deckfile.NamedID(want[i].Name.English), nil
		if said := cardtext.TraitRules(english(), want[i]); strings.Contains(said, text.Missing) {
			t.Error(said)
		}
	}
	got := readTraits(t, string(deckfile.Write(cards.Builtin(), want...)), nil)
	if changes := deckfile.TraitChanges(english(), want, got); len(changes) > 0 || len(got) != len(want) {
		t.Errorf("%d of %d traits, changed: %q", len(got), len(want), changes)
	}
}

func TestAFileChangesAndRemovesTraitsByName(t *testing.T) {
	t.Parallel()
	was := readTraits(t, traitHeader+"Amulet||save|4+||Shines\nRing||stores\nCloak||immune", nil)
	now := readTraits(t, traitHeader+"amulet||save||Once per game\nRING||none", was)
	want := "Changed trait for any model: Amulet. Spares its bearer alone (roll: 4+, once a game) “Shines”\nRemoved trait: Ring"
	if got := text.Bare(strings.Join(deckfile.TraitChanges(english(), was, now), "\n")); got != want {
		t.Errorf("got %q", got)
	}
}

func FuzzATraitThatIsReadPassesCheckAndSurvivesAnExport(f *testing.F) {
	f.Add("Amulet", "ward", "roll=4+;covers=target;range=3", "once a game")
	f.Add("-Bolt", "fixed power", "force=1 to 2, range=6/2D6+Ld, save=-1", "")
	noCards := must(cards.NewSet(cards.Contents{})) // cards would take most of each run
	f.Fuzz(func(t *testing.T, name, mechanism, figures, limit string) {
		_, traits, err := deckfile.Read([]byte(traitHeader+strings.Join([]string{name, "", mechanism, figures, limit}, "|")), noCards, nil)
		if err != nil || len(traits) == 0 {
			return
		}
		for _, trait := range traits {
			if err := trait.Check(); err != nil {
				t.Fatal(err)
			}
		}
		if again := readTraits(t, string(deckfile.Write(noCards, traits...)), nil); !reflect.DeepEqual(again, traits) {
			t.Errorf("%+v came back as %+v", traits, again)
		}
	})
}
