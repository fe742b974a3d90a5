package bot_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

// The deal opens DMs and posts panels, and a Keep edits them. The first request
// of each kind to each place fails.
func TestPassingFaultsLoseAndDoubleNothing(t *testing.T) {
	t.Parallel()
	steady := tableAfter(t, dealt()...)
	together(t, map[string]standin.Fault{
		"429 on the route": {Kind: standin.RateLimit},
		"global 429":       {Kind: standin.GlobalRateLimit},
		"500":              {Kind: standin.Failure},
		"503":              {Kind: standin.Failure, Status: 503},
		"HTML 502":         {Kind: standin.HTMLFailure},
		"HTML 200":         {Kind: standin.HTMLFailure, Status: 200},
		"lost reply":       {Kind: standin.DropReply},
	}, func(t *testing.T, fault standin.Fault) {
		table := tableAfter(t, dealt()[:6]...)
		var seen sync.Map
		var injected atomic.Int32
		table.Discord.SetFaults(func(r standin.Request) standin.Fault {
			if _, again := seen.LoadOrStore(r.Method+r.Route+r.ChannelID, true); again {
				return standin.Fault{}
			}
			injected.Add(1)
			return fault
		})
		table.Do(dealt()[6:]...)
		wantSameMessages(t, steady, table)
		if n := injected.Load(); n < 7 {
			t.Errorf("only %d requests met the fault", n)
		}
	})
}

// hold makes requests to a channel fail until the result is called. The first
// meets a fault of its own.
func hold(table *transcript.Table, channel string, first standin.Fault) (tried func() bool, release func()) {
	var met atomic.Bool
	table.Discord.SetFaults(func(r standin.Request) standin.Fault {
		switch {
		case r.ChannelID != channel:
			return standin.Fault{}
		case !met.Swap(true):
			return first
		}
		return standin.Fault{Kind: standin.Failure}
	})
	return met.Load, func() { table.Discord.SetFaults(nil) }
}

// tapLatest taps a button of the latest post, and waits for the channel only.
func tapLatest(t *testing.T, table *transcript.Table, who, label string) {
	t.Helper()
	channel := table.ChannelID("table-1")
	before := lasting(table, channel, who)
	post := before[len(before)-1]
	for _, control := range post.Controls() {
		if control.Label == label {
			_, err := table.Discord.As(table.UserID(who), channel).Click(post, control.CustomID)
			check(t, err)
			eventually(t, "the post after "+label, func() bool { return !slices.Equal(contents(lasting(table, channel, who)), contents(before)) })
			return
		}
	}
	t.Fatalf("no %s on %q", label, post.Content)
}

// The repeat of a nonce brings back the first panel, which is by then out of date.
func TestAPanelWhoseReplyWasLostEndsUpCurrent(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()[:6]...)
	_, release := hold(table, table.Discord.DM(table.UserID("bob")), standin.Fault{Kind: standin.DropReply})
	tapLatest(t, table, "bob", "Ready")
	eventually(t, "bob's panel", func() bool { return len(panels(table, "bob")) > 0 })
	eventually(t, "the deal's post", func() bool { return strings.Contains(strings.Join(posts(table, "table-1"), ""), "Powers are dealt") })
	tapLatest(t, table, "alice", "Keep")
	release()
	_, err := table.Catchup(t.Context())
	check(t, err)
	wantSameMessages(t, tableAfter(t, dealt()[:8]...), table)
}

func TestAStuckChannelHoldsUpNoOtherAndKeepsItsOrder(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()...)
	tried, release := hold(table, table.ChannelID("table-1"), standin.Fault{Kind: standin.DropReply})
	rolls := []string{"2D6", "3D6", "4D6"}
	for _, dice := range rolls {
		in := fire(t, table, "alice", "table-1", "roll", standin.Args{"dice": dice})
		eventually(t, "the reply", func() bool { return answered(table, in) })
	}
	eventually(t, "the first attempt", tried)
	fire(t, table, "alice", "table-1", "phase", nil)
	fire(t, table, "carol", "table-2", "game new", nil)
	eventually(t, "a DM and a post elsewhere", func() bool {
		return strings.Contains(panels(table, "bob")[0].Content, "Turn 1") && len(posts(table, "table-2")) > 0
	})

	release()
	_, err := table.Catchup(t.Context())
	check(t, err)
	got := regexp.MustCompile(`rolls .D6|Turn 1`).FindAllString(strings.Join(posts(table, "table-1"), " "), -1)
	if want := []string{"rolls 2D6", "rolls 3D6", "rolls 4D6", "Turn 1"}; !slices.Equal(got, want) {
		t.Errorf("the channel has %q, want %q", got, want)
	}
}

func answered(table *transcript.Table, in *standin.Interaction) bool {
	for _, change := range table.Discord.Changes(0) {
		if change.Message.InteractionID == in.ID && !change.Message.Loading {
			return true
		}
	}
	return false
}

// A restart with posts owed to many channels is the bot's sharpest burst.
func TestABurstStaysUnderTheGlobalLimit(t *testing.T) {
	t.Parallel()
	const games = 30
	table := transcript.Open(t, local.Options{})
	var mu sync.Mutex
	var arrivals []time.Time
	var open atomic.Bool
	table.Discord.SetFaults(func(r standin.Request) standin.Fault {
		switch {
		case r.ChannelID == "":
		case !open.Load():
			return standin.Fault{Kind: standin.Failure, Status: http.StatusForbidden, Code: 50013}
		default:
			mu.Lock()
			defer mu.Unlock()
			arrivals = append(arrivals, time.Now())
		}
		return standin.Fault{}
	})
	for n := range games {
		table.Do(fmt.Sprintf("%s #burst-%d /game new", []string{"alice", "bob"}[n%2], n))
	}
	open.Store(true)
	o := table.App()
	o.Local = false // the real limit; the address is still the stand-in's
	check(t, replaceBot(t, table, o).Settle(t.Context(), ""))

	mu.Lock()
	defer mu.Unlock()
	if len(arrivals) != 2*games {
		t.Fatalf("%d posts for %d games", len(arrivals), games)
	}
	for i, at := range arrivals[50:] {
		if span := at.Sub(arrivals[i]); span < time.Second {
			t.Fatalf("51 requests in %v", span)
		}
	}
}

func TestARefusedTokenIsNotTakenForClosedDMs(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()...)
	var refused atomic.Bool
	table.Discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.ChannelID != table.Discord.DM(table.UserID("bob")) || refused.Swap(true) {
			return standin.Fault{}
		}
		return standin.Fault{Kind: standin.Failure, Status: 401}
	})
	shown := table.Do("alice /phase")
	for _, want := range []string{"#table-1", "DM alice", "DM bob"} {
		wantText(t, shown, want)
	}
}

func TestAutoModCostsOnlyThePlayersText(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()[0])
	table.Discord.SetFaults(func(r standin.Request) standin.Fault {
		if strings.Contains(string(r.Body), "Tigurius") {
			return standin.Fault{Kind: standin.Failure, Status: 400, Code: 200000}
		}
		return standin.Fault{}
	})
	wantText(t, table.Do(dealt()[1]), "only alice  … (3)")
	table.Do(dealt()[3])
	all := posts(table, "table-1")
	wantText(t, all[len(all)-1], "… (3), Librarian", "… (2), Weirdboy")
}
