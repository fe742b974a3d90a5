// Package notes holds what players write in secret: notes for any game or none,
// and robots' advance orders (X1). Each is posted as a salted hash when it is
// written, and later shown unchanged.
package notes

import (
	"errors"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	// verbOpen takes a note's author and key.
	verbOpen dealer.Verb = "note-open"
	// These take an offer, and verbAgree then the key of the note that answers it.
	verbChoose  dealer.Verb = "note-choose"
	verbAgree   dealer.Verb = "note-agree"
	verbBackOut dealer.Verb = "note-back-out"
)

// Feature is /seal, and the robots of /trader.
func Feature() dealer.Feature {
	which := dealer.Suggested("robot").Needed()
	commands := []dealer.Command{
		{Name: "seal write", Options: []dealer.Param{dealer.Text("text", maxText).Needed()}, Handler: dealer.Handler{Act: write}},
		{Name: "seal open", Options: []dealer.Param{dealer.Suggested("note"), dealer.Person("with")}, Suggest: suggestNotes, Handler: dealer.Handler{Act: open}},
		{Name: "seal list", Handler: dealer.Handler{Look: listNotes}},
		{Name: "trader robot", Handler: dealer.Handler{Act: addRobot}, Options: []dealer.Param{
			dealer.Text("name", table.MaxName).Needed(), dealer.Number("intelligence", 1, maxIntelligence).Needed(),
		}},
		{Name: "trader order", Suggest: suggestRobots, Handler: dealer.Handler{Act: order}, Options: []dealer.Param{
			which, directionParam("direction").Needed(), directionParam("turret"),
		}},
		{Name: "trader turn", Handler: dealer.Handler{Act: advance}},
		{Name: "trader robots", Handler: dealer.Handler{Look: listRobots}},
		{Name: "trader remove", Options: []dealer.Param{which}, Suggest: suggestRobots, Handler: dealer.Handler{Act: removeRobot}},
	}
	for i := range commands {
		commands[i].ServerOnly = true // a seal needs witnesses
	}
	return dealer.Feature{Commands: commands, Controls: map[dealer.Verb]dealer.Handler{
		verbOpen:    {Act: openTapped},
		verbChoose:  {Look: choose},
		verbAgree:   {Act: agree},
		verbBackOut: {Act: backOut},
	}}
}

// voice is the language of a channel's posts: its open game's, or else the server's.
func voice(r *dealer.Request, channel discord.ID) (text.Printer, error) {
	g, err := r.Tx.GameIn(channel)
	switch {
	case err != nil && !errors.Is(err, store.ErrNotFound):
		return text.Printer{}, err
	case err == nil && g.Table.View().Stage != table.Over:
		return r.Catalog.For(g.Language), nil
	}
	return r.Catalog.For(r.TableLanguage()), nil
}

// announce queues a post, which goes out once all that the request did is saved.
func announce(r *dealer.Request, channel discord.ID, say func(p text.Printer) render.Screen) error {
	p, err := voice(r, channel)
	if err != nil {
		return err
	}
	return r.Outbox.Post(r.Tx, outbox.Post{Channel: channel, Screen: say(p)})
}

// keptIn loads what a user has on a shelf under names that start with a place.
func keptIn[T any](tx *store.Tx, shelf store.Shelf[T], user, place discord.ID) ([]T, error) {
	var all []T
	for _, name := range shelf.Names(tx, user) {
		if !strings.HasPrefix(name, nameIn(place, "")) {
			continue
		}
		value, err := shelf.Get(tx, user, name)
		if err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, nil
}

// nameIn is the name on a shelf of something kept in a server or a channel.
func nameIn(place discord.ID, key string) string { return place + "/" + key }
