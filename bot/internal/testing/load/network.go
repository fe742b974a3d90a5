package main

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"warpdealer/bot/internal/sim/standin"
)

// How long Discord is taken to need for a call, and for one that carries a file.
const callTime, uploadTime = 120 * time.Millisecond, 300 * time.Millisecond

// call is one request of the bot's. What it writes shows at its end.
type call struct {
	began, ended time.Time
	// limited says that it counts against a channel's limit, and so the global one.
	limited bool
}

// network delays the bot's requests, and keeps a list of them.
type network struct {
	mu    sync.Mutex
	calls []call
}

func (n *network) delay(r standin.Request) standin.Fault {
	took := callTime
	if bytes.HasPrefix(r.Body, []byte("--")) { // multipart
		took = uploadTime
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	now := time.Now()
	n.calls = append(n.calls, call{now, now.Add(took), r.ChannelID != ""})
	return standin.Fault{Delay: took}
}

// between lists the calls that began in a span of time, in order.
func (n *network) between(from, to time.Time) []call {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(n.calls), func(c call) bool { return c.began.Before(from) || c.began.After(to) })
}

// serial is the length of the longest chain of calls in which each began after
// the one before had ended.
func serial(calls []call) (longest int) {
	chain := make([]int, len(calls))
	for i, c := range calls {
		chain[i] = 1
		for j, earlier := range calls[:i] {
			if !c.began.Before(earlier.ended) {
				chain[i] = max(chain[i], chain[j]+1)
			}
		}
		longest = max(longest, chain[i])
	}
	return longest
}

func limited(calls []call) (n int) {
	for _, c := range calls {
		if c.limited {
			n++
		}
	}
	return n
}
