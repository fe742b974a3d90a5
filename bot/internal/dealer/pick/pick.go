// Package pick finds what a typed option names, and suggests what it could.
package pick

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// Candidate is something that a typed option can name.
type Candidate[T any] struct {
	Thing T
	// Value and Label are those of its suggestion. Discord may send back either.
	Value, Label string
	// Names are what else it goes by, in any language.
	Names []string
}

func (c Candidate[T]) holds(typed string) bool {
	return text.Matches(typed, c.Names...) || text.Matches(typed, c.Label)
}

// Matching finds what was meant: the exact matches, or else the partial ones.
func Matching[T any](all []Candidate[T], typed string) []Candidate[T] {
	folded := text.Fold(typed)
	for _, fits := range []func(Candidate[T]) bool{
		func(c Candidate[T]) bool { return c.Value == typed },
		func(c Candidate[T]) bool { return render.Label(c.Label) == typed || slices.Contains(c.Names, typed) },
		func(c Candidate[T]) bool {
			return folded != "" && slices.ContainsFunc(c.Names, func(name string) bool { return text.Fold(name) == folded })
		},
		func(c Candidate[T]) bool { return folded != "" && c.holds(typed) },
	} {
		if found := slices.DeleteFunc(slices.Clone(all), func(c Candidate[T]) bool { return !fits(c) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// One is the single match, or a refusal: the message none, which may use {typed},
// or else a list of the choices.
func One[T any](r *dealer.Request, found []Candidate[T], none, typed string) (thing T, err error) {
	switch len(found) {
	case 0:
		return thing, r.Refuse(none, "typed", text.User(typed))
	case 1:
		return found[0].Thing, nil
	}
	var labels []string
	for _, c := range found[:min(len(found), 5)] {
		labels = append(labels, c.Label)
	}
	return thing, r.Refuse("refusal.ambiguous", "typed", text.User(typed), "choices", strings.Join(labels, ", "))
}

// Choices is the suggestions for what has been typed so far.
func Choices[T any](all []Candidate[T], typed string) []discord.Choice {
	var found []discord.Choice
	for _, c := range all {
		if c.holds(typed) {
			found = append(found, discord.Choice{Name: c.Label, Value: c.Value})
		}
	}
	return found
}
