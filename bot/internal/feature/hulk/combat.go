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
	// verbAttack takes 1 for a Blast, the psi points, 1 for a flank, and then for the
	// attacker and the defender in turn: figure, psyker, extra dice and modifier.
	// verbFight takes the same, with what is not yet chosen left empty.
	verbAttack dealer.Verb = "hulk-attack"
	verbFight  dealer.Verb = "hulk-fight"
	// verbChannel takes psi points.
	verbChannel dealer.Verb = "hulk-channel"
	// verbReroll takes a re-roll, or none to accept the dice.
	verbReroll dealer.Verb = "hulk-reroll"
)

// usualPsi is the most points that a menu offers to spend on an attack.
const usualPsi = 10

func fightCommand() dealer.Command {
	return dealer.Command{
		Name: "hulk fight", Seated: true,
		Options: []dealer.Param{
			dealer.Flag("blast"), dealer.Number("psi", 1, hulk.MaxPsi),
			dealer.Number("dice", 0, hulk.MaxExtraDice), dealer.Number("modifier", -hulk.MaxModifier, hulk.MaxModifier),
			dealer.Number("their-dice", 0, hulk.MaxExtraDice), dealer.Number("their-modifier", -hulk.MaxModifier, hulk.MaxModifier),
		},
		Handler: dealer.ShowsAs(playerAt, func(p player) (render.Screen, error) {
			s := p.sitting
			a := hulk.Attack{Blast: s.Flag("blast"), Psi: s.Number("psi", 0)}
			a.Fighters[s.Side] = hulk.Fighter{Dice: s.Number("dice", 0), Modifier: s.Number("modifier", 0)}
			a.Fighters[s.Side.Other()] = hulk.Fighter{Dice: s.Number("their-dice", 0), Modifier: s.Number("their-modifier", 0)}
			return p.choosePair(a)
		}),
	}
}

func attackCall(verb dealer.Verb, a hulk.Attack, by table.Side) dealer.Call {
	call := verb.With(kit.Either(a.Blast, 1, 0), a.Psi, kit.Either(a.Flank, 1, 0))
	for _, f := range []hulk.Fighter{a.Fighters[by], a.Fighters[by.Other()]} {
		call = call.With(f.Figure, f.Psyker, f.Dice, f.Modifier)
	}
	return call
}

func (p player) attackArgs() hulk.Attack {
	s := p.sitting
	a := hulk.Attack{Blast: s.Arg(0) == 1, Psi: s.Arg(1), Flank: s.Arg(2) == 1}
	for n, side := range []table.Side{s.Side, s.Side.Other()} {
		i := 3 + 4*n
		a.Fighters[side] = hulk.Fighter{Figure: hulk.Figure(s.Word(i)), Psyker: hulk.PsykerID(s.Arg(i + 1)), Dice: s.Arg(i + 2), Modifier: s.Arg(i + 3)}
	}
	return a
}

func attack(p player) (table.Action, error) { return p.attackArgs(), nil }

func (b board) fightButton(c dealer.Control, blast bool) discord.Button {
	return c.Button(b.T(kit.Either(blast, "hulk.button.blast", "hulk.button.fight")), attackCall(verbFight, hulk.Attack{Blast: blast}, hulk.Marines))
}

func fightMenu(p player) (render.Screen, error) {
	if a := p.attackArgs(); a.Fighters[p.own.Side].Figure != "" {
		return p.chooseManner(a)
	}
	return p.choosePair(p.attackArgs())
}

func (p player) choosePair(a hulk.Attack) (render.Screen, error) {
	side := p.own.Side
	var options []discord.Option
	for _, own := range p.view.Fighters[side] {
		if a.Blast && !own.CanBlast() {
			continue
		}
		for _, enemy := range p.view.Fighters[side.Other()] {
			for s, f := range map[table.Side]hulk.Fighter{side: own, side.Other(): enemy} {
				a.Fighters[s].Figure, a.Fighters[s].Psyker = f.Figure, f.Psyker
			}
			options = append(options, dealer.Option(p.T("hulk.pair", "attacker", p.fighter(own), "defender", p.fighter(enemy)), "", attackCall(verbFight, a, side)))
		}
	}
	if len(options) == 0 {
		return render.Screen{}, hulk.ErrCannotBlast
	}
	return p.submenu(p.T("hulk.ask.pair"), p.For(side).Menu(p.T("hulk.menu.pair"), options)), nil
}

// chooseManner asks how the defender stands, and for a psyker how many points it spends.
func (p player) chooseManner(a hulk.Attack) (render.Screen, error) {
	side := p.own.Side
	own := a.Fighters[side]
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
			options = append(options, dealer.Option(label, "", attackCall(verbAttack, a, side)))
		}
	}
	question := p.T("hulk.ask.manner", "attacker", p.fighter(own), "defender", p.fighter(a.Fighters[side.Other()]))
	return p.submenu(question, p.Once(side).Menu(p.T("hulk.menu.manner"), options)), nil
}

// combatStep is the Marine side's choices in an open combat, which are public.
func (b board) combatStep() render.Screen {
	var s render.Screen
	c, combat := b.Prompt(hulk.Marines), b.view.Combat
	if combat.Step == hulk.StepReroll {
		buttons := kit.Each(combat.Chances(), func(chance hulk.Chance) discord.Button {
			return c.Styled(discord.Primary, b.T("hulk.chance."+string(chance)), verbReroll.With(chance))
		})
		s.Row(append(buttons, c.Button(b.T("hulk.button.accept"), verbReroll.With()))...)
		return s
	}
	var options []discord.Option
	for psi := 1; psi <= min(b.psyker(combat.Fighters[hulk.Marines].Psyker).Psi, 2*render.MaxOptions); psi++ {
		options = append(options, dealer.Option(b.T("hulk.add-psi", "count", psi), "", verbChannel.With(psi)))
	}
	s.Menus = []render.Menu{c.Menu(b.T("hulk.menu.psi"), options)}
	s.Row(c.Button(b.T("hulk.button.no-psi"), verbChannel.With(0)))
	return s
}

func channel(p player) (table.Action, error) { return hulk.Channel{Psi: p.sitting.Arg(0)}, nil }

func reroll(p player) (table.Action, error) {
	return hulk.Reroll{Chance: hulk.Chance(p.sitting.Word(0))}, nil
}

func (v voice) tellCombat(fact table.Fact) []string {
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

func (v voice) rolled(c hulk.Combat, side table.Side) string {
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
