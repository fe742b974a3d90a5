package phase

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/render"
	"warpdealer/bot/internal/text"
)

// candidate is something that a typed option can name.
type candidate[T any] struct {
	thing T
	// value and label are those of its suggestion. Discord may send back either.
	value, label string
	names        []string
}

// matching finds what was meant: the exact matches, or else the partial ones.
func matching[T any](all []candidate[T], typed string) []candidate[T] {
	folded := text.Fold(typed)
	for _, fits := range []func(candidate[T]) bool{
		func(c candidate[T]) bool { return c.value == typed },
		func(c candidate[T]) bool { return render.Label(c.label) == typed || slices.Contains(c.names, typed) },
		func(c candidate[T]) bool {
			return folded != "" && slices.ContainsFunc(c.names, func(name string) bool { return text.Fold(name) == folded })
		},
		func(c candidate[T]) bool { return folded != "" && text.Matches(typed, append(c.names, c.label)...) },
	} {
		if found := slices.DeleteFunc(slices.Clone(all), func(c candidate[T]) bool { return !fits(c) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// theOne is the single match, or a refusal: the message none, or the choices.
func theOne[T any](r *dealer.Request, found []candidate[T], none, typed string) (thing T, err error) {
	switch len(found) {
	case 0:
		return thing, r.Refuse(none, "typed", text.User(typed))
	case 1:
		return found[0].thing, nil
	}
	labels := each(found[:min(len(found), 5)], func(c candidate[T]) string { return c.label })
	return thing, r.Refuse("refusal.ambiguous", "typed", text.User(typed), "choices", commas(labels))
}

func choices[T any](all []candidate[T], typed string) []discord.Choice {
	var found []discord.Choice
	for _, c := range all {
		if text.Matches(typed, append(c.names, c.label)...) {
			found = append(found, discord.Choice{Name: c.label, Value: c.value})
		}
	}
	return found
}

// suggesting makes suggestions from what the caller's own side knows. Anyone
// else gets none.
func suggesting[T any](list func(player) []candidate[T]) func(*dealer.Request, string) []discord.Choice {
	return func(r *dealer.Request, typed string) []discord.Choice {
		s, err := r.Sit()
		if err != nil {
			return nil
		}
		return choices(list(playerAt(s)), typed)
	}
}
