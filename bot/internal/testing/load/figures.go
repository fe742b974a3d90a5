package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"
	"time"
)

type figure struct{ name, target, value string }

func (b *bench) note(name, target, format string, args ...any) {
	b.figures = append(b.figures, figure{name, target, fmt.Sprintf(format, args...)})
}

func (b *bench) print() error {
	w := tabwriter.NewWriter(b.out, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintln(w, "\nFigure\tMeasured\tTarget") // Flush reports a failure
	for _, f := range b.figures {
		_, _ = fmt.Fprintf(w, "%s\t%s\t%s\n", f.name, f.value, f.target)
	}
	return w.Flush()
}

// timings is a set of measurements that many tables add to.
type timings struct {
	mu  sync.Mutex
	all []time.Duration
}

func (t *timings) add(d time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.all = append(t.all, d)
}

func (t *timings) count() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.all)
}

// percentile is in milliseconds, by nearest rank, and 0 with no measurements.
func (t *timings) percentile(p int) float64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.all) == 0 {
		return 0
	}
	slices.Sort(t.all)
	return t.all[max((len(t.all)*p+99)/100-1, 0)].Seconds() * 1000
}

func (t *timings) String() string {
	return fmt.Sprintf("p50 %.2f, p99 %.2f, max %.2f ms (n=%d)", t.percentile(50), t.percentile(99), t.percentile(100), t.count())
}

// counts holds how many times each number came up.
type counts map[int]int

func (c *counts) add(n int) {
	if *c == nil {
		*c = counts{}
	}
	(*c)[n]++
}

func (c counts) String() string {
	var parts []string
	for _, n := range slices.Sorted(maps.Keys(c)) {
		parts = append(parts, fmt.Sprintf("%d in %d plays", n, c[n]))
	}
	return strings.Join(parts, ", ")
}

// tally is what the players have timed, each from the tap.
type tally struct{ acks, posts, panels timings }

func ratio(a, b int) float64 { return float64(a) / float64(b) }
