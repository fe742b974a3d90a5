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
	// unknownAction: the action belongs to another game.
	unknownAction Reason = "unknown-action"
	// WrongStage: the game is at Stage, where the action has no place.
	WrongStage Reason = "wrong-stage"
	// notAsked: at Stage, the game waits for the other side.
	notAsked Reason = "not-asked"
	// castOpen: a psyker cannot change until the open cast is settled (P10).
	castOpen Reason = "cast-open"
	// bidOpen: only bids are accepted until they are shown (W3).
	bidOpen Reason = "bid-open"
	// unchanged: things already are as the action would set them.
	unchanged Reason = "unchanged"
)

// Refusals about psykers and the game's settings.
const (
	// noSuchPsyker: no psyker has that id.
	noSuchPsyker Reason = "no-such-psyker"
	// notYourPsyker: Psyker is the other side's.
	notYourPsyker Reason = "not-your-psyker"
	// tooManyPsykers: the side already has Max.
	tooManyPsykers Reason = "too-many-psykers"
	// badName: a name is Min to Max characters, none of them a control character.
	badName Reason = "bad-name"
	// nameTaken: Psyker has that name.
	nameTaken Reason = "name-taken"
	// badType: the game's cards have no such type.
	badType Reason = "bad-type"
	// badMastery: Have is not within Min to Max.
	badMastery Reason = "bad-mastery"
	// badModels: Have is not within Min to Max.
	badModels Reason = "bad-models"
	// needsGod: the type serves a god, and no known one was named.
	needsGod Reason = "needs-god"
	// servesNoGod: a god was named for a type that has none.
	servesNoGod Reason = "serves-no-god"
	// badPrimary: the psyker cannot pick that deck as its primary.
	badPrimary Reason = "bad-primary"
	// badSplit: a split shares Max cards among the psyker's decks, with at least
	// Min from the primary.
	badSplit Reason = "bad-split"
	// badState: there is no such state.
	badState Reason = "bad-state"
	// badFlux: Have dice is not within Min to Max.
	badFlux Reason = "bad-flux"
	// badRules: a switch is unknown, or turned both on and off.
	badRules Reason = "bad-rules"
	// decksFixed: what is in the decks cannot change after the deal.
	decksFixed Reason = "decks-fixed"
	// deckSwitches: the game has switched decks too often.
	deckSwitches Reason = "deck-switches"
	// deckLacksType: the other deck lacks Psyker's type or god.
	deckLacksType Reason = "deck-lacks-type"
	// fixed: the game's rules, flux and cards cannot change.
	fixed Reason = "fixed"
	// badSide: there is no such side.
	badSide Reason = "bad-side"
)

// Refusals about powers.
const (
	// noSuchPower: Psyker does not hold that power, or no longer does.
	noSuchPower Reason = "no-such-power"
	// alreadyDecided: Psyker has no exchange left to decide.
	alreadyDecided Reason = "already-decided"
	// badExchange: it covers no psyker, or returns a card of one it does not cover.
	badExchange Reason = "bad-exchange"
	// notAble: Psyker is in a State other than Able.
	notAble Reason = "not-able"
	// isStunned: Psyker is stunned until the next phase.
	isStunned Reason = "stunned"
	// alreadyUsed: Card was cast, or left play, in this phase.
	alreadyUsed Reason = "already-used"
	// alreadyInPlay: Card is in play.
	alreadyInPlay Reason = "already-in-play"
	// needsCost: Card's cost must be declared, within Min to Max.
	needsCost Reason = "needs-cost"
	// needsDuration: Card's duration must be declared.
	needsDuration Reason = "needs-duration"
	// valueFixed: a value was declared for Card that is already settled.
	valueFixed Reason = "value-fixed"
	// notDeclared: that power has no declaration to change.
	notDeclared Reason = "not-declared"
	// WrongPayment: Card takes Min to Max Force cards, beside Warp if that is
	// Ultimate Force, and not Have.
	WrongPayment Reason = "wrong-payment"
	// notEnoughForce: it takes Min Force cards, and the hand holds Have.
	notEnoughForce Reason = "not-enough-force"
	// badTarget: a target is up to Max characters, none of them a control character.
	badTarget Reason = "bad-target"
	// notInPlay: that is not a power that stays in play.
	notInPlay Reason = "not-in-play"
	// notEnemy: Psyker is the acting side's own.
	notEnemy Reason = "not-enemy"
	// castThisPhase: Card can be nullified or dropped only in a later phase.
	castThisPhase Reason = "cast-this-phase"
	// NotRollable: that power has nothing to roll now.
	NotRollable Reason = "not-rollable"
	// badTraits: a trait is faulty or repeated, or there are over Max.
	badTraits Reason = "bad-traits"
	// badFigures: a figure that the roll needs is missing, or out of range.
	badFigures Reason = "bad-figures"
)

// Refusals about what traits do to a cast.
const (
	// costsNothing: Card is free, so Ultimate Force cannot pay for it.
	costsNothing Reason = "costs-nothing"
	// targetOnly: only one Nullify by the psyker that it is aimed at answers Card.
	targetOnly Reason = "target-only"
	// castByNoPsyker: Psyker is a bearer that daemons do not attack.
	castByNoPsyker Reason = "cast-by-no-psyker"
	// noRisk: Card has faced that casting risk, or is spared it.
	noRisk Reason = "no-risk"
)

// Refusals about warp cards.
const (
	// notInHand: the hand holds no Warp.
	notInHand Reason = "not-in-hand"
	// notAnAnswer: Warp does not answer a cast.
	notAnAnswer Reason = "not-an-answer"
	// needsPsyker: a side without psykers cannot play Warp.
	needsPsyker Reason = "needs-psyker"
	// isUnstoppable: Card was cast with Ultimate Force in this phase.
	isUnstoppable Reason = "unstoppable"
	// noAttemptLeft: the side has had all its tries at Card in this phase.
	noAttemptLeft Reason = "no-attempt-left"
	// notATemplate: Card is known not to be a moving template.
	notATemplate Reason = "not-a-template"
	// badBid: Have is not within Min to Max.
	badBid Reason = "bad-bid"
)

func checkRange(reason Reason, have, least, most int) Refusal {
	if have < least || have > most {
		return Refusal{Reason: reason, Min: least, Max: most, Have: have}
	}
	return Refusal{}
}

// Refusals about wargear and tools.
const (
	// badGear: there is no such weapon, or it does not store Min to Max cards.
	badGear Reason = "bad-gear"
	// gearSpent: Psyker does not have that gear, or has used it.
	gearSpent Reason = "gear-spent"
	// noWeapon: Psyker has no force weapon.
	noWeapon Reason = "no-weapon"
	// notStored: Psyker's weapon holds only Have cards.
	notStored Reason = "not-stored"
	// bearerOnly: Psyker's stored cards pay only for its own casts.
	bearerOnly Reason = "bearer-only"
	// cannotStore: that is no store with room, for Force just dealt.
	cannotStore Reason = "cannot-store"
	// isImmune: Warp does nothing to Psyker.
	isImmune Reason = "immune"
	// badText: a text is up to Max characters, none of them a control character.
	badText Reason = "bad-text"
	// badCount: Have is not within Min to Max.
	badCount Reason = "bad-count"
	// emptyHand: that hand holds no card.
	emptyHand Reason = "empty-hand"
	// noSuchCard: the game's cards have no such card or deck.
	noSuchCard Reason = "no-such-card"
	// cannotHold: Psyker has Card already, or its type may not.
	cannotHold Reason = "cannot-hold"
	// tooManyPowers: Psyker has had Max powers.
	tooManyPowers Reason = "too-many-powers"
	// typeFixed: a psyker's type and god cannot change after the deal.
	typeFixed Reason = "type-fixed"
	// badOwner: an owner sits on the psyker's side.
	badOwner Reason = "bad-owner"
	// notOwner: Psyker's exchange is for a teammate to make.
	notOwner Reason = "not-owner"
)
