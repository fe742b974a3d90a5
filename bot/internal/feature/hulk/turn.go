package hulk

import (
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbTurn    dealer.Verb = "hulk-turn"
	verbEndPart dealer.Verb = "hulk-end"
	// verbSpend takes the turn, the points spent so far, and how many more. With
	// the first two, a second tap spends nothing.
	verbSpend dealer.Verb = "hulk-spend"
	verbTimer dealer.Verb = "hulk-timer"
	// verbPause takes 1, or 0 to let the clock run on.
	verbPause dealer.Verb = "hulk-pause"
)

func turnCommand() dealer.Command {
	return dealer.Command{Name: "hulk turn", Seated: true, Handler: dealer.ActsAs(playerAt, func(p player) (render.Screen, error) {
		// Genestealers who ask for the next turn are done with this one.
		if p.view.Stage == hulk.StageGenestealers && p.own.Side == hulk.Genestealers {
			if err := p.sitting.Do(hulk.EndPart{}); err != nil {
				return render.Screen{}, err
			}
		}
		return p.sitting.Play(hulk.StartTurn{})
	})}
}

func (b board) turnButton(c dealer.Control) discord.Button {
	return c.Styled(discord.Success, b.T("hulk.button.turn", "turn", b.view.Turn+1), verbTurn.With())
}

func (b board) endButton() discord.Button {
	return b.Prompt(b.Asked()[0]).Button(b.T("hulk.button.end."+string(b.view.Stage)), verbEndPart.With())
}

func (b board) spendCall(points int) dealer.Call {
	return verbSpend.With(b.view.Turn, b.view.Points.Spent, points)
}

func (b board) spendButton() discord.Button {
	return b.For(hulk.Marines).Button(b.T("hulk.spend", "count", 1), b.spendCall(1))
}

func (h hand) spendOptions() []discord.Option {
	var options []discord.Option
	for n := 1; n <= h.own.PointsLeft; n++ {
		options = append(options, dealer.Option(h.T("hulk.spend", "count", n), "", h.spendCall(n)))
	}
	return options
}

func spend(p player) (table.Action, error) {
	if p.sitting.Arg(0) != p.view.Turn || p.sitting.Arg(1) != p.view.Points.Spent {
		return nil, table.ErrStale
	}
	return hulk.Spend{Points: p.sitting.Arg(2)}, nil
}

// timerButtons is what a side can do with the Marines' clock (S3).
func (b board) timerButtons(side table.Side) []discord.Button {
	switch t := b.view.Timer; {
	case b.view.Stage != hulk.StageMarines:
	case t.Seconds == 0 && side == hulk.Genestealers:
		return []discord.Button{b.For(side).Styled(discord.Primary, b.T("hulk.button.timer"), verbTimer.With())}
	case t.Seconds > 0 && (side == hulk.Marines || t.Paused):
		c := kit.Either(t.Paused, b.Anyone(), b.For(side))
		return []discord.Button{c.Button(b.T(kit.Either(t.Paused, "clock.resume", "clock.pause")), verbPause.With(kit.Either(t.Paused, 0, 1)))}
	}
	return nil
}

func pause(p player) (table.Action, error) {
	return hulk.PauseTimer{Paused: p.sitting.Arg(0) == 1}, nil
}

func (b board) timerLine() []string {
	switch at, left, ok := b.Deadline(b.view.Deadline); {
	case !ok:
		return nil
	case at.IsZero():
		return b.say("hulk.timer-paused", "time", dealer.Span(b.Printer, left))
	default:
		return b.say("hulk.timer-running", "when", dealer.Relative(at))
	}
}

func (v voice) tellTurn(fact table.Fact) []string {
	switch f := fact.(type) {
	case hulk.TurnStarted:
		return v.say(kit.Either(f.Bonus > 0, "hulk.told.turn-captains", "hulk.told.turn"), "turn", f.Turn, "bonus", f.Bonus)
	case hulk.CommandDrawn:
		if v.Hindsight {
			return v.say("hulk.told.counter", "counter", f.Counter)
		}
	case hulk.Spent:
		return v.say("hulk.told.spent", "count", f.Points, "total", f.Total)
	case hulk.PartEnded:
		return v.say("hulk.told.part-ended")
	case hulk.TurnEnded:
		lines := v.say("hulk.told.turn-ended", "turn", f.Turn, "counter", f.Counter, "bonus", f.Bonus, "spent", f.Spent, "lost", f.Counter+f.Bonus-f.Spent)
		if f.Barrier {
			lines = append(lines, v.T("hulk.told.barrier-down"))
		}
		return lines
	case hulk.TimerSet:
		if f.Started {
			return v.say("hulk.told.timer", "time", dealer.Span(v.Printer, time.Duration(f.Seconds)*time.Second))
		}
		return v.say(kit.Either(f.Paused, "hulk.told.paused", "hulk.told.resumed"))
	case hulk.TimeCalled:
		return v.say(kit.Either(f.End, "hulk.told.time-up", "hulk.told.last-call"), "seconds", hulk.LastCall)
	}
	return nil
}
