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

// The ceiling is left out, since it has to sit through Discord's rate limits.
func TestSmallRun(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	args := "-only latency,tables,soak,stored -phases 1 -plays 3 -tables 3 -every 100ms -for 300ms -interactions 30 -games 30"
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
