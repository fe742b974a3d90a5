// Package notes is sealed notes, for any game or none. Each is posted as a salted
// hash when it is written, and later shown unchanged.
package notes

import (
	"errors"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	verbOpen    dealer.Verb[noteArgs]  = "note-open"
	verbChoose  dealer.Verb[offerArgs] = "note-choose"
	verbAgree   dealer.Verb[offerArgs] = "note-agree"
	verbBackOut dealer.Verb[offerArgs] = "note-back-out"
)

type noteArgs struct {
	Author table.UserID
	Key    string
}

type offerArgs struct {
	Note  noteArgs
	Offer int
	// Answer is the key of the note with which it is accepted.
	Answer string `call:"omitempty"`
}

// Feature is /seal. Its commands are for servers only, since a seal needs witnesses.
func Feature() dealer.Feature {
	return dealer.Feature{Also: "also.notes", Routes: []dealer.Route{
		dealer.Command[string]{Name: "seal write", ServerOnly: true, Handler: dealer.Writes(write), Options: func(typed *string) []dealer.Param {
			return []dealer.Param{dealer.Line("text", typed, maxText).Needed()}
		}},
		dealer.Command[openOptions]{Name: "seal open", ServerOnly: true, Handler: dealer.Writes(open), Options: func(o *openOptions) []dealer.Param {
			return []dealer.Param{dealer.Suggested("note", &o.note, suggestNotes), dealer.Person("with", &o.with)}
		}},
		dealer.Command[dealer.None]{Name: "seal list", ServerOnly: true, Handler: dealer.Reads(listNotes)},
		verbOpen.Handle(dealer.Writes(openTapped)), verbChoose.Handle(dealer.Reads(choose)),
		verbAgree.Handle(dealer.Writes(agree)), verbBackOut.Handle(dealer.Writes(backOut)),
	}}
}

// ChannelPrinter is the language and units of a channel's posts: its open game's, the server's, or else the user's.
func ChannelPrinter(r *dealer.Request, channel discord.ID) (text.Printer, error) {
	g, err := r.Tx.GameIn(channel)
	switch {
	case err != nil && !errors.Is(err, store.ErrNotFound):
		return text.Printer{}, err
	case err == nil && g.Table.View().Stage != table.Over:
		return r.PublicView(g).Printer, nil
	}
	p := r.Catalog.For(r.TableLanguage(""))
	p.Units = r.Settings.Units
	return p, nil
}

// Announce queues a post, which goes out once all that the request did is saved.
func Announce(r *dealer.Request, channel discord.ID, say func(p text.Printer) render.Screen) error {
	p, err := ChannelPrinter(r, channel)
	if err != nil {
		return err
	}
	return r.PostAside(channel, say(p))
}

// KeptIn loads what a user has on a shelf under names that start with a place.
func KeptIn[T any](tx *store.Tx, shelf store.Shelf[T], user, place discord.ID) ([]T, error) {
	var all []T
	for _, name := range shelf.Names(tx, user) {
		if !strings.HasPrefix(name, NameIn(place, "")) {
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

// NameIn is the name on a shelf of something kept in a server or a channel.
func NameIn(place discord.ID, key string) string { return place + "/" + key }
