package deck

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
)

// traits lists each trait that a reader can look up here once, a game's copy first.
func (here place) traits(r *dealer.Request) (all []pick.Candidate[anyCard]) {
	own, club := KnownTo(r.Tx, here.server, r.Player().ID).Traits()
	listed := map[armies.TraitID]bool{}
	for _, t := range slices.Concat(here.borne, own, club, armies.Traits()) {
		if !listed[t.ID] {
			listed[t.ID] = true
			all = append(all, pick.Candidate[anyCard]{
				Thing: anyCard{trait: &t}, Value: "trait." + string(t.ID), Label: cardtext.TraitName(r.Printer, t.Name),
				Names: append([]string{t.Name.English, t.Name.French}, t.Aliases...),
			})
		}
	}
	return all
}

// traitPage gives each rule's text, with its figures in small print.
func traitPage(p text.Printer, t armies.Trait) render.Screen {
	lines := []string{"**" + cardtext.TraitName(p, t.Name) + "**"}
	for _, rule := range t.Rules {
		if rule.Text != (cards.Name{}) {
			lines = append(lines, cardtext.RuleText(p, rule))
		}
		rule.Text = cards.Name{}
		lines = append(lines, "-# "+cardtext.RuleText(p, rule))
	}
	return render.Say(lines...)
}
