package hulk

import (
	"slices"

	"warpdealer/engine/table"
)

// Model is a kind of Marine that a side lists: a figure with other arms than its usual ones.
type Model struct {
	Figure Figure `json:"figure"`
	Arms   Arms   `json:"arms"`
}

// SetSquads replaces the Marines' list of models, in setup or later (S18). The list has
// kinds and no numbers, since the dealer does not see every death.
type SetSquads struct {
	table.IsAction
	Models []Model `json:"models,omitempty"`
}

// SquadsSet is the new list, in the order of [Models].
type SquadsSet struct {
	table.IsFact
	Models []Model `json:"models,omitempty"`
}

func listedFigures() []Figure { return []Figure{figureMarine, Sergeant, Captain} }

// Models is all that the Marines can list.
func Models() []Model {
	var all []Model
	for _, figure := range listedFigures() {
		for _, arms := range figure.Arms() {
			all = append(all, Model{figure, arms})
		}
	}
	return all
}

func (a SetSquads) apply(r referee) error {
	if err := r.only(Marines); err != nil {
		return err
	}
	known := Models()
	if slices.ContainsFunc(a.Models, func(m Model) bool { return !slices.Contains(known, m) }) {
		return errNoArms
	}
	models := stored(slices.DeleteFunc(known, func(m Model) bool { return !slices.Contains(a.Models, m) }))
	if slices.Equal(models, r.Squads) {
		return errUnchanged
	}
	r.Squads = models
	r.Tell(SquadsSet{Models: models})
	r.Retractable()
	return nil
}
