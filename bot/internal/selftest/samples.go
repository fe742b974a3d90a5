package selftest

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// sample makes a message as it is posted, and then as each edit leaves it.
type sample func() ([]discord.Message, error)

func versions(screens ...render.Screen) ([]discord.Message, error) {
	return kit.Each(screens, render.Screen.Message), nil
}

// say is a screen in every language, since its readers' is not known.
func (t *test) say(words func(text.Printer) string) render.Screen {
	return render.Say(kit.Each(t.Catalog.Languages(), func(code string) string { return words(t.Catalog.For(code)) })...)
}

func (t *test) notice() render.Screen {
	return t.say(func(in text.Printer) string { return in.T("selftest.notice") })
}

func (t *test) edited() render.Screen {
	s := t.notice()
	s.Foot = []string{"-# ✓"}
	return s
}

// tooLong is more than any part of a message holds, so that render clips it to the limit.
var tooLong = strings.Repeat("warpdealer ⚄ é ", 150)

// id is a control's. Those of the samples are numbered, and as long as one can be.
func (t *test) id(name string) string { return prefix + t.run + ":" + name }

func padded(n, length int) string { return fmt.Sprintf("%0*d", length, n) }

// buttons are disabled, so that nobody takes one for the button to tap.
func (t *test) buttons(s *render.Screen, count int, label string) {
	styles := []discord.ButtonStyle{discord.Secondary, discord.Primary, discord.Success, discord.Danger}
	var all []discord.Button
	for n := range count {
		id := t.id(padded(n, discord.MaxValue-len(t.id(""))))
		all = append(all, discord.Button{ID: id, Label: label, Style: styles[n%len(styles)], Disabled: true})
	}
	s.Row(all...)
}

// menu has options that read the same, as when a hand holds a card twice.
func (t *test) menu(count int, label string, many bool) render.Menu {
	m := render.Menu{ID: t.id("menu"), Placeholder: label, Many: many}
	for n := range count {
		m.Options = append(m.Options, discord.Option{Label: label, Description: label, Value: padded(n, discord.MaxValue)})
	}
	return m
}

func (t *test) plain() ([]discord.Message, error) { return versions(t.notice(), t.edited()) }

func (t *test) mention() ([]discord.Message, error) {
	owner := t.application.Owner
	if owner == "" {
		return nil, errNoOwner
	}
	first, then := t.notice(), t.edited()
	for _, s := range []*render.Screen{&first, &then} {
		s.Head, s.Mentions = []string{"<@" + owner + ">"}, []discord.ID{owner}
	}
	return versions(first, then)
}

const errNoOwner = notChecked("Discord did not say who owns the application.")

func (t *test) panel() render.Screen {
	s := t.notice()
	s.Menus = []render.Menu{t.menu(2, "warpdealer", false), t.menu(3, "warpdealer", true)}
	t.buttons(&s, 4, "warpdealer")
	return s
}

func (t *test) controls() ([]discord.Message, error) { return versions(t.panel(), t.edited()) }

// largest fills the text and every row: first with menus, and then with buttons.
func (t *test) largest() ([]discord.Message, error) {
	menus, buttons := t.notice(), t.notice()
	menus.Foot, buttons.Foot = []string{tooLong}, []string{tooLong}
	rows := menus.FreeRows()
	for range rows {
		menus.Menus = append(menus.Menus, t.menu(render.MaxOptions, tooLong, true))
	}
	t.buttons(&buttons, rows*5, tooLong)
	return versions(menus, buttons)
}

// withCards gives a screen a picture of some cards.
func withCards(s render.Screen, count int) (render.Screen, error) {
	var hand picture.Group
	for n := range count {
		hand.Cards = append(hand.Cards, picture.Card{Emblem: strconv.Itoa(n), Title: strconv.Itoa(n + 1), Kind: "warpdealer", Warp: true})
	}
	p := render.Picture{Picture: picture.Picture{Groups: []picture.Group{hand}}, Alt: tooLong}
	data, err := picture.NewPainter().PNG(p.Picture)
	s.Files = []discord.File{p.File(data)}
	return s, err
}

// pictures posts the largest picture, replaces it, keeps it, and takes it away.
func (t *test) pictures() ([]discord.Message, error) {
	first, err := withCards(t.notice(), picture.MaxCards)
	if err != nil {
		return nil, err
	}
	second, err := withCards(t.notice(), 1)
	if err != nil {
		return nil, err
	}
	kept := t.edited()
	kept.KeepFiles = true
	return versions(first, second, kept, t.edited())
}

// hand is a panel as a DM has it.
func (t *test) hand() ([]discord.Message, error) {
	s, err := withCards(t.panel(), 1)
	if err != nil {
		return nil, err
	}
	return versions(s, t.edited())
}

// record has two files of a given size, as a game's record does.
func (t *test) record(size int) render.Screen {
	s := t.notice()
	s.Files = []discord.File{
		{Name: "warpdealer.json", ContentType: "application/json", Data: append(bytes.Repeat([]byte(" "), size-2), "{}"...)},
		{Name: "warpdealer.txt", ContentType: "text/plain; charset=utf-8", Data: bytes.Repeat([]byte("…\n"), size/len("…\n"))},
	}
	return s
}

func (t *test) files() ([]discord.Message, error) { return versions(t.record(64), t.edited()) }
