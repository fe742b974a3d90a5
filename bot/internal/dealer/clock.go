package dealer

import (
	"time"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// verbPause takes 1 to pause the clock, or 0 to let it run on.
const verbPause Verb = "pause"

const optionClock = "clock"

// ClockParam is the option that gives a new game a clock, in seconds.
func ClockParam() Param { return Number(optionClock, table.MinClock, table.MaxClock) }

func clockCommand() Command {
	return Command{
		Name: "game clock", Seated: true, Options: []Param{Number("seconds", 0, table.MaxClock), Flag("pause")},
		Handler: Plays(func(s *Sitting) (table.Action, error) {
			if (s.Option("seconds") == "") == (s.Option("pause") == "") {
				return nil, s.Refuse("clock.one-option")
			}
			if s.Option("pause") != "" {
				return table.PauseClock{Paused: s.Flag("pause")}, nil
			}
			return table.SetClock{Seconds: s.Number("seconds", 0)}, nil
		}),
	}
}

func pause(s *Sitting) (table.Action, error) { return table.PauseClock{Paused: s.Arg(0) == 1}, nil }

// Deadline is when an alarm will ring, if nothing stops it. If it is paused, left
// is the time that it still has.
func (s Scene) Deadline(alarm string) (at time.Time, left time.Duration, ok bool) {
	t, ok := s.timers[alarm]
	if t.Paused {
		return time.Time{}, time.Duration(t.Due), ok
	}
	return s.now.At.Add(time.Duration(t.Due - s.now.Uptime)).Round(time.Second), 0, ok
}

// Span is a length of time in words.
func Span(p text.Printer, d time.Duration) string {
	var parts []string
	d = d.Round(time.Second)
	for _, unit := range []struct {
		id   string
		size time.Duration
	}{{"span.hours", time.Hour}, {"span.minutes", time.Minute}, {"span.seconds", time.Second}} {
		if n := int(d / unit.size); n > 0 || unit.size == time.Second && len(parts) == 0 {
			parts, d = append(parts, p.T(unit.id, "count", n)), d%unit.size
		}
	}
	return p.List(parts)
}

func seconds(p text.Printer, n int) string { return Span(p, time.Duration(n)*time.Second) }

// clockFace shows the clock on a public post, while it has a question to answer.
func clockFace(s Scene) render.Screen {
	var face render.Screen
	for _, side := range s.Asked() {
		at, _, ok := s.Deadline(s.Clock.Key(s.Prompts[side].ID))
		switch {
		case !ok || s.Proposal != nil:
			continue
		case s.Clock.Paused:
			face.Lines = []string{s.T("clock.stopped")}
			face.Row(s.Anyone().Button(s.T("clock.resume"), verbPause.With(0)))
		default:
			face.Lines = []string{s.T("clock.running", "when", Relative(at))}
			face.Row(s.Anyone().Button(s.T("clock.pause"), verbPause.With(1)))
		}
		break
	}
	return face
}

func tellClock(s Scene, fact table.Fact) []string {
	var line string
	switch f := fact.(type) {
	case table.ClockAsked:
		line = s.T(kit.Either(f.Seconds == 0, "clock.asked-off", "clock.asked"), "side", s.SideName(f.Side), "time", seconds(s.Printer, f.Seconds))
	case table.ClockSet:
		line = s.T(kit.Either(f.Seconds == 0, "clock.off", "clock.set"), "time", seconds(s.Printer, f.Seconds))
	case table.ClockPaused:
		line = s.T(kit.Either(f.Paused, "clock.paused", "clock.resumed"), "side", s.SideName(f.Side))
	case table.Reminded:
		line = s.T("clock.reminder", "side", s.SideName(f.Side))
	case table.TimedOut:
		line = s.T("clock.time-up", "side", s.SideName(f.Side))
	default:
		return nil
	}
	return []string{line}
}

// reminds reports whether an entry is the clock's reminder to a side.
func reminds(entry table.Entry, side table.Side) bool {
	remind, ok := entry.Action.(table.Remind)
	return ok && remind.Side == side
}
