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

// MaxAdvances takes every characteristic to a major hero's.
const MaxAdvances = 23

// RandomHero is the Procedure for a hero's advances (X4, X11, X12).
type RandomHero struct {
	table.IsAction
	// Rank may be empty if there are Advances.
	Rank Rank `json:"rank"`
	// Fixed takes the rank's standard number of advances instead of rolling it.
	Fixed bool `json:"fixed,omitempty"`
	// Standard takes the rank's own bonuses instead of rolling any.
	Standard bool `json:"standard,omitempty"`
	// Advances, if set, is rolled for their number instead of the rank's dice.
	Advances *dice.Expr `json:"advances,omitempty"`
	// Basic is the profile of its race. If it is zero, only the gains are rolled.
	Basic Profile `json:"basic,omitzero"`
	// Psyker lets its personal characteristics reach 10.
	Psyker bool `json:"psyker,omitempty"`
}

// HeroRolled is what a hero adds to its basic profile.
type HeroRolled struct {
	table.IsFact
	Side table.Side `json:"side"`
	Rank Rank       `json:"rank"`
	// Roll has no faces if the number of advances was fixed.
	Roll dice.Result `json:"roll,omitzero"`
	// Advances includes the Lost ones, for which the profile had no room.
	Advances int `json:"advances"`
	Lost     int `json:"lost,omitempty"`
	// Gains is in the order of a profile, and leaves out what did not advance.
	Gains []Gain `json:"gains"`
	// Rerolled is each D20 that fell on a characteristic at its maximum.
	Rerolled []int `json:"rerolled,omitempty"`
	// Standard says that it took its rank's own bonuses, and has no Gains.
	Standard bool `json:"standard,omitempty"`
	// Basic and Finished are its profile before and after, or zero if none was given.
	Basic    Profile `json:"basic,omitzero"`
	Finished Profile `json:"finished,omitzero"`
}

// Gain is +1 to a characteristic for each of the D20 in Faces.
type Gain struct {
	Characteristic Characteristic `json:"characteristic"`
	Faces          []int          `json:"faces"`
}

// Run rolls a D20 for each advance until it finds room. A standard hero rolls nothing.
func (h RandomHero) Run(by table.Side, die table.Die) (table.Fact, error) {
	if err := h.check(); err != nil {
		return nil, err
	}
	f := HeroRolled{Side: by, Rank: h.Rank, Standard: h.Standard, Basic: h.Basic}
	var added Profile
	if h.Standard {
		added = h.Basic.standard(h.Rank)
		f.Advances = added.sum()
	} else {
		f.Roll, f.Advances = h.count(die.Of(by))
		room := h.Basic.room(h.Psyker)
		f.Lost = max(f.Advances-room.sum(), 0)
		added, f.Gains, f.Rerolled = advance(die.Of(by), f.Advances-f.Lost, room)
	}
	if h.Basic.Valid() {
		f.Finished = h.Basic.plus(added)
	}
	return f, nil
}

func (h RandomHero) check() error {
	switch {
	case h.Rank != "" && !slices.Contains(Ranks(), h.Rank), !h.Basic.Valid() && (h.Basic != Profile{} || h.Standard || h.Psyker):
		return errOutOfRange
	case h.Advances == nil && h.Rank == "":
		return errNoRank
	case h.Advances == nil:
		return nil
	case h.Fixed || h.Standard:
		return errTwoCounts
	case len(h.Advances.Groups) == 0 && h.Advances.Bonus < 0:
		return errOutOfRange
	}
	return h.Advances.Check()
}

// count is the number of advances, and its roll if there is one.
func (h RandomHero) count(die func(int) int) (dice.Result, int) {
	d6, fixed := h.Rank.advances()
	switch {
	case h.Advances != nil:
		r := h.Advances.Roll(die)
		return r, max(r.Total, 0)
	case h.Fixed:
		return dice.Result{}, fixed
	}
	r := roll(die, d6, 6, 0)
	return r, r.Total
}

func advance(die func(int) int, count int, room Profile) (added Profile, gains []Gain, rerolled []int) {
	all := columns()
	gains = make([]Gain, len(all))
	for added.sum() < count {
		face := die(20)
		i := slices.IndexFunc(all, func(c column) bool { return face <= c.upTo })
		if added[i] == room[i] {
			rerolled = append(rerolled, face)
			continue
		}
		added[i]++
		gains[i] = Gain{all[i].characteristic, append(gains[i].Faces, face)}
	}
	return added, slices.DeleteFunc(gains, func(g Gain) bool { return len(g.Faces) == 0 }), rerolled
}
