// Package outbox delivers what the store says is owed: public posts, in order
// per channel, and panels, as they stand when their turn comes. A tap's answer can
// carry the change to the tapped message: see [Hold].
//
// Each destination has its own worker, so one that is stuck holds up no other.
// Delivery is at least once, and a nonce lets Discord drop the repeats.
package outbox

import (
	"context"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Outbox is the only writer of a game's posts and panels.
type Outbox struct {
	// SkipPicturesWhenBusy lets a message go without its picture when the bot is busy.
	SkipPicturesWhenBusy bool

	// Posts have their own pool, or a post's timing and picture would depend on
	// the hands being drawn.
	postPool, panelPool drawPool
	// tapPool is panelPool with slots of its own, so that an answer waits for no worker.
	tapPool drawPool

	store   *store.Store
	discord *discord.Client
	panels  Panels
	catalog *text.Catalog
	log     zerolog.Logger
	now     func() time.Time

	ctx  context.Context
	stop context.CancelFunc

	mu      sync.Mutex
	workers map[destination]*worker
	// holds has, for each destination that is held, the end of its latest Hold.
	holds map[destination]chan struct{}
	// hands lists each user's open hands, oldest first. A shelf has a copy.
	hands map[table.UserID][]hand
	// parked holds why Discord refused each channel that is on hold. A restart
	// forgets it, and so tries each once more.
	parked map[discord.ID]parking
	// resumed says that Resume has run. Until then, anything may be the last run's.
	resumed bool
	// unsavedSince is when deliveries began to go unrecorded, as on a full disk.
	unsavedSince time.Time
}

// destination is a channel, or else a user's DMs or their open hands.
type destination struct {
	channel discord.ID
	user    table.UserID
	hands   bool
}

// New makes an outbox. It does nothing until Resume, Post or Refresh.
func New(s *store.Store, client *discord.Client, panels Panels, catalog *text.Catalog, log zerolog.Logger, now func() time.Time) *Outbox {
	o := &Outbox{
		store: s, discord: client, panels: panels, catalog: catalog, log: log, now: now, postPool: newDrawPool(), panelPool: newDrawPool(),
		workers: map[destination]*worker{}, parked: map[discord.ID]parking{},
		holds: map[destination]chan struct{}{}, hands: map[table.UserID][]hand{},
	}
	o.tapPool = o.panelPool
	o.tapPool.slots = make(chan struct{}, cap(o.panelPool.slots))
	o.ctx, o.stop = context.WithCancel(context.Background())
	return o
}

// Resume delivers what an earlier run left undone.
func (o *Outbox) Resume() error {
	return o.store.View(func(tx *store.Tx) error {
		for _, channel := range tx.ChannelsOwed() {
			o.wake(destination{channel: channel}, true)
		}
		for _, user := range tx.UsersOwed() {
			o.wake(destination{user: user}, true)
		}
		o.mu.Lock()
		o.resumed = true
		o.mu.Unlock()
		return o.resumeHands(tx)
	})
}

// Flush waits until a channel has nothing left that can be delivered.
func (o *Outbox) Flush(ctx context.Context, channel discord.ID) error {
	return o.await(ctx, func() *worker { return o.workers[destination{channel: channel}] })
}

// Idle waits until nothing is left that can be delivered.
func (o *Outbox) Idle(ctx context.Context) error {
	return o.await(ctx, func() *worker {
		for _, w := range o.workers {
			return w
		}
		return nil
	})
}

func (o *Outbox) await(ctx context.Context, busy func() *worker) error {
	for {
		o.mu.Lock()
		w := busy()
		o.mu.Unlock()
		if w == nil {
			return nil
		}
		select {
		case <-w.done:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Close goes on delivering until it is done or ctx ends. What is left stays in
// the store for the next run.
func (o *Outbox) Close(ctx context.Context) {
	if o.Idle(ctx) != nil {
		o.log.Warn().Msg("stopping with messages still owed: they will go out at the next start")
	}
	o.stop()
	_ = o.Idle(context.WithoutCancel(ctx)) // it fails only when its context ends
}
