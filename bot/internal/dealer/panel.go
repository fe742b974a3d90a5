package dealer

import (
	"errors"
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// A panel repeats the latest events, so that a phase can be played from it alone.
const (
	recentEntries = 2
	recentLines   = 4
)

// Panel draws a seat's DM panel for the outbox.
func (d *Dealer) Panel(tx *store.Tx, seat store.Seat) (outbox.Panel, error) {
	g, err := tx.Game(seat.Game)
	if errors.Is(err, store.ErrNotFound) { // its players have erased it
		return outbox.Panel{Final: true}, nil
	} else if err != nil {
		return outbox.Panel{}, err
	}
	profile, err := tx.Profile(seat.User)
	if err != nil {
		return outbox.Panel{}, err
	}
	s := d.scene(g, d.Catalog.For(profile.Language, g.Language))
	s.Reader = seat.User
	if !slices.Contains(s.SidesOf(seat.User), seat.Side) {
		return outbox.Panel{Screen: render.Say(s.T("panel.unseated", "game", g.ID)), Final: true}, nil
	}
	screen, chapter, err := d.panel(tx, g, s, seat.Side)
	return outbox.Panel{
		Screen: onePage(screen, s, seat.Side, 0), Chapter: chapter, Final: s.Stage != table.Playing, Seal: s.Seal,
		Retired: render.Say(screen.Head...),
	}, err
}

// Unreachable tells the table, once, that a player's DMs are closed.
func (d *Dealer) Unreachable(tx *store.Tx, seat store.Seat) error {
	g, err := tx.Game(seat.Game)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil || slices.Contains(g.NoDMs, seat.User) {
		return err
	}
	g.NoDMs = append(g.NoDMs, seat.User)
	s := d.publicScene(g)
	post := render.Say(s.T("told.no-dms", "name", s.NameOf(seat.User)))
	post.Add(d.board(g, s))
	return errors.Join(tx.Note(g), d.Outbox.Post(tx, outbox.Post{Channel: g.Channel, Game: g.ID, Screen: post}))
}

// panel is a side's private view, at full length, and its chapter.
func (d *Dealer) panel(tx *store.Tx, g *store.Game, s Scene, side table.Side) (render.Screen, int, error) {
	head := s.T("panel.head", "game", g.ID, "side", s.SideName(side), "other", s.SideName(side.Other()), "channel", ChannelLink(g.Channel))
	screen := render.Screen{Head: []string{head}}
	if s.Stage == table.Over {
		screen.Lines = d.tellFact(s, table.Ended{Outcome: *s.Outcome})
		return screen, 0, nil
	}
	own, chapter := d.presenters[g.Rules].Panel(s, g.Table, side)
	var err error
	if s.Stage == table.SettingUp {
		own.Add(s.OwnReadiness(side))
	} else if screen.Lines, err = d.recent(tx, g, s, side); err != nil {
		return render.Screen{}, 0, err
	}
	if p := s.Proposal; p != nil {
		if request := d.tellFact(s, p.Request); !slices.Contains(screen.Lines, "> "+request[0]) {
			screen.Foot = request
		}
		screen.Row(ownConsentButtons(s, side)...)
	}
	screen.Add(own)
	return screen, chapter, nil
}

// recent quotes the latest events that a side has seen.
func (d *Dealer) recent(tx *store.Tx, g *store.Game, s Scene, side table.Side) ([]string, error) {
	var lines []string
	for seq, told := s.Seq, 0; seq > 1 && told < recentEntries; seq-- {
		entry, err := tx.Entry(g, seq)
		if err != nil {
			return nil, err
		}
		more, err := d.tell(tx, g, s, entry, table.Only(side))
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

func onePage(panel render.Screen, s Scene, side table.Side, n int) render.Screen {
	return panel.Page(n, func(next, of int) discord.Button {
		return s.For(side).Button(s.T("button.page", "page", next+1, "pages", of), verbHand.With(next))
	})
}
