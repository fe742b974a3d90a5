package hulk

import (
	"slices"

	"warpdealer/engine/table"
)

// ClaimBlips is Convert for each blip that is Seen, and RemoveBlip for each that is
// Killed, under one consent: a flamer can kill several, and a door can show several.
type ClaimBlips struct {
	table.IsAction
	Seen   []int `json:"seen,omitempty"`
	Killed []int `json:"killed,omitempty"`
}

// BlipsAsked requests a ClaimBlips.
type BlipsAsked struct {
	table.IsFact
	Seen   []int `json:"seen,omitempty"`
	Killed []int `json:"killed,omitempty"`
}

// Extends reports whether an earlier request was of blips that this one also names.
func (f BlipsAsked) Extends(earlier table.Fact) bool {
	var numbers []int
	switch e := earlier.(type) {
	case BlipAsked:
		numbers = []int{e.Number}
	case BlipsAsked:
		numbers = slices.Concat(e.Seen, e.Killed)
	}
	dropped := func(number int) bool { return !slices.Contains(f.Seen, number) && !slices.Contains(f.Killed, number) }
	return len(numbers) > 0 && !slices.ContainsFunc(numbers, dropped)
}

func (a ClaimBlips) apply(r referee) error {
	all := slices.Concat(a.Seen, a.Killed)
	onBoard := slices.DeleteFunc(slices.Clone(r.Blips), func(b Face) bool { return !slices.Contains(all, b.Number) })
	if err := r.only(Marines); err != nil {
		return err
	} else if len(all) == 0 || len(onBoard) < len(all) {
		return errNoBlip
	}
	err := r.Consent(BlipsAsked{Seen: stored(a.Seen), Killed: stored(a.Killed)})
	for _, number := range all {
		switch {
		case err != nil:
		case slices.Contains(a.Seen, number):
			err = Convert{Number: number}.apply(r)
		default:
			err = RemoveBlip{Number: number}.apply(r)
		}
	}
	return err
}
