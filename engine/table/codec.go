package table

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"

	"warpdealer/engine/internal/kind"
)

// Codec reads and writes the tables and entries of one Ruleset as JSON.
type Codec struct {
	rules   Ruleset
	actions kinds[Action]
	facts   kinds[Fact]
}

// NewCodec prepares to store a ruleset's games. It panics if two of its actions,
// or two of its facts, share a name.
func NewCodec(rules Ruleset) *Codec {
	return &Codec{rules, kindsOf(rules.Actions, rules.Names), kindsOf(rules.Facts, rules.Names)}
}

// tableKinds names the actions and facts that every game has.
func tableKinds() kind.Names {
	return kind.Names{
		"Opening": Opening{}, "Ready": Ready{}, "Agree": Agree{}, "Decline": Decline{}, "Undo": Undo{}, "End": End{},
		"Concede": Concede{}, "Close": Close{}, "Award": Award{}, "Reseal": Reseal{}, "Join": Join{}, "Leave": Leave{}, "OfferSeat": OfferSeat{},
		"Refill": Refill{}, "TakeSeat": TakeSeat{}, "DropOffer": DropOffer{}, "SetClock": SetClock{}, "PauseClock": PauseClock{},
		"Remind": Remind{}, "TimeOut": TimeOut{}, "Roll": Roll{}, "RollScatter": RollScatter{}, "RollArtillery": RollArtillery{},
		"RollOff": RollOff{}, "Throw": Throw{}, "RollSuccesses": RollSuccesses{},
		"Opened": Opened{}, "Readied": Readied{}, "Unreadied": Unreadied{}, "Agreed": Agreed{}, "Declined": Declined{},
		"Lapsed": Lapsed{}, "UndoAsked": UndoAsked{}, "Undone": Undone{}, "EndAsked": EndAsked{}, "Ended": Ended{},
		"Resealed": Resealed{}, "Joined": Joined{}, "Left": Left{}, "SeatOffered": SeatOffered{}, "OfferDropped": OfferDropped{},
		"ClockAsked": ClockAsked{}, "ClockSet": ClockSet{}, "ClockPaused": ClockPaused{}, "Reminded": Reminded{},
		"TimedOut": TimedOut{}, "Rolled": Rolled{}, "ScatterRolled": ScatterRolled{}, "ArtilleryRolled": ArtilleryRolled{},
		"DisputeSettled": DisputeSettled{}, "Thrown": Thrown{},
	}
}

// Ruleset is the one that the codec is for.
func (c *Codec) Ruleset() Ruleset { return c.rules }

// kinds is a ruleset's actions, or its facts, and the table's own.
type kinds[T any] struct {
	types map[string]reflect.Type
	names map[reflect.Type]string
}

// tagged is a value under its stored name.
type tagged struct {
	Kind string          `json:"kind"`
	Data json.RawMessage `json:"data"`
}

func kindsOf[T any](values []T, names kind.Names) kinds[T] {
	k := kinds[T]{map[string]reflect.Type{}, map[reflect.Type]string{}}
	for _, named := range []kind.Names{names, tableKinds()} {
		for name, v := range named {
			k.names[reflect.TypeOf(v)] = name
		}
	}
	for _, v := range append(kind.All[T](tableKinds()), values...) {
		t := reflect.TypeOf(v)
		name := cmp.Or(k.names[t], t.Name())
		if k.types[name] != nil {
			panic("table: two kinds are named " + name)
		}
		k.types[name], k.names[t] = t, name
	}
	return k
}

func (k kinds[T]) tag(v T) (tagged, error) {
	t := reflect.TypeOf(v)
	if k.types[k.names[t]] != t {
		return tagged{}, fmt.Errorf("%s is not in the ruleset", t)
	}
	data, err := json.Marshal(v)
	return tagged{k.names[t], data}, err
}

func (k kinds[T]) untag(v tagged) (T, error) {
	var none T
	if k.types[v.Kind] == nil {
		return none, fmt.Errorf("unknown kind %q", v.Kind)
	}
	into := reflect.New(k.types[v.Kind])
	if err := json.Unmarshal(v.Data, into.Interface()); err != nil {
		return none, fmt.Errorf("read a %s: %w", v.Kind, err)
	}
	return into.Elem().Interface().(T), nil
}

type storedTable struct {
	state
	Proposal *storedProposal `json:"proposal,omitempty"`
}

type storedProposal struct {
	proposal
	Action  tagged `json:"action"`
	Request tagged `json:"request"`
}

// EncodeTable writes all of a table but its game, which changes less often.
func (c *Codec) EncodeTable(t Table) ([]byte, error) {
	stored := storedTable{state: t.s}
	if open := t.s.proposal; open != nil {
		action, err := c.actions.tag(open.action)
		if err != nil {
			return nil, err
		}
		request, err := c.facts.tag(open.Request)
		if err != nil {
			return nil, err
		}
		stored.Proposal = &storedProposal{*open, action, request}
	}
	return json.Marshal(stored)
}

// DecodeTable reads what EncodeTable wrote, and takes its game from past.
func (c *Codec) DecodeTable(data []byte, past Past) (Table, error) {
	var stored storedTable
	err := json.Unmarshal(data, &stored)
	if err != nil {
		return Table{}, err
	}
	t := Table{s: stored.state}
	if !c.rules.plays(t.s.Version) && t.s.Stage != Over {
		t.s.Version = 0
	}
	if open := stored.Proposal; open != nil {
		t.s.proposal = &open.proposal
		if t.s.proposal.action, err = c.actions.untag(open.Action); err != nil {
			return Table{}, err
		}
		if t.s.proposal.Request, err = c.facts.untag(open.Request); err != nil {
			return Table{}, err
		}
	}
	t.game, err = past(t.s.GameSeq)
	return t, err
}

// DecodeGame reads a game that was written with json.Marshal.
func (c *Codec) DecodeGame(data []byte) (Game, error) {
	game := c.rules.Empty()
	return game, json.Unmarshal(data, game)
}

type storedEntry struct {
	Seq    Seq           `json:"seq"`
	Side   Side          `json:"side"`
	User   UserID        `json:"user,omitempty"`
	Action tagged        `json:"action,omitzero"`
	Events []storedEvent `json:"events,omitempty"`
	Draws  []Draw        `json:"draws,omitempty"`
}

type storedEvent struct {
	tagged
	// Only is the one side that could see it at the time.
	Only *Side `json:"only,omitempty"`
}

// EncodeEntry writes an entry.
func (c *Codec) EncodeEntry(e Entry) ([]byte, error) {
	stored, err := c.store(e)
	if err != nil {
		return nil, err
	}
	return json.Marshal(stored)
}

// DecodeEntry reads what EncodeEntry wrote.
func (c *Codec) DecodeEntry(data []byte) (Entry, error) {
	var stored storedEntry
	if err := json.Unmarshal(data, &stored); err != nil {
		return Entry{}, err
	}
	return c.load(stored)
}

func (c *Codec) store(e Entry) (storedEntry, error) {
	action, err := c.actions.tag(e.Action)
	if err != nil {
		return storedEntry{}, err
	}
	stored := storedEntry{Seq: e.Seq, Side: e.Side, User: e.User, Action: action, Draws: e.Draws}
	for _, event := range e.Events {
		fact, err := c.facts.tag(event.Fact)
		if err != nil {
			return storedEntry{}, err
		}
		next := storedEvent{tagged: fact}
		if event.Audience != Everyone {
			next.Only = new(Side(event.Audience - 1))
		}
		stored.Events = append(stored.Events, next)
	}
	return stored, nil
}

func (c *Codec) load(stored storedEntry) (Entry, error) {
	action, err := c.actions.untag(stored.Action)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Seq: stored.Seq, Side: stored.Side, User: stored.User, Action: action, Draws: stored.Draws}
	for _, event := range stored.Events {
		next, err := c.event(event)
		if err != nil {
			return Entry{}, err
		}
		e.Events = append(e.Events, next)
	}
	return e, nil
}

func (c *Codec) event(stored storedEvent) (Event, error) {
	fact, err := c.facts.untag(stored.tagged)
	if stored.Only != nil {
		return Event{fact, Only(*stored.Only)}, err
	}
	return Event{Fact: fact}, err
}
