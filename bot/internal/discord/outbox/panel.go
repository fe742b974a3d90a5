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
	// Panel draws a seat's panel as it stands.
	Panel(tx *store.Tx, seat store.Seat) (Panel, error)
	// Unreachable is told that a seat's DMs are closed.
	Unreachable(tx *store.Tx, seat store.Seat) error
}

// Panel is a seat's private view of a game.
type Panel struct {
	// Screen is one page. If it is empty, nothing is sent.
	Screen render.Screen
	// Chapter is the part of the game that it shows. Each gets its own message.
	Chapter int
	// Retired replaces the last chapter's panel, if that was left with a picture.
	Retired render.Screen
	// Final says that the panel is only worth an edit, not a new message.
	Final bool
	// Seal makes the nonces differ from those of any other game.
	Seal table.Seal
}

// Refresh marks a seat's panel as out of date. channel is its game's.
func (o *Outbox) Refresh(tx *store.Tx, seat store.Seat, channel discord.ID) error {
	tx.OnCommit(func() { o.wake(destination{user: seat.User}, false) })
	return tx.Mark(seat, channel)
}

// errand is the updating of one panel.
type errand struct {
	mark store.Mark
	want Panel
	sent store.Panel
	dm   discord.ID
}

func (o *Outbox) nextErrand(user table.UserID) (e errand, err error) {
	o.panelEasel.take(nil)
	defer o.panelEasel.leave()
	err = o.store.View(func(tx *store.Tx) error {
		if e.mark, err = tx.NextMark(user); err != nil {
			return orDone(err)
		}
		if e.sent, err = tx.Panel(e.mark.Seat); err != nil {
			return err
		}
		profile, err := tx.Profile(user)
		if err != nil {
			return err
		}
		e.dm = profile.DM
		e.want, err = o.panels.Panel(tx, e.mark.Seat)
		return err
	})
	return e, err
}

// headStart is how long a panel waits for its game's post to go first.
const headStart = 25 * time.Millisecond

// awaitTurn returns once it is a user's turn to be sent a panel, so that it is
// drawn at the last moment and takes in all that has happened meanwhile.
func (o *Outbox) awaitTurn(user table.UserID) (context.Context, error) {
	var mark store.Mark
	err := o.store.View(func(tx *store.Tx) (err error) {
		mark, err = tx.NextMark(user)
		return err
	})
	if err != nil {
		return nil, orDone(err)
	}
	patience, cancel := context.WithTimeout(o.ctx, headStart)
	defer cancel()
	_ = o.Flush(patience, mark.Channel) // a stuck channel must not hold up a panel
	return o.discord.Turn(discord.Background(o.ctx))
}

func (o *Outbox) deliverPanel(c *courier) error {
	ctx, err := o.awaitTurn(c.user)
	if err != nil {
		return err
	}
	e, err := o.nextErrand(c.user)
	if err != nil {
		return err
	}
	if e.sent.Chapter != e.want.Chapter && !e.want.Final {
		if e.sent.Picture != "" && e.sent.Message != "" {
			err := o.discord.Edit(ctx, e.dm, e.sent.Message, e.want.Retired.Message())
			if worthRetrying(err) && !needsNewMessage(err) {
				return err
			}
		}
		e.sent = store.Panel{Chapter: e.want.Chapter, Posts: e.sent.Posts}
	}
	posts := e.sent.Posts
	refused := o.update(ctx, &e, c.unsure)
	if worthRetrying(refused) {
		return refused
	}
	// A repeated nonce brings back the first message, which may show an older
	// state: so after a doubtful post the mark stays, and an edit follows.
	again := c.unsure && e.sent.Posts > posts
	if again {
		e.sent.Digest, e.sent.Picture = "", unknownPicture
	}
	return o.record(func(tx *store.Tx) error {
		if refused != nil {
			o.log.Debug().Err(refused).Uint64("game", uint64(e.mark.Game)).Msg("a DM was refused")
			e.sent.Refused = true
			if err := o.panels.Unreachable(tx, e.mark.Seat); err != nil {
				return err
			}
		}
		if !again {
			if err := tx.Unmark(e.mark); err != nil {
				return err
			}
		}
		return errors.Join(
			tx.SavePanel(e.mark.Seat, e.sent),
			tx.EditProfile(c.user, func(p *store.Profile) { p.DM = e.dm }),
		)
	})
}

// update edits the panel's message, or posts one if there is none to edit.
func (o *Outbox) update(ctx context.Context, e *errand, unsure bool) (err error) {
	content, _ := json.Marshal(e.want.Screen) // a Screen is plain data
	digest := digestOf(content)
	if e.want.Screen.Empty() || e.sent.Refused || e.sent.Digest == digest && !unsure {
		return nil
	}
	if e.sent.Message != "" {
		m, drawn := o.illustrate(e.want.Screen, kit.Either(unsure, "", e.sent.Picture))
		err = send(e.want.Screen, m, func(m discord.Message) error {
			drawn = kit.Either(m.KeepFiles || len(m.Files) > 0, drawn, "")
			return o.discord.Edit(ctx, e.dm, e.sent.Message, m)
		})
		if err == nil {
			e.sent.Digest, e.sent.Picture = digest, drawn
		}
		if !needsNewMessage(err) {
			return err
		}
	}
	if e.want.Final {
		return nil
	}
	if e.dm == "" {
		if e.dm, err = o.discord.OpenDM(ctx, discord.ID(e.mark.User)); err != nil {
			return err
		}
		// Kept at once, so that a retry does not open it again.
		if err := o.record(func(tx *store.Tx) error {
			return tx.EditProfile(e.mark.User, func(p *store.Profile) { p.DM = e.dm })
		}); err != nil {
			return err
		}
	}
	nonce := digestOf(fmt.Append(nil, e.want.Seal, e.mark.Seat, e.sent.Chapter, e.sent.Posts))
	m, drawn := o.illustrate(e.want.Screen, "")
	err = send(e.want.Screen, m, func(m discord.Message) (err error) {
		e.sent.Picture = kit.Either(len(m.Files) > 0, drawn, "")
		e.sent.Message, err = o.discord.Send(ctx, e.dm, m, nonce)
		return err
	})
	switch discord.ClassOf(err) {
	case 0, discord.MessageGone:
		e.sent.Posts, e.sent.Digest = e.sent.Posts+1, digest
		return nil
	case discord.ChannelGone:
		e.dm = ""
	}
	return err
}

// unknownPicture stands for one that a message may or may not have.
const unknownPicture = "?"

// illustrate is a panel's message with its picture, and that picture's digest.
// If the message has that one already, it is neither drawn nor sent again.
func (o *Outbox) illustrate(screen render.Screen, has string) (discord.Message, string) {
	if screen.Picture == nil {
		return screen.Message(), ""
	}
	described, _ := json.Marshal(screen.Picture) // plain data
	digest := digestOf(described)
	if digest != has {
		return o.draw(o.panelEasel, screen), digest
	}
	m := screen.Message()
	m.KeepFiles = true
	return m, digest
}

// needsNewMessage reports whether an edit failed in a way that a post may not.
func needsNewMessage(err error) bool {
	refusal, ok := errors.AsType[*discord.Error](err)
	return ok && (!worthRetrying(err) || refusal.Code == discord.CodeTooManyEdits)
}

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])[:nonceLength]
}
