//go:build unix

package main

import (
	"os"
	"strings"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	if os.Getenv(floorVariable) != "" {
		main()
		return
	}
	m.Run()
}

// The scenarios with latency are left out, since they have to sit through Discord's rate limits.
func TestSmallRun(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	args := "-only overhead,tables,soak,stored -phases 1 -plays 3 -tables 3 -every 100ms -for 300ms -interactions 30 -games 30"
	if err := run(t.Context(), strings.Fields(args), &out); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	for _, want := range []string{"Median against the floor", "Late acknowledgements", "Memory after 30", "30 games: room"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no figure %q in:\n%s", want, &out)
		}
	}
}

func TestPercentiles(t *testing.T) {
	t.Parallel()
	var times timings
	for ms := 200; ms > 0; ms-- {
		times.add(time.Duration(ms) * time.Millisecond)
	}
	if got, want := times.String(), "p50 100.00, p99 198.00, max 200.00 ms (n=200)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSerialRoundTrips(t *testing.T) {
	t.Parallel()
	at := func(from, to int64) call { return call{began: time.UnixMilli(from), ended: time.UnixMilli(to)} }
	for want, calls := range [][]call{
		{},
		{at(0, 120), at(5, 305), at(100, 220)},
		{at(0, 300), at(5, 125), at(130, 250)},
		{at(0, 120), at(10, 400), at(120, 240), at(250, 370)},
	} {
		if got := serial(calls); got != want {
			t.Errorf("got %d round trips, want %d, for %v", got, want, calls)
		}
	}
}
