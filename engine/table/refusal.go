package table

// Refusal is why the table turned an action down. Games have their own.
type Refusal string

// The table's refusals.
const (
	// ErrStale: the prompt, proposal or moment that the input names has gone.
	ErrStale Refusal = "stale"
	// ErrEnded: the game is over.
	ErrEnded Refusal = "ended"
	// ErrNotSeated: the user does not sit on the side that they act for.
	ErrNotSeated Refusal = "not-seated"
	// ErrTooLong: the game has reached MaxActions, and can only be ended.
	ErrTooLong Refusal = "too-long"
	// ErrNoOpponent: a side has nobody on it.
	ErrNoOpponent Refusal = "no-opponent"
	// ErrAlreadyReady: the side has said Ready for this setup, or the deal is made.
	ErrAlreadyReady Refusal = "already-ready"
	// ErrBadCut: the cut is empty or longer than MaxText.
	ErrBadCut Refusal = "bad-cut"
	// ErrNotDealt: the sealed dice do not exist until both sides have cut.
	ErrNotDealt Refusal = "not-dealt"
	// ErrUrgent: an urgent question is open.
	ErrUrgent Refusal = "urgent"
	// ErrOwnProposal: a side cannot agree with itself.
	ErrOwnProposal Refusal = "own-proposal"
	// ErrAlreadyProposed: the side has this very proposal open.
	ErrAlreadyProposed Refusal = "already-proposed"
	// ErrNothingToUndo: no action is left to take back.
	ErrNothingToUndo Refusal = "nothing-to-undo"
	// ErrAlreadySeated: the user has a seat in this game.
	ErrAlreadySeated Refusal = "already-seated"
	// ErrNoSeat: no seat is open to the user.
	ErrNoSeat Refusal = "no-seat"
	// ErrBadClock: the time is not within MinClock and MaxClock.
	ErrBadClock Refusal = "bad-clock"
	// ErrNoClock: there is no clock to pause.
	ErrNoClock Refusal = "no-clock"
	// ErrSameClock: the clock already is as asked.
	ErrSameClock Refusal = "same-clock"
	// ErrOnlyAPlayer: someone who has played in a game cannot rule on it.
	ErrOnlyAPlayer Refusal = "only-a-player"
	// ErrPractice: a practice game's seats do not change.
	ErrPractice Refusal = "practice"
	// ErrLastPlayer: a side cannot be left empty.
	ErrLastPlayer Refusal = "last-player"
	// ErrSideFull: the side has MaxSeats players.
	ErrSideFull Refusal = "side-full"
	// ErrHasASeat: the newcomer already sits in this game.
	ErrHasASeat Refusal = "has-a-seat"
	// ErrKnowsTooMuch: the newcomer has sat on the other side since the deal.
	ErrKnowsTooMuch Refusal = "knows-too-much"
	// ErrNobodyToReplace: the player to replace does not sit on that side.
	ErrNobodyToReplace Refusal = "nobody-to-replace"
	// ErrAlreadyOffered: this very offer is open.
	ErrAlreadyOffered Refusal = "already-offered"
	// ErrTooManyOffers: the side has MaxSeats offers open.
	ErrTooManyOffers Refusal = "too-many-offers"
	// ErrNoOffer: the offer has been answered or withdrawn.
	ErrNoOffer Refusal = "no-offer"
)

func (r Refusal) Error() string { return "table: " + string(r) }
