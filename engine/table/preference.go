package table

import "slices"

// Preference is an action that turns on or off one of a side's choices about how
// the game is shown to it. It is no part of the game: it is accepted at any time,
// tells nothing, leaves prompts, readiness and a proposal alone, and is never undone.
type Preference interface {
	Action
	// Prefers gives the name that the choice is stored by, and its new value.
	Prefers() (name string, on bool)
}

// Prefers reports whether a side has turned on a Preference.
func (t Table) Prefers(side Side, name string) bool {
	return slices.Contains(t.s.Preferences[side], name)
}

func (p *play) prefer(a Preference) {
	name, on := a.Prefers()
	names := without(p.t.s.Preferences[p.side], func(have string) bool { return have == name })
	if on {
		names = with(names, name)
	}
	p.t.s.Preferences[p.side] = names
}
