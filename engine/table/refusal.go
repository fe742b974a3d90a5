package table

// Refusal is why the table turned an action down. Games have their own.
type Refusal string

// The table's refusals.
const (
	// ErrStale: the prompt, proposal or moment that the input names has gone.
	ErrStale Refusal = "stale"
	// errEnded: the game is over.
	errEnded Refusal = "ended"
	// errNotSeated: the user does not sit on the side that they act for.
	errNotSeated Refusal = "not-seated"
	// errTooLong: the game has reached MaxActions, and can only be ended.
	errTooLong Refusal = "too-long"
	// ErrNoOpponent: a side has nobody on it.
	ErrNoOpponent Refusal = "no-opponent"
	// errAlreadyReady: the side has said Ready for this setup, or the deal is made.
	errAlreadyReady Refusal = "already-ready"
	// errBadCut: the cut is empty or longer than MaxText.
	errBadCut Refusal = "bad-cut"
	// errNotDealt: the sealed dice do not exist until both sides have cut.
	errNotDealt Refusal = "not-dealt"
	// errUrgent: an urgent question is open.
	errUrgent Refusal = "urgent"
	// errOwnProposal: a side cannot agree with itself.
	errOwnProposal Refusal = "own-proposal"
	// errAlreadyProposed: the side has this very proposal open.
	errAlreadyProposed Refusal = "already-proposed"
	// errNothingToUndo: no action is left to take back.
	errNothingToUndo Refusal = "nothing-to-undo"
	// errAlreadySeated: the user has a seat in this game.
	errAlreadySeated Refusal = "already-seated"
	// errNoSeat: no seat is open to the user.
	errNoSeat Refusal = "no-seat"
	// errBadClock: the time is not within MinClock and MaxClock.
	errBadClock Refusal = "bad-clock"
	// errNoClock: there is no clock to pause.
	errNoClock Refusal = "no-clock"
	// errSameClock: the clock already is as asked.
	errSameClock Refusal = "same-clock"
	// errOnlyAPlayer: someone who has played in a game cannot rule on it.
	errOnlyAPlayer Refusal = "only-a-player"
	// errPractice: a practice game's seats do not change.
	errPractice Refusal = "practice"
	// errLastPlayer: a side cannot be left empty.
	errLastPlayer Refusal = "last-player"
	// errSideFull: the side has MaxSeats players.
	errSideFull Refusal = "side-full"
	// errHasASeat: the newcomer already sits in this game.
	errHasASeat Refusal = "has-a-seat"
	// errKnowsTooMuch: the newcomer has sat on the other side since the deal.
	errKnowsTooMuch Refusal = "knows-too-much"
	// errNobodyToReplace: the player to replace does not sit on that side.
	errNobodyToReplace Refusal = "nobody-to-replace"
	// errAlreadyOffered: this very offer is open.
	errAlreadyOffered Refusal = "already-offered"
	// errTooManyOffers: the side has MaxSeats offers open.
	errTooManyOffers Refusal = "too-many-offers"
	// errNoOffer: the offer has been answered or withdrawn.
	errNoOffer Refusal = "no-offer"
)

func (r Refusal) Error() string { return "table: " + string(r) }
