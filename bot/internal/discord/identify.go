package discord

import (
	"context"
	"slices"
	"sync"
	"time"
)

// IdentifyLog remembers across restarts when the bot started gateway sessions.
type IdentifyLog interface {
	Identified(at time.Time) error
	IdentifiesSince(t time.Time) ([]time.Time, error)
}

// identifies paces session starts. Two thirds of the day's budget are free,
// and the rest is spread over the day, so that many reconnections slow the next
// one down rather than leaving the bot offline until tomorrow.
type identifies struct {
	cfg Config
	log IdentifyLog
	// Each max_concurrency bucket admits one shard at a time, and holds when it last
	// identified. That is not kept across restarts, where the worst is one refusal.
	buckets []chan time.Time

	mu     sync.Mutex
	recent []time.Time // oldest first
}

// newIdentifies carries on if the log fails: Discord's own count still applies.
func newIdentifies(cfg Config, log IdentifyLog, concurrency int) *identifies {
	recent, err := log.IdentifiesSince(time.Now().Add(-day))
	if err != nil {
		cfg.Log.Warn().Err(err).Msg("cannot read the past gateway sessions")
	}
	ids := &identifies{cfg: cfg, log: log, recent: slices.SortedFunc(slices.Values(recent), time.Time.Compare)}
	for range max(concurrency, 1) {
		bucket := make(chan time.Time, 1)
		bucket <- time.Time{}
		ids.buckets = append(ids.buckets, bucket)
	}
	return ids
}

// permit lets one shard identify once.
type permit struct {
	ids            *identifies
	bucket         chan<- time.Time
	last           time.Time
	used, released bool
}

// await waits until a shard may identify. It is nil if ctx ends first.
func (ids *identifies) await(ctx context.Context, shard int) *permit {
	bucket := ids.buckets[shard%len(ids.buckets)]
	p := &permit{ids: ids, bucket: bucket}
	select {
	case p.last = <-bucket:
	case <-ctx.Done():
		return nil
	}
	wait := ids.budgetWait(time.Now())
	if wait > 0 {
		ids.cfg.Log.Warn().Stringer("pause", wait).Msg("many gateway sessions today: slowing down, since too many make Discord reset the token")
	}
	if !Sleep(ctx, max(wait, time.Until(p.last.Add(ids.cfg.IdentifyGap)))) {
		p.release()
		return nil
	}
	return p
}

func (ids *identifies) budgetWait(now time.Time) time.Duration {
	ids.mu.Lock()
	defer ids.mu.Unlock()
	ids.recent = slices.DeleteFunc(ids.recent, func(t time.Time) bool { return now.Sub(t) >= day })
	paced := max(ids.cfg.IdentifyBudget/3, 1)
	if len(ids.recent) < max(ids.cfg.IdentifyBudget-paced, 1) {
		return 0
	}
	gap := day / time.Duration(paced)
	return min(gap, gap-now.Sub(ids.recent[len(ids.recent)-1])) // the clock may have gone back
}

// use counts the identify before it is sent, so that a crash cannot hide it.
func (p *permit) use() {
	now := time.Now()
	p.used = true
	p.ids.mu.Lock()
	defer p.ids.mu.Unlock()
	p.ids.recent = append(p.ids.recent, now)
	if err := p.ids.log.Identified(now); err != nil {
		p.ids.cfg.Log.Warn().Err(err).Msg("cannot record the gateway session")
	}
}

// release frees the bucket. The gap runs from now, when Discord has surely seen
// the identify.
func (p *permit) release() {
	if p.released {
		return
	}
	if p.used {
		p.last = time.Now()
	}
	p.released = true
	p.bucket <- p.last
}
