package psychic

import (
	"strings"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

// markPrefix and a god's id make the id of that god's Mark.
const markPrefix = "mark-of-"

// markedBy is the god whose Mark is among some traits, if any.
func (b public) markedBy(traits []armies.Trait) cards.DisciplineID {
	for _, t := range traits {
		id, marked := strings.CutPrefix(string(t.ID), markPrefix)
		if deck, _ := b.view.Cards.Discipline(cards.DisciplineID(id)); marked && deck.God {
			return deck.ID
		}
	}
	return ""
}

// checkMarks refuses one god's Mark on the servant of another.
func (p player) checkMarks(profile psychic.Profile, traits []armies.Trait) error {
	marked := p.markedBy(traits)
	if marked == "" || profile.God == "" || profile.God == marked {
		return nil
	}
	mark, _ := p.view.Cards.Discipline(marked)
	god, _ := p.view.Cards.Discipline(profile.God)
	return p.req.Refuse("enlist.other-god", "mark", p.name(mark.Name), "god", p.name(god.Name))
}
