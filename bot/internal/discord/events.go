package discord

import (
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/rs/zerolog"
)

// events calls the handlers, one at a time, for every shard.
type events struct {
	handlers Handlers
	log      zerolog.Logger
	shards   int

	mu sync.Mutex
	up int
	// heard holds the shards that have sent a frame since Alive was last called.
	heard             map[int]bool
	announced, closed bool
}

func (e *events) shardUp(app ID) {
	e.deliver(func() {
		first := !e.announced
		e.announced = true
		e.up++
		if first && e.handlers.Ready != nil {
			e.handlers.Ready(app)
		}
		if e.up == e.shards && e.handlers.Connected != nil {
			e.handlers.Connected(true)
		}
	})
}

func (e *events) shardDown() {
	e.deliver(func() {
		e.up--
		clear(e.heard)
		if e.up == e.shards-1 && e.handlers.Connected != nil {
			e.handlers.Connected(false)
		}
	})
}

func (e *events) shardHeard(shard int) {
	e.deliver(func() {
		if e.heard[shard] = true; len(e.heard) == e.shards && e.handlers.Alive != nil {
			clear(e.heard)
			e.handlers.Alive()
		}
	})
}

func (e *events) interaction(data []byte, replayed bool) {
	i, err := decodeInteraction(data, time.Now())
	if err != nil {
		e.log.Warn().Err(err).Msg("ignoring an interaction")
	} else if e.handlers.Interaction != nil {
		i.Replayed = replayed
		e.deliver(func() { e.handlers.Interaction(i) })
	}
}

func (e *events) close() { e.deliver(func() { e.closed = true }) }

// deliver runs an event and recovers from its panic. Only the type of the panic's
// value is logged, since the value could be anything.
func (e *events) deliver(event func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	defer func() {
		if v := recover(); v != nil {
			e.log.Error().Str("panic", fmt.Sprintf("%T", v)).Bytes("stack", debug.Stack()).Msg("a gateway handler panicked")
		}
	}()
	if !e.closed {
		event()
	}
}
