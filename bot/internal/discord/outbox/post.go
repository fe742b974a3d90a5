package outbox

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/store"
)

// nonceLength is the longest nonce that Discord takes.
const nonceLength = 25

// longStory is the most that shares a message with a record.
const longStory = 500

// Flow says how a post stands to its channel's others. Its values are stored.
type Flow string

// The flows.
const (
	// Alone is a message of its own, which is never edited.
	Alone Flow = ""
	// Starts is a new message, which later posts may be added to.
	Starts Flow = "starts"
	// Follows is Starts, and stays so in a backlog: the message before must keep its closing part.
	Follows Flow = "follows"
	// Continues is added to the latest message, if that can be done.
	Continues Flow = "continues"
)

// Post is a public post.
type Post struct {
	Channel discord.ID
	Game    store.GameID
	// Seal marks the post that shows a game's seal.
	Seal bool
	// Language is for a notice in its place, if neither it nor its channel has a game.
	Language string
	// Aside lets the channel's other posts go first.
	Aside bool
	Flow  Flow
	// Record attaches the game's record when it is sent, so that no transaction waits for that.
	Record bool
	// Story is the lines that stay when another post is added to this one.
	Story []string
	// Screen comes below the story. An added post replaces it, except for its picture.
	Screen render.Screen
}

// Post queues a post, to go out once the transaction is on disk.
func (o *Outbox) Post(tx *store.Tx, p Post) error {
	bodies := []body{{Screen: p.Screen, Flow: p.Flow, Story: p.Story, At: o.now()}}
	if p.Record && text.Length(strings.Join(p.Story, "")) > longStory { // leave room for what is said of the record
		if err := o.Post(tx, Post{Channel: p.Channel, Game: p.Game, Story: p.Story}); err != nil {
			return err
		}
		bodies[0].Story = nil
	}
	if pages := bodies[0].pages(); len(pages) > 1 {
		bodies = kit.Each(pages, func(page render.Screen) body { return body{Screen: page} })
	}
	bodies[len(bodies)-1].Record = p.Record
	for i, b := range bodies {
		b.Language = p.Language
		data, err := json.Marshal(b)
		if err != nil {
			return err
		}
		letter := store.Letter{
			Channel: p.Channel, Game: p.Game, Nonce: rand.Text()[:nonceLength],
			Seal: p.Seal && i == len(bodies)-1, Body: data, Aside: p.Aside,
		}
		if err := tx.Enqueue(letter); err != nil {
			return err
		}
	}
	tx.OnCommit(func() { o.wake(destination{channel: p.Channel}, false) })
	return nil
}

// Interrupt notes that a public reply has come below a channel's latest post, so that
// nothing more is added to that.
func (o *Outbox) Interrupt(channel discord.ID) error {
	var latest growing
	err := o.store.View(func(tx *store.Tx) (err error) {
		latest, err = latestPosts().GetOrZero(tx, "", channel)
		return err
	})
	if err != nil || latest.Message == "" {
		return err
	}
	return o.store.Share(func(tx *store.Tx) error { return o.Post(tx, Post{Channel: channel}) })
}

func (o *Outbox) deliverPost(w *worker) error {
	most := cmp.Or(w.merges, maxMerged)
	next, err := o.plan(w.channel, most, false)
	if err != nil {
		return err
	}
	spent := o.discord.Room(o.ctx, w.channel, next.edits)
	o.takeTurn(w)
	// A doubtful attempt may have merged all that was waiting, so this one must too.
	if next, err = o.plan(w.channel, most, spent || w.unsure); err != nil {
		return err
	}
	if next.edits {
		err = o.discord.Edit(o.ctx, w.channel, next.Message, next.edit())
		if needsNewMessage(err) { // no fallback may overwrite a story
			o.log.Debug().Err(err).Str("channel", w.channel).Msg("a post cannot be edited")
			return o.record(func(tx *store.Tx) error { return latestPosts().Delete(tx, "", w.channel) })
		}
	} else {
		err = o.sendPost(w, &next)
	}
	if discord.BlamesMessage(err) && len(next.letters) > 1 {
		// Only the letter at fault may lose its words. A doubtful attempt may have posted
		// all that come before it, so then as many as can must stay together.
		w.merges = kit.Either(w.unsure, len(next.letters)-1, 1)
		return nil
	} else if err != nil {
		return err
	}
	w.merges = 0
	o.setUnsure(w, false)
	return o.record(next.delivered)
}

func (o *Outbox) sendPost(w *worker, d *delivery) error {
	if d.Record {
		record, err := o.panels.Record(d.Game)
		if err != nil {
			return err
		}
		d.Lines, d.Files = append(d.Lines, record.Lines...), record.Files
	}
	screen := d.screen()
	if screen.Empty() {
		return nil
	}
	loss, err := o.send(sending{
		screen: screen, message: o.draw(o.postPool, screen), most: kit.Either(len(d.letters) > 1, render.LostFiles, 0),
		about: func() render.Subject { return o.aboutPost(d) },
		write: func(m discord.Message, loss render.Loss) (err error) {
			nonce := d.letters[0].Nonce
			if loss == render.LostSeal { // or a repeat could take this for the seal's post
				nonce = hash([]byte(nonce))
			}
			d.Message, err = o.discord.Send(o.ctx, w.channel, m, nonce)
			return err
		},
	})
	if d.sealLost = loss == render.LostSeal; loss > render.LostFiles {
		d.Message = "" // adding to it would bring back what was refused
	}
	switch {
	case discord.ClassOf(err) == discord.MessageGone: // a repeat whose original someone has deleted
		return nil
	case err != nil || !w.unsure || len(d.letters) == 1:
		return err
	}
	// A repeated nonce brings back the first message, which may hold fewer letters.
	if err = o.discord.Edit(o.ctx, w.channel, d.Message, d.edit()); needsNewMessage(err) && !discord.BlamesMessage(err) {
		d.letters, d.Message = d.letters[:1], ""
		return nil
	}
	return err
}

// UpdatePost answers a tap on a channel's latest post with what the channel is owed:
// the post grows, or loses its controls to a new one. It reports whether it answered.
// Only what was queued as public is ever written.
func (h *Hold) UpdatePost(tap Tap) (bool, error) {
	defer h.Release()
	h.Wait()
	next, err := h.o.plan(h.to.channel, maxMerged, false)
	switch {
	case errors.Is(err, errDone):
		return false, nil
	case err != nil || next.was.Message != tap.Message:
		return false, err
	case !next.edits:
		h.Release() // the new post need not wait
		next.was.Screen = render.Screen{Head: next.was.Head, Lines: next.was.Lines}
		if next.was.screen().Empty() {
			return false, nil
		}
		err := tap.Write(next.was.edit())
		return !discord.BlamesMessage(err), err
	case h.o.inDoubt(h.to): // the post may hold more letters than these already
		return false, nil
	}
	// If this fails, the letters are still there for the worker.
	if err := tap.Write(next.edit()); err != nil {
		return !discord.BlamesMessage(err), err
	}
	return true, h.o.record(next.delivered)
}
