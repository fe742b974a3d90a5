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
		u.want, err = o.panels.Panel(tx, u.mark.Seat)
		return err
	})
	return u, err
}

// postWait is how long a panel waits for its game's post to go first.
const postWait = 25 * time.Millisecond

// awaitTurn returns once it is a user's turn to be sent a panel, so that it is
// drawn at the last moment and includes all that has happened meanwhile.
func (o *Outbox) awaitTurn(user table.UserID) (context.Context, error) {
	var mark store.Mark
	err := o.store.View(func(tx *store.Tx) (err error) {
		mark, err = tx.NextMark(user)
		return err
	})
	if err != nil {
		return nil, orDone(err)
	}
	wait, cancel := context.WithTimeout(o.ctx, postWait)
	defer cancel()
	_ = o.Flush(wait, mark.Channel) // a stuck channel must not hold up a panel
	return o.discord.Turn(discord.Background(o.ctx))
}

func (o *Outbox) deliverPanel(w *worker) error {
	ctx, err := o.awaitTurn(w.user)
	if err != nil {
		return err
	}
	u, err := o.nextUpdate(w.user)
	if err != nil {
		return err
	}
	if u.sent.Chapter != u.want.Chapter && !u.want.Final {
		if u.sent.Picture != "" && u.sent.Message != "" {
			err := o.discord.Edit(ctx, u.dm, u.sent.Message, u.want.Retired.Message())
			if worthRetrying(err) && !needsNewMessage(err) {
				return err
			}
		}
		u.sent = store.Panel{Chapter: u.want.Chapter, Posts: u.sent.Posts}
	}
	posts := u.sent.Posts
	refused := o.update(ctx, &u, w.unsure)
	if worthRetrying(refused) {
		return refused
	}
	// A repeated nonce brings back the first message, which may show an older
	// state: so after a doubtful post the mark stays, and an edit follows.
	again := w.unsure && u.sent.Posts > posts
	if again {
		u.sent.Digest, u.sent.Picture = "", unknownPicture
	}
	return o.record(func(tx *store.Tx) error {
		if refused != nil {
			o.log.Debug().Err(refused).Uint64("game", uint64(u.mark.Game)).Msg("a DM was refused")
			u.sent.Refused = true
			if err := o.panels.Unreachable(tx, u.mark.Seat); err != nil {
				return err
			}
		}
		if !again {
			if err := tx.Unmark(u.mark); err != nil {
				return err
			}
		}
		return errors.Join(
			tx.SavePanel(u.mark.Seat, u.sent),
			tx.EditProfile(w.user, func(p *store.Profile) { p.DM = u.dm }),
		)
	})
}

// update edits the panel's message, or posts one if there is none to edit.
func (o *Outbox) update(ctx context.Context, u *panelUpdate, unsure bool) (err error) {
	content, _ := json.Marshal(u.want.Screen) // a Screen is plain data
	digest := digestOf(content)
	if u.want.Screen.Empty() || u.sent.Refused || u.sent.Digest == digest && !unsure {
		return nil
	}
	if u.sent.Message != "" {
		m, drawn := o.withPicture(u.want.Screen, kit.Either(unsure, "", u.sent.Picture))
		err = send(u.want.Screen, m, func(m discord.Message) error {
			drawn = kit.Either(m.KeepFiles || len(m.Files) > 0, drawn, "")
			return o.discord.Edit(ctx, u.dm, u.sent.Message, m)
		})
		if err == nil {
			u.sent.Digest, u.sent.Picture = digest, drawn
		}
		if !needsNewMessage(err) {
			return err
		}
	}
	if u.want.Final {
		return nil
	}
	if u.dm == "" {
		if u.dm, err = o.discord.OpenDM(ctx, discord.ID(u.mark.User)); err != nil {
			return err
		}
		// Kept at once, so that a retry does not open it again.
		if err := o.record(func(tx *store.Tx) error {
			return tx.EditProfile(u.mark.User, func(p *store.Profile) { p.DM = u.dm })
		}); err != nil {
			return err
		}
	}
	nonce := digestOf(fmt.Append(nil, u.want.Seal, u.mark.Seat, u.sent.Chapter, u.sent.Posts))
	m, drawn := o.withPicture(u.want.Screen, "")
	err = send(u.want.Screen, m, func(m discord.Message) (err error) {
		u.sent.Picture = kit.Either(len(m.Files) > 0, drawn, "")
		u.sent.Message, err = o.discord.Send(ctx, u.dm, m, nonce)
		return err
	})
	switch discord.ClassOf(err) {
	case 0, discord.MessageGone:
		u.sent.Posts, u.sent.Digest = u.sent.Posts+1, digest
		return nil
	case discord.ChannelGone:
		u.dm = ""
	}
	return err
}

// unknownPicture stands for one that a message may or may not have.
const unknownPicture = "?"

// withPicture is a panel's message with its picture, and that picture's digest.
// If the message has that one already, it is neither drawn nor sent again.
func (o *Outbox) withPicture(screen render.Screen, has string) (discord.Message, string) {
	if screen.Picture == nil {
		return screen.Message(), ""
	}
	described, _ := json.Marshal(screen.Picture) // plain data
	digest := digestOf(described)
	if digest != has {
		return o.draw(o.panelPool, screen), digest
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
