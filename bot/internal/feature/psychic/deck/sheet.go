package deck

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// source is where a value came from.
type source string

const (
	fromPublic  source = "public"
	fromModel   source = "model"
	fromManager source = "manager"
	fromCast    source = "cast"
	fromPlayers source = "players"
	fromOwn     source = "own"
	// fromPaired is a French name: a source shows it, but not beside the English one.
	fromPaired source = "paired"
	// fromDealer is the dealer's own summary of an effect.
	fromDealer source = "dealer"
)

// claim is a value, in words, and who says so. An empty value claims nothing.
type claim struct {
	value string
	by    source
}

// sheet tells a power card's values, and where each came from.
type sheet struct {
	text.Printer
	set *cards.Set
	// original is the built-in card, or zero for one that the club added.
	card, original  cards.Card
	remembered, own Recollection
}

func (s sheet) lines() []string {
	c, was := s.card, s.original
	discipline, _ := s.set.Discipline(c.Discipline)
	return slices.Concat(
		[]string{s.T("club.card.title", "name", cardtext.Name(s.Printer, c.Name), "deck", cardtext.Name(s.Printer, discipline.Name))},
		s.told("name", claim{text.User(c.Name.English), origin(c.Name.English == was.Name.English && c.NameConfirmed == was.NameConfirmed, c.NameConfirmed)}),
		s.told("french", claim{marked(c.Name.French), author(c.Name.French, was.Name.French, fromPaired)}),
		s.orUnknown("force", s.costs()...),
		s.orUnknown("range", claim{s.distance(c.Range), origin(c.Range == was.Range, true)}),
		s.orUnknown("duration", s.durations()...),
		s.told("target", s.target()),
		s.told("effect", s.effects()...),
		s.told("text", claim{cardtext.Hint(s.Printer, c), author(s.hint(c), s.hint(was), fromDealer)}),
		s.told("note", claim{marked(s.own.Note), fromOwn}, claim{marked(s.remembered.Note), fromPlayers}),
		s.traits(),
	)
}

func origin(builtIn, confirmed bool) source {
	switch {
	case !confirmed:
		return fromModel
	case builtIn:
		return fromPublic
	}
	return fromManager
}

// costs is the confirmed cost alone (K1), or else what players have said.
func (s sheet) costs() []claim {
	if s.card.Priced() {
		return []claim{{cardtext.Cost(s.Printer, s.card.Cost), origin(s.card.Cost == s.original.Cost && !s.card.Free, true)}}
	}
	return []claim{{s.cost(s.own.Values.Cost), fromOwn}, {s.cost(s.remembered.Values.Cost), fromCast}}
}

func (s sheet) durations() []claim {
	c, was := s.card, s.original
	printed := claim{typedDuration(s.Printer, c.Duration), origin(c.Duration == was.Duration && was.DurationConfirmed, c.DurationConfirmed)}
	if c.DurationConfirmed {
		return []claim{printed}
	}
	return []claim{
		{typedDuration(s.Printer, s.own.Values.Duration), fromOwn}, {typedDuration(s.Printer, s.remembered.Values.Duration), fromCast}, printed,
	}
}

// hint is the text that the reader's language goes by.
func (s sheet) hint(c cards.Card) string {
	if s.Language == "fr" && c.HintFrench != "" {
		return c.HintFrench
	}
	return c.Hint
}

// target is built in only where the dealer's summary implies it.
func (s sheet) target() claim {
	if s.card.Target == "" {
		return claim{}
	}
	return claim{s.T("deckfile.aimed." + string(s.card.Target)), author(string(s.card.Target), string(s.original.Target), fromDealer)}
}

// effects is one claim for the parts that are built in, and one for the club's.
func (s sheet) effects() []claim {
	parts, original := map[source][]string{}, deckfile.EffectWords(s.Printer, s.original.Effect)
	for i, part := range deckfile.EffectWords(s.Printer, s.card.Effect) {
		if by := author(part, original[i], fromPublic); part != "" {
			parts[by] = append(parts[by], part)
		}
	}
	return kit.Each([]source{fromPublic, fromManager}, func(by source) claim {
		return claim{strings.Join(parts[by], s.T("deckfile.separator")), by}
	})
}

// author credits a text to its built-in source, unless the club has changed it.
func author(now, original string, builtIn source) source {
	if now == original {
		return builtIn
	}
	return fromManager
}

func (s sheet) traits() []string {
	var lines []string
	if only, limited := s.set.Type(s.card.Only); limited {
		lines = append(lines, s.T("club.card.only", "type", cardtext.Name(s.Printer, only.Name)))
	}
	if s.card.Moves {
		lines = append(lines, s.T("club.card.moves"))
	}
	if s.card.OutlivesCaster {
		lines = append(lines, s.T("club.card.outlives"))
	}
	if s.card.Invented {
		lines = append(lines, s.T("club.card.invented"))
	}
	return lines
}

func (s sheet) told(what string, claims ...claim) []string {
	var lines []string
	for _, c := range claims {
		switch {
		case c.value == "":
		case s.card.Invented && c.by != fromOwn && c.by != fromPlayers:
			// One line under the values credits them all.
			lines = append(lines, s.T("club.card.bare", "what", s.T("club.field."+what), "value", c.value))
		default:
			lines = append(lines, s.T("club.card.value", "what", s.T("club.field."+what), "value", c.value, "source", s.T("club.source."+string(c.by))))
		}
	}
	return lines
}

func (s sheet) orUnknown(what string, claims ...claim) []string {
	if lines := s.told(what, claims...); lines != nil {
		return lines
	}
	return []string{s.T("club.card.unknown", "what", s.T("club.field."+what))}
}

func (s sheet) cost(c cards.Cost) string {
	if !c.Known() {
		return ""
	}
	return cardtext.Cost(s.Printer, c)
}

func (s sheet) distance(inches int) string {
	if inches == 0 {
		return ""
	}
	return s.Distance(inches)
}

// marked is text.User for a text that may be absent.
func marked(typed string) string {
	if typed == "" {
		return ""
	}
	return text.User(typed)
}
