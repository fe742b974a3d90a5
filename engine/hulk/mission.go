package hulk

import (
	"cmp"
	"reflect"
	"slices"

	"warpdealer/engine/table"
)

// Limits on a mission.
const (
	MaxLeaders = 10
	MaxPsykers = 10
	MaxMastery = 4
	MaxPsi     = 200
)

// Mission is what is agreed before Ready. Its slices are never changed in place.
type Mission struct {
	Sergeants int  `json:"sergeants"`
	Captains  int  `json:"captains,omitempty"`
	Novice    bool `json:"novice,omitempty"`
	// Librarians holds each one's mastery, and Knights each Grey Knight's psi points.
	Librarians []int `json:"librarians,omitempty"`
	Knights    []int `json:"knights,omitempty"`

	// LargeBlips adds two each of 4, 5 and 6 to the bag, and Hybrids the ten lettered blips.
	LargeBlips bool `json:"large_blips,omitempty"`
	Hybrids    bool `json:"hybrids,omitempty"`
	// Weapons is the mission's own list for the hybrids, from A on. Any that it
	// leaves out has the standard one.
	Weapons   []string `json:"weapons,omitempty"`
	Ambush    bool     `json:"ambush,omitempty"`
	Broodlord bool     `json:"broodlord,omitempty"`
	Patriarch bool     `json:"patriarch,omitempty"`
	Magus     bool     `json:"magus,omitempty"`

	Plan
}

// SetMission replaces the mission during setup. Either side may.
type SetMission struct {
	table.IsAction
	Mission Mission `json:"mission"`
}

// MissionSet is a change of mission.
type MissionSet struct {
	table.IsFact
	Mission Mission `json:"mission"`
}

// Begun says that both sides are ready, and the bags are filled.
type Begun struct {
	table.IsFact
	// Dealt says that the dealer draws the starting blips.
	Dealt bool `json:"dealt,omitempty"`
}

// Presence is where a unique figure stands.
type Presence string

// A figure that has not come on has the zero Presence.
const (
	InPlay Presence = "in-play"
	Dead   Presence = "dead"
)

// Forces is the figures in play that the dealer must keep track of.
type Forces struct {
	Sergeants int      `json:"sergeants"`
	Captains  int      `json:"captains,omitempty"`
	Broodlord Presence `json:"broodlord,omitempty"`
	Patriarch Presence `json:"patriarch,omitempty"`
	Magus     Presence `json:"magus,omitempty"`
}

// SetForces marks what happened on the board. A side changes its own figures only.
type SetForces struct {
	table.IsAction
	Forces Forces `json:"forces"`
}

// ForcesSet is a change to a side's figures.
type ForcesSet struct {
	table.IsFact
	Side   table.Side `json:"side"`
	Forces Forces     `json:"forces"`
}

func (m Mission) check() error {
	err := cmp.Or(within(m.Sergeants, 0, MaxLeaders), within(m.Captains, 0, MaxLeaders),
		within(len(m.Librarians)+len(m.Knights), 0, MaxPsykers), within(len(m.Weapons), 0, hybrids))
	for _, mastery := range m.Librarians {
		err = cmp.Or(err, within(mastery, 1, MaxMastery))
	}
	for _, psi := range m.Knights {
		err = cmp.Or(err, within(psi, 1, MaxPsi))
	}
	if slices.ContainsFunc(m.Weapons, func(w string) bool { return !table.IsLine(w, table.MaxName) }) {
		return errBadName
	}
	return cmp.Or(err, m.checkPlan())
}

// stored copies a list as storage gives it back, with nil for an empty one, so
// that a replay finds the same missions equal.
func stored[T any](list []T) []T { return append([]T(nil), list...) }

func (m Mission) stored() Mission {
	m.Librarians, m.Knights, m.Weapons = stored(m.Librarians), stored(m.Knights), stored(m.Weapons)
	m.Reinforcements = stored(m.Reinforcements)
	return m
}

func (a SetMission) apply(r referee) error {
	a.Mission = a.Mission.stored()
	switch {
	case r.Stage != StageSetup:
		return errBegun
	case reflect.DeepEqual(a.Mission, r.Mission):
		return errUnchanged
	case r.Fixed:
		return errFixed
	}
	r.Mission = a.Mission
	r.Tell(MissionSet{Mission: a.Mission})
	return a.Mission.check()
}

func (g *game) Begin(p table.Play) error {
	m := g.Mission
	g.Forces = Forces{Sergeants: m.Sergeants, Captains: m.Captains}
	if m.Magus {
		g.Forces.Magus = InPlay
	}
	g.Psykers = m.psykers()
	g.Bag, g.AmbushBag = m.bag(), m.ambushBag()
	g.enter(StageBetween)
	p.Tell(Begun{Dealt: m.Blips > 0})
	referee{g, p}.drawBlips(m.Blips, false)
	return nil
}

func (a SetForces) apply(r referee) error {
	was, now := r.Forces, a.Forces
	marines := now.Sergeants != was.Sergeants || now.Captains != was.Captains
	others := now.Broodlord != was.Broodlord || now.Patriarch != was.Patriarch || now.Magus != was.Magus
	switch {
	case now == was:
		return errUnchanged
	case marines && r.Side() != Marines:
		return errMarinesOnly
	case others && r.Side() != Genestealers:
		return errGenestealersOnly
	case now.Patriarch != "" && !r.Mission.Patriarch, now.Broodlord != "" && !r.Mission.Broodlord, now.Magus != "" && !r.Mission.Magus:
		return errNoFighter
	}
	for _, p := range []Presence{now.Broodlord, now.Patriarch, now.Magus} {
		if p != "" && p != InPlay && p != Dead {
			return errOutOfRange
		}
	}
	r.Forces = now
	r.Tell(ForcesSet{Side: r.Side(), Forces: now})
	r.Retractable()
	return cmp.Or(within(now.Sergeants, 0, MaxLeaders), within(now.Captains, 0, MaxLeaders))
}
