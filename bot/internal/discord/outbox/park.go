package outbox

import (
	"errors"
	"time"

	"warpdealer/bot/internal/discord"
)

// Nothing tells the bot that it has been added to a private thread, so a channel that it
// cannot see is tried again. Each try counts toward a ban, so they grow rare and then stop.
const (
	firstAccessPause = 5 * time.Second
	accessWait       = 30 * time.Minute
)

// parking is why a channel is on hold, and whether its worker was unsure.
type parking struct {
	why    discord.Class
	unsure bool
	// since is its first refusal. retryAt is zero if only an interaction tries it again.
	since, retryAt time.Time
}

// park ends a worker whose destination was refused.
func (o *Outbox) park(w *worker, err error) {
	now := o.now()
	p := parking{why: discord.Refused, since: w.refusedSince}
	if p.since.IsZero() {
		p.since = now
		o.log.Warn().Err(err).Str("channel", w.channel).Msg("delivery is on hold until the next interaction there")
	}
	if refusal, ok := errors.AsType[*discord.Error](err); ok {
		p.why = refusal.Class
		if waited := now.Sub(p.since); refusal.Code == discord.CodeMissingAccess && waited < accessWait {
			p.retryAt = now.Add(max(firstAccessPause, waited/2))
		}
	}
	o.stopWorker(w, p)
}

// Unpark tries a parked channel again, and says why it was parked: 0 if it was not.
func (o *Outbox) Unpark(channel discord.ID) discord.Class {
	o.mu.Lock()
	p := o.parked[channel]
	delete(o.parked, channel)
	o.mu.Unlock()
	if p.why != 0 {
		o.wake(destination{channel: channel}, p.unsure)
	}
	return p.why
}

// RetryParked tries the channels that the bot may have been let into by now.
func (o *Outbox) RetryParked() {
	now := o.now()
	o.mu.Lock()
	defer o.mu.Unlock()
	for channel, p := range o.parked {
		if !p.retryAt.IsZero() && !now.Before(p.retryAt) {
			delete(o.parked, channel)
			o.startWorker(&worker{destination: destination{channel: channel}, unsure: p.unsure, refusedSince: p.since})
		}
	}
}
