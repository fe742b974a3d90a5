package hulk

import (
	"fmt"
	"strconv"
	"strings"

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
	Own, Enemy hulk.Fighter
}

// usualPsi is the most points that a menu offers to spend on an attack.
const usualPsi = 10

func fightCommand() dealer.Route {
	return dealer.Command[attackArgs]{Name: "hulk fight", Handler: reads(player.choosePair), Options: func(a *attackArgs) []dealer.Param {
		return []dealer.Param{
			dealer.Flag("blast", &a.Blast), dealer.Number("psi", &a.Psi, 1, hulk.MaxPsi),
			dealer.Number("dice", &a.Own.Dice, 0, hulk.MaxExtraDice), dealer.Number("modifier", &a.Own.Modifier, -hulk.MaxModifier, hulk.MaxModifier),
			dealer.Number("their-dice", &a.Enemy.Dice, 0, hulk.MaxExtraDice),
			dealer.Number("their-modifier", &a.Enemy.Modifier, -hulk.MaxModifier, hulk.MaxModifier), dealer.Side(),
		}
	}}
}

func attack(p player, a attackArgs) (table.Action, error) {
	action := hulk.Attack{Blast: a.Blast, Psi: a.Psi, Flank: a.Flank}
	action.Fighters[p.own.Side], action.Fighters[p.own.Side.Other()] = a.Own, a.Enemy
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
			a.Own.Figure, a.Own.Psyker, a.Enemy.Figure, a.Enemy.Psyker = own.Figure, own.Psyker, enemy.Figure, enemy.Psyker
			options = append(options, dealer.Option(p.T("hulk.pair", "attacker", p.fighter(own), "defender", p.fighter(enemy)), "", verbFight.With(a)))
		}
	}
	if len(options) == 0 {
		return render.Screen{}, hulk.ErrCannotBlast
	}
	return p.submenu(p.T("hulk.ask.pair"), p.For(side), options), nil
}

// chooseManner asks how the defender stands, and for a psyker how many points it spends.
func (p player) chooseManner(a attackArgs) (render.Screen, error) {
	side, own := p.own.Side, a.Own
	least, most := a.Psi, a.Psi
	if a.Psi == 0 && own.Psyker > 0 && (a.Blast || side == hulk.Marines) {
		least, most = kit.Either(a.Blast, 1, 0), min(p.psyker(own.Psyker).Psi, usualPsi)
	}
	if least > most {
		return render.Screen{}, hulk.ErrNoPsi
	}
	var options []discord.Option
	for _, a.Flank = range []bool{false, true} {
		for a.Psi = least; a.Psi <= most; a.Psi++ {
			label := p.T(kit.Either(a.Flank, "hulk.from-flank", "hulk.from-front"))
			if a.Psi > 0 {
				label = p.T("hulk.with-psi", "manner", label, "count", a.Psi)
			}
			options = append(options, dealer.Option(label, "", verbAttack.With(a)))
		}
	}
	asked := p.T("hulk.ask.manner", "attacker", p.fighter(own), "defender", p.fighter(a.Enemy))
	return p.submenu(asked, p.Once(side), options), nil
}

// combatButtons is the Marine side's choices in an open combat, which are public.
func (b public) combatButtons() [][]discord.Button {
	var s render.Screen
	c, combat := b.Prompt(hulk.Marines), b.view.Combat
	if combat.Step == hulk.StepReroll {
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
			"defender", v.fighter(c.Fighters[c.Attacker.Other()]), "manner", v.T(kit.Either(c.Flank, "hulk.told.flank", "hulk.told.front")))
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
	terms := kit.Each(c.Counted(side), strconv.Itoa)
	sum := strings.Join(terms, " + ")
	for _, n := range []int{c.Bonus[side], c.Psi[side]} {
		if n != 0 {
			sum += fmt.Sprint(kit.Either(n < 0, " − ", " + "), max(n, -n))
		}
	}
	return v.T(kit.Either(sum == terms[0], "hulk.told.rolls", "hulk.told.rolls-sum"),
		"figure", v.fighter(c.Fighters[side]), "dice", faces(c.Dice[side]), "sum", sum, "score", c.Score(side))
}
