package cardtext

import (
	"cmp"
	"sync"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
)

// traitWords holds the names and texts of the built-in traits. It goes by the words
// themselves, since anyone's trait can claim a built-in id.
var traitWords = sync.OnceValue(func() map[cards.Name]bool {
	words := map[cards.Name]bool{}
	for _, trait := range armies.Traits() {
		words[trait.Name] = true
		for _, rule := range trait.Rules {
			words[rule.Text] = true
		}
	}
	return words
})

// TraitName is what a trait is called. One that a player or a club wrote is users' text.
func TraitName(p text.Printer, n cards.Name) string { return Name(p, n) }

// RuleText says what a rule of a trait does, with no full stop of ours. One that a
// player or a club wrote is users' text, and one with no text gets its figures.
func RuleText(p text.Printer, r armies.Rule) string {
	if r.Text.In(p.Language) == "" {
		return cmp.Or(kit.Either(r.Text.French == "", "", text.User(r.Text.French)), TraitRules(p, armies.Trait{Rules: []armies.Rule{r}}))
	}
	return TraitName(p, r.Text)
}
