package trader

import (
	"slices"

	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// Altitude is a flyer's level (X5).
type Altitude string

// The altitudes.
const (
	attackLevel Altitude = "attack"
	plus10      Altitude = "10"
	plus20      Altitude = "20"
	plus30      Altitude = "30"
	plus40      Altitude = "40"
)

// Altitudes lists every Altitude, from the lowest.
func Altitudes() []Altitude { return []Altitude{attackLevel, plus10, plus20, plus30, plus40} }

// level counts from 1 at attackLevel, and is 0 for what is no Altitude.
func (a Altitude) level() int { return slices.Index(Altitudes(), a) + 1 }

// StrengthBonus is what a stone dropped from here adds to its flyer's Strength (X9).
func (a Altitude) StrengthBonus() int { return a.level() - attackLevel.level() }

// clockHours is the die for a random direction.
const clockHours = 12

// AerialDrop is the Procedure for an object dropped by a flyer (X5).
type AerialDrop struct {
	table.IsAction
	Altitude Altitude `json:"altitude"`
	// Strength is the flyer's, or 0 if it was not given.
	Strength int `json:"strength,omitempty"`
}

// AerialDropped is where the object lands: on its target, or Roll inches towards Hour.
type AerialDropped struct {
	table.IsFact
	Side     table.Side  `json:"side"`
	Altitude Altitude    `json:"altitude"`
	Roll     dice.Result `json:"roll"`
	Hit      bool        `json:"hit,omitempty"`
	Hour     int         `json:"hour,omitempty"`
	// Strength is that of the object's hit, or 0 if the flyer's was not given.
	Strength int `json:"strength,omitempty"`
}

// Run rolls the distance, and a direction if the object misses.
func (d AerialDrop) Run(by table.Side, die table.Die) (table.Fact, error) {
	level := d.Altitude.level()
	if level == 0 || !within(d.Strength, 0, MaxCharacteristic) {
		return nil, errOutOfRange
	}
	sides, less := 6, 4-level
	if level > plus20.level() {
		sides, less = 20, 1
	}
	f := AerialDropped{Side: by, Altitude: d.Altitude, Roll: roll(die.Of(by), 1, sides, -less)}
	if d.Strength > 0 {
		f.Strength = d.Strength + d.Altitude.StrengthBonus()
	}
	f.Hit = f.Roll.Total <= 0
	if !f.Hit {
		f.Hour = die(by, clockHours)
	}
	return f, nil
}

// AerialRearm is the Procedure for flyers that left the table to find more to drop (X10).
type AerialRearm struct {
	table.IsAction
	// Unit is their name, and may be empty.
	Unit string `json:"unit,omitempty"`
}

// AerialRearmed is whether they come back this turn.
type AerialRearmed struct {
	table.IsFact
	Side table.Side  `json:"side"`
	Unit string      `json:"unit,omitempty"`
	Roll dice.Result `json:"roll"`
	Back bool        `json:"back,omitempty"`
}

// Run rolls a D6, and brings them back on a 6.
func (a AerialRearm) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !short(a.Unit) {
		return nil, errOutOfRange
	}
	r := roll(die.Of(by), 1, 6, 0)
	return AerialRearmed{Side: by, Unit: a.Unit, Roll: r, Back: r.Total == 6}, nil
}

// AerialCrash is the Procedure for a fall (X5). A Toughness is 0 if it was not given.
type AerialCrash struct {
	table.IsAction
	Altitude        Altitude `json:"altitude"`
	Toughness       int      `json:"toughness,omitempty"`
	TargetToughness int      `json:"target_toughness,omitempty"`
}

// AerialCrashed is where a faller lands, and the damage done.
type AerialCrashed struct {
	table.IsFact
	Side            table.Side  `json:"side"`
	Altitude        Altitude    `json:"altitude"`
	Damage          dice.Result `json:"damage"`
	Distance        dice.Result `json:"distance"`
	Hour            int         `json:"hour"`
	Toughness       int         `json:"toughness,omitempty"`
	TargetToughness int         `json:"target_toughness,omitempty"`
	// Impact is the damage to what it lands on, counting each Toughness given.
	Impact int `json:"impact"`
}

// Run rolls the damage once, for the faller and for what it lands on.
func (c AerialCrash) Run(by table.Side, die table.Die) (table.Fact, error) {
	level := c.Altitude.level()
	if level == 0 || !within(c.Toughness, 0, MaxCharacteristic) || !within(c.TargetToughness, 0, MaxCharacteristic) {
		return nil, errOutOfRange
	}
	if c.Toughness == 0 && c.TargetToughness != 0 {
		return nil, errNoToughness
	}
	f := AerialCrashed{
		Side: by, Altitude: c.Altitude, Toughness: c.Toughness, TargetToughness: c.TargetToughness,
		Damage: roll(die.Of(by), level, 4, 0), Distance: roll(die.Of(by), 1, 12, 0), Hour: die(by, clockHours),
	}
	f.Impact = max(f.Damage.Total+c.Toughness-c.TargetToughness, 0)
	return f, nil
}
