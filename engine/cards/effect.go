package cards

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpdealer/engine/dice"
)

// Effect is what the dealer can roll for a power. A zero field is unknown or does not
// apply, and is asked for if a roll needs it. With both a test and hits, a target that
// passes the test is spared.
type Effect struct {
	Hits Figure `json:"hits,omitempty"`
	// Strength may be Automatic, for hits that wound without a roll.
	Strength Figure `json:"strength,omitempty"`
	// Damage is the wounds that each unsaved hit takes.
	Damage Figure `json:"damage,omitempty"`
	// Save is the armour save's modifier, or NoSave. Left out, it follows Strength (R1).
	Save Figure `json:"save,omitempty"`
	Test Test   `json:"test,omitzero"`
	// Special names an effect that acts on the game's own cards and psykers.
	Special Special `json:"special,omitempty"`
}

// Rolls reports whether there is something to roll against a model or a vehicle.
func (e Effect) Rolls() bool { return e.Strikes() || e.Test != Test{} }

// Strikes reports whether the effect causes hits.
func (e Effect) Strikes() bool { return e.Hits != "" || e.Strength != "" }

// Figure is a number or some dice, such as "5", "-2" or "D3+1". Several, as in "4/5/6",
// are one for each amount of Force that can be paid, from the least.
type Figure string

// The figures that are words.
const (
	Automatic Figure = "auto"
	NoSave    Figure = "none"
)

// Steps lists the figure's values, of which there is one unless it varies with the Force.
func (f Figure) Steps() []Figure {
	var steps []Figure
	for step := range strings.SplitSeq(string(f), "/") {
		steps = append(steps, Figure(step))
	}
	return steps
}

// EffectAt is the card's effect when some Force is paid, with one value in each figure.
func (c Card) EffectAt(force int) Effect {
	e := c.Effect
	for _, f := range []*Figure{&e.Hits, &e.Strength, &e.Damage, &e.Save} {
		steps := f.Steps()
		*f = steps[min(max(force-c.Cost.Min, 0), len(steps)-1)]
	}
	return e
}

// Characteristic is a figure on a model's profile.
type Characteristic string

// The characteristics that a card can test.
const (
	WeaponSkill    Characteristic = "weapon-skill"
	BallisticSkill Characteristic = "ballistic-skill"
	Strength       Characteristic = "strength"
	Toughness      Characteristic = "toughness"
	Wounds         Characteristic = "wounds"
	Initiative     Characteristic = "initiative"
	Leadership     Characteristic = "leadership"
)

// Characteristics lists them in the order of a profile.
func Characteristics() []Characteristic {
	return []Characteristic{WeaponSkill, BallisticSkill, Strength, Toughness, Wounds, Initiative, Leadership}
}

// Pass is what a test asks of its roll (R4).
type Pass string

// The ways to pass.
const (
	Under     Pass = "under"
	AtOrUnder Pass = "at-or-under"
)

// Test is a roll of some D6 against one of the target's characteristics (R4).
type Test struct {
	Characteristic Characteristic `json:"characteristic"`
	Dice           int            `json:"dice,omitempty"`
	Pass           Pass           `json:"pass,omitempty"`
}

// Special is an effect that the rules engine carries out itself (T5).
type Special string

// The special effects.
const (
	// Scan shows the enemy's warp hand, and one power of each enemy psyker in range.
	Scan Special = "scan"
	// Scream has each enemy psyker in range roll against its Toughness and Leadership.
	Scream Special = "scream"
)

// MaxHits is the most hits that an effect can cause.
const MaxHits = 60

// Other limits on an effect.
const (
	maxStrength, maxDamage, maxSaveModifier = 10, 60, 10
	maxTestDice                             = 10
)

// Check reports whether e is within the limits, with one value in each figure.
func (e Effect) Check() error { return Card{Effect: e}.checkEffect() }

func (c Card) checkEffect() error {
	e := c.Effect
	for _, f := range []struct {
		name        string
		figure      Figure
		word        Figure
		least, most int
		dice        bool
	}{
		{"hits", e.Hits, "", 0, MaxHits, true}, {"strength", e.Strength, Automatic, 1, maxStrength, false},
		{"damage", e.Damage, "", 0, maxDamage, true}, {"save", e.Save, NoSave, -maxSaveModifier, maxSaveModifier, false},
	} {
		steps := f.figure.Steps()
		if len(steps) > 1 && (!c.Cost.Known() || len(steps) != c.Cost.Max-c.Cost.Min+1) {
			return fmt.Errorf("%s %q needs one value for each amount of Force", f.name, f.figure)
		}
		for _, step := range steps {
			if f.figure != "" && (step == "" || step != f.word && !step.within(f.least, f.most, f.dice)) {
				return fmt.Errorf("%s %q is not within %d to %d", f.name, step, f.least, f.most)
			}
		}
	}
	if t := e.Test; t != (Test{}) && (!slices.Contains(Characteristics(), t.Characteristic) ||
		t.Dice < 0 || t.Dice > maxTestDice || !slices.Contains([]Pass{"", Under, AtOrUnder}, t.Pass)) {
		return fmt.Errorf("unknown test %v", t)
	}
	if !slices.Contains([]Special{"", Scan, Scream}, e.Special) {
		return fmt.Errorf("unknown effect %q", e.Special)
	}
	return nil
}

func (f Figure) within(least, most int, rolled bool) bool {
	if n, err := strconv.Atoi(string(f)); err == nil {
		return least <= n && n <= most
	}
	expr, err := dice.Parse(string(f))
	if !rolled || err != nil {
		return false
	}
	highest := expr.Bonus
	for _, g := range expr.Groups {
		if !g.Minus {
			highest += g.Count * g.Sides
		}
	}
	return expr.Least() >= least && highest <= most
}
