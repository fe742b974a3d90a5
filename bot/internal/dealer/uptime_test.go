package dealer

import (
	"testing"
	"time"

	"warpdealer/store"
)

func TestUptimeCountsOnlyBetweenCloseSignsOfLife(t *testing.T) {
	t.Parallel()
	now := time.Unix(1_800_000_000, 0)
	u := uptime{now: func() time.Time { return now }}
	u.restore(store.Reading{At: now})
	u.connect(true)
	for _, step := range []struct {
		name           string
		passes, counts time.Duration
		then           func()
		away           bool
	}{
		{"an answered probe", time.Second, time.Second, u.alive, false},
		{"no answer yet", time.Second, 0, func() {}, false},
		{"a late answer", time.Second, 2 * time.Second, u.alive, false},
		{"a stall", 10 * time.Second, 0, u.alive, false},
		{"a sleep", time.Minute, 0, u.alive, true},
		{"a clock set back", -time.Hour, 0, u.alive, true},
		{"a drop", time.Second, 0, func() { u.connect(false) }, false},
		{"one shard of two", time.Second, 0, u.alive, false},
		{"a return", time.Minute, 0, func() { u.connect(true) }, true},
		{"quiet with no timer", time.Minute, 0, func() { u.idle(now); u.alive() }, false},
		{"play goes on", time.Second, time.Second, u.alive, false},
		{"a slow probe", 15 * time.Second, 15 * time.Second, func() { u.setPace(true); u.alive() }, false},
		{"a sleep between slow probes", time.Minute, 0, u.alive, true},
		{"a game's timer starts", 15 * time.Second, 0, func() { u.setPace(false); u.alive() }, false},
	} {
		before, _ := u.read()
		now = now.Add(step.passes)
		step.then()
		after, _ := u.read()
		if counted, away := time.Duration(after.Uptime-before.Uptime), u.returned(); counted != step.counts || away != step.away {
			t.Errorf("%s: counted %s, away %t; want %s, %t", step.name, counted, away, step.counts, step.away)
		}
	}
}
