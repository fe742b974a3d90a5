package hulk

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbShoot dealer.Verb[shootArgs] = "hulk-shoot"
	// verbAim asks for what a shot still lacks.
	verbAim dealer.Verb[hulk.Shoot] = "hulk-aim"
)

// shootArgs has the shots fired so far, so that a second tap fires none.
type shootArgs struct {
	Shots int
	Shot  hulk.Shoot
}

// usualTargets is the most targets in a section that a question offers.
const usualTargets = 12

func shootCommand() dealer.Route {
	return dealer.Command[hulk.Shoot]{
		Name: "hulk shoot", Handler: dealer.Writes(dealer.ForPlayer(dealer.Via(playerAt, shootAsTyped))),
		Options: func(a *hulk.Shoot) []dealer.Param {
			suggest := func(r *dealer.Request, typed string) []discord.Choice {
				return pick.Choices(weaponCandidates(r.Printer), typed)
			}
			return []dealer.Param{
				dealer.Suggested("weapon", (*string)(&a.Weapon), suggest), dealer.OneOf("target", "hulk.target", &a.Target, hulk.Targets()...),
				dealer.Number("count", &a.Count, 1, hulk.MaxTargets), dealer.Flag("overwatch", &a.Overwatch), dealer.Flag("first-shot", &a.First),
				dealer.Number("gun", &a.Gun, 1, hulk.MaxGuns), dealer.Number("needs", &a.Needs, 1, 6), dealer.Side(),
			}
		},
	}
}

func weaponCandidates(p text.Printer) []pick.Candidate[hulk.Weapon] {
	return kit.Each(hulk.Weapons(), func(w hulk.Weapon) pick.Candidate[hulk.Weapon] {
		name := p.T("hulk.gun." + string(w))
		return pick.Candidate[hulk.Weapon]{Thing: w, Value: string(w), Label: name, Names: []string{name, string(w)}}
	})
}

// shootAsTyped fires at one of the side's usual target unless it is told otherwise.
func shootAsTyped(p player, a hulk.Shoot) (_ render.Screen, err error) {
	if typed := string(a.Weapon); typed != "" {
		if a.Weapon, err = pick.One(p.req.Request, pick.Matching(weaponCandidates(p.Printer), typed), "hulk.unknown-weapon", typed); err != nil {
			return render.Screen{}, err
		}
		a.Target, a.Count = cmp.Or(a.Target, p.usualTarget(p.own.Side)), max(a.Count, 1)
	}
	if p.lacks(p.own.Side, a) != "" {
		return p.aimMenu(a)
	}
	return p.req.Play(a)
}

func shoot(p player, a shootArgs) (table.Action, error) {
	return a.Shot, kit.Either[error](a.Shots == p.view.Shooting.Shots, nil, table.ErrStale)
}

func (b public) usualTarget(side table.Side) hulk.Target { return b.view.Targets[side][0] }

// lacks is the next question about a shot, or "" if it can be fired.
func (b public) lacks(side table.Side, a hulk.Shoot) question {
	switch {
	case a.Weapon == "":
		return askWeapon
	case a.Gun == 0 && b.gunsInUse(a.Weapon) > 1:
		return askGun
	case a.Target == "":
		return askTarget
	case a.CheckTarget(side) != nil: // for the rules to refuse
	case b.view.Shooting.Needs(side, a) == 0:
		return askScore
	case a.Count == 0 && a.Weapon.Profile().Section && !a.Target.Single():
		return askCount
	}
	return ""
}

// shotOption fires a shot, or leads to its next question.
func (b public) shotOption(side table.Side, label string, a hulk.Shoot) discord.Option {
	if b.lacks(side, a) != "" {
		return dealer.Option(label+"…", "", verbAim.With(a))
	}
	return dealer.Option(label, "", verbShoot.With(shootArgs{b.view.Shooting.Shots, a}))
}

func (b public) shootButton(side table.Side) discord.Button {
	return b.For(side).Button(b.T("hulk.button.shoot"), verbAim.Call())
}

func (p player) aimMenu(a hulk.Shoot) (render.Screen, error) {
	side, q := p.own.Side, p.lacks(p.own.Side, a)
	if len(p.view.Weapons[side]) == 0 || a.Weapon != "" && !a.Further && !slices.Contains(p.view.Weapons[side], a.Weapon) {
		return render.Screen{}, hulk.ErrNoWeapon
	} else if q == "" {
		return render.Screen{}, table.ErrStale
	}
	weapon, target := p.gunName(a.Weapon, a.Gun), p.targetName(a.Target)
	var options []discord.Option
	add := func(label string) { options = append(options, p.shotOption(side, label, a)) }
	switch q {
	case askWeapon:
		for _, a.Weapon = range p.view.Weapons[side] {
			add(p.gunName(a.Weapon, 0))
		}
	case askGun:
		for a.Gun = 1; a.Gun <= p.gunsInUse(a.Weapon); a.Gun++ {
			add(p.T("hulk.gun-choice", "number", a.Gun, "left", p.view.Shooting.Gun(a.Weapon, a.Gun).Left))
		}
	case askTarget:
		options = p.targetOptions(a)
	case askScore:
		for a.Needs = 1; a.Needs <= 6; a.Needs++ {
			add(kit.Either(a.Needs == 1, p.T("hulk.no-roll"), score(a.Needs)))
		}
	case askCount:
		for a.Count = 1; a.Count <= usualTargets; a.Count++ {
			add(p.T("hulk.targets", "count", a.Count))
		}
	}
	return p.submenu(p.T("hulk.ask."+string(q), "weapon", weapon, "target", target), p.For(side), options), nil
}

// targetOptions is what a weapon can harm, and then what else can be done with it.
func (p player) targetOptions(a hulk.Shoot) []discord.Option {
	side := p.own.Side
	var options []discord.Option
	for _, target := range p.view.Targets[side] {
		shot := a
		if shot.Target = target; shot.CheckTarget(side) == nil {
			options = append(options, p.shotOption(side, p.targetName(target), shot))
		}
	}
	if a.Further || a.Overwatch {
		return options
	}
	if watch := a; a.Weapon.Profile().Overwatch && p.enemysPart(side) {
		watch.Overwatch = true
		options = append(options, p.shotOption(side, p.T("hulk.button.overwatch"), watch))
	}
	return append(options, p.gunOptions(a)...)
}

func (b public) enemysPart(side table.Side) bool {
	return b.view.Stage == kit.Either(side == hulk.Marines, hulk.StageGenestealers, hulk.StageMarines)
}
