package outbox

import (
	"crypto/rand"
	"encoding/json"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

// nonceLength is the longest nonce that Discord takes.
const nonceLength = 25

// Post is a public post.
type Post struct {
	Channel discord.ID
	Game    store.GameID
	// Seal marks the post that shows a game's seal.
	Seal   bool
	Screen render.Screen
}

// Post queues a post, to go out once the transaction is on disk.
func (o *Outbox) Post(tx *store.Tx, p Post) error {
	pages := p.Screen.Posts()
	for i, page := range pages {
		body, err := json.Marshal(page)
		if err != nil {
			return err
		}
		letter := store.Letter{
			Channel: p.Channel, Game: p.Game, Nonce: rand.Text()[:nonceLength],
			Seal: p.Seal && i == len(pages)-1, Body: body,
		}
		if err := tx.Enqueue(letter); err != nil {
			return err
		}
	}
	tx.OnCommit(func() { o.wake(destination{channel: p.Channel}, false) })
	return nil
}

func (o *Outbox) deliverPost(channel discord.ID) error {
	var letter store.Letter
	err := o.store.View(func(tx *store.Tx) (err error) {
		letter, err = tx.NextLetter(channel)
		return err
	})
	if err != nil {
		return orDone(err)
	}
	var screen render.Screen
	if err := json.Unmarshal(letter.Body, &screen); err != nil {
		return err
	}
	err = send(screen, o.draw(o.postPool, screen), func(m discord.Message) error {
		_, err := o.discord.Send(o.ctx, channel, m, letter.Nonce)
		return err
	})
	// "Gone" answers a repeat whose original someone has deleted.
	if err != nil && discord.ClassOf(err) != discord.MessageGone {
		return err
	}
	return o.record(func(tx *store.Tx) error { return tx.Delivered(letter) })
}

// send writes a screen's message. If that is refused it tries once more: without
// the players' text if a filter objects, or without the picture if the bot may
// not attach one.
func send(screen render.Screen, m discord.Message, write func(discord.Message) error) error {
	err := write(m)
	switch class := discord.ClassOf(err); {
	case class == discord.ContentRefused:
		return write(screen.Redacted().Message())
	case class == discord.Forbidden && screen.Picture != nil:
		return write(screen.Message())
	}
	return err
}
