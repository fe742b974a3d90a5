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

// rig is a client, a stand-in, and one user in one channel.
type rig struct {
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

func newRig(t *testing.T, opts standin.Options, tune ...func(*Config)) *rig {
	t.Helper()
	opts.AckWindow = time.Minute
	server, err := standin.Start(opts)
	check(t, err)
	r := &rig{t: t, server: server}
	r.ctx, r.stop = context.WithTimeout(t.Context(), time.Minute)
	r.channel = server.AddChannel(server.AddGuild(standin.Guild{Name: "club"}).ID, "table")
	r.alice = server.AddUser(standin.User{Name: "Alice", Locale: "fr", Manager: true})
	r.actor = server.As(r.alice.ID, r.channel.ID)
	cfg := quick(server.Token(), server.URL())
	cfg.Log = zerolog.New(&r.logged)
	for _, change := range tune {
		change(&cfg)
	}
	r.Client, err = New(cfg)
	check(t, err)
	t.Cleanup(func() {
		r.stop()
		r.Close()
		server.Close()
		if v := server.Violations(); len(v) > 0 {
			t.Errorf("violations: %v", v)
		}
		lacks(t, r.logged.String(), server.Token())
	})
	return r
}

func (r *rig) listen() {
	r.interactions, r.connected = make(chan *Interaction, 100), make(chan bool, 100)
	r.ready, r.ended = make(chan ID, 100), make(chan error, 1)
	go func() {
		r.ended <- r.Listen(r.ctx, Handlers{
			Ready:       func(app ID) { r.ready <- app },
			Interaction: func(i *Interaction) { r.interactions <- i },
			Connected:   func(up bool) { r.connected <- up },
		}, &r.history)
	}()
}

func (r *rig) expectConnected(states ...bool) {
	r.t.Helper()
	for _, want := range states {
		if got := next(r.t, r.connected); got != want {
			r.t.Fatalf("connected = %v, want %v", got, want)
		}
	}
}

// receive returns what the bot hears of a user's action.
func (r *rig) receive(_ *standin.Interaction, err error) *Interaction {
	r.t.Helper()
	check(r.t, err)
	i := next(r.t, r.interactions)
	i.Received = i.Received.Add(time.Minute) // as long as the stand-in allows
	return i
}

// failNext gives the coming requests one fault each.
func (r *rig) failNext(faults ...standin.Fault) {
	var n atomic.Int64
	r.server.SetFaults(func(standin.Request) standin.Fault {
		if k := int(n.Add(1)); k <= len(faults) {
			return faults[k-1]
		}
		return standin.Fault{}
	})
}

func (r *rig) requests() (total int) {
	for _, n := range r.server.Requests() {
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
