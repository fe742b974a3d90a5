package hulk

import (
	"cmp"
	"slices"

	"warpdealer/engine/table"
)

// MaxGuns is how many of one weapon can have their ammunition counted.
const MaxGuns = 6

// safeShots is how often an assault cannon fires before it can burst (S14).
const safeShots = 10

// Gun is one of the Marines' weapons whose ammunition is counted.
type Gun struct {
	Weapon Weapon `json:"weapon"`
	// Number tells several of one weapon apart, from 1.
	Number    int  `json:"number"`
	Left      int  `json:"left"`
	Fired     int  `json:"fired,omitempty"`
	Reloads   int  `json:"reloads,omitempty"`
	Destroyed bool `json:"destroyed,omitempty"`
}

// Reload fills a gun, which loses what it had left. By taking a reload that must
// be bought, the Marine side says that it has one.
type Reload struct {
	table.IsAction
	Weapon Weapon `json:"weapon"`
	Gun    int    `json:"gun,omitempty"`
}

// Reloaded is a gun after a Reload.
type Reloaded struct {
	table.IsFact
	Gun Gun `json:"gun"`
}

// RollCyclone rolls for the recoil of a Salvo of that many missiles or, with none,
// for the launcher of a Marine who has been killed (S15).
type RollCyclone struct {
	table.IsAction
	Gun   int `json:"gun,omitempty"`
	Salvo int `json:"salvo,omitempty"`
}

// CycloneRolled is a Mishap if the Marine falls, or the launcher explodes.
type CycloneRolled struct {
	table.IsFact
	Salvo  int   `json:"salvo,omitempty"`
	Dice   []int `json:"dice"`
	Mishap bool  `json:"mishap,omitempty"`
}

// Gun is the gun that a weapon fires from, which is full until it has been used, or
// the zero Gun if its ammunition is not counted. Number 0 stands for 1.
func (s Shooting) Gun(w Weapon, number int) Gun {
	if w = w.Profile().Gun; w == "" {
		return Gun{}
	}
	full := Gun{Weapon: w, Number: max(number, 1), Left: w.Profile().load}
	if i := slices.IndexFunc(s.Guns, full.is); i >= 0 {
		return s.Guns[i]
	}
	return full
}

func (g Gun) is(other Gun) bool { return g.Weapon == other.Weapon && g.Number == other.Number }

func (s *Shooting) keep(gun Gun) {
	s.Guns = append(slices.DeleteFunc(slices.Clone(s.Guns), gun.is), gun)
	slices.SortFunc(s.Guns, func(a, b Gun) int { return cmp.Or(cmp.Compare(a.Weapon, b.Weapon), a.Number-b.Number) })
}

// CanReload reports whether a gun has room for a reload, and may still have one.
func (g Gun) CanReload() bool {
	p := g.Weapon.Profile()
	return !g.Destroyed && g.Left < p.load && g.Reloads < p.reloads
}

// CanBurst reports whether a gun's next shot could burst it.
func (g Gun) CanBurst() bool {
	return g.Weapon == AssaultCannon && g.Fired >= safeShots && !g.Destroyed
}

// IsCyclone reports whether a gun is either half of a Cyclone's missiles.
func (g Gun) IsCyclone() bool { return g.Weapon == cycloneKrak || g.Weapon == cyclonePlasma }

// LongestSalvo is the most missiles that a Cyclone can have fired in one salvo, which is all of one kind.
func (s Shooting) LongestSalvo(number int) int {
	return max(s.Gun(cycloneKrak, number).Fired, s.Gun(cyclonePlasma, number).Fired)
}

func (r referee) checkGun(number int) error {
	if !r.inTurn() {
		return errNoTurn
	}
	return cmp.Or(r.only(Marines), within(number, 0, MaxGuns))
}

func (a Reload) apply(r referee) error {
	gun := r.Shooting.Gun(a.Weapon, a.Gun)
	if err := r.checkGun(a.Gun); err != nil {
		return err
	} else if !gun.CanReload() {
		return errNoReload
	}
	gun.Left, gun.Reloads = gun.Weapon.Profile().load, gun.Reloads+1
	r.Shooting.keep(gun)
	r.Shooting.Last[Marines] = Aim{}
	r.Tell(Reloaded{Gun: gun})
	r.Retractable()
	return nil
}

func (a RollCyclone) apply(r referee) error {
	krak, plasma := r.Shooting.Gun(cycloneKrak, a.Gun), r.Shooting.Gun(cyclonePlasma, a.Gun)
	switch err := r.checkGun(a.Gun); {
	case err != nil:
		return err
	case krak.Destroyed, a.Salvo == 0 && krak.Left+plasma.Left == 0:
		return errNoAmmunition
	case a.Salvo != 0 && (a.Salvo < 2 || a.Salvo > r.Shooting.LongestSalvo(a.Gun)):
		return errNoSalvo
	}
	rolled := CycloneRolled{Salvo: a.Salvo}
	if a.Salvo > 0 {
		rolled.Dice = r.shootingDice(1)
		rolled.Mishap = rolled.Dice[0] < a.Salvo
	} else {
		rolled.Dice = r.shootingDice(2)
		rolled.Mishap = alike(rolled.Dice)
		krak.Destroyed, plasma.Destroyed = true, true
		r.Shooting.keep(krak)
		r.Shooting.keep(plasma)
	}
	r.Shooting.Last[Marines] = Aim{}
	r.Tell(rolled)
	return nil
}
