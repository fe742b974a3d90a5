package game

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// A panel repeats the latest events, so that a phase can be played from it alone.
const (
	recentEntries = 2
	recentLines   = 4
)

// Panel is a page of a side's panel, under some notes, and its chapter.
func (Layout) Panel(t *dealer.Transaction, g *store.Game, v dealer.GameView, side table.Side, page int, notes ...string) (render.Screen, int, error) {
	screen, chapter, err := panel(t, g, v, side)
	screen.Head = slices.Concat(notes, screen.Head)
	return screen.Page(page, func(next, of int) discord.Button {
		return v.For(side).Button(v.T("button.page", "page", next+1, "pages", of), verbHand.With(handArgs{next}))
	}), chapter, err
}

// panel is a side's private view, at full length, and its chapter.
func panel(t *dealer.Transaction, g *store.Game, v dealer.GameView, side table.Side) (render.Screen, int, error) {
	head := v.T("panel.head", "game", g.ID, "side", v.SideName(side), "other", v.SideName(side.Other()), "channel", render.ChannelLink(g.Channel))
	screen := render.Screen{Head: []string{head}}
	if v.Stage == table.Over {
		screen.Lines = t.Features.Tell(v, table.Ended{Outcome: *v.Outcome})
		return screen, 0, nil
	}
	own, chapter := t.Private(g, v, side).Panel()
	var err error
	if v.Stage == table.SettingUp {
		own.Add(OwnReadiness(v, side))
	} else if screen.Lines, err = recent(t, g, v, side); err != nil {
		return render.Screen{}, 0, err
	}
	if p := v.Proposal; p != nil {
		if request := t.Features.Tell(v, p.Request); !slices.Contains(screen.Lines, "> "+request[0]) {
			screen.Foot = request
		}
		screen.Row(ownConsentButtons(v, side)...)
	}
	screen.Add(own)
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
		more, err := tellEntry(t, g, v, entry, table.Only(side))
		if err != nil {
			return nil, err
		}
		if told > 0 && len(lines)+len(more) > recentLines {
			break
		}
		if len(more) > 0 {
			lines, told = append(more, lines...), told+1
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
