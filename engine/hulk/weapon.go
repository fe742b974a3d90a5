package hulk

import (
	"slices"

	"warpdealer/engine/table"
)

// Weapon is a ranged weapon, or one way to fire it.
type Weapon string

// The weapons that other code names. [Weapons] has them all.
const (
	StormBolter   Weapon = "storm-bolter"
	HeavyFlamer   Weapon = "heavy-flamer"
	AssaultCannon Weapon = "assault-cannon"

	selfDestruct    Weapon = "self-destruct"
	hammerOverload  Weapon = "hammer-overload"
	grenadeLauncher Weapon = "grenade-launcher"
	cycloneKrak     Weapon = "cyclone-krak"
	cyclonePlasma   Weapon = "cyclone-plasma"
	pointBlank      Weapon = "point-blank"
	overkill        Weapon = "overkill"
	burst           Weapon = "burst"
)

// Target is what a shot is at. The Broodlord, the Patriarch and the Magus go by their Figure.
type Target string

// The targets.
const (
	// atGenestealer is also a blip.
	atGenestealer Target = "genestealer"
	atHybrid      Target = "hybrid"
	atBroodlord   Target = "broodlord"
	atPatriarch   Target = "patriarch"
	atMagus       Target = "magus"
	atTerminator  Target = "terminator"
	atShield      Target = "shield"
	atPowerArmour Target = "power-armour"
	atDoor        Target = "door"
	atBulkhead    Target = "bulkhead"
	// atNobody is an empty section.
	atNobody Target = "nobody"
)

// Targets lists them all.
func Targets() []Target {
	return []Target{atGenestealer, atHybrid, atBroodlord, atPatriarch, atMagus, atTerminator, atShield, atPowerArmour, atDoor, atBulkhead, atNobody}
}

// column is the target whose score is used for t.
func (t Target) column() Target {
	switch t {
	case atBroodlord, atPatriarch:
		return atGenestealer
	case atMagus:
		return atHybrid
	case atShield:
		return atTerminator
	}
	return t
}

// Hits is how many dice of one shot must reach the score (S17).
func (t Target) Hits() int {
	if t == atBroodlord || t == atPatriarch {
		return 2
	}
	return 1
}

// Single reports whether a shot can have no more than one such target.
func (t Target) Single() bool { return t.Hits() > 1 || t == atMagus || t == atNobody }

// A score is the least that a die must show, or one of these. A score that the
// book does not give is 0.
const (
	automatic = 1
	immune    = -1
)

type scores map[Target]int

// Profile is a weapon's rules (S11 to S16).
type Profile struct {
	Weapon Weapon
	// Section says that one shot has several targets, each with its own dice.
	Section   bool
	Overwatch bool
	// Recharges says that the model cannot fire in its next turn.
	Recharges bool
	// KillsBearer says that the weapon is blown up, and its Marine with it.
	KillsBearer bool
	// Gun is the weapon whose ammunition a shot takes, if it is counted.
	Gun Weapon

	dice  int
	needs scores
	// sustained is the most that sustained fire takes off the score.
	sustained int
	// overkill is the lowest double that takes a second target, and jams says that
	// any double jams on overwatch.
	overkill int
	jams     bool
	// uses is how much of the Gun's load a shot takes.
	uses int
	// load and reloads are on a Gun's own row.
	load, reloads int
	// hybrids says that the Genestealer side can have it.
	hybrids bool
	// follows marks what is never fired, but brought about by a shot's dice.
	follows bool
}

// profiles holds no score that the book does not give, but for the rulings of S14 and S15.
func profiles() []Profile {
	figures := func(score, door, bulkhead int) scores {
		return scores{atGenestealer: score, atHybrid: score, atTerminator: score, atPowerArmour: score, atDoor: door, atBulkhead: bulkhead}
	}
	light, bolt := scores{atBulkhead: immune}, scores{atGenestealer: 6, atBulkhead: immune}
	plasmaGrenade := scores{atGenestealer: 4, atHybrid: 2, atDoor: 5, atTerminator: 6, atPowerArmour: 5, atBulkhead: immune}
	plasmaMissile := scores{atGenestealer: 4, atDoor: 5, atTerminator: 6, atPowerArmour: 4}
	return []Profile{
		{Weapon: StormBolter, dice: 2, needs: scores{atGenestealer: 6, atDoor: 6, atBulkhead: immune}, sustained: 3, Overwatch: true, jams: true, overkill: 1},
		{Weapon: HeavyFlamer, dice: 1, needs: figures(2, immune, immune), Section: true, Gun: HeavyFlamer, uses: 1, load: 6, reloads: 1},
		{Weapon: selfDestruct, dice: 1, needs: figures(automatic, automatic, 5), Section: true, KillsBearer: true, Gun: HeavyFlamer, uses: 1},
		{Weapon: hammerOverload, dice: 1, needs: figures(automatic, automatic, 5), Section: true, KillsBearer: true},
		{Weapon: "light-flamer", dice: 1, needs: scores{atGenestealer: 4, atTerminator: 5, atPowerArmour: 2, atDoor: immune, atBulkhead: immune},
			Section: true, Gun: "light-flamer", uses: 1, load: 6, reloads: 1},
		{Weapon: AssaultCannon, dice: 3, needs: scores{atGenestealer: 5, atBulkhead: 6}, sustained: 3, Overwatch: true, Gun: AssaultCannon, uses: 1, load: 10, reloads: 3},
		{Weapon: "full-auto", dice: 3, needs: scores{atGenestealer: 5, atBulkhead: immune}, Section: true, Gun: AssaultCannon, uses: 5},
		{Weapon: pointBlank, dice: 2, needs: scores{atGenestealer: 3, atHybrid: automatic, atDoor: immune, atBulkhead: immune}},

		{Weapon: grenadeLauncher, dice: 1, needs: plasmaGrenade, Section: true, Gun: grenadeLauncher, uses: 1, load: 10},
		{Weapon: "plasma-grenade", dice: 1, needs: plasmaGrenade, Section: true},
		{Weapon: "frag-grenade", dice: 1, needs: scores{atDoor: immune, atBulkhead: immune}, Section: true},
		{Weapon: "krak-grenade", dice: 1, needs: light},
		{Weapon: "melta-bomb", dice: 1, needs: figures(automatic, automatic, immune), Gun: "melta-bomb", uses: 1, load: 8},
		{Weapon: cycloneKrak, dice: 1, sustained: 3, Gun: cycloneKrak, uses: 1, load: 6},
		{Weapon: "cyclone-rapid", dice: 1, Overwatch: true, Gun: cycloneKrak, uses: 1},
		{Weapon: cyclonePlasma, dice: 1, needs: plasmaMissile, Section: true, Gun: cyclonePlasma, uses: 1, load: 6},

		{Weapon: "bolter", dice: 1, needs: bolt, sustained: 2, Overwatch: true, hybrids: true},
		{Weapon: "bolt-pistol", dice: 1, needs: light, hybrids: true},
		{Weapon: "heavy-bolter", dice: 2, needs: bolt, sustained: 3, Overwatch: true, jams: true, overkill: 6, hybrids: true},
		{Weapon: "laspistol", dice: 1, needs: light, Overwatch: true, hybrids: true},
		{Weapon: "lasgun", dice: 1, needs: light, Overwatch: true, hybrids: true},
		{Weapon: "lascannon", dice: 1, needs: scores{atTerminator: 2}, hybrids: true},
		{Weapon: "beamer", dice: 1, needs: scores{atDoor: automatic, atBulkhead: automatic}, hybrids: true},
		{Weapon: "plasma-pistol", dice: 1, Recharges: true, hybrids: true},
		{Weapon: "plasma-gun", dice: 1, Recharges: true, hybrids: true},
		{Weapon: "plasma-rapid", dice: 1, hybrids: true},
		{Weapon: "plasma-maximum", dice: 1, Section: true, Recharges: true, hybrids: true},
		{Weapon: "meltagun", dice: 1, needs: scores{atGenestealer: 2, atTerminator: 2, atDoor: 2, atBulkhead: 4}, hybrids: true},
		{Weapon: "autocannon", dice: 1, needs: scores{atGenestealer: 3, atTerminator: 4}, sustained: 3, hybrids: true},
		{Weapon: "autocannon-far", dice: 1, needs: scores{atTerminator: 5}, sustained: 3, hybrids: true},
		{Weapon: "krak-missile", dice: 1, needs: scores{atGenestealer: 2, atDoor: automatic}, hybrids: true},
		{Weapon: "plasma-missile", dice: 1, needs: plasmaMissile, Section: true, hybrids: true},

		{Weapon: overkill, follows: true, dice: 1, needs: figures(automatic, automatic, immune)},
		{Weapon: burst, follows: true, dice: 1, needs: scores{atGenestealer: 4, atDoor: 4, atTerminator: 5, atPowerArmour: 5, atBulkhead: 5}, Section: true},
	}
}

// Weapons lists all that can be fired.
func Weapons() []Weapon {
	var all []Weapon
	for _, p := range profiles() {
		if !p.follows {
			all = append(all, p.Weapon)
		}
	}
	return all
}

// Profile is the zero Profile for an unknown weapon.
func (w Weapon) Profile() Profile {
	all := profiles()
	if i := slices.IndexFunc(all, func(p Profile) bool { return p.Weapon == w }); i >= 0 {
		return all[i]
	}
	return Profile{}
}

// shield is the score on which a storm shield turns a hit away, or 0 (S17).
func (p Profile) shield() int {
	switch {
	case p.Gun == AssaultCannon:
		return 6
	case p.Section || p.Weapon == overkill:
		return 0
	}
	return 5
}

// weapons lists what a side can fire.
func (g *game) weapons(side table.Side) []Weapon {
	hasKnight := slices.ContainsFunc(g.Psykers, func(p Psyker) bool { return p.Figure == figureGreyKnight && !p.Dead })
	hasHammer := slices.ContainsFunc(g.Squads, func(m Model) bool { return m.Arms == armsHammer || m.Arms == armsHammerShield })
	var all []Weapon
	for _, p := range profiles() {
		switch {
		case p.follows:
		case p.Weapon == pointBlank && !hasKnight, p.Weapon == hammerOverload && !hasHammer, p.Weapon == grenadeLauncher && g.Forces.Captains == 0:
		case side == Marines, p.hybrids && (g.Mission.Hybrids || g.Mission.Magus):
			all = append(all, p.Weapon)
		}
	}
	return all
}
