package table

import (
	"encoding/json"
	"fmt"
)

// Limits that hold for every game.
const (
	MaxActions = 10000
	MaxName    = 40
	MaxText    = 200
)

// Stage is how far a game has come.
type Stage string

// A game's stages.
const (
	SettingUp Stage = "setup"
	Playing   Stage = "playing"
	Over      Stage = "over"
)

// Table is a game and all that surrounds it. Copies are independent.
type Table struct {
	s    state
	game Game
}

// state is what a table stores beside its game. Tables share its slices, so
// they are replaced and never changed in place.
type state struct {
	Rules string `json:"rules"`
	// Version is that of the rules, or 0 once more than one has run this game.
	Version   int   `json:"version"`
	Seq       Seq   `json:"seq"`
	GameSeq   Seq   `json:"game_seq"`
	Stage     Stage `json:"stage"`
	Practice  bool  `json:"practice,omitempty"`
	OpenHands bool  `json:"open_hands,omitempty"`

	Seats    seats          `json:"seats"`
	Ready    BySide[bool]   `json:"ready"`
	Revision int            `json:"revision"`
	Prompts  BySide[Prompt] `json:"prompts"`
	LastID   PromptID       `json:"last_id"`
	Trusted  BySide[bool]   `json:"trusted"`
	Clock    Clock          `json:"clock,omitzero"`
	Stream   stream         `json:"stream"`
	History  []checkpoint   `json:"history,omitempty"`
	Outcome  *Outcome       `json:"outcome,omitempty"`

	Preferences BySide[[]string] `json:"preferences,omitzero"`
	Successes   Successes        `json:"successes,omitzero"`

	proposal *proposal
}

// Opening is a table's first action: who sits down, and to what.
type Opening struct {
	IsAction
	// Players holds no ID for the second side if anyone may join it, and the
	// same person twice for practice.
	Players   BySide[Player] `json:"players"`
	OpenHands bool           `json:"open_hands,omitempty"`
	// Clock is in seconds, or 0 for none.
	Clock int `json:"clock,omitempty"`
	// Game is the state at the start. Open fills it in, unless it is replaying one.
	Game json.RawMessage `json:"game"`
}

// Opened starts every log.
type Opened struct {
	IsFact
	Players BySide[Player] `json:"players"`
	Seal    Seal           `json:"seal"`
	// Setup binds the dealer to the state at the start, and so to the cards in it.
	Setup Digest `json:"setup"`
}

// Open seats the players at a new game.
func Open(rules Ruleset, game Game, o Opening, secret Secret) (Table, Entry, error) {
	if o.Game == nil {
		var err error
		if o.Game, err = json.Marshal(game); err != nil {
			return Table{}, Entry{}, fmt.Errorf("encode the game: %w", err)
		}
	}
	t := Table{game: game, s: state{
		Rules: rules.Name, Version: rules.versionOf(game), Seq: 1, GameSeq: 1, Stage: SettingUp,
		Practice: o.Players[First].ID == o.Players[Second].ID, OpenHands: o.OpenHands,
		Clock:  Clock{Seconds: o.Clock},
		Stream: stream{Secrets: []sealed{{secret, 1}}},
	}}
	for side, player := range o.Players {
		if player.ID != "" {
			t.s.Seats.Players[side] = []Player{player}
		}
	}
	t.prompt()
	events := []Event{{Fact: Opened{Players: o.Players, Seal: secret.Seal(), Setup: DigestOf(o.Game)}}}
	if o.Clock > 0 {
		events = append(events, Event{Fact: ClockSet{Seconds: o.Clock}})
	}
	return t, Entry{Seq: 1, User: o.Players[First].ID, Action: o, Events: events}, nil
}

// Input is an action, who makes it, and what they were looking at.
type Input struct {
	Side   Side
	User   UserID
	Action Action
	// Prompt, if set, must be the side's open prompt.
	Prompt PromptID
	// After, if set, must be the last entry. It lets an action that answers no
	// prompt be made only once.
	After Seq
}

// Apply returns the table after an input, and the log's new entry.
// On a refusal it returns t itself.
func (t Table) Apply(in Input, past Past) (Table, Entry, error) {
	if err := t.admit(in); err != nil {
		return t, Entry{}, err
	}
	p := &play{t: t, past: past, side: in.Side, user: in.User, trusted: t.s.Trusted}
	p.t.s.Seq++
	if err := p.make(in.Action); err != nil {
		return t, Entry{}, err
	}
	p.keepSuccesses(in.Action)
	p.t.prompt()
	return p.t, Entry{Seq: p.t.s.Seq, Side: in.Side, User: in.User, Action: in.Action, Events: p.events, Draws: p.draws}, nil
}

// ByDealer makes the struct that embeds it an Action that only the dealer can
// make, with no user.
type ByDealer struct{ IsAction }

func (ByDealer) byDealer() {}

// fromOutside is an action by someone who has no seat.
type fromOutside interface{ fromOutside() }

func (t Table) admit(in Input) error {
	_, outside := in.Action.(fromOutside)
	_, dealers := in.Action.(interface{ byDealer() })
	switch {
	case dealers && in.User != "":
		return errOnlyAPlayer
	case t.s.Stage == Over:
		return errEnded
	case in.Side > Second, !outside && !dealers && !t.s.Seats.has(in.Side, in.User):
		return errNotSeated
	case in.Prompt != 0 && in.Prompt != t.s.Prompts[in.Side].ID, in.After != 0 && in.After != t.s.Seq:
		return ErrStale
	case t.s.Seq >= MaxActions && !t.ends(in.Action):
		return errTooLong
	}
	return nil
}

// Game is the state of the rules, for their own package to make views of.
// It must not be changed.
func (t Table) Game() Game { return t.game }
