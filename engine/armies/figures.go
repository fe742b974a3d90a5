package armies

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"warpdealer/engine/cards"
)

// figuresOf lists, for each mechanism, the keys that it takes. It never changes.
var figuresOf = sync.OnceValue(figureTable)

func figureTable() map[Mechanism]map[string]Figure {
	roll, reach := needs(func(r *Rule) *Needs { return &r.Needs }), stepped(Inches, func(r *Rule) *cards.Figure { return &r.Range }, readRange)
	rerolls := whole(func(r *Rule) *int { return &r.Rerolls }, 1, 3)
	when := func(moments ...Moment) Figure { return oneOf(func(r *Rule) *Moment { return &r.When }, moments...) }
	return map[Mechanism]map[string]Figure{
		Stores: {
			"capacity":   either(word("unlimited", func(r *Rule) { r.Capacity = Unlimited }), whole(func(r *Rule) *int { return &r.Capacity }, 1, 20)),
			"start_draw": whole(func(r *Rule) *int { return &r.StartDraw }, 1, 6),
			"fill":       flag(func(r *Rule) *bool { return &r.FillWhenDealt }, "when-dealt"),
			"spender":    flag(func(r *Rule) *bool { return &r.BearerOnly }, "bearer"),
		},
		RerollNullify: {"rerolls": rerolls},
		FreeNullify:   {"roll": needed(roll)},
		Ward: {
			"roll": needed(roll), "range": reach, "destroy_on": needs(func(r *Rule) *Needs { return &r.DestroyOn }),
			"covers": oneOf(func(r *Rule) *Covers { return &r.Covers }, CoversTarget, CoversArea, CoversEither),
		},
		Save:        {"roll": needed(roll)},
		ExtraCards:  {"cards": needed(either(word("mastery", func(r *Rule) { r.ByMastery = true }), rolled(0, 12))), "when": needed(when(OnDemand, AfterDeal))},
		GoesFirst:   {},
		Cost:        {"change": needed(whole(func(r *Rule) *int { return &r.Change }, -cards.MaxCost, cards.MaxCost)), "minimum": whole(func(r *Rule) *int { return &r.Minimum }, 0, cards.MaxCost)},
		Unstoppable: {"wounds": rolled(-12, 12)},
		PowerCount:  {"change": powers(false, -4, 4), "set": powers(true, 0, 8)},
		FixedPower: {
			"force": force(), "range": reach, "shots": whole(func(r *Rule) *int { return &r.Shots }, 1, 10),
			"nullify":  either(oneOf(func(r *Rule) *Answerable { return &r.Answered }, AnsweredNormally, AsUltimateForce, ByTargetOnly), onRoll(roll)),
			"hits":     effect(Dice, func(e *cards.Effect) *cards.Figure { return &e.Hits }, 0, cards.MaxHits),
			"strength": effect(Number, func(e *cards.Effect) *cards.Figure { return &e.Strength }, 1, 10, cards.Automatic),
			"damage":   effect(Dice, func(e *cards.Effect) *cards.Figure { return &e.Damage }, 0, 60),
			"save":     effect(Number, func(e *cards.Effect) *cards.Figure { return &e.Save }, -10, 10, cards.NoSave),
		},
		Immune: {
			"to":    flag(func(r *Rule) *bool { return &r.ToPowers }, "powers", "daemonic-attack"),
			"while": flag(func(r *Rule) *bool { return &r.WhileShutDown }, "cloaked"),
		},
		CastingRisk: {
			"range": reach, "fails_if": needed(oneOf(func(r *Rule) *Failure { return &r.FailsIf }, UnderFour, OverMastery, UpToForce)),
			"wound":          either(word("none", func(r *Rule) { r.Wound = 0 }), needs(func(r *Rule) *Needs { return &r.Wound })),
			"exempt":         flag(func(r *Rule) *bool { return &r.SparesDaemons }, "daemons"),
			"ultimate_force": flag(func(r *Rule) *bool { return &r.WoundsUltimate }, "wound-only"),
		},
		Shutdown: {
			"who": flag(func(r *Rule) *bool { return &r.OnOthers }, "psykers-hit", "bearer"), "until": oneOf(func(r *Rule) *Until { return &r.Until }, EndOfTurn, OwnNextTurn, "uncloaked", "field-ends", "leadership-test-passed"),
			"ends_powers":    flag(func(r *Rule) *bool { return &r.EndsPowers }, "yes", "no"),
			"empties_stores": flag(func(r *Rule) *bool { return &r.EmptiesStores }, "yes", "no"),
		},
		Reminder: {
			"when": needed(when(PhaseStart, AfterDeal, Answer, PowerWorks, DaemonicAttack, EnergyDrain, ModelLost, PhaseEnd)),
			"roll": either(word("ask", func(r *Rule) { r.AsksRoll = true }), rolled(-100, 100)), "rerolls": rerolls, "range": reach,
			"reads": oneOf(func(r *Rule) *Reading { return &r.Reading }, ReadWounds, ReadPoints, ReadModels, ReadScatter, ReadOverStrength, ReadContest),
			"given": given(), "at_least": passes(false), "at_most": passes(true),
			"per_psyker": whole(func(r *Rule) *int { return &r.PerPsyker }, 1, 10), "per_force": whole(func(r *Rule) *int { return &r.Tally.PerForce }, 1, 10),
			"marked": whole(func(r *Rule) *int { return &r.Tally.Marked }, 1, 10), "ultimate_points": whole(func(r *Rule) *int { return &r.Tally.Ultimate }, 1, 10),
			"models_per_level": whole(func(r *Rule) *int { return &r.ModelsPerLevel }, 1, 20),
		},
	}
}

// FigureError is a figure that a mechanism does not take, or one that it lacks if Value is
// empty. Key is empty if the mechanism is unknown.
type FigureError struct {
	Mechanism  Mechanism
	Key, Value string
}

func (e FigureError) Error() string {
	return fmt.Sprintf("armies: %s does not take %s=%s", e.Mechanism, e.Key, e.Value)
}

// ReadRule makes a rule from figures such as "roll=4+;covers=target". A key with no value is unknown.
func ReadRule(m Mechanism, figures string) (Rule, error) {
	r := Rule{Mechanism: m}
	keys, known := figuresOf()[m]
	if !known {
		return r, FigureError{Mechanism: m}
	}
	for pair := range strings.SplitSeq(figures, ";") {
		key, value, _ := strings.Cut(pair, "=")
		if f, takes := keys[key]; pair != "" && (!takes || value != "" && !f.read(&r, value)) {
			return r, FigureError{m, key, value}
		}
	}
	return r, nil
}

// Mechanisms lists them all, in alphabetical order.
func Mechanisms() []Mechanism { return slices.Sorted(maps.Keys(figuresOf())) }

// Figures lists what a mechanism takes, in the order of their keys.
func (m Mechanism) Figures() []Figure {
	var all []Figure
	for key, f := range figuresOf()[m] {
		f.Key = key
		all = append(all, f)
	}
	slices.SortFunc(all, func(a, b Figure) int { return strings.Compare(a.Key, b.Key) })
	return all
}

// Figure is the one with a key.
func (m Mechanism) Figure(key string) (Figure, bool) {
	f, takes := figuresOf()[m][key]
	f.Key = key
	return f, takes
}

// WriteRule is the reverse of ReadRule.
func WriteRule(r Rule) string {
	var pairs []string
	for _, f := range r.Mechanism.Figures() {
		if value := f.In(r); value != "" {
			pairs = append(pairs, f.Key+"="+value)
		}
	}
	return strings.Join(pairs, ";")
}
