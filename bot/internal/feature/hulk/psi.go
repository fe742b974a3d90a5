package hulk

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbPower dealer.Verb[powerArgs]     = "hulk-power"
	verbStorm dealer.Verb[hulk.PsykerID] = "hulk-storm"
)

// powerArgs has the turn, in which alone the control works.
type powerArgs struct {
	Turn int
	Use  hulk.UsePower
}

func psiCommand() dealer.Route {
	return dealer.Command[hulk.SetPsi]{
		Name: "hulk psi",
		Options: func(a *hulk.SetPsi) []dealer.Param {
			return []dealer.Param{
				dealer.Number("psyker", &a.Psyker, 1, hulk.MaxPsykers+1).Needed(), dealer.Number("points", &a.Psi, 0, hulk.MaxPsi).Needed(), dealer.Side(),
			}
		},
		Handler: plays(func(p player, a hulk.SetPsi) (table.Action, error) {
			psyker := p.psyker(a.Psyker)
			p.req.ActFor(psyker.Figure.Side())
			return hulk.SetPsi{Psyker: psyker.ID, Psi: a.Psi, Dead: psyker.Dead}, nil
		}),
	}
}

// psyker is the zero Psyker for an unknown id.
func (b public) psyker(id hulk.PsykerID) hulk.Psyker {
	if id < 1 || int(id) > len(b.view.Psykers) {
		return hulk.Psyker{}
	}
	return b.view.Psykers[id-1]
}

func (v wording) fighter(f hulk.Fighter) string {
	name := v.T("hulk.figure." + string(f.Figure))
	if f.Psyker > 0 {
		name += " " + strconv.Itoa(int(f.Psyker))
	}
	if f.Arms != "" {
		return v.T("hulk.armed", "figure", name, "arms", v.T("hulk.arms."+string(f.Arms)))
	}
	return name
}

func (v wording) named(p hulk.Psyker) string {
	return v.fighter(hulk.Fighter{Figure: p.Figure, Psyker: p.ID})
}

func (v wording) psi(p hulk.Psyker) string {
	return v.T(kit.Either(p.Dead, "hulk.terrain.gone", "hulk.psi"), "figure", v.named(p), "count", p.Psi)
}

// powerOptions names the Librarians only if several could use a power.
func (b public) powerOptions() []discord.Option {
	several := slices.ContainsFunc(b.view.Powers, func(a hulk.UsePower) bool { return a.Psyker != b.view.Powers[0].Psyker })
	return kit.Each(b.view.Powers, func(a hulk.UsePower) discord.Option {
		label := b.T("hulk.power."+string(a.Power)) + " · " + kit.Either(several, b.named(b.psyker(a.Psyker)), strconv.Itoa(a.Power.Cost()))
		if a.Power == hulk.PsychicStorm {
			return dealer.Option(label+"…", "", verbStorm.With(a.Psyker))
		}
		return dealer.Option(label, "", verbPower.With(powerArgs{b.view.Turn, a}))
	})
}

func (b public) powerButtons() []discord.Button {
	c, options := b.For(hulk.Marines), b.powerOptions()
	if len(options) > perRow {
		return []discord.Button{b.askButton(c, askPower)}
	}
	return buttons(c, options)
}

// powerHints says what each power on offer costs and does.
func (b public) powerHints() []string {
	var hints []string
	for _, a := range b.view.Powers {
		if hint := "-# " + b.T("hulk.power-does."+string(a.Power), "cost", a.Power.Cost()); !slices.Contains(hints, hint) {
			hints = append(hints, hint)
		}
	}
	return hints
}

func stormMenu(p player, id hulk.PsykerID) (render.Screen, error) {
	call := func(section int) dealer.Call {
		return verbPower.With(powerArgs{p.view.Turn, hulk.UsePower{Psyker: id, Power: hulk.PsychicStorm, Section: section}})
	}
	options := []discord.Option{dealer.Option(p.T("hulk.storm-one"), "", call(0))}
	for n := 2; n <= hulk.MaxTargets; n++ {
		options = append(options, dealer.Option(p.T("hulk.storm-section", "targets", n), "", call(n)))
	}
	return p.submenu(p.T("hulk.ask.storm"), p.For(p.own.Side), options), nil
}

func usePower(p player, a powerArgs) (table.Action, error) {
	return a.Use, kit.Either[error](a.Turn == p.view.Turn, nil, table.ErrStale)
}

func faces(dice []int) string { return strings.Join(kit.Each(dice, strconv.Itoa), ", ") }

func (v wording) tell(fact table.Fact) []string {
	switch f := fact.(type) {
	case hulk.MissionSet:
		return []string{v.mission(f.Mission)}
	case hulk.Begun:
		return v.say(kit.Either(f.Dealt, "hulk.plan.told.begun", "hulk.told.begun"))
	case hulk.ForcesSet:
		return []string{v.forces(f.Side, f.Forces)}
	case hulk.CounterSet:
		return v.say(kit.Either(f.Removed, "hulk.told.counter-removed", "hulk.counter"), "name", text.User(f.Name), "value", f.Value)
	case hulk.PsiSet:
		return []string{v.psi(f.Psyker)}
	case hulk.PowerUsed:
		kills := len(kit.Only(f.Dice, func(die int) bool { return die >= f.Needs }))
		return []string{
			v.T("hulk.told.power", "psyker", v.named(f.Psyker), "power", v.T("hulk.power."+string(f.Power)), "cost", f.Power.Cost(), "left", f.Psyker.Psi),
			v.T("hulk.told.did."+string(f.Power), "needs", f.Needs, "dice", faces(f.Dice), "kills", kills),
		}
	}
	for _, teller := range []func(table.Fact) []string{v.tellTurn, v.tellBlip, v.tellPlan, v.tellTerrain, v.tellCombat} {
		if lines := teller(fact); lines != nil {
			return lines
		}
	}
	return nil
}
