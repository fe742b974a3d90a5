package psychic

import (
	"cmp"

	"warpdealer/engine/cards"
)

// Refusal is why the rules turned an action down. Each Reason names the fields
// that it fills. None depends on a card that the acting side cannot see.
type Refusal struct {
	Reason Reason
	Stage  Stage
	Psyker PsykerRef
	State  State
	Card   cards.Name
	Warp   cards.Warp
	// Min and Max bound what is allowed; Have is what was given or is held.
	Min, Max, Have int
}

func (r Refusal) Error() string { return "psychic: " + string(r.Reason) }

// firstOf is the first of some checks that refused, if one did.
func firstOf(checks ...Refusal) Refusal { return cmp.Or(checks...) }

func (r Refusal) refused() bool { return r.Reason != "" }

// Reason is the kind of a Refusal.
type Reason string

// Refusals of any action.
const (
	// UnknownAction: the action belongs to another game.
	UnknownAction Reason = "unknown-action"
	// WrongStage: the game is at Stage, where the action has no place.
	WrongStage Reason = "wrong-stage"
	// NotAsked: at Stage, the game waits for the other side.
	NotAsked Reason = "not-asked"
	// CastOpen: a psyker cannot change until the open cast is settled (P10).
	CastOpen Reason = "cast-open"
	// BidOpen: only bids are accepted until they are shown (W3).
	BidOpen Reason = "bid-open"
	// Unchanged: things already are as the action would set them.
	Unchanged Reason = "unchanged"
)

// Refusals about psykers and the game's settings.
const (
	// NoSuchPsyker: no psyker has that id.
	NoSuchPsyker Reason = "no-such-psyker"
	// NotYourPsyker: Psyker is the other side's.
	NotYourPsyker Reason = "not-your-psyker"
	// TooManyPsykers: the side already has Max.
	TooManyPsykers Reason = "too-many-psykers"
	// BadName: a name is Min to Max characters, none of them a control character.
	BadName Reason = "bad-name"
	// NameTaken: Psyker has that name.
	NameTaken Reason = "name-taken"
	// BadType: the game's cards have no such type.
	BadType Reason = "bad-type"
	// BadMastery: Have is not within Min to Max.
	BadMastery Reason = "bad-mastery"
	// BadModels: Have is not within Min to Max.
	BadModels Reason = "bad-models"
	// NeedsGod: the type serves a god, and no known one was named.
	NeedsGod Reason = "needs-god"
	// ServesNoGod: a god was named for a type that has none.
	ServesNoGod Reason = "serves-no-god"
	// BadPrimary: the psyker cannot pick that deck as its primary.
	BadPrimary Reason = "bad-primary"
	// BadSplit: a split shares Max cards among the psyker's decks, with at least
	// Min from the primary.
	BadSplit Reason = "bad-split"
	// BadState: there is no such state.
	BadState Reason = "bad-state"
	// BadFlux: Have dice is not within Min to Max.
	BadFlux Reason = "bad-flux"
	// BadRules: a switch is unknown, or turned both on and off.
	BadRules Reason = "bad-rules"
	// DecksFixed: what is in the decks cannot change after the deal.
	DecksFixed Reason = "decks-fixed"
	// Fixed: the game's rules, flux and cards cannot change.
	Fixed Reason = "fixed"
	// BadSide: there is no such side.
	BadSide Reason = "bad-side"
)

// Refusals about powers.
const (
	// NoSuchPower: Psyker does not hold that power, or no longer does.
	NoSuchPower Reason = "no-such-power"
	// AlreadyDecided: Psyker has no exchange left to decide.
	AlreadyDecided Reason = "already-decided"
	// BadExchange: it covers no psyker, or returns a card of one it does not cover.
	BadExchange Reason = "bad-exchange"
	// NotAble: Psyker is in a State other than Able.
	NotAble Reason = "not-able"
	// IsStunned: Psyker is stunned until the next phase.
	IsStunned Reason = "stunned"
	// AlreadyUsed: Card was cast, or left play, in this phase.
	AlreadyUsed Reason = "already-used"
	// AlreadyInPlay: Card is in play.
	AlreadyInPlay Reason = "already-in-play"
	// NeedsCost: Card's cost must be declared, within Min to Max.
	NeedsCost Reason = "needs-cost"
	// NeedsDuration: Card's duration must be declared.
	NeedsDuration Reason = "needs-duration"
	// ValueFixed: a value was declared for Card that is already settled.
	ValueFixed Reason = "value-fixed"
	// NotDeclared: that power has no declaration to change.
	NotDeclared Reason = "not-declared"
	// WrongPayment: Card takes Min to Max Force cards, beside Warp if that is
	// Ultimate Force, and not Have.
	WrongPayment Reason = "wrong-payment"
	// NotEnoughForce: it takes Min Force cards, and the hand holds Have.
	NotEnoughForce Reason = "not-enough-force"
	// BadTarget: a target is up to Max characters, none of them a control character.
	BadTarget Reason = "bad-target"
	// NotInPlay: that is not a power that stays in play.
	NotInPlay Reason = "not-in-play"
	// NotEnemy: Psyker is the acting side's own.
	NotEnemy Reason = "not-enemy"
	// CastThisPhase: Card can be nullified or dropped only in a later phase.
	CastThisPhase Reason = "cast-this-phase"
)

// Refusals about warp cards.
const (
	// NotInHand: the hand holds no Warp.
	NotInHand Reason = "not-in-hand"
	// NotAnAnswer: Warp does not answer a cast.
	NotAnAnswer Reason = "not-an-answer"
	// NeedsPsyker: a side without psykers cannot play Warp.
	NeedsPsyker Reason = "needs-psyker"
	// Unstoppable: Card was cast with Ultimate Force in this phase.
	Unstoppable Reason = "unstoppable"
	// NoAttemptLeft: the side has had all its tries at Card in this phase.
	NoAttemptLeft Reason = "no-attempt-left"
	// NotATemplate: Card is known not to be a moving template.
	NotATemplate Reason = "not-a-template"
	// BadBid: Have is not within Min to Max.
	BadBid Reason = "bad-bid"
)

func checkRange(reason Reason, have, least, most int) Refusal {
	if have < least || have > most {
		return Refusal{Reason: reason, Min: least, Max: most, Have: have}
	}
	return Refusal{}
}

// Refusals about wargear and tools.
const (
	// BadGear: there is no such weapon, or it does not store Min to Max cards.
	BadGear Reason = "bad-gear"
	// GearSpent: Psyker does not have that gear, or has used it.
	GearSpent Reason = "gear-spent"
	// NoWeapon: Psyker has no force weapon.
	NoWeapon Reason = "no-weapon"
	// NotStored: Psyker's weapon holds only Have cards.
	NotStored Reason = "not-stored"
	// BadText: a text is up to Max characters, none of them a control character.
	BadText Reason = "bad-text"
	// BadCount: Have is not within Min to Max.
	BadCount Reason = "bad-count"
	// EmptyHand: that hand holds no card.
	EmptyHand Reason = "empty-hand"
	// NoSuchCard: the game's cards have no such card or deck.
	NoSuchCard Reason = "no-such-card"
	// CannotHold: Psyker has Card already, or its type may not.
	CannotHold Reason = "cannot-hold"
	// TooManyPowers: Psyker has had Max powers.
	TooManyPowers Reason = "too-many-powers"
	// TypeFixed: a psyker's type and god cannot change after the deal.
	TypeFixed Reason = "type-fixed"
	// BadOwner: an owner sits on the psyker's side.
	BadOwner Reason = "bad-owner"
	// NotOwner: Psyker's exchange is for its owner to make.
	NotOwner Reason = "not-owner"
)
