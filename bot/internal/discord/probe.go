package discord

import (
	"context"
	"encoding/json"
)

// Probe asks every connected shard for a sign of life, which Handlers.Alive reports.
// A connection that gives none is replaced. Probe does not block, and may be called
// as often as one likes.
func (c *Client) Probe() {
	for l := range c.links.Range {
		select {
		case l.(*link).probes <- struct{}{}:
		default:
		}
	}
}

// probe sends a heartbeat for each request, within the gateway's limit, until ctx ends.
func (l *link) probe(ctx context.Context) {
	for {
		select {
		case <-l.probes:
		case <-ctx.Done():
			return
		}
		if l.probing.Swap(true) {
			continue
		}
		l.expectWithin(l.cfg.ProbeTimeout)
		data, _ := json.Marshal(l.session.heartbeat()) // plain data
		l.write(data)
		Sleep(ctx, l.cfg.ProbeGap)
	}
}
