package lookup

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
)

// topic is a rule's number, and after a hyphen any subject within it. The catalog has
// its title, keywords, text and any ruling under rule.TOPIC.
type topic string

// topics lists all that some features have to look up, in their order.
func topics(features []dealer.Feature) []topic {
	var all []topic
	for _, f := range features {
		for _, name := range f.Topics {
			all = append(all, topic(name))
		}
	}
	return all
}

func (t topic) part(p text.Printer, part string) string {
	return p.Find("rule." + string(t) + "." + part)
}

func (t topic) number() string {
	number, _, _ := strings.Cut(string(t), "-")
	return number
}

func (t topic) name(p text.Printer) string {
	return p.T("lookup.name", "number", t.number(), "title", t.part(p, "title"))
}

func (t topic) lines(p text.Printer) []string {
	lines := []string{"**" + t.name(p) + "**", t.part(p, "text")}
	if ruling := t.part(p, "ruling"); ruling != "" {
		lines = append(lines, p.T("lookup.ruling", "ruling", ruling))
	}
	return lines
}

// match is how well a topic fits what was typed. Lower is better.
type match int

const (
	exact match = iota
	titleStart
	inTitle
	inKeywords
	inText
	scattered
	noMatch
)

func (t topic) match(p text.Printer, typed string) match {
	folded, name := text.Fold(typed), t.name(p)
	switch {
	case folded == text.Fold(string(t)) || folded == text.Fold(name):
		return exact
	case strings.HasPrefix(text.Fold(string(t)), folded) || strings.HasPrefix(text.Fold(t.part(p, "title")), folded):
		return titleStart
	case text.Matches(typed, name):
		return inTitle
	}
	keywords := strings.Split(t.part(p, "keywords"), ",")
	if text.Matches(typed, keywords...) {
		return inKeywords
	}
	lines := t.lines(p)
	if text.Matches(typed, lines...) {
		return inText
	}
	lines = append(lines, keywords...)
	if slices.ContainsFunc(strings.Fields(typed), func(word string) bool { return !text.Matches(word, lines...) }) {
		return noMatch
	}
	return scattered
}

// search returns the topics that fit in any language, best first. If a game is being
// played and has some that fit, another's is found only by its number or whole name.
func search(catalog *text.Catalog, all, played []topic, typed string) []topic {
	var ranked [noMatch + 1][]topic
	languages := catalog.Languages()
	for _, t := range all {
		best := noMatch
		for _, code := range languages {
			best = min(best, t.match(catalog.For(code), typed))
		}
		ranked[best] = append(ranked[best], t)
	}
	near := slices.Concat(ranked[exact+1 : noMatch]...)
	own := kit.Only(near, func(t topic) bool { return slices.Contains(played, t) })
	if len(own) > 0 || slices.ContainsFunc(ranked[exact], func(t topic) bool { return slices.Contains(played, t) }) {
		near = own
	}
	return append(ranked[exact], near...)
}
