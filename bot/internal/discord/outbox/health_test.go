package outbox

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestASuccessAnywhereEndsAStall(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		stuck, working := &worker{}, &worker{}
		o := &Outbox{workers: map[destination]*worker{{channel: "1"}: stuck, {channel: "2"}: working}}
		down := errors.New("down")
		for n, step := range []struct {
			by      *worker
			outcome error
			want    time.Duration
		}{
			{stuck, down, time.Minute},
			{stuck, down, 2 * time.Minute},
			{working, errDone, 3 * time.Minute},
			{working, nil, 0},
			{stuck, down, time.Minute},
			{stuck, errDone, 0},
		} {
			o.noteProgress(step.by, step.outcome)
			time.Sleep(time.Minute)
			if got := o.Stalled(); got != step.want {
				t.Errorf("step %d: stalled for %s, want %s", n, got, step.want)
			}
		}
	})
}

func TestAFullDiskIsAStall(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		o, full := &Outbox{}, errors.New("full")
		for n, step := range []struct {
			outcome error
			want    time.Duration
		}{{full, time.Minute}, {full, 2 * time.Minute}, {nil, 0}} {
			o.noteSaving(step.outcome)
			time.Sleep(time.Minute)
			if got := o.Stalled(); got != step.want {
				t.Errorf("step %d: stalled for %s, want %s", n, got, step.want)
			}
		}
	})
}
