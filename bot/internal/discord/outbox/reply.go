package outbox

import (
	"cmp"
	"errors"
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Reply is what an interaction asks a panel to show.
type Reply struct {
	render.Screen
	// Game is the one that it is about, or 0 if that is not known.
	Game store.GameID
	// Seq is the last entry that Screen has seen, or 0 if it shows no game.
	Seq table.Seq
}

// fits reports whether the reply can take a panel's place.
func (r Reply) fits() bool { return len(r.Files) == 0 && len(r.Posts()) == 1 }

// compose draws a seat's panel, and what its message should show for a reply: the panel,
// under the reply if that is only a remark, or else the reply as a menu with a way back.
func (o *Outbox) compose(tx *store.Tx, seat store.Seat, r Reply) (want Panel, shown render.Screen, err error) {
	if want, err = o.panels.Panel(tx, seat, 0); err != nil {
		return want, shown, err
	}
	const longRemark = 3
	ref, said := cmp.Or(r.Panel, &render.PanelRef{}), slices.Concat(r.Head, r.Lines, r.Foot)
	notes := ref.Notes
	switch {
	case len(r.Buttons)+len(r.Menus) == 0 && r.Picture == nil && len(said) <= longRemark:
		notes = slices.Concat(notes, said)
	case r.Seq == 0 || r.Seq == want.Seq: // or else the menu is out of date already
		shown = r.Screen
		if !slices.ContainsFunc(slices.Concat(r.Buttons...), func(b discord.Button) bool { return b.ID == want.Back.ID }) {
			shown.Row(want.Back)
		}
		shown = kit.Either(len(shown.Posts()) == 1, shown.Posts()[0], r.Posts()[0])
		shown.Picture = cmp.Or(shown.Picture, want.Screen.Picture)
		return want, shown, nil
	}
	noted := want
	if ref.Page > 0 || len(notes) > 0 {
		noted, err = o.panels.Panel(tx, seat, ref.Page, notes...)
	}
	return want, noted.Screen, err
}

// UpdatePanel answers a tap on a DM panel by rewriting it, and reports whether it did:
// the message may be no panel, or the reply too long for one.
//
// A menu stays until the panel behind it changes, because what is recorded as sent is
// always that panel.
func (h *Hold) UpdatePanel(tap Tap, r Reply) (answered bool, err error) {
	defer h.Release()
	if !r.fits() {
		return false, nil
	}
	h.Wait()
	o := h.o
	var u panelUpdate
	var shown render.Screen
	err = o.store.View(func(tx *store.Tx) error {
		open, _ := tx.GamesOf(h.to.user)
		for _, seat := range seatsAt(h.to.user, kit.Either(r.Game == 0, open, []store.GameID{r.Game})) {
			if u.sent, err = tx.Panel(seat); err != nil {
				return err
			} else if u.sent.Message != tap.Message {
				continue
			}
			if u.mark, err = tx.MarkOf(seat); err == nil {
				u.want, shown, err = o.compose(tx, seat, r)
			}
			return err
		}
		return nil
	})
	if err != nil || shown.Empty() {
		return false, err
	}
	if tap.Tap.Label != "" {
		u.sent.TapRow, u.sent.TapColumn, u.sent.TapLabel = tap.Tap.Row, tap.Tap.Column, tap.Tap.Label
	}
	drawn, failed := o.write(o.tapPool, u.mark.Seat, shown.Avoid(tap.Tap), u.sent.Picture, tap.Write)
	if u.sent.Digest, u.sent.Picture = digestOf(u.want.Screen), drawn; failed != nil {
		u.sent.Digest, u.sent.Picture = "", unknownPicture
	}
	// A buried panel may have a copy below it already, which the worker must find.
	moving := u.sent.Replaced != "" || u.sent.Buried && o.inDoubt(h.to)
	return true, errors.Join(failed, o.record(func(tx *store.Tx) error {
		if err := tx.SavePanel(u.mark.Seat, u.sent); err != nil {
			return err
		} else if failed != nil || moving {
			return o.Refresh(tx, u.mark.Seat, u.mark.Channel)
		}
		return tx.Unmark(u.mark)
	}))
}
