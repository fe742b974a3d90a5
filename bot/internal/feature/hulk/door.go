package hulk

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/hulk"
)

const (
	verbDoor dealer.Verb[hulk.AttackDoor] = "hulk-door"
	// verbFightDoor asks for the fighter or, once that is chosen, its psi points.
	verbFightDoor dealer.Verb[hulk.AttackDoor] = "hulk-fight-door"
)

// surePsi is the psi points that break a door on any die.
const surePsi = 5

// doorOption follows the pairs of a close combat. A side with one figure is not asked which.
func (p player) doorOption(a hulk.AttackDoor) discord.Option {
	label := p.T("hulk.door.open")
	if fighters := p.view.Fighters[p.own.Side]; len(fighters) == 1 {
		return p.doorAttacker(label, a, fighters[0])
	}
	return dealer.Option(label+"…", "", verbFightDoor.With(a))
}

func (p player) doorAttacker(label string, a hulk.AttackDoor, f hulk.Fighter) discord.Option {
	f.Dice, f.Modifier = a.Fighter.Dice, a.Fighter.Modifier
	if a.Fighter = f; a.Psi == 0 && p.own.Side == hulk.Marines && p.psyker(f.Psyker).Psi > 0 {
		return dealer.Option(label+"…", "", verbFightDoor.With(a))
	}
	return dealer.Option(label, "", verbDoor.With(a))
}

func doorMenu(p player, a hulk.AttackDoor) (render.Screen, error) {
	c := p.Once(p.own.Side)
	if a.Fighter.Figure == "" {
		return p.submenu(p.T("hulk.door.who"), c, kit.Each(p.view.Fighters[p.own.Side], func(f hulk.Fighter) discord.Option {
			return p.doorAttacker(p.fighter(f), a, f)
		})), nil
	}
	options := []discord.Option{dealer.Option(p.T("hulk.button.no-psi"), "", verbDoor.With(a))}
	for a.Psi = 1; a.Psi <= min(p.psyker(a.Fighter.Psyker).Psi, surePsi); a.Psi++ {
		options = append(options, dealer.Option(p.T("hulk.add-psi", "psi", a.Psi), "", verbDoor.With(a)))
	}
	return p.submenu(p.T("hulk.ask.psi"), c, options), nil
}

func (v wording) tellDoor(f hulk.DoorAttacked) []string {
	if len(f.Dice) == 0 {
		return v.say("hulk.door.cut", "figure", v.fighter(f.Fighter))
	}
	dice := faces(f.Dice)
	if sum, total := addition(slices.Max(f.Dice), f.Bonus); f.Bonus != 0 {
		dice = v.T("hulk.door.sum", "dice", dice, "sum", sum, "score", total)
	}
	return v.say(kit.Either(f.Broken, "hulk.door.breaks", "hulk.door.holds"), "figure", v.fighter(f.Fighter), "dice", dice)
}
