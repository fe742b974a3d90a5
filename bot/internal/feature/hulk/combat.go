package hulk

import (
	"fmt"
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbAttack dealer.Verb[attackArgs] = "hulk-attack"
	// verbFight asks for what is not yet chosen.
	verbFight   dealer.Verb[attackArgs]   = "hulk-fight"
	verbChannel dealer.Verb[hulk.Channel] = "hulk-channel"
	// verbReroll with no chance accepts the dice.
	verbReroll dealer.Verb[hulk.Reroll] = "hulk-reroll"
)

// attackArgs is an attack as its maker sees it.
type attackArgs struct {
	Blast      bool
	Psi        int
	Flank      bool
	Own, Enemy fighterArgs

	OwnArms, EnemyArms hulk.Arms `call:"omitempty"`
	Covered            bool      `call:"omitempty"`
}

// fighterArgs is a fighter without its arms, which posted controls have no place for here.
type fighterArgs struct {
	Figure         hulk.Figure
	Psyker         hulk.PsykerID
	Dice, Modifier int
}

func (f fighterArgs) with(arms hulk.Arms) hulk.Fighter {
	return hulk.Fighter{Figure: f.Figure, Psyker: f.Psyker, Dice: f.Dice, Modifier: f.Modifier, Arms: arms}
}

func (a attackArgs) fighters() (own, enemy hulk.Fighter) {
	return a.Own.with(a.OwnArms), a.Enemy.with(a.EnemyArms)
}

// usualPsi is the most points that a menu offers to spend on an attack.
const usualPsi = 10

func fightCommand() dealer.Route {
	return dealer.Command[attackArgs]{Name: "hulk fight", Handler: reads(player.choosePair), Options: func(a *attackArgs) []dealer.Param {
		return []dealer.Param{
			dealer.Flag("blast", &a.Blast), dealer.Number("psi", &a.Psi, 1, hulk.MaxPsi),
			dealer.Number("dice", &a.Own.Dice, -hulk.MaxExtraDice, hulk.MaxExtraDice), dealer.Number("modifier", &a.Own.Modifier, -hulk.MaxModifier, hulk.MaxModifier),
			dealer.Number("their-dice", &a.Enemy.Dice, -hulk.MaxExtraDice, hulk.MaxExtraDice),
			dealer.Number("their-modifier", &a.Enemy.Modifier, -hulk.MaxModifier, hulk.MaxModifier), dealer.Side(),
		}
	}}
}

func attack(p player, a attackArgs) (table.Action, error) {
	action := hulk.Attack{Blast: a.Blast, Psi: a.Psi, Flank: a.Flank, Covered: a.Covered}
	action.Fighters[p.own.Side], action.Fighters[p.own.Side.Other()] = a.fighters()
	return action, nil
}

func (b public) fightButton(c dealer.Control, blast bool) discord.Button {
	return c.Button(b.T(kit.Either(blast, "hulk.button.blast", "hulk.button.fight")), verbFight.With(attackArgs{Blast: blast}))
}

func fightMenu(p player, a attackArgs) (render.Screen, error) {
	return kit.Either(a.Own.Figure == "", p.choosePair, p.chooseManner)(a)
}

func (p player) choosePair(a attackArgs) (render.Screen, error) {
	side := p.own.Side
	var options []discord.Option
	for _, own := range p.view.Fighters[side] {
		if a.Blast && !own.CanBlast() {
			continue
		}
		for _, enemy := range p.view.Fighters[side.Other()] {
			if a.Blast && enemy.Arms != "" {
				continue
			}
			a.Own.Figure, a.Own.Psyker, a.OwnArms = own.Figure, own.Psyker, own.Arms
			a.Enemy.Figure, a.Enemy.Psyker, a.EnemyArms = enemy.Figure, enemy.Psyker, enemy.Arms
			options = append(options, dealer.Option(p.T("hulk.pair", "attacker", p.fighter(own), "defender", p.fighter(enemy)), "", verbFight.With(a)))
		}
	}
	if len(options) == 0 {
		return render.Screen{}, hulk.ErrCannotBlast
	}
	if !a.Blast {
		options = append(options, p.doorOption(hulk.AttackDoor{Psi: a.Psi, Fighter: hulk.Fighter{Dice: a.Own.Dice, Modifier: a.Own.Modifier}}))
	}
	return p.submenu(p.T("hulk.ask.pair"), p.For(side), options), nil
}

// chooseManner asks how the defender stands, and for a psyker how many points it spends.
func (p player) chooseManner(a attackArgs) (render.Screen, error) {
	side := p.own.Side
	own, enemy := a.fighters()
	least, most := a.Psi, a.Psi
	if a.Psi == 0 && own.Psyker > 0 && (a.Blast || side == hulk.Marines) {
		least, most = kit.Either(a.Blast, 1, 0), min(p.psyker(own.Psyker).Psi, usualPsi)
	}
	if least > most {
		return render.Screen{}, hulk.ErrNoPsi
	}
	var options []discord.Option
	for _, m := range manners(enemy.Covers() && !a.Blast) {
		attack := a
		attack.Flank, attack.Covered = m.flank, m.covered
		for attack.Psi = least; attack.Psi <= most; attack.Psi++ {
			label := p.manner("hulk.from.", m, enemy)
			if attack.Psi > 0 {
				label = p.T("hulk.with-psi", "manner", label, "count", attack.Psi)
			}
			options = append(options, dealer.Option(label, "", verbAttack.With(attack)))
		}
	}
	asked := p.T("hulk.ask.manner", "attacker", p.fighter(own), "defender", p.fighter(enemy))
	return p.submenu(asked, p.Once(side), append(options, p.hybridOptions(a)...)), nil
}

// manner is where an attack comes from.
type manner struct{ flank, covered bool }

func manners(covers bool) []manner {
	if covers {
		return []manner{{}, {flank: true, covered: true}, {flank: true}}
	}
	return []manner{{}, {flank: true}}
}

// manner words it with the messages under a prefix. A Marine's shield covers its left,
// and a hybrid's pistol either side.
func (v wording) manner(prefix string, m manner, defender hulk.Fighter) string {
	place := "front"
	switch marine := defender.Figure.Side() == hulk.Marines; {
	case m.covered:
		place = kit.Either(marine, "left", "side")
	case m.flank && defender.Covers():
		place = kit.Either(marine, "right-or-rear", "rear")
	case m.flank:
		place = "flank"
	}
	return v.T(prefix + place)
}

// hybridOptions asks again with an armed hybrid, so that an unarmed one costs no tap.
func (p player) hybridOptions(a attackArgs) []discord.Option {
	figure, arms := a.Own.Figure, &a.OwnArms
	if p.own.Side == hulk.Marines {
		figure, arms = a.Enemy.Figure, &a.EnemyArms
	}
	if a.Blast || *arms != "" {
		return nil
	}
	var options []discord.Option
	for _, *arms = range figure.Arms() {
		options = append(options, dealer.Option(p.fighter(hulk.Fighter{Figure: figure, Arms: *arms})+"…", "", verbFight.With(a)))
	}
	return options
}

// combatButtons is the choices in an open combat, which are public.
func (b public) combatButtons() [][]discord.Button {
	var s render.Screen
	combat := b.view.Combat
	c := b.Prompt(combat.Asked())
	if combat.Dice[hulk.Marines] != nil {
		chances := kit.Each(combat.Chances(), func(chance hulk.Chance) discord.Button {
			return c.Styled(discord.Primary, b.T("hulk.chance."+string(chance)), verbReroll.With(hulk.Reroll{Chance: chance}))
		})
		s.Row(append(chances, c.Button(b.T("hulk.button.accept"), verbReroll.Call()))...)
		return s.Buttons
	}
	s.Row(b.shortcuts(c, askPsi, b.psiOptions())...)
	s.Row(c.Button(b.T("hulk.button.no-psi"), verbChannel.With(hulk.Channel{})))
	return s.Buttons
}

func (b public) psiOptions() []discord.Option {
	var options []discord.Option
	for psi := 1; psi <= min(b.psyker(b.view.Combat.Fighters[hulk.Marines].Psyker).Psi, 2*render.MaxOptions); psi++ {
		options = append(options, dealer.Option(b.T("hulk.add-psi", "psi", psi), "", verbChannel.With(hulk.Channel{Psi: psi})))
	}
	return options
}

func (v wording) tellCombat(fact table.Fact) []string {
	switch f := fact.(type) {
	case hulk.Attacked:
		c := f.Combat
		return v.say(kit.Either(c.Blast, "hulk.told.blast", "hulk.told.attack"), "attacker", v.fighter(c.Fighters[c.Attacker]),
			"defender", v.fighter(c.Fighters[c.Attacker.Other()]),
			"manner", v.manner("hulk.told.from.", manner{c.Flank, c.Covered}, c.Fighters[c.Attacker.Other()]))
	case hulk.SquadsSet:
		return []string{v.squads(f.Models)}
	case hulk.DoorAttacked:
		return v.tellDoor(f)
	case hulk.Channelled:
		return v.say("hulk.told.channelled", "psyker", v.named(f.Psyker), "psi", f.Psi, "left", f.Psyker.Psi)
	case hulk.CombatRolled:
		return []string{v.rolled(f.Combat, f.Combat.Attacker), v.rolled(f.Combat, f.Combat.Attacker.Other())}
	case hulk.Rerolled:
		return v.say("hulk.told."+string(f.Chance), "was", f.Was, "die", f.Die)
	case hulk.CombatEnded:
		switch {
		case f.Tied:
			return v.say("hulk.told.tied")
		case f.Killed.Figure == "":
			return v.say("hulk.told.held-off", "figure", v.fighter(f.Winner))
		}
		return v.say("hulk.told.killed", "figure", v.fighter(f.Killed))
	}
	return nil
}

func (v wording) rolled(c hulk.Combat, side table.Side) string {
	sum, total := addition(append(c.Counted(side), c.Bonus[side], c.Psi[side])...)
	id := kit.Either(sum == strconv.Itoa(total), "hulk.told.rolls", "hulk.told.rolls-sum")
	return v.T(kit.Either(total == c.Score(side), id, "hulk.told.rolls-least"),
		"figure", v.fighter(c.Fighters[side]), "dice", faces(c.Dice[side]), "sum", sum, "score", c.Score(side))
}

// addition writes out a die and what is added to it, leaving out zeros.
func addition(terms ...int) (sum string, total int) {
	sum, total = strconv.Itoa(terms[0]), terms[0]
	for _, n := range terms[1:] {
		if total += n; n != 0 {
			sum += fmt.Sprint(kit.Either(n < 0, " − ", " + "), max(n, -n))
		}
	}
	return sum, total
}
