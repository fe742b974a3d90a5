package bot_test

import (
	"context"
	"crypto/rand"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/store"
)

// serveFeature puts a dealer with one feature in place of a table's bot. The
// result yields once for each interaction, when its posts are delivered.
func serveFeature(t *testing.T, table *transcript.Table, log zerolog.Logger, f dealer.Feature) <-chan error {
	t.Helper()
	check(t, table.Stop())
	o, before := table.App(), table.Discord.Identifies()
	client, clientErr := discord.New(discord.Config{Token: o.Token, API: o.API, Log: log, LoopbackOnly: true})
	db, dbErr := store.Open(o.DB)
	catalog, catalogErr := text.Load()
	check(t, clientErr, dbErr, catalogErr)
	d := dealer.New(dealer.Config{Store: db, Discord: client, Catalog: catalog, Log: log, Random: rand.Reader, Now: o.Now, Features: dealer.Features{f}})
	handled, ended := make(chan error, 1), make(chan error, 1)
	go func() {
		ended <- client.Listen(t.Context(), discord.Handlers{Ready: func(discord.ID) {}, Interaction: func(i *discord.Interaction) {
			d.Handle(t.Context(), i)
			handled <- d.Outbox.Idle(t.Context())
		}}, db)
	}()
	t.Cleanup(func() {
		err := <-ended
		d.Outbox.Close(t.Context())
		client.Close()
		check(t, err, db.Close())
	})
	check(t, table.Discord.WaitReadyAfter(t.Context(), before))
	return handled
}

func TestAPanicOrANetworkCallInATransactionCostsOneInteraction(t *testing.T) {
	t.Parallel()
	const thrown = "a hidden card"
	act := func(name, say string, then func()) dealer.Route {
		return dealer.Command[dealer.None]{Name: name, Handler: dealer.Writes(func(r *dealer.Request, _ dealer.None) (render.Screen, error) {
			defer then()
			return render.Screen{}, r.Post(outbox.Post{Channel: r.Channel, Screen: render.Say(say)})
		})}
	}
	// The names are borrowed from commands that the table has registered already.
	feature := dealer.Feature{Routes: []dealer.Route{
		act("pass", "undone", func() { panic(thrown) }), act("phase", "kept", func() {}),
		dealer.Command[dealer.None]{Name: "hand", Handler: func(i *dealer.Interaction, _ dealer.None) (render.Screen, error) {
			return i.Write(func(*dealer.Request) (render.Screen, error) {
				_, err := i.Network()
				return render.Say("reached the network"), err
			})
		}},
	}}
	var log logbook
	table := tableAfter(t)
	handled := serveFeature(t, table, zerolog.New(&log), feature)
	for _, command := range []string{"pass", "phase", "hand"} {
		fire(t, table, "alice", "table-1", command, nil)
		check(t, <-handled)
	}
	seen := contents(table.Discord.Messages(table.ChannelID("table-1"), table.UserID("alice")))
	wantTimes(t, seen, "Something went wrong on my side", 2)
	wantTimes(t, seen, "reached the network", 0)
	wantTimes(t, seen, "undone", 0)
	wantTimes(t, seen, "kept", 1)
	wantText(t, log.String(), "panic (string)")
	wantTimes(t, []string{log.String()}, thrown, 0)
}

func TestStoppingFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	table := tableAfter(t)
	check(t, table.Stop())
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ended := runLogged(ctx, t, table.App(), `"message":"ready"`)
	table.Discord.SetFaults(func(standin.Request) standin.Fault {
		stop() // the first request is the ack
		return standin.Fault{Delay: 50 * time.Millisecond}
	})
	in := fire(t, table, "alice", "table-1", "game new", nil)
	check(t, <-ended)
	wantTimes(t, posts(table, "table-1"), "Seal:", 1)
	if !answered(table, in) {
		t.Error("alice got no reply")
	}
}

// It is not parallel, so that the heap is its own.
func TestTheHeapDoesNotGrowWithInteractions(t *testing.T) {
	// The heap swings by some 25 KB with no leak, so a stretch must allow more than that.
	const stretches, interactions, bytesEach = 5, 180, 250
	var minutes atomic.Int64 // moving on makes the stand-in forget nonces
	table := transcript.Open(t, local.Options{Discord: standin.Options{
		KeepMessages: 8, KeepInteractions: 8, KeepChanges: 8,
		Now: func() time.Time { return time.Unix(1_800_000_000+60*minutes.Load(), 0) },
	}})
	bot := replaceBot(t, table, table.App())
	table.Do(dealt()...)
	serve := func() (heap int64) {
		for n := range interactions {
			command, args := []string{"roll", "hand", "pass"}[n%3], []standin.Args{{"dice": "2d6"}, nil, nil}[n%3]
			check(t, bot.Settle(t.Context(), fire(t, table, "alice", "table-1", command, args).ID))
			minutes.Add(1)
		}
		runtime.GC()
		runtime.GC() // pools take two
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	// A leak shows in every stretch. The median leaves out what happens in only
	// one, such as a new connection or the collection of the bot that was replaced.
	var growth []int64
	for before := serve(); len(growth) < stretches; {
		after := serve()
		growth, before = append(growth, (after-before)/interactions), after
	}
	t.Logf("bytes for each interaction, by stretch: %d", growth)
	if slices.Sort(growth); growth[stretches/2] > bytesEach {
		t.Errorf("the heap grows by %d bytes for each interaction", growth[stretches/2])
	}
}

func TestDebugLogsOfAFaultyGameHoldNoSecret(t *testing.T) {
	t.Parallel()
	var log logbook
	table := tableAfter(t)
	o := table.App()
	o.Log = zerolog.New(&log).Level(zerolog.DebugLevel)
	replaceBot(t, table, o)
	faults := []standin.FaultKind{standin.DropReply, standin.RateLimit, standin.Failure, standin.GlobalRateLimit, standin.HTMLFailure}
	var requests atomic.Int64
	table.Discord.SetFaults(func(standin.Request) standin.Fault {
		if n := int(requests.Add(1)); n%5 == 0 {
			return standin.Fault{Kind: faults[n/5%len(faults)], RetryAfter: time.Millisecond}
		}
		return standin.Fault{}
	})
	table.Do(dealt()...)
	table.Do("alice /cast power:Prescience", "alice /cast power:Pre?")
	autoplay(t, table, 2, 1, nil)
	table.Do("dms bob closed", "bob dm /help", "alice channel /phase", "alice /game end", "bob channel [Agree]")

	// Only a failure that the bot gives up on is logged for an interaction's route.
	table.Discord.SetFaults(func(r standin.Request) standin.Fault {
		if isAck(r) {
			return standin.Fault{Kind: standin.RateLimit, RetryAfter: time.Hour}
		}
		return standin.Fault{}
	})
	in := fire(t, table, "alice", "table-1", "hand", nil)
	eventually(t, "the failure's log line", func() bool { return strings.Contains(log.String(), in.ID) })

	logged := log.String()
	wantText(t, logged, "delivery will be tried again", "a DM was refused", "answer an interaction")
	secrets := []string{regexp.QuoteMeta(o.Token), regexp.QuoteMeta(strings.TrimSuffix(in.Token(), in.ID)), "[0-9a-f]{64}"}
	for _, word := range cardWords() {
		secrets = append(secrets, `(\W|_)`+regexp.QuoteMeta(strings.ToLower(word))+`(\W|_)`)
	}
	for _, secret := range secrets {
		if leak := regexp.MustCompile("(?i)" + secret).FindString(logged); leak != "" {
			t.Errorf("the log holds %q", leak)
		}
	}
}

// cardWords is the name and id of every power and warp card.
func cardWords() []string {
	var words []string
	set := cards.Builtin()
	for _, discipline := range set.Disciplines() {
		for _, card := range set.Deck(discipline.ID) {
			words = append(words, string(card.ID), card.Name.English)
		}
	}
	for _, warp := range cards.Warps() {
		words = append(words, warp.String(), strings.ReplaceAll(warp.String(), "-", " "))
	}
	return words
}
