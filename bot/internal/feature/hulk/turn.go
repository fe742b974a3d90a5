package hulk

import (
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbTurn    dealer.Verb[hulk.StartTurn]  = "hulk-turn"
	verbEndPart dealer.Verb[hulk.EndPart]    = "hulk-end"
	verbSpend   dealer.Verb[spendArgs]       = "hulk-spend"
	verbTimer   dealer.Verb[hulk.StartTimer] = "hulk-timer"
	verbPause   dealer.Verb[hulk.PauseTimer] = "hulk-pause"
)

// spendArgs has the turn and the points spent so far, so that a second tap spends nothing.
type spendArgs struct{ Turn, Spent, Points int }

func turnCommand() dealer.Route {
	return dealer.Command[dealer.None]{Name: "hulk turn", Options: dealer.OnlySide[dealer.None], Handler: plays(nextTurn)}
}

func nextTurn(p player, _ dealer.None) (_ table.Action, err error) {
	// Genestealers who ask for the next turn are done with this one.
	if p.view.Stage == hulk.StageGenestealers && p.own.Side == hulk.Genestealers {
		err = p.req.Do(hulk.EndPart{})
	}
	return hulk.StartTurn{}, err
}

func (b public) turnButton(c dealer.Control) discord.Button {
	return c.Styled(discord.Success, b.T("hulk.button.turn", "turn", b.view.Turn+1), verbTurn.Call())
}

func (b public) endButton() discord.Button {
	return b.Prompt(b.Asked()[0]).Button(b.T("hulk.button.end."+string(b.view.Stage)), verbEndPart.Call())
}

func (b public) spendCall(points int) dealer.Call {
	return verbSpend.With(spendArgs{b.view.Turn, b.view.Points.Spent, points})
}

func (b public) spendButton() discord.Button {
	return b.For(hulk.Marines).Button(b.T("hulk.button.spend"), b.spendCall(1))
}

func (h private) spendOptions() []discord.Option {
	var options []discord.Option
	for n := 1; n <= h.own.PointsLeft; n++ {
		options = append(options, dealer.Option(h.T("hulk.spend", "count", n), "", h.spendCall(n)))
	}
	return options
}

func spend(p player, a spendArgs) (table.Action, error) {
	if a.Turn != p.view.Turn || a.Spent != p.view.Points.Spent {
		return nil, table.ErrStale
	}
	return hulk.Spend{Points: a.Points}, nil
}

// timerButtons is what a side can do with the Marines' clock (S3).
func (b public) timerButtons(side table.Side) []discord.Button {
	switch t := b.view.Timer; {
	case b.view.Stage != hulk.StageMarines:
	case t.Seconds == 0 && side == hulk.Genestealers:
		return []discord.Button{b.For(side).Styled(discord.Primary, b.T("hulk.button.timer"), verbTimer.Call())}
	case t.Seconds > 0 && (side == hulk.Marines || t.Paused):
		c := kit.Either(t.Paused, b.Anyone(), b.For(side))
		return []discord.Button{c.Button(b.T(kit.Either(t.Paused, "clock.resume", "clock.pause")), verbPause.With(hulk.PauseTimer{Paused: !t.Paused}))}
	}
	return nil
}

func (b public) timerLine() []string {
	switch at, left, ok := b.Deadline(b.view.Deadline); {
	case !ok:
		return nil
	case at.IsZero():
		return b.say("hulk.timer-paused", "time", game.Span(b.Printer, left))
	default:
		return b.say("hulk.timer-running", "when", render.Relative(at))
	}
}

func (v wording) tellTurn(fact table.Fact) []string {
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
		lines := v.say(kit.Either(f.Bonus > 0, "hulk.told.turn-ended-captains", "hulk.told.turn-ended"),
			"turn", f.Turn, "counter", f.Counter, "bonus", f.Bonus, "spent", f.Spent)
		if f.Barrier {
			lines = append(lines, v.T("hulk.told.barrier-down"))
		}
		return lines
	case hulk.TimerSet:
		if f.Started {
			return v.say("hulk.told.timer", "time", game.Span(v.Printer, time.Duration(f.Seconds)*time.Second))
		}
		return v.say(kit.Either(f.Paused, "hulk.told.paused", "hulk.told.resumed"))
	case hulk.TimeCalled:
		return v.say(kit.Either(f.End, "hulk.told.time-up", "hulk.told.last-call"), "seconds", hulk.LastCall)
	}
	return nil
}
