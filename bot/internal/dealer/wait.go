package dealer

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	// pingAfter is how long a side is waited for before it is mentioned.
	pingAfter = 30 * time.Second
	// waitPrefix starts the key of a timer for that. Once it has fired it stays paused,
	// so that a question is worth one mention.
	waitPrefix = "waited."
)

// waitedFor lists the sides that are holding up play, by the keys of their timers. It
// rests on public facts alone.
func (t *Transaction) waitedFor(g *store.Game) map[string]table.Side {
	v, waited := t.PublicView(g), map[string]table.Side{}
	wait := func(side table.Side, question table.PromptID) {
		waited[fmt.Sprint(waitPrefix, letter(side), question)] = side
	}
	switch asked := v.Asked(); {
	case v.Practice || v.Joinable || v.Stage == table.Over:
	case v.Proposal != nil:
		wait(v.Proposal.By.Other(), v.Proposal.ID)
	case v.Clock.Paused, v.Stage == table.SettingUp && len(asked) > 1, !t.Public(g, v).Waits():
	default:
		for _, side := range asked {
			wait(side, v.Prompts[side].ID)
		}
	}
	return waited
}

// wind sets a game's timers after an entry: its table's alarms, and the waits.
func (t *Transaction) wind(g *store.Game, entry table.Entry) error {
	now, before := t.d.reading(), g.Timers
	if err := t.Tx.Wind(g, now); err != nil {
		return err
	}
	timers := map[string]store.Timer{}
	maps.Copy(timers, g.Timers)
	public := slices.ContainsFunc(entry.Events, func(e table.Event) bool { return e.Audience == table.Everyone })
	for key, side := range t.waitedFor(g) {
		timer, known := before[key]
		// A side that rolls or uses a tool is still at the table.
		if active := public && entry.User != "" && entry.Side == side; !known || active && !timer.Paused {
			timer = store.Timer{Due: now.Uptime + store.Uptime(pingAfter)}
		}
		timers[key] = timer
	}
	return t.Tx.SetTimers(g, timers, now)
}

// ping mentions, in one post, the sides whose wait has run out.
func (t *Transaction) ping(g *store.Game, now store.Reading) error {
	var sides []table.Side
	timers, waited := maps.Clone(g.Timers), t.waitedFor(g)
	for _, key := range slices.Sorted(maps.Keys(timers)) {
		if timer := timers[key]; isWait(key) && !timer.Paused && timer.Due <= now.Uptime {
			timers[key] = store.Timer{Paused: true}
			if side, still := waited[key]; still {
				sides = append(sides, side)
			}
		}
	}
	if err := t.Tx.SetTimers(g, timers, now); err != nil || len(sides) == 0 {
		return err
	}
	return t.PostIn(g, t.d.Layout.Reminder(t, g, sides))
}

func isWait(key string) bool { return strings.HasPrefix(key, waitPrefix) }

// hasDeadline reports whether a game has a running timer that its players have been shown.
func hasDeadline(g *store.Game) bool {
	for key, timer := range g.Timers {
		if !timer.Paused && !isWait(key) {
			return true
		}
	}
	return false
}
