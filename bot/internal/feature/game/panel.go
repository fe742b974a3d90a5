package game

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// A panel repeats the latest events, so that a phase can be played from it alone.
const (
	recentEntries = 2
	recentLines   = 4
)

// Panel is a page of a side's panel, under some notes.
func (Layout) Panel(t *dealer.Transaction, g *store.Game, v dealer.GameView, side table.Side, page int, notes ...string) (outbox.Panel, error) {
	screen, chapter, err := panel(t, g, v, side)
	screen.Head = slices.Concat(notes, screen.Head)
	turn := func(next, of int) discord.Button {
		return v.For(side).Button(v.T("button.page", "page", next+1, "pages", of), verbHand.With(handArgs{next}))
	}
	snapshot := render.Screen{Head: slices.Concat([]string{v.T("panel.snapshot")}, screen.Head), Lines: screen.Lines, Foot: screen.Foot}
	snapshot.Row(v.For(side).Button(v.T("button.refresh"), verbHand.Call()))
	return outbox.Panel{Screen: screen.Page(page, turn), Snapshot: snapshot.Page(0, turn), Back: BackButton(v, side), Chapter: chapter}, err
}

// panel is a side's private view, at full length, and its chapter. What is asked comes first.
func panel(t *dealer.Transaction, g *store.Game, v dealer.GameView, side table.Side) (render.Screen, int, error) {
	game := v.T("panel.game", "game", g.ID, "side", v.SideName(side), "other", v.SideName(side.Other()), "channel", render.ChannelLink(g.Channel))
	if v.Stage == table.Over {
		return render.Screen{Lines: t.Features.Tell(v, table.Ended{Outcome: *v.Outcome}), Foot: []string{game}}, 0, nil
	}
	var screen render.Screen
	own, chapter := t.Private(g, v, side).Panel()
	var err error
	if v.Stage == table.SettingUp {
		own.Add(OwnReadiness(v, side))
	} else if screen.Lines, err = recent(t, g, v, side); err != nil {
		return render.Screen{}, 0, err
	}
	// The question may repeat the play that it is about.
	screen.Lines = slices.DeleteFunc(screen.Lines, func(line string) bool {
		if aside := strings.LastIndex(line, " ("); aside > 0 && strings.HasSuffix(line, ").") {
			line = line[:aside]
		}
		return len(own.Head) > 0 && strings.Contains(own.Head[0], strings.TrimPrefix(line, "> "))
	})
	if p := v.Proposal; p != nil {
		request := t.Features.Tell(v, p.Request)
		screen.Lines = slices.DeleteFunc(screen.Lines, func(line string) bool { return slices.Contains(request, strings.TrimPrefix(line, "> ")) })
		if p.By == side {
			screen.Head = []string{v.T("panel.consent-awaited", "side", v.SideName(side.Other()))}
		} else {
			screen.Head = []string{v.T("panel.consent")}
		}
		screen.Lines = slices.Concat(request, screen.Lines)
		// A side that also has a play to make can still make it.
		own.Head = kit.Either(v.Prompts[side].ID != 0 && p.By != side, own.Head, nil)
		own.Head, own.Lines = nil, slices.Concat(own.Head, own.Lines)
		screen.Row(ownConsentButtons(v, side)...)
	}
	screen.Add(own)
	screen.Foot = append(screen.Foot, game)
	offerSuccesses(v, &screen, v.For(side))
	return screen, chapter, nil
}

// recent quotes the latest events that a side has seen.
func recent(t *dealer.Transaction, g *store.Game, v dealer.GameView, side table.Side) ([]string, error) {
	var lines []string
	for seq, told := v.Seq, 0; seq > 1 && told < recentEntries; seq-- {
		entry, err := t.Tx.Entry(g, seq)
		if err != nil {
			return nil, err
		}
		// The deal is quoted until something follows it, and the setup never.
		dealt := slices.ContainsFunc(entry.Events, func(e table.Event) bool { _, is := e.Fact.(table.Readied); return is })
		entry.Events = kit.Only(entry.Events, func(e table.Event) bool { return !goesWithoutSaying(v, e.Fact) })
		more, err := tellEntry(t, g, v, entry, table.Only(side))
		if err != nil {
			return nil, err
		}
		if told > 0 && (dealt || len(lines)+len(more) > recentLines) {
			break
		}
		if len(more) > 0 {
			lines, told = append(more, lines...), told+1
		}
		if dealt {
			break
		}
	}
	lines = lines[max(0, len(lines)-3*recentLines):]
	for i, line := range lines {
		// Quotes do not nest, and an undone play must not pass for the next one.
		if quoted, is := strings.CutPrefix(line, "> "); is {
			line = "↳ " + quoted
		}
		lines[i] = "> " + line
	}
	return lines, nil
}
