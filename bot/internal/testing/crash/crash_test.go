//go:build unix

package crash

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

var (
	kills = flag.Int("kills", 20, "how many times the crash run kills the bot")
	seed  = flag.Uint64("seed", 1, "the seed of the crash run's kills, faults and plays")
)

const (
	tables = 6
	// longestLife bounds the time from a start, or from the first message that
	// follows it, to the kill.
	longestLife = 400 * time.Millisecond
	// stuckTimeout is far longer than any wait should take.
	stuckTimeout = 30 * time.Second
)

func TestCrashRun(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	network := &faults{random: rand.New(rand.NewPCG(*seed, 0)), lost: map[string]bool{}}
	h.discord.SetFaults(network.choose)

	playing, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	closing, lastOrders := context.WithCancel(playing)
	defer lastOrders()
	var players sync.WaitGroup
	matches := make([][]*match, tables)
	for i := range matches {
		players.Go(func() {
			random := rand.New(rand.NewPCG(*seed, uint64(2+i)))
			for closing.Err() == nil {
				m := newMatch(h.discord, scripts()[i%len(scripts())], random)
				matches[i] = append(matches[i], m)
				m.play(playing, closing)
			}
		})
	}

	h.killRepeatedly(t, rand.New(rand.NewPCG(*seed, 1)))
	network.calm.Store(true)
	bot := h.start(t)
	lastOrders()
	defer time.AfterFunc(stuckTimeout, giveUp).Stop()
	players.Wait()
	// A clean stop empties the outbox, so a late double would show.
	bot.signal(t, syscall.SIGTERM)
	bot.exit(t)

	games, posts, plays := slices.Concat(matches...), 0, 0
	for _, m := range games {
		h.check(t, m)
		told, _ := m.told(m.posts()...)
		posts, plays = posts+len(m.posts()), plays+len(told)
	}
	for _, v := range h.discord.Violations() {
		t.Errorf("Discord would refuse: %v", v)
	}
	t.Logf("%d kills, %d games, %d plays told in %d posts, %s", *kills, len(games), plays, posts, network)
}

// killRepeatedly times most kills from the bot's first message, so that they land
// in play however slow the machine is. Every fifth may land in the start itself.
func (h host) killRepeatedly(t *testing.T, random *rand.Rand) {
	t.Helper()
	for n := 1; n <= *kills && !t.Failed(); n++ {
		cursor, life := h.discord.Cursor(), time.Duration(random.Int64N(int64(longestLife)))
		bot := h.start(t)
		var silence error
		if n%5 == 0 {
			life /= 4
		} else {
			ctx, cancel := context.WithTimeout(t.Context(), stuckTimeout)
			_, silence = h.discord.WaitChanges(ctx, cursor)
			cancel()
		}
		if n%10 == 3 && silence == nil {
			silence = h.loseLink(t.Context(), life)
		}
		time.Sleep(life)
		bot.kill(t)
		if silence != nil {
			t.Errorf("the bot said nothing after start %d:\n%s", n, &bot.log)
		}
	}
}

func (h host) check(t *testing.T, m *match) {
	t.Helper()
	posts := m.posts()
	record, over := recordIn(posts)
	if !over {
		t.Errorf("a game never finished. Post %d was its last:\n%s", len(posts), newest(posts).Content)
		return
	}
	h.verify(t, record)
	entries, err := m.entriesOf(record.Data)
	if err != nil {
		t.Fatalf("%s: %v", record.Name, err)
	}
	versions := m.versions()
	err = errors.Join(m.compare(entries, posts), m.checkEdits(versions), m.checkSecrecy(entries, versions))
	for side, user := range m.users {
		err = errors.Join(err, checkDM(m.panels(user), m.panelled[side]))
	}
	if err != nil {
		t.Errorf("%s: %v\nIts posts: %q", record.Name, err, kit.Each(posts, func(p standin.Message) string { return p.Content }))
	}
}

func TestSIGTERMFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	m := newMatch(h.discord, psychicScript(), nil)
	// The signal comes while the answer is held up.
	inFlight := make(chan struct{})
	arrived := sync.OnceFunc(func() { close(inFlight) })
	h.discord.SetFaults(func(r standin.Request) standin.Fault {
		if !isCallback(r) {
			return standin.Fault{}
		}
		arrived()
		return standin.Fault{Delay: 500 * time.Millisecond}
	})
	bot := h.start(t)
	ctx, cancel := context.WithTimeout(t.Context(), stuckTimeout)
	defer cancel()
	for _, err := m.act(nil, false); err != nil && ctx.Err() == nil; _, err = m.act(nil, false) {
		time.Sleep(pollInterval)
	}
	select {
	case <-inFlight:
	case <-ctx.Done():
		t.Fatal("the bot never answered the command")
	}

	bot.signal(t, syscall.SIGTERM)
	bot.exit(t)

	if posts := m.posts(); len(posts) != 2 || !strings.Contains(posts[0].Content, "Seal:") {
		t.Errorf("want the game's seal and its setup, got %+v", posts)
	}
	replied := func(reply standin.Message) bool { return reply.Ephemeral && strings.Contains(reply.Content, "is open") }
	if seen := h.discord.Messages(m.channel, m.users[0]); !slices.ContainsFunc(seen, replied) {
		t.Errorf("want a private reply, got %+v", seen)
	}
}
