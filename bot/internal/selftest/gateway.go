package selftest

import (
	"context"
	"sync/atomic"
	"time"

	"warpdealer/bot/internal/discord"
)

// gateway is what the test knows of its connection. As a discord.IdentifyLog it only
// counts, since a session that was resumed is one that did not identify again.
type gateway struct {
	identifies atomic.Int32
	// up and alive are signalled when all shards have connected, and have been heard from.
	up, alive chan struct{}
	stop      context.CancelFunc
	// done is closed when the gateway has gone for good, and fatal says why.
	done  chan struct{}
	fatal error
}

func (g *gateway) Identified(time.Time) error { g.identifies.Add(1); return nil }

func (*gateway) IdentifiesSince(time.Time) ([]time.Time, error) { return nil, nil }

func (g *gateway) close() {
	if g.stop != nil {
		g.stop()
		<-g.done
	}
}

// await waits for a signal, and if none comes says what did not happen.
func (g *gateway) await(ctx context.Context, signal <-chan struct{}, lack string) error {
	select {
	case <-signal:
		return nil
	case <-g.done:
		return g.fatal
	case <-ctx.Done():
		return &problem{advice: lack + " " + adviceGateway}
	}
}

// offer sends a value unless that would block, which the gateway's handlers must not.
func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

func drain(signal <-chan struct{}) {
	select {
	case <-signal:
	default:
	}
}

func (t *test) connect(ctx context.Context) error {
	g := &t.gateway
	g.up, g.alive, g.done = make(chan struct{}, 1), make(chan struct{}, 1), make(chan struct{})
	var listening context.Context
	listening, g.stop = context.WithCancel(context.WithoutCancel(ctx))
	go func() {
		defer close(g.done)
		g.fatal = t.client.Listen(listening, discord.Handlers{
			Interaction: func(i *discord.Interaction) { t.receive(listening, i) },
			Alive:       func() { offer(g.alive, struct{}{}) },
			Connected: func(up bool) {
				if up {
					offer(g.up, struct{}{})
				}
			},
		}, g)
	}()
	err := g.await(ctx, g.up, "No connection was made.")
	if err != nil {
		g.close() // more attempts would spend the day's sessions
	}
	return err
}

func (t *test) heartbeat(ctx context.Context) error {
	drain(t.gateway.alive)
	ctx, cancel := context.WithTimeout(ctx, checkTimeout/3)
	defer cancel()
	t.background.Go(func() {
		for discord.Sleep(ctx, 20*time.Millisecond) { // a probe is dropped unless the link is waiting for one
			t.client.Probe()
		}
	})
	return t.gateway.await(ctx, t.gateway.alive, "Discord's answer did not come back.")
}

func (t *test) resume(ctx context.Context) error {
	g := &t.gateway
	before := g.identifies.Load()
	drain(g.up)
	t.client.Reconnect()
	if err := g.await(ctx, g.up, "The connection did not come back."); err != nil {
		return err
	}
	if g.identifies.Load() != before {
		return &problem{advice: "The bot got back in, but only with a new session, so a tap made during a drop would be lost. " +
			"Run this test again in a few minutes. If it fails again, send this report to whoever maintains warpdealer."}
	}
	return nil
}
