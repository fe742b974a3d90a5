package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/gorilla/websocket"
)

// Handlers receive what the gateway reports. They are called one at a time and
// in order from the read loop, so they must not block, and never after Listen
// has returned. Any may be nil.
type Handlers struct {
	// Ready is called once, before the first interaction.
	Ready       func(app ID)
	Interaction func(*Interaction)
	// Connected is called when all shards are up, and when that stops being so.
	Connected func(bool)
	// Alive is called each time that every shard has been heard from again.
	Alive func()
}

// Listen keeps the gateway connected until ctx ends, and then returns nil.
// It returns an error only for what reconnecting cannot fix.
func (c *Client) Listen(ctx context.Context, h Handlers, log IdentifyLog) error {
	info, err := c.findGateway(ctx, c.newBackOff())
	if err != nil || ctx.Err() != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	g := &gateway{
		Client: c, shards: info.Shards,
		events:     &events{handlers: h, log: c.cfg.Log, shards: info.Shards, heard: map[int]bool{}},
		identifies: newIdentifies(c.cfg, log, info.Limit.MaxConcurrency),
	}
	defer g.events.close()
	var shards sync.WaitGroup
	fatal := make(chan error, g.shards)
	for shard := range g.shards {
		shards.Go(func() {
			if err := g.supervise(ctx, shard, info); err != nil {
				fatal <- err
				stop()
			}
		})
	}
	shards.Wait()
	close(fatal)
	return <-fatal
}

// gateway is one call of Listen.
type gateway struct {
	*Client
	shards     int
	events     *events
	identifies *identifies
}

// supervise reconnects one shard until ctx ends or Discord says to stop.
func (g *gateway) supervise(ctx context.Context, shard int, info gatewayInfo) error {
	pauses := g.newBackOff()
	var session resumption
	for {
		lasted, err := g.connect(ctx, shard, info.URL, &session)
		if ctx.Err() != nil {
			return nil
		}
		if fatal := fatalClose(err); fatal != nil {
			return fatal
		}
		session.ended(err)
		var pause time.Duration
		switch {
		case lasted >= g.cfg.HealthyAfter:
			pauses.Reset()
		case session.possible() && lasted >= g.cfg.MinBackoff:
			// Resuming costs no session start, and a tap in the gap lives for three seconds.
		default:
			pause = pauses.NextBackOff()
		}
		g.cfg.Log.Warn().Int("shard", shard).Str("cause", redact(err.Error(), g.cfg.Token)).
			Stringer("pause", pause).Msg("reconnecting to the gateway")
		if !Sleep(ctx, pause) {
			return nil
		}
		if session.possible() {
			continue
		}
		if info, err = g.findGateway(ctx, pauses); err != nil || ctx.Err() != nil {
			return err
		}
	}
}

func (c *Client) newBackOff() *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{
		InitialInterval: c.cfg.MinBackoff, MaxInterval: c.cfg.MaxBackoff, Multiplier: 2, RandomizationFactor: 0.25,
	}
}

type gatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		Remaining      *int    `json:"remaining"`
		ResetAfter     float64 `json:"reset_after"` // milliseconds
		MaxConcurrency int     `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

const tokenFix = "reset it on the Bot page of https://discord.com/developers/applications and put the new one in DISCORD_TOKEN"

// findGateway asks where to connect, until Discord answers and has a session
// start left for every shard. The end of ctx is not an error.
func (c *Client) findGateway(ctx context.Context, pauses backoff.BackOff) (gatewayInfo, error) {
	for {
		var info gatewayInfo
		err := c.getEither(ctx, "/gateway/bot", "/gateway", &info)
		if err == nil && info.URL == "" {
			err = missing("GET /gateway/bot", "url")
		}
		info.Shards = max(info.Shards, 1)
		var wait time.Duration
		failure, failed := errors.AsType[*Error](err)
		switch {
		case ctx.Err() != nil:
			return info, nil //nolint:nilerr // the call failed only because ctx ended
		case failed && failure.Class == BadToken:
			return info, fmt.Errorf("the bot token was refused: %s (%w)", tokenFix, err)
		case failed:
			wait = failure.RetryAfter
		case info.Limit.Remaining != nil && *info.Limit.Remaining < info.Shards:
			wait, err = seconds(info.Limit.ResetAfter/1000), errors.New("today's session starts are spent")
		default:
			return info, nil
		}
		wait = max(wait, pauses.NextBackOff())
		c.cfg.Log.Warn().Err(err).Stringer("pause", wait).Msg("cannot connect to the gateway yet")
		if !Sleep(ctx, wait) {
			return info, nil
		}
	}
}

// fatalClose explains a close code after which reconnecting is futile. It is
// nil for any other end of a connection.
func fatalClose(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	const update = "update warpdealer, and check WARPDEALER_DISCORD_API if it is set"
	var class Class
	var why string
	switch closed.Code {
	case 4004:
		class, why = BadToken, "authentication failed, so the bot token is wrong: "+tokenFix
	case 4010:
		why = "invalid shard: start the bot again, so that it asks how many shards to open"
	case 4011:
		why = "more shards are needed: start the bot again, so that it asks how many to open"
	case 4012:
		why = "this API version is not served: " + update
	case 4013:
		why = "invalid intents, though the bot asks for none: " + update
	case 4014:
		why = "disallowed intents, though the bot asks for none: " + update
	default:
		return nil
	}
	return &Error{Code: closed.Code, Class: cmp.Or(class, Refused), call: fmt.Sprintf("the gateway closed with code %d", closed.Code), detail: why}
}
