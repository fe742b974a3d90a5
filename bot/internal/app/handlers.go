package app

import (
	"context"
	"slices"
	"sync"
)

// handlers runs each interaction in a goroutine of its own, and keeps count.
type handlers struct {
	ctx    context.Context
	cancel context.CancelFunc
	wg     sync.WaitGroup

	mu sync.Mutex
	// done holds the ids of the last few that finished, for await.
	done [64]string
	next int
	// changed is closed, and replaced, when one finishes.
	changed chan struct{}
}

func newHandlers() *handlers {
	h := &handlers{changed: make(chan struct{})}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	return h
}

func (h *handlers) start(id string, handle func(context.Context)) {
	h.wg.Go(func() {
		handle(h.ctx)
		h.mu.Lock()
		defer h.mu.Unlock()
		h.done[h.next], h.next = id, (h.next+1)%len(h.done)
		close(h.changed)
		h.changed = make(chan struct{})
	})
}

// await waits until a recent interaction has been handled.
func (h *handlers) await(ctx context.Context, id string) error {
	for {
		h.mu.Lock()
		done, changed := id == "" || slices.Contains(h.done[:], id), h.changed
		h.mu.Unlock()
		if done {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// finish waits for every handler, and cancels their calls to Discord when ctx ends.
func (h *handlers) finish(ctx context.Context) {
	defer h.cancel()
	defer context.AfterFunc(ctx, h.cancel)()
	h.wg.Wait()
}
