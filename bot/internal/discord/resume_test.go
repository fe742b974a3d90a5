package discord

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"warpdealer/bot/internal/sim/standin"
)

func (fx *fixture) dispatchClick(id int) {
	fx.t.Helper()
	check(fx.t, fx.server.Dispatch("INTERACTION_CREATE", []byte(click(id))))
}

// probeUntil asks for signs of life, as a running timer does.
func (fx *fixture) probeUntil(done func() bool) {
	fx.t.Helper()
	for !done() {
		if fx.Probe(); !Sleep(fx.ctx, time.Millisecond) {
			fx.t.Fatalf("gave up probing: %s", &fx.logged)
		}
	}
}

func TestASessionIsResumedAfterEachKindOfEnd(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{})
	fx.listen()
	fx.expectConnected(true)
	for n, upset := range []func(){fx.server.RequestReconnect, fx.server.DropGateway, func() { fx.server.CloseGateway(4000) }, fx.server.DropGateway} {
		fx.server.SilenceGateway()
		fx.dispatchClick(100 + n)
		fx.server.DropGateway()
		fx.expectConnected(false, true)
		i := next(t, fx.interactions)
		equal(t, "the tap in the gap", i.ID, strconv.Itoa(100+n))
		equal(t, "replayed", i.Replayed, true)

		upset()
		fx.expectConnected(false, true)
		fx.dispatchClick(n)
		i = next(t, fx.interactions)
		equal(t, "the next tap", i.ID, strconv.Itoa(n))
		equal(t, "replayed", i.Replayed, false)
	}
	recorded, _ := fx.history.IdentifiesSince(time.Time{})
	equal(t, "recorded identifies", len(recorded), 1)
	equal(t, "identifies", fx.server.Identifies(), 1)
}

func TestASessionThatCannotBeResumedIsReplaced(t *testing.T) {
	t.Parallel()
	broken := standin.Script{ReconnectForHello: true}
	for name, scripts := range map[string][]standin.Script{"refused": {{InvalidSession: true}}, "a broken address": {broken, broken, broken}} {
		fx := newFixture(t, standin.Options{})
		fx.listen()
		fx.expectConnected(true)
		fx.server.ScriptGateway(scripts...)
		fx.server.DropGateway()
		fx.expectConnected(false, true)
		fx.expectInteraction()
		equal(t, name+": identifies", fx.server.Identifies(), 2)
	}
}

func TestWhatForbidsResuming(t *testing.T) {
	t.Parallel()
	invalid := func(resumable string) error {
		return new(link).filter(frame{Op: opInvalidSession, Data: []byte(resumable)})
	}
	closed := func(code int) error { return &websocket.CloseError{Code: code} }
	for err, want := range map[error]bool{
		invalid("true"): true, invalid("false"): false, closed(4000): true, closed(4008): true,
		closed(4003): false, closed(4007): false, closed(4009): false,
	} {
		r := resumption{id: "1", address: "ws://127.0.0.1"}
		r.ended(err)
		equal(t, "resuming after "+err.Error(), r.possible(), want)
	}
}

func TestAProbeFindsOutASilentLink(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{}, func(c *Config) { c.ProbeGap, c.ProbeTimeout = time.Millisecond, time.Second })
	fx.listen()
	fx.expectConnected(true)
	fx.probeUntil(func() bool { return fx.alive.Load() >= 5 })
	fx.server.SilenceGateway()
	fx.dispatchClick(8)
	fx.probeUntil(func() bool { return len(fx.interactions) > 0 })
	equal(t, "replayed", next(t, fx.interactions).Replayed, true)
	equal(t, "identifies", fx.server.Identifies(), 1)
}

func TestAliveNeedsEveryShard(t *testing.T) {
	t.Parallel()
	calls := 0
	e := events{shards: 2, heard: map[int]bool{}, handlers: Handlers{Alive: func() { calls++ }}}
	for n, shard := range []int{0, 0, 1, 1, 0} {
		e.shardHeard(shard)
		equal(t, "calls", calls, n/2)
	}
}

func TestWhatSuggestsASecondCopy(t *testing.T) {
	t.Parallel()
	now := time.Now()
	taken, unknown := &Error{Code: CodeAcknowledged}, &Error{Code: CodeUnknownInteraction}
	for name, tc := range map[string]struct {
		Interaction
		err                 error
		inSocket, inHandler time.Duration
		twice, want         bool
	}{
		"acknowledged":        {err: taken, want: true},
		"unknown, and fresh":  {err: unknown, want: true},
		"answered":            {},
		"another failure":     {err: errors.New("no")},
		"our own retry":       {err: &Error{Code: CodeUnknownInteraction, uncertain: true}},
		"a redelivery":        {err: taken, twice: true},
		"replayed":            {err: taken, Interaction: Interaction{Replayed: true}},
		"an old keystroke":    {err: unknown, Interaction: Interaction{Kind: KindSuggest}},
		"a slow handler":      {err: unknown, inHandler: 3 * time.Second},
		"the host was asleep": {err: unknown, inSocket: time.Minute},
	} {
		var c copies
		warnings := 0
		for n := range int64(2 * copySigns) {
			i := tc.Interaction
			i.Received = now.Add(-tc.inHandler)
			i.ID = strconv.FormatInt((i.Received.Add(-tc.inSocket).UnixMilli()-1420070400000)<<22+n, 10)
			if c.answering(i.ID); tc.twice {
				c.answering(i.ID)
			}
			if c.answered(&i, tc.err, now) {
				warnings++
			}
		}
		equal(t, name, c.suspected(now), tc.want)
		equal(t, name+", warned once", warnings == 1, tc.want)
		equal(t, name+", later", c.suspected(now.Add(copyMemory+time.Second)), false)
	}
}
