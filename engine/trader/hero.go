package trader

import (
	"slices"

	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// Rank is how great a hero is (X4).
type Rank string

// The ranks.
const (
	champion Rank = "champion"
	minor    Rank = "minor"
	major    Rank = "major"
)

// Ranks lists every Rank.
func Ranks() []Rank { return []Rank{champion, minor, major} }

func (r Rank) advances() (d6, fixed int) {
	switch r {
	case champion:
		return 1, 4
	case minor:
		return 4, 14
	default:
		return 7, MaxAdvances
	}
}

// MaxAdvances takes every characteristic to its maximum.
const MaxAdvances = 23

// Characteristic is a part of a profile that a hero can advance.
type Characteristic string

// advanceRow is a characteristic, the highest D20 that gives it, and its maximum.
type advanceRow struct {
	characteristic Characteristic
	upTo, most     int
}

func advanceTable() []advanceRow {
	return []advanceRow{
		{"ws", 3, 3}, {"bs", 6, 3}, {"s", 7, 1}, {"t", 8, 1}, {"w", 10, 2}, {"i", 13, 3},
		{"a", 15, 2}, {"ld", 17, 2}, {"int", 18, 2}, {"cl", 19, 2}, {"wp", 20, 2},
	}
}

// RandomHero is the Procedure for a hero's advances (X4).
type RandomHero struct {
	table.IsAction
	Rank Rank `json:"rank"`
	// Fixed takes the rank's standard number of advances instead of rolling it.
	Fixed bool `json:"fixed,omitempty"`
}

// HeroRolled is what a hero adds to its basic profile.
type HeroRolled struct {
	table.IsFact
	Side table.Side `json:"side"`
	Rank Rank       `json:"rank"`
	// Roll has no faces if the number of advances was fixed.
	Roll dice.Result `json:"roll,omitzero"`
	// Advances includes the Lost ones, beyond MaxAdvances.
	Advances int `json:"advances"`
	Lost     int `json:"lost,omitempty"`
	// Gains is in the order of a profile, and leaves out what did not advance.
	Gains []Gain `json:"gains"`
	// Rerolled is each D20 that fell on a characteristic at its maximum.
	Rerolled []int `json:"rerolled,omitempty"`
}

// Gain is +1 to a characteristic for each of the D20 in Faces.
type Gain struct {
	Characteristic Characteristic `json:"characteristic"`
	Faces          []int          `json:"faces"`
}

// Run rolls a D20 for each advance until it finds room.
func (h RandomHero) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !slices.Contains(Ranks(), h.Rank) {
		return nil, errOutOfRange
	}
	d6, fixed := h.Rank.advances()
	f := HeroRolled{Side: by, Rank: h.Rank, Advances: fixed}
	if !h.Fixed {
		f.Roll = roll(die.Of(by), d6, 6, 0)
		f.Advances = f.Roll.Total
	}
	f.Lost = max(f.Advances-MaxAdvances, 0)
	f.Gains, f.Rerolled = advance(die.Of(by), f.Advances-f.Lost)
	return f, nil
}

func advance(die func(int) int, count int) (gains []Gain, rerolled []int) {
	rows := advanceTable()
	gains = make([]Gain, len(rows))
	for count > 0 {
		face := die(20)
		i := slices.IndexFunc(rows, func(r advanceRow) bool { return face <= r.upTo })
		if len(gains[i].Faces) == rows[i].most {
			rerolled = append(rerolled, face)
			continue
		}
		gains[i] = Gain{rows[i].characteristic, append(gains[i].Faces, face)}
		count--
	}
	return slices.DeleteFunc(gains, func(g Gain) bool { return len(g.Faces) == 0 }), rerolled
}
