package discord

import (
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/rs/zerolog"
)

// tokenGate stops calls on bot routes after a 401, since refused calls count toward a
// ban of the host's address. It lets one through now and then, to see if the token works.
type tokenGate struct {
	log    zerolog.Logger
	mu     sync.Mutex
	pauses backoff.BackOff
	// probeAt is when the next call may go. It is zero while the token works.
	probeAt time.Time
}

// admit reports whether a call may go, and whether it goes as a probe.
func (g *tokenGate) admit(always bool) (admitted, probe bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch now := time.Now(); {
	case g.probeAt.IsZero():
		return true, false
	case now.Before(g.probeAt):
		return always, always
	default:
		g.probeAt = now.Add(g.pauses.NextBackOff())
		return true, true
	}
}

// learn notes how a call ended. Only a probe opens the gate: any other success was on
// its way before the 401.
func (g *tokenGate) learn(probe bool, failure *Error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch shut := !g.probeAt.IsZero(); {
	case failure != nil && failure.Class == BadToken:
		if !shut {
			g.pauses.Reset()
			g.probeAt = time.Now().Add(g.pauses.NextBackOff())
			g.log.Warn().Msg("the bot token was refused, so posts and DMs are held: " + tokenFix)
		}
	case shut && probe && (failure == nil || failure.Class != Passing):
		g.probeAt = time.Time{}
		g.log.Info().Msg("the bot token works again")
	}
}
