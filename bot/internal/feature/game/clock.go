package game

import (
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

const verbPause dealer.Verb[table.PauseClock] = "pause"

// ClockParam is the option that gives a new game a clock.
func ClockParam(seconds *int) dealer.Param {
	return dealer.Number("clock", seconds, table.MinClock, table.MaxClock)
}

type clockOptions struct {
	seconds                     int
	pause, hasSeconds, hasPause bool
}

func clockCommand() dealer.Route {
	return dealer.Command[clockOptions]{
		Name: "game clock",
		Options: func(o *clockOptions) []dealer.Param {
			return []dealer.Param{
				dealer.Number("seconds", &o.seconds, 0, table.MaxClock).Given(&o.hasSeconds), dealer.Flag("pause", &o.pause).Given(&o.hasPause), dealer.Side(),
			}
		},
		Handler: dealer.Plays(func(p *dealer.PlayerRequest, o clockOptions) (table.Action, error) {
			if o.hasSeconds == o.hasPause {
				return nil, p.Refuse("clock.one-option")
			}
			return kit.Either[table.Action](o.hasPause, table.PauseClock{Paused: o.pause}, table.SetClock{Seconds: o.seconds}), nil
		}),
	}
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

// clockLine shows the clock on a public post, while a side is being timed.
func clockLine(v dealer.GameView) render.Screen {
	var clock render.Screen
	for _, side := range v.Asked() {
		at, _, ok := v.Deadline(v.Clock.Key(v.Prompts[side].ID))
		switch {
		case !ok || v.Proposal != nil:
			continue
		case v.Clock.Paused:
			clock.Lines = []string{v.T("clock.stopped")}
			clock.Row(v.Anyone().Button(v.T("clock.resume"), verbPause.With(table.PauseClock{})))
		default:
			clock.Lines = []string{v.T("clock.running", "when", render.Relative(at))}
			clock.Row(v.Anyone().Button(v.T("clock.pause"), verbPause.With(table.PauseClock{Paused: true})))
		}
		break
	}
	return clock
}

func tellClock(v dealer.GameView, fact table.Fact) []string {
	var line string
	switch f := fact.(type) {
	case table.ClockAsked:
		line = v.T(kit.Either(f.Seconds == 0, "clock.asked-off", "clock.asked"), "side", v.SideName(f.Side), "time", seconds(v.Printer, f.Seconds))
	case table.ClockSet:
		line = v.T(kit.Either(f.Seconds == 0, "clock.off", "clock.set"), "time", seconds(v.Printer, f.Seconds))
	case table.ClockPaused:
		line = v.T(kit.Either(f.Paused, "clock.paused", "clock.resumed"), "side", v.SideName(f.Side))
	case table.Reminded:
		line = v.T("clock.reminder", "side", kit.Either(v.Reader == "" && v.Game != 0 && !v.Hindsight, v.Mention, v.SideName)(f.Side))
	case table.TimedOut:
		line = v.T("clock.time-up", "side", v.SideName(f.Side))
	default:
		return nil
	}
	return []string{line}
}
