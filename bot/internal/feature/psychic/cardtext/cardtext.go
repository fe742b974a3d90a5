// Package cardtext words the cards' names and values the same way everywhere.
package cardtext

import (
	"sync"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// builtin is read once, and never changes.
var builtin = sync.OnceValue(cards.Builtin)

// ours holds the names in the built-in data.
var ours = sync.OnceValue(func() map[cards.Name]bool {
	names, all := map[cards.Name]bool{}, builtin().Contents()
	for _, c := range all.Cards {
		names[c.Name] = true
	}
	for _, d := range all.Disciplines {
		names[d.Name] = true
	}
	for _, t := range all.Types {
		names[t.Name] = true
	}
	return names
})

// Name is what a card, a discipline or a type is called. One that a club wrote
// is users' text.
func Name(p text.Printer, n cards.Name) string {
	name := n.In(p.Language)
	if ours()[n] {
		return name
	}
	return text.User(name)
}

// Hint is a card's summary: translated while it is the built-in one, and users'
// text once a club has changed it. It is "" for a card with none.
func Hint(p text.Printer, c cards.Card) string {
	if c.Hint == "" {
		return ""
	}
	if original, _ := builtin().Card(c.ID); c.Hint == original.Hint {
		return p.T("hint." + string(c.ID))
	}
	return text.User(c.Hint)
}

// Warp is a warp card's name.
func Warp(p text.Printer, card cards.Warp) string { return p.T("warp." + card.String()) }

// Cost is a known cost, in Force.
func Cost(p text.Printer, c cards.Cost) string {
	if c.Min == c.Max {
		return p.T("power.cost", "force", c.Min)
	}
	return p.T("power.cost-range", "min", c.Min, "max", c.Max)
}
