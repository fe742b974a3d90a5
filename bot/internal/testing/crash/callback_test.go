//go:build unix

package crash

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/standin"
)

// One player taps a post and the other a panel, and neither taps again.
func TestAPlayStandsWhenItsCallbackIsLost(t *testing.T) {
	t.Parallel()
	built := newHost(t)
	var cases sync.WaitGroup // they mostly wait, so all run at once
	for name, c := range map[string]struct {
		kind standin.FaultKind
		kill bool
	}{
		"failed":             {standin.Failure, false},
		"dropped":            {standin.DropReply, false},
		"hung":               {standin.Hang, false},
		"killed before it":   {standin.Hang, true},
		"killed, it landing": {standin.DropReply, true},
	} {
		cases.Go(func() { t.Run(name, func(t *testing.T) { loseCallbacks(t, built.another(t), c.kind, c.kill) }) })
	}
	cases.Wait()
}

func loseCallbacks(t *testing.T, h host, kind standin.FaultKind, kill bool) {
	t.Helper()
	bot, m := h.start(t), newMatch(h.discord, psychicScript(), rand.New(rand.NewPCG(1, 1)))
	m.never = append(m.never, "Keep", "Exchange")
	asked := func(user string) bool { return len(labelled(newest(m.panels(user)), "Keep")) > 0 }
	eventually(t, "the deal", func() bool {
		posts := m.posts()
		if len(labelled(newest(posts), "Keep")) > 0 {
			return asked(m.users[0]) && asked(m.users[1])
		}
		m.step(t.Context(), posts, false)
		return false
	})

	var callbacks sync.Map
	var arrived atomic.Int32
	h.discord.SetFaults(func(r standin.Request) standin.Fault {
		if !isCallback(r) {
			return standin.Fault{}
		}
		if _, again := callbacks.LoadOrStore(r.Path, true); !again {
			arrived.Add(1)
		}
		return standin.Fault{Kind: kind}
	})
	for side, message := range []standin.Message{newest(m.posts()), newest(m.panels(m.users[1]))} {
		if _, err := m.tap(m.users[side], message, labelled(message, "Keep")); err != nil {
			t.Fatal(err)
		}
		eventually(t, "a callback", func() bool { return int(arrived.Load()) > side })
	}
	if kill {
		bot.kill(t)
		bot = h.start(t)
	}
	eventually(t, "the post and both panels to catch up", func() bool {
		stale := func(user string) bool {
			return !strings.Contains(newest(m.panels(user)).Content, "start its phase")
		}
		return strings.Contains(newest(m.posts()).Content, "start its phase") && !slices.ContainsFunc(m.users[:], stale)
	})
	bot.kill(t)

	told, _ := m.told(newest(m.posts()))
	if want := []string{"Powers are dealt", "alice has decided.", "bob has decided."}; !slices.Equal(told, want) {
		t.Errorf("the post tells %q, want %q", told, want)
	}
	if err := m.checkEdits(m.versions()); err != nil {
		t.Error(err)
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(stuckTimeout); !done(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}
