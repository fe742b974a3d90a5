package discord

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rs/zerolog"
	"go.uber.org/goleak"

	"warpdealer/bot/internal/sim/standin"
)

// TestMain fails the run if a goroutine leaks, or if discordgo ever writes to
// the standard logger.
func TestMain(m *testing.M) {
	var stray output
	log.SetOutput(&stray)
	code := m.Run()
	err := goleak.Find()
	// discordgo sleeps for a second as a session closes.
	for n := 0; err != nil && n < 20; n++ {
		err = goleak.Find()
	}
	if err != nil || stray.String() != "" {
		fmt.Fprintln(os.Stderr, err, stray.String())
		code = 1
	}
	os.Exit(code)
}

type output struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.buf.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.buf.String()
}

type memoryLog struct {
	mu    sync.Mutex
	times []time.Time
}

func (l *memoryLog) Identified(at time.Time) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.times = append(l.times, at)
	return nil
}

func (l *memoryLog) IdentifiesSince(t time.Time) ([]time.Time, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.times), func(at time.Time) bool { return at.Before(t) }), nil
}

// fixture is a client, a stand-in, and one user in one channel.
type fixture struct {
	*Client
	t       *testing.T
	ctx     context.Context
	server  *standin.Server
	channel standin.Channel
	alice   standin.User
	actor   standin.Actor
	logged  output
	history memoryLog

	interactions chan *Interaction
	connected    chan bool
	alive        atomic.Int64
	ready        chan ID
	ended        chan error
	stop         context.CancelFunc
}

func quick(token, api string) Config {
	return Config{
		Token: token, API: api, LoopbackOnly: true, PerSecond: -1, RetryPause: time.Millisecond,
		MinBackoff: time.Millisecond, MaxBackoff: 20 * time.Millisecond, IdentifyGap: time.Millisecond,
	}
}

func newFixture(t *testing.T, opts standin.Options, tune ...func(*Config)) *fixture {
	t.Helper()
	opts.AckWindow = time.Minute
	server, err := standin.Start(opts)
	check(t, err)
	fx := &fixture{t: t, server: server}
	fx.ctx, fx.stop = context.WithTimeout(t.Context(), time.Minute)
	fx.channel = server.AddChannel(server.AddGuild(standin.Guild{Name: "club"}).ID, "table")
	fx.alice = server.AddUser(standin.User{Name: "Alice", Locale: "fr", Manager: true})
	fx.actor = server.As(fx.alice.ID, fx.channel.ID)
	cfg := quick(server.Token(), server.URL())
	cfg.Log = zerolog.New(&fx.logged)
	for _, change := range tune {
		change(&cfg)
	}
	fx.Client, err = New(cfg)
	check(t, err)
	t.Cleanup(func() {
		fx.stop()
		fx.Close()
		server.Close()
		if v := server.Violations(); len(v) > 0 {
			t.Errorf("violations: %v", v)
		}
		lacks(t, fx.logged.String(), server.Token())
	})
	return fx
}

func (fx *fixture) listen() {
	fx.interactions, fx.connected = make(chan *Interaction, 100), make(chan bool, 100)
	fx.ready, fx.ended = make(chan ID, 100), make(chan error, 1)
	go func() {
		fx.ended <- fx.Listen(fx.ctx, Handlers{
			Ready:       func(app ID) { fx.ready <- app },
			Interaction: func(i *Interaction) { fx.interactions <- i },
			Connected:   func(up bool) { fx.connected <- up },
			Alive:       func() { fx.alive.Add(1) },
		}, &fx.history)
	}()
}

func (fx *fixture) expectConnected(states ...bool) {
	fx.t.Helper()
	for _, want := range states {
		if got := next(fx.t, fx.connected); got != want {
			fx.t.Fatalf("connected = %v, want %v", got, want)
		}
	}
}

// receive returns what the bot hears of a user's action.
func (fx *fixture) receive(_ *standin.Interaction, err error) *Interaction {
	fx.t.Helper()
	check(fx.t, err)
	i := next(fx.t, fx.interactions)
	i.Received = i.Received.Add(time.Minute) // as long as the stand-in allows
	return i
}

// failNext gives the coming requests one fault each.
func (fx *fixture) failNext(faults ...standin.Fault) {
	var n atomic.Int64
	fx.server.SetFaults(func(standin.Request) standin.Fault {
		if k := int(n.Add(1)); k <= len(faults) {
			return faults[k-1]
		}
		return standin.Fault{}
	})
}

func (fx *fixture) requests() (total int) {
	for _, n := range fx.server.Requests() {
		total += n
	}
	return total
}

func next[T any](t *testing.T, c <-chan T) (v T) {
	t.Helper()
	select {
	case v = <-c:
	case <-time.After(30 * time.Second):
		t.Fatalf("no %T arrived", v)
	}
	return v
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func lacks(t *testing.T, s string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if bytes.Contains([]byte(s), []byte(secret)) {
			t.Errorf("%q holds %q", s, secret)
		}
	}
}
