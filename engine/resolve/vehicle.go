package resolve

import (
	"slices"

	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// Attack is how a power reaches a vehicle (R3).
type Attack string

// The attacks. Direct is a hit on a location that the players already know.
const (
	Direct     Attack = "direct"
	firstModel Attack = "first-model"
	Line       Attack = "line"
	Template   Attack = "template"
)

// Attacks lists every Attack.
func Attacks() []Attack { return []Attack{Direct, firstModel, Line, Template} }

// VehicleHit is the Procedure for a power against a vehicle (R2, R3).
type VehicleHit struct {
	table.IsAction
	Strength int       `json:"strength"`
	Damage   dice.Expr `json:"damage"`
	// Armour is 0 if the players compare the totals themselves.
	Armour int    `json:"armour,omitempty"`
	Attack Attack `json:"attack"`
	// Locations is how many are touched, the first included.
	Locations int `json:"locations"`
}

// VehicleStruck is what a VehicleHit did to each location touched.
type VehicleStruck struct {
	table.IsFact
	Side     table.Side `json:"side"`
	Strength int        `json:"strength"`
	Armour   int        `json:"armour,omitempty"`
	Attack   Attack     `json:"attack"`
	// LocationDie is the D6 to look up on the vehicle's chart, for firstModel.
	LocationDie int        `json:"location_die,omitempty"`
	Locations   []Location `json:"locations"`
}

// Location is one part of a vehicle that was touched.
type Location struct {
	// HitDie is its roll for 4+, or 0 if it needed none.
	HitDie      int         `json:"hit_die,omitempty"`
	Hit         bool        `json:"hit,omitempty"`
	Penetration Penetration `json:"penetration,omitzero"`
}

// Penetration is one roll against armour. BonusSides is 0 with no bonus die.
type Penetration struct {
	Damage     dice.Result `json:"damage"`
	Die        int         `json:"die"`
	BonusSides int         `json:"bonus_sides,omitempty"`
	Bonus      int         `json:"bonus,omitempty"`
	Total      int         `json:"total"`
	// Through is never set if no armour was given.
	Through bool `json:"through,omitempty"`
}

// Run rolls for each location, and for penetration wherever it hits.
func (h VehicleHit) Run(by table.Side, die table.Die) (table.Fact, error) {
	if err := h.check(); err != nil {
		return nil, err
	}
	f := VehicleStruck{Side: by, Strength: h.Strength, Armour: h.Armour, Attack: h.Attack}
	if h.Attack == firstModel {
		f.LocationDie = die(by, 6)
	}
	for i := range h.Locations {
		l := Location{Hit: true}
		if h.Attack == Template || i > 0 {
			l.HitDie = die(by, 6)
			l.Hit = l.HitDie >= 4
		}
		if l.Hit {
			l.Penetration = h.penetrate(die.Of(by))
		}
		f.Locations = append(f.Locations, l)
	}
	return f, nil
}

func (h VehicleHit) check() error {
	switch err := h.Damage.Check(); {
	case err != nil:
		return err
	case !within(h.Strength, 1, MaxStrength) || !within(h.Armour, 0, MaxArmour) ||
		!within(h.Locations, 1, MaxLocations) || !slices.Contains(Attacks(), h.Attack):
		return errOutOfRange
	case h.Damage.Least() < 0:
		return errDamage
	case h.Locations > 1 && h.Attack != Line && h.Attack != Template:
		return errOneLocation
	}
	return nil
}

func (h VehicleHit) penetrate(die func(int) int) Penetration {
	p := Penetration{Damage: h.Damage.Roll(die), Die: die(6), BonusSides: bonusSides(h.Strength)}
	if p.BonusSides > 0 {
		p.Bonus = die(p.BonusSides)
	}
	p.Total = h.Strength + p.Damage.Total + p.Die + p.Bonus
	p.Through = h.Armour > 0 && p.Total >= h.Armour
	return p
}

func bonusSides(strength int) int {
	switch {
	case strength >= 8:
		return 20
	case strength >= 6:
		return 12
	case strength >= 4:
		return 6
	}
	return 0
}
