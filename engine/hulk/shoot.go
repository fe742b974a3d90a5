package hulk

import (
	"cmp"
	"slices"

	"warpdealer/engine/internal/kind"
	"warpdealer/engine/table"
)

const forShooting table.Purpose = "shooting"

func shootingNames() kind.Names {
	return kind.Names{
		"Shoot": Shoot{}, "Shot": Shot{}, "Reload": Reload{}, "Reloaded": Reloaded{}, "RollCyclone": RollCyclone{}, "CycloneRolled": CycloneRolled{},
		"ClaimBlips": ClaimBlips{}, "BlipsAsked": BlipsAsked{},
	}
}

// Shooting is what the dealer remembers of shots, all of it public. Clones share
// its slices, so they are never changed in place.
type Shooting struct {
	// Shots counts every Shoot.
	Shots int `json:"shots,omitempty"`
	// Guns holds those that have been used.
	Guns []Gun `json:"guns,omitempty"`
	// Last is each side's latest shot, for as long as another can follow from it.
	Last table.BySide[Aim] `json:"last,omitzero"`
	// Scores are the players' own, where the book gives none.
	Scores []Score `json:"scores,omitempty"`
}

// Score is what a weapon needs against a target.
type Score struct {
	Weapon Weapon `json:"weapon"`
	Target Target `json:"target"`
	Needs  int    `json:"needs"`
}

// Aim is a shot that has had some Misses in a row or, with none, one that can take
// further targets.
type Aim struct {
	Weapon    Weapon `json:"weapon,omitempty"`
	Target    Target `json:"target,omitempty"`
	Gun       int    `json:"gun,omitempty"`
	Overwatch bool   `json:"overwatch,omitempty"`
	Misses    int    `json:"misses,omitempty"`
}

// Shoot is a shot by the acting side. It is sustained fire if that side's last shot
// was the same and missed, unless it is a First shot.
type Shoot struct {
	table.IsAction
	Weapon Weapon `json:"weapon"`
	Target Target `json:"target"`
	// Count is how many such targets a Section weapon has. For Count and Gun, 0 stands for 1.
	Count     int  `json:"count,omitempty"`
	Gun       int  `json:"gun,omitempty"`
	Overwatch bool `json:"overwatch,omitempty"`
	First     bool `json:"first,omitempty"`
	// Further adds targets to the side's last shot, and takes no ammunition.
	Further bool `json:"further,omitempty"`
	// Needs is the players' score, where the book gives none. It holds from then on.
	Needs int `json:"needs,omitempty"`
}

// Shot is a Shoot, and what came of it.
type Shot struct {
	table.IsFact
	Weapon    Weapon `json:"weapon"`
	Target    Target `json:"target"`
	Overwatch bool   `json:"overwatch,omitempty"`
	Further   bool   `json:"further,omitempty"`
	// Needs includes sustained fire. Own says that it comes from the players' score.
	Needs int  `json:"needs,omitempty"`
	Own   bool `json:"own,omitempty"`
	// Rolls has one for each target.
	Rolls    []ShotRoll `json:"rolls,omitempty"`
	Jam      bool       `json:"jam,omitempty"`
	Overkill bool       `json:"overkill,omitempty"`
	Burst    bool       `json:"burst,omitempty"`
	// Gun is as the shot left it.
	Gun Gun `json:"gun,omitzero"`
}

// ShotRoll is the dice for one target, of which an automatic hit has none.
type ShotRoll struct {
	Dice []int `json:"dice,omitempty"`
	// Shield is a storm shield's die, if there was a hit for it to turn away.
	Shield int  `json:"shield,omitempty"`
	Killed bool `json:"killed,omitempty"`
}

// Again is the shot that repeats an aim.
func (a Aim) Again() Shoot {
	return Shoot{Weapon: a.Weapon, Target: a.Target, Gun: a.Gun, Overwatch: a.Overwatch}
}

func (a Shoot) aim() Aim {
	return Aim{Weapon: a.Weapon, Target: a.Target, Gun: max(a.Gun, 1), Overwatch: a.Overwatch}
}

// misses is how many shots this one follows on from.
func (s Shooting) misses(side table.Side, a Shoot) int {
	if last := s.Last[side]; !a.First && last.Again().aim() == a.aim() {
		return last.Misses
	}
	return 0
}

// Needs is the score that a side's shot would need, or 0 if the players must give it.
func (s Shooting) Needs(side table.Side, a Shoot) int {
	p, column := a.Weapon.Profile(), a.Target.column()
	if a.Target == atNobody {
		return automatic
	}
	needs := cmp.Or(p.needs[column], a.Needs)
	if i := slices.IndexFunc(s.Scores, a.scoredBy); needs == 0 && i >= 0 {
		needs = s.Scores[i].Needs
	}
	if needs <= automatic || a.Overwatch || a.Target == atBulkhead {
		return needs
	}
	return max(needs-min(s.misses(side, a), p.sustained), 2)
}

func (a Shoot) scoredBy(s Score) bool { return s.Weapon == a.Weapon && s.Target == a.Target.column() }

// targets lists what is in play for a side's shots, the usual target first.
func (g *game) targets(side table.Side) []Target {
	f := g.Forces
	absent := map[Target]bool{
		atHybrid: !g.Mission.Hybrids, atBroodlord: f.Broodlord != InPlay, atPatriarch: f.Patriarch != InPlay, atMagus: f.Magus != InPlay,
	}
	all := slices.DeleteFunc(Targets(), func(t Target) bool { return absent[t] })
	if side == Genestealers {
		marines := slices.Index(all, atTerminator)
		return slices.Concat(all[marines:], all[:marines])
	}
	return all
}

// CheckTarget refuses a target that a side's shot cannot be at, or cannot harm.
func (a Shoot) CheckTarget(side table.Side) error {
	p, column := a.Weapon.Profile(), a.Target.column()
	own := table.BySide[[]Target]{{atTerminator, atPowerArmour}, {atGenestealer, atHybrid}}[side]
	switch {
	case !p.Section && (a.Target == atNobody || slices.Contains(own, column)), a.Target == atShield && p.shield() == 0:
		return errWrongTarget
	case a.Overwatch && (a.Target == atDoor || a.Target == atBulkhead):
		return errOverwatchAtDoor
	case p.needs[column] == immune:
		return errImmune
	case p.dice < a.Target.Hits():
		return errTwoHits
	}
	return nil
}

func (a Shoot) check(g *game, side table.Side) error {
	p, last, gun := a.Weapon.Profile(), g.Shooting.Last[side], g.Shooting.Gun(a.Weapon, a.Gun)
	switch {
	case !g.inTurn():
		return errNoTurn
	case a.Further && (last.Weapon == "" || last.Weapon != a.Weapon || last.Gun != max(a.Gun, 1) || last.Misses > 0):
		return errNoFurther
	case !a.Further && !slices.Contains(g.weapons(side), a.Weapon):
		return ErrNoWeapon
	case a.Overwatch && !p.Overwatch:
		return errNoOverwatch
	case a.Overwatch && side == g.active():
		return errOverwatchEarly
	case !a.Overwatch && !a.Further && side == Genestealers && g.Stage != StageGenestealers:
		return errNotYourPart
	case !slices.Contains(g.targets(side), a.Target):
		return errNoFighter
	case a.Count > 1 && (!p.Section || a.Target.Single()):
		return errOneTarget
	case a.Needs != 0 && (p.needs[a.Target.column()] != 0 || a.Target == atNobody):
		return errScoreKnown
	case !a.Further && gun.Destroyed:
		return errGunDestroyed
	case !a.Further && gun.Left < p.uses:
		return errNoAmmunition
	}
	if err := cmp.Or(a.CheckTarget(side), within(a.Count, 0, MaxTargets), within(a.Gun, 0, MaxGuns), within(a.Needs, 0, 6)); err != nil {
		return err
	} else if g.Shooting.Needs(side, a) == 0 {
		return errNoScore
	}
	return nil
}

func (a Shoot) apply(r referee) error {
	side, s, p := r.Side(), &r.Shooting, a.Weapon.Profile()
	if err := a.check(r.game, side); err != nil {
		return err
	}
	if a.Needs != 0 {
		s.Scores = append(slices.DeleteFunc(slices.Clone(s.Scores), a.scoredBy), Score{a.Weapon, a.Target.column(), a.Needs})
	}
	shot := Shot{
		Weapon: a.Weapon, Target: a.Target, Overwatch: a.Overwatch, Further: a.Further,
		Needs: s.Needs(side, a), Own: slices.ContainsFunc(s.Scores, a.scoredBy), Gun: s.Gun(a.Weapon, a.Gun),
	}
	if !a.Further {
		shot.Gun.Left, shot.Gun.Fired = shot.Gun.Left-p.uses, shot.Gun.Fired+p.uses
	}
	for a.Target != atNobody && len(shot.Rolls) < max(a.Count, 1) && !shot.Burst {
		r.rollAtTarget(p, &shot)
	}
	if p.Gun != "" {
		shot.Gun.Destroyed = shot.Burst || p.KillsBearer
		s.keep(shot.Gun)
	}
	s.Shots, s.Last[side] = s.Shots+1, a.follow(shot, s.misses(side, a))
	r.Tell(shot)
	for _, roll := range shot.Rolls {
		if roll.Killed {
			r.shotDead(p, a.Target)
		}
	}
	return nil
}

func (r referee) rollAtTarget(p Profile, shot *Shot) {
	var roll ShotRoll
	if shot.Needs != automatic {
		roll.Dice = r.shootingDice(p.dice)
	}
	if roll.Killed = shot.hitBy(roll.Dice); roll.Killed && shot.Target == atShield {
		roll.Shield = r.Roll(forShooting, Marines, 6)
		roll.Killed = roll.Shield < p.shield()
	}
	shot.add(p, roll)
}

// Read is what dice that were rolled by hand would do as a first shot, with no
// ammunition counted. It reports whether they are the dice of such a shot.
func (a Shoot) Read(faces []int) (Shot, bool) {
	p := a.Weapon.Profile()
	shot := Shot{Weapon: a.Weapon, Target: a.Target, Overwatch: a.Overwatch, Needs: p.needs[a.Target.column()]}
	if shot.Needs <= automatic || len(faces) == 0 || len(faces)%p.dice != 0 || len(faces) > p.dice && !p.Section {
		return Shot{}, false
	}
	for dice := range slices.Chunk(faces, p.dice) {
		shot.add(p, ShotRoll{Dice: dice, Killed: shot.hitBy(dice)})
	}
	return shot, true
}

// hitBy reports whether dice hit the shot's target. With none, there is one automatic hit.
func (shot *Shot) hitBy(dice []int) bool {
	hits := 1
	if len(dice) > 0 {
		hits = len(slices.DeleteFunc(slices.Clone(dice), func(die int) bool { return die < shot.Needs }))
	}
	return hits >= shot.Target.Hits()
}

// add takes in one target's roll, and what a double or a triple does.
func (shot *Shot) add(p Profile, roll ShotRoll) {
	if alike(roll.Dice) {
		shot.Jam = p.jams && shot.Overwatch
		shot.Burst = p.Gun == AssaultCannon && shot.Gun.Fired > safeShots
		// Overwatch costs the storm bolter its overkill, but not the heavy bolter.
		shot.Overkill = roll.Killed && p.overkill > 0 && roll.Dice[0] >= p.overkill && (!shot.Overwatch || p.Weapon != StormBolter)
	}
	shot.Rolls = append(shot.Rolls, roll)
}

// follow is what the side's next shot can follow from.
func (a Shoot) follow(shot Shot, misses int) Aim {
	aim := a.aim()
	switch {
	case shot.Burst:
		return Aim{Weapon: burst, Gun: 1}
	case shot.Overkill:
		return Aim{Weapon: overkill, Gun: 1}
	case a.Weapon.Profile().Section:
		return aim
	case shot.Jam, shot.Rolls[0].Killed:
		return Aim{}
	}
	aim.Misses = misses + 1
	return aim
}

// shotDead records a kill. A target on the Genestealer side has its Figure's name.
func (r referee) shotDead(p Profile, t Target) {
	figure := Figure(t)
	r.kill(Fighter{Figure: figure})
	switch {
	case t == atGenestealer && (p.Section || p.Weapon == overkill):
		r.countKill(modelsOrBlips)
	case figure.Side() == Genestealers:
		r.countKill(models)
	}
}

func (r referee) shootingDice(n int) []int {
	dice := make([]int, n)
	for i := range dice {
		dice[i] = r.Roll(forShooting, r.Side(), 6)
	}
	return dice
}

// alike reports whether dice are a double or a triple.
func alike(dice []int) bool { return len(dice) > 1 && slices.Min(dice) == slices.Max(dice) }
