package armies

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
)

// figure reads one key of a rule's figures.
type figure func(r *Rule, value string) bool

const maxFigure = 99

func whole(field func(*Rule) *int) figure {
	return func(r *Rule, value string) bool {
		n, err := strconv.Atoi(value)
		*field(r) = n
		return err == nil && -maxFigure <= n && n <= maxFigure
	}
}

func needs(field func(*Rule) *Needs) figure {
	return func(r *Rule, value string) bool {
		n, _ := strconv.Atoi(strings.TrimSuffix(value, "+"))
		if *field(r) = Needs(n); value == "auto" {
			*field(r) = NoRoll
		}
		return NoRoll <= *field(r) && *field(r) <= 6
	}
}

func oneOf[T ~string](field func(*Rule) *T, values ...T) figure {
	return func(r *Rule, value string) bool {
		*field(r) = T(value)
		return len(values) == 0 || slices.Contains(values, T(value))
	}
}

// flag is set by its first word, and left off by the others.
func flag(field func(*Rule) *bool, words ...string) figure {
	return func(r *Rule, value string) bool {
		*field(r) = value == words[0]
		return slices.Contains(words, value)
	}
}

func either(first, second figure) figure {
	return func(r *Rule, value string) bool {
		try := *r
		if first(&try, value) {
			*r = try
			return true
		}
		return second(r, value)
	}
}

func word(is string, set func(*Rule)) figure {
	return func(r *Rule, value string) bool {
		set(r)
		return value == is
	}
}

func rolled(r *Rule, value string) bool {
	_, err := dice.Parse(value)
	r.Dice = cards.Figure(value)
	return err == nil
}

func force(r *Rule, value string) bool {
	least, most, _ := strings.Cut(value, "-")
	low, errLow := strconv.Atoi(least)
	high, errHigh := strconv.Atoi(cmp.Or(most, least))
	r.Force, r.Free = cards.Cost{Min: low, Max: high}, high == 0
	return errLow == nil && errHigh == nil && 0 <= low && low <= high && high <= cards.MaxCost
}

// figuresOf lists, for each mechanism, the keys that it takes.
func figuresOf() map[Mechanism]map[string]figure {
	roll, reach := needs(func(r *Rule) *Needs { return &r.Needs }), oneOf(func(r *Rule) *cards.Figure { return &r.Range })
	rerolls, change := whole(func(r *Rule) *int { return &r.Rerolls }), whole(func(r *Rule) *int { return &r.Change })
	when := func(moments ...Moment) figure { return oneOf(func(r *Rule) *Moment { return &r.When }, moments...) }
	return map[Mechanism]map[string]figure{
		Stores: {
			"capacity":   either(word("unlimited", func(r *Rule) { r.Capacity = Unlimited }), whole(func(r *Rule) *int { return &r.Capacity })),
			"start_draw": whole(func(r *Rule) *int { return &r.StartDraw }),
			"fill":       flag(func(r *Rule) *bool { return &r.FillWhenDealt }, "when-dealt"),
			"spender":    flag(func(r *Rule) *bool { return &r.BearerOnly }, "bearer"),
		},
		RerollNullify: {"rerolls": rerolls},
		FreeNullify:   {"roll": roll},
		Ward: {
			"roll": roll, "range": reach, "destroy_on": needs(func(r *Rule) *Needs { return &r.DestroyOn }),
			"covers": oneOf(func(r *Rule) *Covers { return &r.Covers }, CoversTarget, CoversArea, CoversEither),
		},
		Save:        {"roll": roll},
		ExtraCards:  {"cards": either(word("mastery", func(r *Rule) { r.ByMastery = true }), rolled), "when": when(OnDemand, AfterDeal)},
		GoesFirst:   {},
		Cost:        {"change": change, "minimum": whole(func(r *Rule) *int { return &r.Minimum })},
		Unstoppable: {"wounds": rolled},
		PowerCount:  {"change": change, "set": func(r *Rule, value string) bool { r.Replaces = true; return change(r, value) }},
		FixedPower: {
			"force": force, "range": reach, "shots": whole(func(r *Rule) *int { return &r.Shots }),
			"nullify": either(oneOf(func(r *Rule) *Answerable { return &r.Answered }, AnsweredNormally, AsUltimateForce, ByTargetOnly),
				func(r *Rule, value string) bool { r.Answered = AnsweredOnRoll; return roll(r, value) }),
			"hits":     oneOf(func(r *Rule) *cards.Figure { return &r.Effect.Hits }),
			"strength": oneOf(func(r *Rule) *cards.Figure { return &r.Effect.Strength }),
			"damage":   oneOf(func(r *Rule) *cards.Figure { return &r.Effect.Damage }),
			"save":     oneOf(func(r *Rule) *cards.Figure { return &r.Effect.Save }),
		},
		Immune: {
			"to":    flag(func(r *Rule) *bool { return &r.ToPowers }, "powers", "daemonic-attack"),
			"while": flag(func(r *Rule) *bool { return &r.WhileShutDown }, "cloaked"),
		},
		CastingRisk: {
			"range": reach, "fails_if": oneOf(func(r *Rule) *Failure { return &r.FailsIf }, UnderFour, OverMastery, UpToForce),
			"wound":          either(word("none", func(*Rule) {}), needs(func(r *Rule) *Needs { return &r.Wound })),
			"exempt":         flag(func(r *Rule) *bool { return &r.SparesDaemons }, "daemons"),
			"ultimate_force": flag(func(r *Rule) *bool { return &r.WoundsUltimate }, "wound-only"),
		},
		Shutdown: {
			"who": flag(func(r *Rule) *bool { return &r.OnOthers }, "psykers-hit", "bearer"), "until": oneOf(func(r *Rule) *Until { return &r.Until }),
			"ends_powers":    flag(func(r *Rule) *bool { return &r.EndsPowers }, "yes", "no"),
			"empties_stores": flag(func(r *Rule) *bool { return &r.EmptiesStores }, "yes", "no"),
		},
		Reminder: {
			"when": when(PhaseStart, AfterDeal, Answer, PowerWorks, DaemonicAttack, EnergyDrain, ModelLost, PhaseEnd),
			"roll": either(word("ask", func(r *Rule) { r.AsksRoll = true }), rolled), "rerolls": rerolls, "range": reach,
			"wounds": readAs(ReadWounds), "points": readAs(ReadPoints), "models": readAs(ReadModels), "scatter": readAs(ReadScatter),
			"over_strength": readAs(ReadOverStrength), "contest": readAs(ReadContest), "pass": passes,
			"per_psyker": whole(func(r *Rule) *int { return &r.PerPsyker }), "per_force": whole(func(r *Rule) *int { return &r.Tally.PerForce }),
			"marked": whole(func(r *Rule) *int { return &r.Tally.Marked }), "ultimate_force": whole(func(r *Rule) *int { return &r.Tally.Ultimate }),
			"models_per_level": whole(func(r *Rule) *int { return &r.ModelsPerLevel }),
		},
	}
}

// FigureError is a figure that a mechanism does not take. Key is empty if the mechanism is unknown.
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
		if read := keys[key]; pair != "" && (read == nil || value != "" && !read(&r, value)) {
			return r, FigureError{m, key, value}
		}
	}
	return r, nil
}
