// Package render lays out what the dealer has to say as Discord messages that
// keep within Discord's limits, whatever their size.
package render

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// Screen is something to show, of any size. Its texts may hold [text.User]
// marks. A public one waits in the outbox as JSON.
type Screen struct {
	// Head starts every page.
	Head []string `json:"head,omitempty"`
	// Lines flow over as many pages as they need.
	Lines []string `json:"lines,omitempty"`
	// Foot ends every page, and says what happens next.
	Foot  []string `json:"foot,omitempty"`
	Menus []Menu   `json:"menus,omitempty"`
	// Buttons come last, a row to a list, so that they keep their place on a
	// phone as the rest grows and shrinks.
	Buttons  [][]discord.Button `json:"buttons,omitempty"`
	Files    []discord.File     `json:"files,omitempty"`
	Picture  *Picture           `json:"picture,omitempty"`
	Mentions []discord.ID       `json:"mentions,omitempty"`
	// KeepFiles leaves a private reply the files that it has, when this is written over it.
	KeepFiles bool `json:"-"`
	// Panel, if set, stands for all the rest.
	Panel *PanelRef `json:"-"`
}

// PanelRef is a reply that is the reader's panel. It is drawn when it is sent, so that
// it is never older than the message that it replaces.
type PanelRef struct {
	Side  table.Side
	Page  int
	Notes []string
	// InDM says that the request came from the DM which holds that panel already.
	InDM bool
	// Resend moves that panel to the foot of the DM, though it may not have changed.
	Resend bool
}

// Menu is a select with any number of options. An empty one is not shown.
type Menu struct {
	ID          string           `json:"id"`
	Placeholder string           `json:"placeholder"`
	Options     []discord.Option `json:"options"`
	// Many lets the reader pick any number of the options on one select.
	Many bool `json:"many,omitempty"`
}

// Say is a screen of text alone.
func Say(lines ...string) Screen { return Screen{Lines: lines} }

// Empty reports whether there is nothing to read.
func (s Screen) Empty() bool { return len(s.Head)+len(s.Lines)+len(s.Foot) == 0 && s.Panel == nil }

// Row adds a row of buttons, if there are any, below the others.
func (s *Screen) Row(buttons ...discord.Button) {
	for row := range slices.Chunk(buttons, maxButtons) {
		s.Buttons = append(s.Buttons, row)
	}
}

// FreeRows is how many more rows of controls one message could hold.
func (s Screen) FreeRows() int {
	return maxRows - len(s.Buttons) - len(slices.Concat(s.spread(maxRows)...))
}

// Add puts the parts of another screen after the same parts of this one.
func (s *Screen) Add(more Screen) {
	s.Head = append(s.Head, more.Head...)
	s.Lines = append(s.Lines, more.Lines...)
	s.Foot = append(s.Foot, more.Foot...)
	s.Menus = append(s.Menus, more.Menus...)
	s.Buttons = append(s.Buttons, more.Buttons...)
	s.Files = append(s.Files, more.Files...)
	s.Picture = cmp.Or(s.Picture, more.Picture)
	s.Mentions = append(s.Mentions, more.Mentions...)
}

// redacted is the screen without anything that users typed, for when Discord
// refuses its content.
func (s Screen) redacted() Screen {
	s.Head, s.Lines, s.Foot = kit.Each(s.Head, text.Redacted), kit.Each(s.Lines, text.Redacted), kit.Each(s.Foot, text.Redacted)
	s.Picture = nil
	s.Menus = kit.Each(s.Menus, func(m Menu) Menu {
		m.Placeholder = text.Redacted(m.Placeholder)
		m.Options = kit.Each(m.Options, func(o discord.Option) discord.Option {
			o.Label, o.Description = text.Redacted(o.Label), text.Redacted(o.Description)
			return o
		})
		return m
	})
	s.Buttons = kit.Each(s.Buttons, func(row []discord.Button) []discord.Button {
		return kit.Each(row, func(b discord.Button) discord.Button {
			b.Label = text.Redacted(b.Label)
			return b
		})
	})
	return s
}
