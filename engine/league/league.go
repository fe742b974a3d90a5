// Package league keeps a league's entrants, pairings, results and standings.
// It is pure: no clock, no storage, and no chance but the seed it is given.
//
// Rounds and tables are numbered from 1, as players count them. A method that
// refuses returns a Refusal and changes nothing.
package league

import "warpdealer/engine/table"

// MaxPlayers is how many may be in a league at once. Those who left do not count.
const MaxPlayers = 64

// Format is how a league's players are paired.
type Format string

// The formats. An empty one is paired as Swiss.
const (
	Swiss      Format = "swiss"
	RoundRobin Format = "round-robin"
)

// League is a whole competition. It can be stored as JSON.
type League struct {
	Format Format `json:"format"`
	// Planned is the number of rounds. Zero is open-ended for Swiss, and one
	// full cycle for round robin.
	Planned  int       `json:"planned,omitempty"`
	Scoring  Scoring   `json:"scoring"`
	Entrants []Entrant `json:"entrants,omitempty"`
	Rounds   []Round   `json:"rounds,omitempty"`
	// Challenges are the matches played between rounds. They are the tables of round 0.
	Challenges []Match `json:"challenges,omitempty"`
	// TieBreaks ranks those who are level on points. Empty is victory points, then opponents' points.
	TieBreaks []TieBreak `json:"tie_breaks,omitempty"`
}

// Scoring is the league points that each result earns.
type Scoring struct {
	Win  int `json:"win"`
	Draw int `json:"draw"`
	Loss int `json:"loss"`
	// Walkover is the victory points for a bye or a forfeit.
	Walkover int `json:"walkover,omitempty"`
	// Averaged gives the winner's average in the games that they played out, in place of Walkover.
	Averaged bool `json:"averaged,omitempty"`
}

// TieBreak is a figure that separates players who are level on points.
type TieBreak string

// The tie-breaks.
const (
	ByVictoryPoints TieBreak = "victory"
	ByOpponents     TieBreak = "opponents"
	// ByHeadToHead is the points that the level players took from one another.
	ByHeadToHead TieBreak = "head-to-head"
)

// Entrant is someone who is, or was, in the league.
type Entrant struct {
	Player     table.Player `json:"player"`
	Left       bool         `json:"left,omitempty"`
	SittingOut bool         `json:"sitting_out,omitempty"`
	// Club keeps those who share it apart in round 1.
	Club string `json:"club,omitempty"`
	// Bonus is league points that an organiser gave, or took if it is negative.
	Bonus int `json:"bonus,omitempty"`
}

// Round is one night's pairings.
type Round struct {
	Tables []Match `json:"tables"`
	// Bye is the odd player out, if there is one.
	Bye table.UserID `json:"bye,omitempty"`
	// ByeScore is a ruling on the bye, whose holder is the first side. Without one it is a win.
	ByeScore *Score `json:"bye_score,omitempty"`
	// SatOut lists those still in the league who sat it out, so that Undo can give that back.
	SatOut []table.UserID `json:"sat_out,omitempty"`
	// Knockout marks a round of the final, which counts for nothing in the standings.
	Knockout bool `json:"knockout,omitempty"`
}

// Match is one table of a round.
type Match struct {
	Players table.BySide[table.UserID] `json:"players"`
	// Score is nil while the match is open.
	Score *Score `json:"score,omitempty"`
}

// Score is how a match ended.
type Score struct {
	// Result is NoResult for a void match, in which nothing counts for either.
	Result table.Result `json:"result,omitempty"`
	// Points are victory points. They count only with a Result.
	Points table.BySide[int] `json:"points"`
	// BothAbsent is a loss each. It goes with NoResult.
	BothAbsent bool `json:"both_absent,omitempty"`
	// Forfeit is a win by a no-show or a concession, which earns the Scoring's Walkover.
	Forfeit bool `json:"forfeit,omitempty"`
}

// Refusal is why the league turned a request down.
type Refusal string

// The refusals.
const (
	// ErrAlreadyIn: the player is in the league already.
	ErrAlreadyIn Refusal = "already-in"
	// ErrNotIn: the player never joined, or has left.
	ErrNotIn Refusal = "not-in"
	// errNoID: the player has no id.
	errNoID Refusal = "no-id"
	// ErrFull: the league has MaxPlayers.
	ErrFull Refusal = "full"
	// ErrTooFew: fewer than two players are present.
	ErrTooFew Refusal = "too-few"
	// ErrFinished: the last round has been paired.
	ErrFinished Refusal = "finished"
	// errNoMatch: there is no such round, or no such table in it.
	errNoMatch Refusal = "no-match"
	// errBadScore: the result is unknown, or is given with BothAbsent.
	errBadScore Refusal = "bad-score"
)

func (r Refusal) Error() string { return "league: " + string(r) }
