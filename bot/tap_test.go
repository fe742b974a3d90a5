package bot_test

import (
	"bytes"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

// clickPass has alice tap Pass on the last of some messages, and does not wait for the bot.
func clickPass(t *testing.T, table *transcript.Table, messages []standin.Message) *standin.Interaction {
	t.Helper()
	m := messages[len(messages)-1]
	at := slices.IndexFunc(m.Controls(), func(c standin.Component) bool { return c.Label == "Pass" })
	if at < 0 {
		t.Fatalf("no Pass on %q", m.Content)
	}
	in, err := table.Discord.As(table.UserID("alice"), m.ChannelID).Click(m, m.Controls()[at].CustomID)
	check(t, err)
	return in
}

// place lists the messages of a channel or a DM.
type place func(*transcript.Table) []standin.Message

// tapPlaces are the two in which alice can pass.
func tapPlaces() map[string]place {
	return map[string]place{
		"post": func(table *transcript.Table) []standin.Message {
			return lasting(table, table.ChannelID("table-1"), "alice")
		},
		"panel": func(table *transcript.Table) []standin.Message { return panels(table, "alice") },
	}
}

func moving() []string { return append(dealt(), "alice dm [Start phase: alice]") }

// No request is answered until all three have arrived, so none can have waited for another.
func TestAPlayTakesOneRoundTrip(t *testing.T) {
	t.Parallel()
	steady := tableAfter(t, append(moving(), "alice dm [Pass]")...)
	together(t, tapPlaces(), func(t *testing.T, in place) {
		table := tableAfter(t, moving()...)
		var arrived atomic.Int32
		all := make(chan struct{})
		table.Discord.SetFaults(func(standin.Request) standin.Fault {
			if arrived.Add(1) == 3 {
				close(all)
			}
			select {
			case <-all:
			case <-t.Context().Done():
			}
			return standin.Fault{}
		})
		_, err := clickPass(t, table, in(table)).Wait(t.Context())
		check(t, err)
		table.Do("restart")
		wantSameMessages(t, steady, table)
	})
}

func TestAPlayStandsIfItsCallbackFails(t *testing.T) {
	t.Parallel()
	steady := tableAfter(t, append(moving(), "alice dm [Pass]")...)
	together(t, tapPlaces(), func(t *testing.T, in place) {
		table := tableAfter(t, moving()...)
		var failed atomic.Bool
		table.Discord.SetFaults(func(r standin.Request) standin.Fault {
			if isAck(r) && !failed.Swap(true) {
				return standin.Fault{Kind: standin.Failure, Status: 404, Code: 10062}
			}
			return standin.Fault{}
		})
		tapped := in(table)
		clickPass(t, table, tapped)
		eventually(t, "the tapped message", func() bool { return !slices.Equal(contents(tapped), contents(in(table))) })
		table.Do("restart")
		wantSameMessages(t, steady, table)

		_, err := clickPass(t, table, tapped).Wait(t.Context())
		check(t, err)
		wantText(t, table.Do("restart"), "already done")
	})
}

// A tap waits for an edit of its message that is on its way, and is deferred meanwhile.
func TestACallbackNeverCrossesAnEdit(t *testing.T) {
	t.Parallel()
	steady := tableAfter(t, append(moving(), "bob channel /roll dice:d6", "alice dm [Pass]")...)
	together(t, tapPlaces(), func(t *testing.T, in place) {
		table := tableAfter(t, moving()...)
		tapped := in(table)
		var stuck atomic.Bool
		free := make(chan struct{})
		table.Discord.SetFaults(func(r standin.Request) standin.Fault {
			if r.ChannelID == tapped[0].ChannelID && !stuck.Swap(true) {
				<-free
			}
			return standin.Fault{}
		})
		fire(t, table, "bob", "table-1", "roll", standin.Args{"dice": "d6"})
		eventually(t, "the edit", stuck.Load)
		ack, err := clickPass(t, table, tapped).Wait(t.Context())
		close(free)
		check(t, err)
		table.Do("restart")
		if wantSameMessages(t, steady, table); ack.Type != standin.DeferUpdate {
			t.Errorf("the answer was callback %d", ack.Type)
		}
	})
}

func TestAWholeGameIsQuietAndKeepsOnePanel(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()...)
	cursor := table.Discord.Cursor()
	autoplay(t, table, 3, 3, func(string) {
		if n := len(panels(table, "alice")) + len(panels(table, "bob")); n != 2 {
			t.Fatalf("two players have %d panels", n)
		}
	})
	stories, pictures := map[string][]string{}, map[string]standin.File{}
	for _, change := range table.Discord.Changes(cursor) {
		m := change.Message
		if len(m.Pinged) > 0 || !m.Silent && !m.Ephemeral {
			t.Errorf("%q pings %v, or is not silent", m.Content, m.Pinged)
		}
		if m.OnlyFor == "" {
			lines := strings.Split(m.Content, "\n")
			if was := stories[m.ID]; len(was) > len(lines) || !slices.Equal(was, lines[:len(was)]) {
				t.Errorf("the post %q became %q", was, lines)
			}
			stories[m.ID] = lines[:max(len(lines)-2, 0)] // the closing line goes, and a question above it
		}
		was := pictures[m.ID]
		delete(pictures, m.ID)
		for _, f := range m.Files {
			if pictures[m.ID] = f; was.ID != f.ID && bytes.Equal(was.Data, f.Data) && was.AltText == f.AltText {
				t.Errorf("the same picture was uploaded again to %q", m.Content)
			}
		}
	}
}
