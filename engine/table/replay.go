package table

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
)

// replay makes each of a record's actions again, and checks that the same comes of it.
func (c *Codec) replay(r record) (err error) {
	var t Table
	states := map[Seq]Game{}
	past := func(seq Seq) (Game, error) { return states[seq], nil }
	for _, recorded := range r.Entries {
		var entry Entry
		if t, entry, err = c.remake(t, recorded.storedEntry, *r.Secret, past); err == nil {
			err = c.compare(recorded.storedEntry, entry)
		}
		if err != nil {
			return fmt.Errorf("entry %d (%s): %w", recorded.Seq, escaped(recorded.Action.Kind), err)
		}
		states[t.s.GameSeq] = t.game
		kept := t.Kept()
		maps.DeleteFunc(states, func(seq Seq, _ Game) bool { return !slices.Contains(kept, seq) })
	}
	return nil
}

func (c *Codec) remake(t Table, recorded storedEntry, secret Secret, past Past) (Table, Entry, error) {
	action, err := c.actions.untag(recorded.Action)
	if err != nil {
		return t, Entry{}, err
	}
	opening, opens := action.(Opening)
	if opens != (recorded.Seq == 1) {
		return t, Entry{}, errors.New("a game is opened once, by its first entry")
	}
	if opens {
		game, err := c.DecodeGame(opening.Game)
		if err != nil || c.rules.Unplayed != nil && !c.rules.Unplayed(game) {
			return t, Entry{}, errors.New("the game does not start from a fresh table")
		}
		return Open(c.rules, game, opening, secret)
	}
	next, entry, err := t.Apply(Input{Side: recorded.Side, User: recorded.User, Action: action}, past)
	if err != nil {
		err = fmt.Errorf("the rules refuse it (%w), so it or an earlier action was changed or dropped", err)
	}
	return next, entry, err
}

func (c *Codec) compare(recorded storedEntry, replayed Entry) error {
	want, err := c.store(replayed)
	if err != nil {
		return err
	}
	for i, event := range want.Events {
		if i >= len(recorded.Events) {
			return fmt.Errorf("its event %s is missing", event.Kind)
		}
		if got := recorded.Events[i]; got.Kind != event.Kind || !sameJSON(got.Data, event.Data) || !reflect.DeepEqual(got.Only, event.Only) {
			return fmt.Errorf("it records %s %s, but the rules and the draws give %s %s", escaped(got.Kind), canonical(got.Data), event.Kind, canonical(event.Data))
		}
	}
	switch {
	case recorded.Side != want.Side || recorded.User != want.User:
		return errors.New("it is put down to the wrong side or user")
	case len(recorded.Events) > len(want.Events):
		return fmt.Errorf("the rules give no event %s", escaped(recorded.Events[len(want.Events)].Kind))
	case len(recorded.Draws)+len(want.Draws) > 0 && !reflect.DeepEqual(recorded.Draws, want.Draws):
		return errors.New("its draws are not those that the rules make")
	}
	return nil
}

// escaped quotes the control characters in a record's text, so that it is safe to print.
func escaped(word string) string {
	quoted := strconv.Quote(word)
	return quoted[1 : len(quoted)-1]
}
