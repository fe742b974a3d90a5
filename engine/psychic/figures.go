package psychic

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/engine/cards"
	"warpdealer/engine/resolve"
)

// NoSave is the Armour or Field of a model that is known to have none.
const NoSave = -1

// How many targets are remembered with a name, and without one.
const maxNamed, maxUnnamed = 50, 3

// Figures is what the players have said of a model or a vehicle. A zero is unknown.
type Figures struct {
	WeaponSkill    int `json:"weapon_skill,omitempty"`
	BallisticSkill int `json:"ballistic_skill,omitempty"`
	Strength       int `json:"strength,omitempty"`
	Toughness      int `json:"toughness"`
	Wounds         int `json:"wounds,omitempty"`
	Initiative     int `json:"initiative,omitempty"`
	Leadership     int `json:"leadership"`
	// Armour is a save on ArmourDice D6, or on one if that is 0.
	Armour     int `json:"armour,omitempty"`
	ArmourDice int `json:"armour_dice,omitempty"`
	Field      int `json:"field,omitempty"`
	// Vehicle is a vehicle's armour, which is its only figure.
	Vehicle int `json:"vehicle,omitempty"`
}

// KnownTarget is a target other than a psyker, as last rolled against. It may have no name.
type KnownTarget struct {
	Name    string  `json:"name,omitempty"`
	Figures Figures `json:"figures"`
}

// Of is where a characteristic is kept, or nil if there is no such thing.
func (f *Figures) Of(c cards.Characteristic) *int {
	switch c {
	case cards.WeaponSkill:
		return &f.WeaponSkill
	case cards.BallisticSkill:
		return &f.BallisticSkill
	case cards.Strength:
		return &f.Strength
	case cards.Toughness:
		return &f.Toughness
	case cards.Wounds:
		return &f.Wounds
	case cards.Initiative:
		return &f.Initiative
	case cards.Leadership:
		return &f.Leadership
	}
	return nil
}

// or fills in from older figures what is unknown of a model.
func (f Figures) or(old Figures) Figures {
	if f == (Figures{}) {
		return old
	}
	if f.Vehicle > 0 {
		return Figures{Vehicle: f.Vehicle}
	}
	for _, c := range cards.Characteristics() {
		*f.Of(c) = cmp.Or(*f.Of(c), *old.Of(c))
	}
	if f.Armour == 0 {
		f.Armour, f.ArmourDice = old.Armour, old.ArmourDice
	}
	f.Field = cmp.Or(f.Field, old.Field)
	return f
}

// Needs is the figures of a model that an effect is rolled against.
type Needs struct {
	Characteristics []cards.Characteristic
	Armour, Field   bool
}

// NeedsOf is what an effect needs.
func NeedsOf(e cards.Effect) Needs {
	n := Needs{Armour: e.Strikes() && e.Save != cards.NoSave, Field: e.Strikes()}
	if c := e.Test.Characteristic; c != "" {
		n.Characteristics = append(n.Characteristics, c)
	}
	if e.Strikes() && e.Strength != cards.Automatic && e.Test.Characteristic != cards.Toughness {
		n.Characteristics = append(n.Characteristics, cards.Toughness)
	}
	return n
}

// serve reports whether the figures are within their limits, and all that an effect needs.
func (f Figures) serve(e cards.Effect) bool {
	n, model := NeedsOf(e), f.Vehicle == 0
	for _, c := range cards.Characteristics() {
		if value := *f.Of(c); value < 0 || value > resolve.MaxCharacteristic || model && value == 0 && slices.Contains(n.Characteristics, c) {
			return false
		}
	}
	lacksSave := n.Armour && f.Armour == 0 || n.Field && f.Field == 0
	return min(f.Armour, f.Field) >= NoSave && (!model || !lacksSave)
}

func (f Figures) target(test cards.Test) resolve.Target {
	t := resolve.Target{Toughness: f.Toughness, Armour: max(f.Armour, 0), ArmourDice: f.ArmourDice, Field: max(f.Field, 0), Vehicle: f.Vehicle}
	if tested := f.Of(test.Characteristic); tested != nil {
		t.Tested = *tested
	}
	return t
}

// figuresOf is what was last given for a psyker, or else for a name.
func (g *game) figuresOf(id PsykerID, name string) Figures {
	if p := g.psyker(id); p != nil {
		return p.Figures
	}
	for _, known := range g.Known {
		if name != "" && strings.EqualFold(known.Name, name) {
			return known.Figures
		}
	}
	return Figures{}
}

func (g *game) rememberFigures(latest KnownTarget) {
	list, kept := []KnownTarget{latest}, map[bool]int{latest.Name != "": 1}
	for _, known := range g.Known {
		named, room := known.Name != "", maxUnnamed
		if named {
			room = maxNamed
		}
		same := known == latest || named && strings.EqualFold(known.Name, latest.Name)
		if !same && kept[named] < room {
			list = append(list, known)
			kept[named]++
		}
	}
	g.Known = list
}
