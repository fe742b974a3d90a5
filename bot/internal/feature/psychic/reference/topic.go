package reference

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/ui/text"
)

// topic is a rule's number, or "R6-" and a subject. The catalog has its title,
// keywords, text and any ruling under rule.TOPIC.
type topic string

// topics lists all that can be looked up, in the order of the manual.
func topics() []topic {
	var all []topic
	for _, section := range []struct {
		letter string
		rules  int
	}{{"P", 11}, {"F", 7}, {"C", 7}, {"W", 8}, {"A", 6}, {"K", 4}, {"G", 18}, {"T", 5}, {"R", 7}, {"H", 8}} {
		for n := range section.rules {
			all = append(all, topic(section.letter+strconv.Itoa(n+1)))
		}
	}
	return append(all, "R6-shots", "R6-lines", "R6-templates", "R6-targets", "R6-range", "R6-saves", "R6-leadership",
		"R6-morale", "R6-split-squads", "R6-hand-to-hand", "R6-vehicles", "R6-disputes")
}

func (t topic) part(p text.Printer, part string) string {
	return p.Find("rule." + string(t) + "." + part)
}

func (t topic) name(p text.Printer) string {
	number, _, _ := strings.Cut(string(t), "-")
	return p.T("lookup.name", "number", number, "title", t.part(p, "title"))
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

// search returns the topics that fit in any language, best first.
func search(catalog *text.Catalog, typed string) []topic {
	var found [noMatch + 1][]topic
	languages := catalog.Languages()
	for _, t := range topics() {
		best := noMatch
		for _, code := range languages {
			best = min(best, t.match(catalog.For(code), typed))
		}
		found[best] = append(found[best], t)
	}
	return slices.Concat(found[:noMatch]...)
}
