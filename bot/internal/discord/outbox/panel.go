package outbox

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Panels is what the outbox needs from whoever knows the games.
type Panels interface {
	// Panel draws a page of a seat's panel as it stands, under some notes.
	Panel(tx *store.Tx, seat store.Seat, page int, notes ...string) (Panel, error)
	// Record is a finished game's files, and what is said of them. It may take seconds.
	Record(game store.GameID) (render.Screen, error)
	// Unreachable is told that a seat's DMs are closed.
	Unreachable(tx *store.Tx, seat store.Seat) error
}

// Panel is a seat's private view of a game.
type Panel struct {
	// Screen is one page. If it is empty, nothing is sent.
	Screen render.Screen
	// Snapshot is for a copy that can no longer keep up.
	Snapshot render.Screen
	// Back leads to it from a menu.
	Back discord.Button
	// Seq is the last entry that it shows.
	Seq table.Seq
	// Chapter is the part of the game that it shows. Closed DMs are tried once in each.
	Chapter int
	// Early says that it is too soon for a DM, and Final that it will not change again.
	Early, Final bool
	// Seal makes the nonces differ from those of any other game.
	Seal table.Seal
}

// Refresh marks a seat's DM panel as out of date. channel is its game's.
func (o *Outbox) Refresh(tx *store.Tx, seat store.Seat, channel discord.ID) error {
	tx.OnCommit(func() { o.wake(destination{user: seat.User}, false) })
	return tx.Mark(seat, channel)
}

// Bury notes that a user's DM has a message below their panels.
func (o *Outbox) Bury(user table.UserID) error {
	h := o.HoldPanels(user)
	defer h.Release()
	h.Wait()
	return o.store.Share(func(tx *store.Tx) error { return bury(tx, user, 0) })
}

// Resend replaces a seat's panel with a new message, below whatever the DM holds.
func (o *Outbox) Resend(seat store.Seat) error {
	h := o.HoldPanels(seat.User)
	defer h.Release()
	h.Wait()
	return o.store.Share(func(tx *store.Tx) error {
		g, err := tx.Game(seat.Game)
		if err != nil {
			return err
		}
		sent, err := tx.Panel(seat)
		if err != nil {
			return err
		}
		sent.Buried, sent.Digest, sent.TapLabel = sent.Message != "", "", ""
		return errors.Join(tx.SavePanel(seat, sent), o.Refresh(tx, seat, g.Channel))
	})
}

func bury(tx *store.Tx, user table.UserID, except store.GameID) error {
	open, _ := tx.GamesOf(user)
	for _, seat := range seatsAt(user, open) {
		sent, err := tx.Panel(seat)
		if err == nil && seat.Game != except && sent.Message != "" && !sent.Buried {
			sent.Buried = true
			err = tx.SavePanel(seat, sent)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func seatsAt(user table.UserID, games []store.GameID) (seats []store.Seat) {
	for _, game := range games {
		for _, side := range table.Sides() {
			seats = append(seats, store.Seat{User: user, Game: game, Side: side})
		}
	}
	return seats
}

// panelUpdate is one marked panel: what it should show, and what was last sent.
type panelUpdate struct {
	mark store.Mark
	want Panel
	sent store.Panel
	dm   discord.ID
}

func (o *Outbox) nextUpdate(user table.UserID) (u panelUpdate, err error) {
	o.panelPool.acquire(nil)
	defer o.panelPool.release()
	err = o.store.View(func(tx *store.Tx) error {
		if u.mark, err = tx.NextMark(user); err != nil {
			return orDone(err)
		}
		if u.sent, err = tx.Panel(u.mark.Seat); err != nil {
			return err
		}
		profile, err := tx.Profile(user)
		if err != nil {
			return err
		}
		u.dm = profile.DM
		u.want, err = o.panels.Panel(tx, u.mark.Seat, 0)
		return err
	})
	return u, err
}

// postWait is a head start for a game's post, so that drawing a hand cannot delay it.
const postWait = 10 * time.Millisecond

// awaitTurn returns once it is a user's turn to be sent a panel, so that it is
// drawn at the last moment and includes all that has happened meanwhile.
func (o *Outbox) awaitTurn(w *worker) (context.Context, error) {
	// A tap that is ahead may leave nothing to do, and a turn that is not used is lost.
	behind := o.hold(w.destination)
	behind.Wait()
	behind.Release()
	var mark store.Mark
	var sent store.Panel
	var profile store.Profile
	err := o.store.View(func(tx *store.Tx) (err error) {
		if mark, err = tx.NextMark(w.user); err != nil {
			return orDone(err)
		}
		if sent, err = tx.Panel(mark.Seat); err == nil {
			profile, err = tx.Profile(w.user)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	wait, cancel := context.WithTimeout(o.ctx, postWait)
	defer cancel()
	_ = o.Flush(wait, mark.Channel) // a stuck channel must not hold up a panel
	o.discord.Room(o.ctx, profile.DM, sent.Message != "" && !sent.Buried)
	return o.discord.Turn(discord.Background(o.ctx))
}

func (o *Outbox) deliverPanel(w *worker) error {
	ctx, err := o.awaitTurn(w)
	if err != nil {
		return err
	}
	o.takeTurn(w)
	u, err := o.nextUpdate(w.user)
	if err != nil {
		return err
	}
	if u.sent.Chapter != u.want.Chapter {
		u.sent.Chapter, u.sent.Refused = u.want.Chapter, false
	}
	posts := u.sent.Posts
	refused := o.update(ctx, &u, w.unsure)
	if worthRetrying(refused) {
		return refused
	} else if discord.ClassOf(refused) == discord.MessageRefused && u.dm != "" {
		// That says nothing of the user's DMs, so the next change tries again.
		o.log.Warn().Err(refused).Uint64("game", uint64(u.mark.Game)).Msg("Discord refused a panel in every form")
		refused = nil
	}
	// A repeated nonce brings back the first message, which may show an older
	// state: so after a doubtful post the mark stays, and an edit follows.
	posted := u.sent.Posts > posts
	if posted && w.unsure {
		u.sent.Digest, u.sent.Picture = "", unknownPicture
	}
	again := posted && (w.unsure || u.sent.Replaced != "")
	return o.record(func(tx *store.Tx) error {
		var errs []error
		if refused != nil && !u.want.Early {
			o.log.Debug().Err(refused).Uint64("game", uint64(u.mark.Game)).Msg("a DM was refused")
			u.sent.Refused = true
			errs = append(errs, o.panels.Unreachable(tx, u.mark.Seat))
		}
		if !again {
			errs = append(errs, tx.Unmark(u.mark))
		}
		if posted {
			errs = append(errs, bury(tx, w.user, u.mark.Game))
		}
		return errors.Join(append(errs,
			tx.SavePanel(u.mark.Seat, u.sent),
			tx.EditProfile(w.user, func(p *store.Profile) { p.DM = u.dm }),
		)...)
	})
}

// update edits the panel's message, or posts one if there is none to edit at the foot of the DM.
func (o *Outbox) update(ctx context.Context, u *panelUpdate, unsure bool) (err error) {
	if u.sent.Replaced != "" {
		if err := o.discord.Delete(ctx, u.dm, u.sent.Replaced); worthRetrying(err) {
			return err
		}
		u.sent.Replaced = ""
	}
	digest := digestOf(u.want.Screen)
	switch {
	case u.want.Early: // opening the DM now lets the first hand go in one call
		return o.openDM(ctx, u)
	case u.want.Screen.Empty() || u.sent.Refused || u.sent.Digest == digest && !unsure:
		return nil
	}
	screen := u.want.Screen.AvoidLater(discord.Place{Row: u.sent.TapRow, Column: u.sent.TapColumn, Label: u.sent.TapLabel})
	// A final panel is not worth a new message, unless one may have been posted already.
	stays := u.want.Final && !unsure
	if u.sent.Message != "" && (!u.sent.Buried || stays) {
		var drawn string
		drawn, err = o.write(o.panelPool, u.mark.Seat, screen, kit.Either(unsure, unknownPicture, u.sent.Picture), func(m discord.Message) error {
			return o.discord.Edit(ctx, u.dm, u.sent.Message, m)
		})
		if err == nil {
			u.sent.Digest, u.sent.Picture = digest, drawn
		}
		if !needsNewMessage(err) {
			return err
		}
		u.sent.Message = kit.Either(discord.ClassOf(err) == discord.MessageGone, "", u.sent.Message)
	}
	if stays {
		return nil
	}
	return o.postPanel(ctx, u, screen, digest)
}

func (o *Outbox) openDM(ctx context.Context, u *panelUpdate) (err error) {
	if u.dm != "" {
		return nil
	}
	if u.dm, err = o.discord.OpenDM(ctx, discord.ID(u.mark.User)); err != nil {
		return err
	}
	// Kept at once, so that a retry does not open it again.
	return o.record(func(tx *store.Tx) error {
		return tx.EditProfile(u.mark.User, func(p *store.Profile) { p.DM = u.dm })
	})
}

func (o *Outbox) postPanel(ctx context.Context, u *panelUpdate, screen render.Screen, digest string) error {
	if err := o.openDM(ctx, u); err != nil {
		return err
	}
	var message discord.ID
	nonce := hash(fmt.Append(nil, u.want.Seal, u.mark.Seat, u.sent.Posts))
	drawn, err := o.write(o.panelPool, u.mark.Seat, screen, "", func(m discord.Message) (err error) {
		message, err = o.discord.Send(ctx, u.dm, m, nonce)
		return err
	})
	switch discord.ClassOf(err) {
	case 0, discord.MessageGone:
		u.sent.Replaced, u.sent.Message, u.sent.Buried = u.sent.Message, message, false
		u.sent.Posts, u.sent.Digest, u.sent.Picture = u.sent.Posts+1, digest, drawn
		return nil
	case discord.ChannelGone:
		u.dm = ""
	}
	return err
}

// unknownPicture stands for one that a message may or may not have.
const unknownPicture = "?"

// write sends a panel's message, and returns the digest of the picture that it is left
// with. The picture that it has already is neither drawn nor sent again.
func (o *Outbox) write(pool drawPool, seat store.Seat, screen render.Screen, has string, to func(discord.Message) error) (drawn string, err error) {
	m := screen.Message()
	if screen.Picture != nil {
		if drawn = digestOf(screen.Picture); drawn == has {
			m.KeepFiles = true
		} else {
			m = o.draw(pool, screen)
		}
	}
	_, err = o.send(sending{
		screen: screen, message: m, about: func() render.Subject { return o.aboutPanel(seat) },
		write: func(m discord.Message, _ render.Loss) error {
			drawn = kit.Either(m.KeepFiles || len(m.Files) > 0, drawn, "")
			return to(m)
		},
	})
	return drawn, err
}

// needsNewMessage reports whether an edit failed in a way that a post may not.
func needsNewMessage(err error) bool {
	refusal, ok := errors.AsType[*discord.Error](err)
	return ok && (!worthRetrying(err) || refusal.Code == discord.CodeTooManyEdits)
}

func digestOf[T render.Screen | *render.Picture](content T) string {
	data, _ := json.Marshal(content) // plain data
	return hash(data)
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])[:nonceLength]
}
