// Package cardtext words the cards' names and values the same way everywhere.
package cardtext

import (
	"cmp"
	"sync"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// builtin is read once, and never changes.
var builtin = sync.OnceValue(cards.Builtin)

// shipped lists the sets that come with the dealer, whose words are not users' text.
var shipped = sync.OnceValue(func() []*cards.Set { return []*cards.Set{builtin(), cards.Starter()} })

// ours holds the names in those sets.
var ours = sync.OnceValue(func() map[cards.Name]bool {
	names := map[cards.Name]bool{}
	for _, set := range shipped() {
		all := set.Contents()
		for _, c := range all.Cards {
			names[c.Name] = true
		}
		for _, d := range all.Disciplines {
			names[d.Name] = true
		}
		for _, t := range all.Types {
			names[t.Name] = true
		}
	}
	return names
})

// Name is what a card, a discipline, a type or a fixed power is called. One that a club wrote
// is users' text.
func Name(p text.Printer, n cards.Name) string {
	name := n.In(p.Language)
	if ours()[n] || traitWords()[n] {
		return name
	}
	return text.User(name)
}

// Hint is a card's text in the reader's language, or "" for a card with none. Once a
// club has changed it, it is users' text.
func Hint(p text.Printer, c cards.Card) string {
	if words := (cards.Name{English: c.Hint, French: c.HintFrench}); traitWords()[words] {
		return words.In(p.Language)
	}
	french := p.Language == "fr"
	for _, set := range shipped() {
		original, _ := set.Card(c.ID)
		switch {
		case c.Hint == "" || c.Hint != original.Hint, french && c.HintFrench != "" && c.HintFrench != original.HintFrench:
		case !original.Invented:
			return p.T("hint." + string(c.ID))
		default:
			return kit.Either(french, cmp.Or(original.HintFrench, c.Hint), c.Hint)
		}
	}
	if hint := kit.Either(french, cmp.Or(c.HintFrench, c.Hint), cmp.Or(c.Hint, c.HintFrench)); hint != "" {
		return text.User(hint)
	}
	return ""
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
