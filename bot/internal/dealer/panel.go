package dealer

import (
	"errors"
	"slices"

	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// refreshPanels marks the panel of whoever lost a seat in an entry, and then every
// player's. Which of them has news may be a secret, so none is left out.
func (t *Transaction) refreshPanels(g *store.Game, entry table.Entry) error {
	var errs []error
	now := g.Table.View()
	refresh := func(p table.Player, side table.Side) {
		t.d.Outbox.RefreshHands(t.Tx, p.ID)
		profile, err := t.Tx.Profile(p.ID)
		// A learner gets the panel in the channel, beside the lesson. Before the deal
		// there is only a DM to open.
		if err == nil && !g.Guided && (now.Stage != table.SettingUp || profile.DM == "" && p.ID == entry.User) {
			err = t.d.Outbox.Refresh(t.Tx, store.Seat{User: p.ID, Game: g.ID, Side: side}, g.Channel)
		}
		errs = append(errs, err)
	}
	for _, event := range entry.Events {
		if f, ok := event.Fact.(table.Left); ok {
			refresh(f.Player, f.Side)
		}
	}
	for side, players := range now.Players {
		for _, p := range players {
			refresh(p, table.Side(side))
		}
	}
	return errors.Join(errs...)
}

// panels gives the outbox the games' DM panels.
type panels struct{ *Dealer }

func (d panels) Panel(tx *store.Tx, seat store.Seat, page int, notes ...string) (outbox.Panel, error) {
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
	t := d.transaction(tx)
	v := t.View(g, d.Catalog.For(profile.Language, g.Language))
	v.Reader = seat.User
	if !slices.Contains(v.SidesOf(seat.User), seat.Side) {
		return outbox.Panel{Screen: render.Say(v.T("panel.unseated", "game", g.ID)), Final: true, Seal: v.Seal}, nil
	}
	panel, err := d.Layout.Panel(t, g, v, seat.Side, page, notes...)
	panel.Seq, panel.Seal, panel.Early, panel.Final = v.Seq, v.Seal, v.Stage == table.SettingUp, v.Stage == table.Over
	return panel, err
}

// Unreachable tells the table, once, that a player's DMs are closed.
func (d panels) Unreachable(tx *store.Tx, seat store.Seat) error {
	g, err := tx.Game(seat.Game)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil || slices.Contains(g.NoDMs, seat.User) {
		return err
	}
	g.NoDMs = append(g.NoDMs, seat.User)
	t := d.transaction(tx)
	v := t.PublicView(g)
	return errors.Join(tx.Note(g), t.Notify(g, v.T("told.no-dms", "name", v.NameOf(seat.User))))
}

// Record archives a finished game, and words its record. One is built at a time, as
// each may take a core for seconds.
func (d panels) Record(id store.GameID) (screen render.Screen, err error) {
	d.recording.Lock()
	defer d.recording.Unlock()
	if err := d.Store.Archive(id); err != nil { // the log serves as well, in more room
		d.Log.Warn().Err(err).Uint64("game", uint64(id)).Msg("cannot archive a game")
	}
	err = d.Read(func(t *Transaction) error {
		g, err := t.Tx.Game(id)
		if errors.Is(err, store.ErrNotFound) { // its players have erased it
			return nil
		} else if err == nil {
			screen, err = d.Layout.Record(t, g)
		}
		return err
	})
	return screen, err
}
