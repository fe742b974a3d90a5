package outbox

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/store"
)

// sending is a screen on its way to Discord, by any route.
type sending struct {
	screen render.Screen
	// message is the screen, with its picture.
	message discord.Message
	// about is asked only after a refusal.
	about func() render.Subject
	// most is the worst loss that will do, or 0 for any.
	most  render.Loss
	write func(discord.Message, render.Loss) error
}

// send writes a message, and plainer ones for as long as Discord refuses the message
// and not its destination. It returns what the last one that it tried had lost.
func (o *Outbox) send(s sending) (render.Loss, error) {
	m, loss := s.message, render.LostNothing
	first := s.write(m, loss)
	if !plainerMayWork(first, m) {
		return loss, first
	}
	err, tried := first, []discord.Message{m}
	for _, f := range s.screen.Fallbacks(s.about()) {
		next := f.Message()
		if s.most != 0 && f.Loss > s.most || slices.ContainsFunc(tried, func(m discord.Message) bool { return reflect.DeepEqual(m, next) }) {
			continue
		}
		m, loss, tried = next, f.Loss, append(tried, next)
		if err = s.write(m, loss); !plainerMayWork(err, m) {
			break
		}
	}
	if err == nil {
		o.log.Warn().Err(first).Stringer("lost", loss).Msg("Discord refused a message, and a plainer one went in its place")
	}
	return loss, err
}

// plainerMayWork counts a missing permission only where it could be the one to attach files.
func plainerMayWork(err error, m discord.Message) bool {
	return discord.BlamesMessage(err) || discord.ClassOf(err) == discord.Forbidden && len(m.Files) > 0
}

// Say writes a reply that the outbox does not keep up, with its picture.
func (o *Outbox) Say(p text.Printer, screen render.Screen, write func(discord.Message) error) error {
	_, err := o.send(sending{
		screen: screen, message: o.draw(o.tapPool, screen),
		about: func() render.Subject { return render.Subject{Printer: p} },
		write: func(m discord.Message, _ render.Loss) error { return write(m) },
	})
	return err
}

// aboutPanel speaks the player's language, or else the table's.
func (o *Outbox) aboutPanel(seat store.Seat) render.Subject {
	var languages []string
	_ = o.store.View(func(tx *store.Tx) error { // any language is better than no notice
		if profile, err := tx.Profile(seat.User); err == nil {
			languages = append(languages, profile.Language)
		}
		g, err := tx.Game(seat.Game)
		if err == nil {
			languages = append(languages, g.Language)
		}
		return err
	})
	return render.Subject{Printer: o.catalog.For(languages...), InGame: true}
}

// aboutPost speaks the language of the post's game, or else of the one in its channel.
func (o *Outbox) aboutPost(d *delivery) render.Subject {
	about, language := render.Subject{InGame: d.Game != 0}, ""
	_ = o.store.View(func(tx *store.Tx) error { // its players may have erased the game
		g, err := tx.Game(d.Game)
		if err != nil {
			if g, err = tx.GameIn(d.letters[0].Channel); err != nil {
				return err
			}
		}
		language = g.Language
		if seal := g.Table.View().Seal; g.SealOwed && strings.Contains(d.screen().Message().Content, string(seal)) {
			about.Seal = seal
		}
		return nil
	})
	about.Printer = o.catalog.For(cmp.Or(language, d.Language))
	return about
}
