// Package armies holds what the army lists say about psykers, and about the wargear,
// marks and special rules that touch the psychic phase. These are all called traits.
//
// A trait is data over a small set of mechanisms, so adding one is adding a row. A zero
// figure means that no source gives it: the players are asked, and nothing is guessed.
//
// The figures are model-extracted from BSData's wh40k-2nd-edition catalogues, with
// thanks to their contributors. The texts are our own, and the French is model-made.
package armies

import "warpdealer/engine/cards"

// TraitID identifies a trait for good.
type TraitID string

// Bearer is who can have a trait.
type Bearer string

// The bearers.
const (
	ByPsyker Bearer = "psyker"
	ByModel  Bearer = "model"
	ByArmy   Bearer = "army"
)

// Trait is an item or a special rule. A game keeps its own copy of each one in use.
type Trait struct {
	ID   TraitID    `json:"id"`
	Name cards.Name `json:"name"`
	// Aliases are its other names in army lists.
	Aliases []string `json:"-"`
	Bearer  Bearer   `json:"bearer"`
	Rules   []Rule   `json:"rules"`
}

// MaxRules is how many rules one trait can have.
const MaxRules = 4

// Mechanism is one way in which a trait acts on the phase.
type Mechanism string

// The mechanisms.
const (
	Stores        Mechanism = "stores"
	RerollNullify Mechanism = "reroll-nullify"
	FreeNullify   Mechanism = "free-nullify"
	Ward          Mechanism = "ward"
	Save          Mechanism = "save"
	ExtraCards    Mechanism = "extra-cards"
	GoesFirst     Mechanism = "goes-first"
	Cost          Mechanism = "cost"
	Unstoppable   Mechanism = "unstoppable"
	PowerCount    Mechanism = "power-count"
	FixedPower    Mechanism = "fixed-power"
	Immune        Mechanism = "immune"
	CastingRisk   Mechanism = "casting-risk"
	Shutdown      Mechanism = "shutdown"
	Reminder      Mechanism = "reminder"
)

// Limit is how often a rule can be used. The zero Limit is unknown, and counts as Always.
type Limit string

// The limits.
const (
	Always        Limit = "always"
	OnceAPhase    Limit = "once-a-phase"
	OnceAGame     Limit = "once-a-game"
	UsedOnSuccess Limit = "used-up-on-success"
	UntilItFails  Limit = "until-it-fails"
)

// Moment is when a rule applies.
type Moment string

// The moments.
const (
	OnDemand       Moment = "on-demand"
	PhaseStart     Moment = "phase-start"
	AfterDeal      Moment = "after-deal"
	Answer         Moment = "answer"
	PowerWorks     Moment = "power-works"
	DaemonicAttack Moment = "daemonic-attack"
	EnergyDrain    Moment = "energy-drain"
	ModelLost      Moment = "model-lost"
	PhaseEnd       Moment = "phase-end"
)

// Needs is the lowest D6 that succeeds. The zero Needs is unknown.
type Needs int

// NoRoll succeeds without a die.
const NoRoll Needs = 1

// Unlimited is a capacity with no bound.
const Unlimited = -1

// Covers says when a ward applies to its bearer.
type Covers string

// What a ward covers.
const (
	CoversTarget Covers = "target"
	CoversArea   Covers = "area"
	CoversEither Covers = "target-or-area"
)

// Answerable is how a fixed power can be answered. The zero value is unknown.
type Answerable string

// The ways. A flat roll is given by the rule's Needs.
const (
	AnsweredNormally Answerable = "normal"
	AnsweredOnRoll   Answerable = "roll"
	AsUltimateForce  Answerable = "as-ultimate-force"
	ByTargetOnly     Answerable = "target-only"
)

// Failure is the D6 on which a risky cast fails.
type Failure string

// The failures.
const (
	UnderFour   Failure = "D6<4"
	OverMastery Failure = "D6>mastery"
	UpToForce   Failure = "D6<=force"
)

// Until is what ends a shutdown.
type Until string

// The ends that the dealer can see for itself. The owner reports any other.
const (
	EndOfTurn   Until = "end-of-turn"
	OwnNextTurn Until = "own-next-turn"
)

// Rule is one mechanism with its figures. Each mechanism uses the fields that it needs.
type Rule struct {
	Mechanism Mechanism `json:"mechanism"`
	Limit     Limit     `json:"limit,omitempty"`
	// Text says what it does, in a line.
	Text cards.Name `json:"text,omitzero"`
	When Moment     `json:"when,omitempty"`
	// Needs is the roll of a free Nullify, a ward or a save, and of a Nullify against a fixed power.
	Needs Needs `json:"needs,omitempty"`
	// Range is in inches, and may be dice or vary with the Force.
	Range cards.Figure `json:"range,omitempty"`
	// Dice is the cards drawn, the wounds taken or a reminder's roll.
	Dice    cards.Figure `json:"dice,omitempty"`
	Rerolls int          `json:"rerolls,omitempty"`

	Capacity  int `json:"capacity,omitempty"`
	StartDraw int `json:"start_draw,omitempty"`
	// FillWhenDealt takes cards after the deal and not as the phase ends. BearerOnly keeps them for the bearer's casts.
	FillWhenDealt bool `json:"fill_when_dealt,omitempty"`
	BearerOnly    bool `json:"bearer_only,omitempty"`

	Covers    Covers `json:"covers,omitempty"`
	DestroyOn Needs  `json:"destroy_on,omitempty"`

	// ByMastery draws a card for each level, in place of Dice.
	ByMastery bool `json:"by_mastery,omitempty"`
	// Change is added to a cost, down to Minimum, or to the powers dealt. With Replaces it is their number.
	Change   int  `json:"change,omitempty"`
	Minimum  int  `json:"minimum,omitempty"`
	Replaces bool `json:"replaces,omitempty"`

	// Force is a fixed power's cost, which is unknown if it is zero and not Free.
	Force    cards.Cost   `json:"force,omitzero"`
	Free     bool         `json:"free,omitempty"`
	Answered Answerable   `json:"answered,omitempty"`
	Shots    int          `json:"shots,omitempty"`
	Effect   cards.Effect `json:"effect,omitzero"`

	// ToPowers makes its bearer immune to every power, and not to Daemonic Attack. With
	// WhileShutDown that holds only during the trait's own shutdown.
	ToPowers      bool `json:"to_powers,omitempty"`
	WhileShutDown bool `json:"while_shut_down,omitempty"`

	FailsIf Failure `json:"fails_if,omitempty"`
	// Wound is the roll on which a failed cast wounds its caster, or 0 if it never does.
	Wound         Needs `json:"wound,omitempty"`
	SparesDaemons bool  `json:"spares_daemons,omitempty"`
	// WoundsUltimate lets an Ultimate Force cast work, and still risk the wound.
	WoundsUltimate bool `json:"wounds_ultimate,omitempty"`

	// OnOthers shuts down the psykers that it hits, and not its bearer.
	OnOthers      bool  `json:"on_others,omitempty"`
	Until         Until `json:"until,omitempty"`
	EndsPowers    bool  `json:"ends_powers,omitempty"`
	EmptiesStores bool  `json:"empties_stores,omitempty"`

	// AsksRoll says that a reminder has a roll which no source gives, so its owner is asked once.
	AsksRoll bool `json:"asks_roll,omitempty"`
	// Pass is the totals on which a reminder's roll passes, if it is a test.
	Pass Pass `json:"pass,omitzero"`
	// Reading is how a reminder's roll is read.
	Reading Reading `json:"reading,omitempty"`
	// PerPsyker is added to the roll for each psyker within Range.
	PerPsyker int `json:"per_psyker,omitempty"`
	// Tally makes a reminder count the Force paid in the phase.
	Tally Tally `json:"tally,omitzero"`
	// ModelsPerLevel makes the bearer's mastery follow its models.
	ModelsPerLevel int `json:"models_per_level,omitempty"`
}
