package game

import (
	"fmt"
	"slices"
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	verbSuccesses      dealer.Verb[table.RollSuccesses] = "successes"
	verbLooseSuccesses dealer.Verb[looseSuccesses]      = "successes-loose"
)

// looseSuccesses is a pool that no table holds, and its new score.
type looseSuccesses struct {
	Count, Sides, Step int
	// Until is the Unix minute in which the offer ends.
	Until int64
	Needs int
}

// looseOffer is how long a loose pool can be rolled again, and so how long it must be
// remembered that it was.
const looseOffer = time.Hour

func unixMinute(t time.Time) int64 { return t.Unix() / 60 }

// rolledAgain has no owner. It holds the Until of each loose pool that was rolled again,
// under that and its message's id, so the oldest come first.
func rolledAgain() store.Shelf[int64] { return store.ServerShelf[int64]("rolled-again") }

// offerSuccesses adds the scores on which a table's latest pool can be rolled again.
func offerSuccesses(v dealer.GameView, screen *render.Screen, c dealer.Control) {
	offerScores(v.Printer, screen, c, v.Successes, func(needs int) dealer.Call {
		return verbSuccesses.With(table.RollSuccesses{Pool: v.Successes.Pool, Needs: needs})
	})
}

func offerLooseSuccesses(r *dealer.Request, screen *render.Screen, s table.Successes, step int) {
	s.Step = step
	offerScores(r.Printer, screen, dealer.Control{}, s, func(needs int) dealer.Call {
		return verbLooseSuccesses.With(looseSuccesses{s.Count, s.Sides, step, unixMinute(r.Time.Add(looseOffer)), needs})
	})
}

// offerScores puts a button for each score above a screen's own, or a menu if they do
// not fit. A die too large for a menu gets neither.
func offerScores(p text.Printer, screen *render.Screen, c dealer.Control, s table.Successes, call func(needs int) dealer.Call) {
	if s.Count == 0 || s.Sides-1 > render.MaxOptions {
		return
	}
	var buttons []discord.Button
	var options []discord.Option
	for needs := 2; needs <= s.Sides; needs++ {
		label := fmt.Sprint(needs, "+")
		buttons, options = append(buttons, c.Button(label, call(needs))), append(options, dealer.Option(label, "", call(needs)))
	}
	rows := [][]discord.Button{buttons}
	if s.Step%2 == 1 {
		// The scores go up a row and down again, so that a second tap lands on none.
		rows = append(rows, []discord.Button{{ID: "rolled", Label: "✓", Disabled: true}})
	}
	ask := p.T("throw.again", "count", s.Count)
	if s.Sides > 6 || len(rows) > screen.FreeRows() {
		screen.Menus = slices.Insert(screen.Menus, 0, c.Menu(ask, options))
		return
	}
	screen.Foot, screen.Buttons = append(screen.Foot, ask), append(rows, screen.Buttons...)
}

// rollLooseSuccesses rolls for whoever taps first.
func rollLooseSuccesses(r *dealer.Request, a looseSuccesses) (render.Screen, error) {
	now, shelf := unixMinute(r.Time), rolledAgain()
	name, names := fmt.Sprint(a.Until, "-", r.Message), shelf.Names(r.Tx, "")
	if a.Until <= now || slices.Contains(names, name) {
		return render.Screen{}, table.ErrStale
	}
	for _, old := range names {
		until, err := shelf.Get(r.Tx, "", old)
		if err == nil && until > now {
			break
		} else if err == nil {
			err = shelf.Delete(r.Tx, "", old)
		}
		if err != nil {
			return render.Screen{}, err
		}
	}
	if err := shelf.Put(r.Tx, "", name, a.Until); err != nil {
		return render.Screen{}, err
	}
	return rollLoose(r, table.Successes{Count: a.Count, Sides: a.Sides}.Again(a.Needs), a.Step+1)
}
