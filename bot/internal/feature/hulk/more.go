package hulk

import (
	"slices"
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbMore    dealer.Verb[dealer.None] = "hulk-more"
	verbFigure  dealer.Verb[figureArgs]  = "hulk-figure"
	verbPsyker  dealer.Verb[psykerArgs]  = "hulk-psyker"
	verbCounter dealer.Verb[counterArgs] = "hulk-counter"
)

// figureArgs has a number for a Marine leader, and a presence for a lord.
type figureArgs struct{ Figure, Becomes string }

type psykerArgs struct {
	Psyker hulk.PsykerID
	Dead   bool
}

type counterArgs struct{ Index int }

// lord is one of the Genestealer side's unique figures.
type lord struct {
	name     string
	presence *hulk.Presence
}

func lords(f *hulk.Forces) []lord {
	return []lord{{string(hulk.Broodlord), &f.Broodlord}, {string(hulk.Patriarch), &f.Patriarch}, {"magus", &f.Magus}}
}

func counterCommand() dealer.Route {
	return dealer.Command[hulk.SetCounter]{
		Name: "hulk counter",
		Options: func(a *hulk.SetCounter) []dealer.Param {
			a.Value = -1
			return []dealer.Param{dealer.Line("name", &a.Name, table.MaxName).Needed(), dealer.Number("value", &a.Value, 0, hulk.MaxCount), dealer.Side()}
		},
		Handler: plays(func(_ player, a hulk.SetCounter) (table.Action, error) {
			return hulk.SetCounter{Name: a.Name, Value: max(a.Value, 0), Remove: a.Value < 0}, nil
		}),
	}
}

// moreMenu holds what the board decides: losses to shooting, arrivals, and counters.
func moreMenu(p player, _ dealer.None) (render.Screen, error) {
	side := p.own.Side
	var counters []discord.Option
	for i, c := range p.view.Counters {
		if c.Side == side && c.Value > 0 {
			counters = append(counters, dealer.Option(p.T("hulk.lower", "name", text.User(c.Name), "was", c.Value, "value", c.Value-1), "", verbCounter.With(counterArgs{i})))
		}
	}
	figures := kit.Either(side == hulk.Marines, p.marineOptions, p.lordOptions)()
	s := p.submenu(p.T("hulk.ask.more"), p.Once(side), slices.Concat(counters, figures, p.killOptions()))
	s.Menus = append(s.Menus, p.terrainMenu())
	last := &s.Buttons[len(s.Buttons)-1]
	*last = append(*last, game.UndoButton(p.GameView, side))
	return s, nil
}

func (b public) marineOptions() []discord.Option {
	var options []discord.Option
	for _, leader := range []struct {
		figure hulk.Figure
		n      int
	}{{hulk.Sergeant, b.view.Forces.Sergeants}, {hulk.Captain, b.view.Forces.Captains}} {
		name := b.fighter(hulk.Fighter{Figure: leader.figure})
		if leader.n > 0 {
			options = append(options, dealer.Option(b.T("hulk.falls", "figure", name), "", verbFigure.With(figureArgs{string(leader.figure), strconv.Itoa(leader.n - 1)})))
		}
		options = append(options, dealer.Option(b.T("hulk.arrives", "figure", name), "", verbFigure.With(figureArgs{string(leader.figure), strconv.Itoa(leader.n + 1)})))
	}
	for _, p := range b.view.Psykers {
		if p.Figure.Side() == hulk.Marines {
			label := b.T(kit.Either(p.Dead, "hulk.arrives", "hulk.falls"), "figure", b.named(p))
			options = append(options, dealer.Option(label, "", verbPsyker.With(psykerArgs{p.ID, !p.Dead})))
		}
	}
	return append(options, b.squadsOption())
}

func (b public) lordOptions() []discord.Option {
	var options []discord.Option
	m := b.view.Mission
	for i, l := range lords(&b.view.Forces) {
		if inPlay := *l.presence == hulk.InPlay; []bool{m.Broodlord, m.Patriarch, m.Magus}[i] {
			label := b.T(kit.Either(inPlay, "hulk.falls", "hulk.arrives"), "figure", b.T("hulk.figure."+l.name))
			options = append(options, dealer.Option(label, "", verbFigure.With(figureArgs{l.name, string(kit.Either(inPlay, hulk.Dead, hulk.InPlay))})))
		}
	}
	return options
}

func markFigure(p player, a figureArgs) (table.Action, error) {
	f := p.view.Forces
	var err error
	switch hulk.Figure(a.Figure) {
	case hulk.Sergeant:
		f.Sergeants, err = strconv.Atoi(a.Becomes)
	case hulk.Captain:
		f.Captains, err = strconv.Atoi(a.Becomes)
	}
	for _, l := range lords(&f) {
		if l.name == a.Figure {
			*l.presence = hulk.Presence(a.Becomes)
		}
	}
	return hulk.SetForces{Forces: f}, kit.Either[error](err == nil, nil, table.ErrStale)
}

func markPsyker(p player, a psykerArgs) (table.Action, error) {
	psyker := p.psyker(a.Psyker)
	return hulk.SetPsi{Psyker: psyker.ID, Psi: psyker.Psi, Dead: a.Dead}, nil
}

func lowerCounter(p player, a counterArgs) (table.Action, error) {
	i := a.Index
	if i < 0 || i >= len(p.view.Counters) {
		return nil, table.ErrStale
	}
	return hulk.SetCounter{Name: p.view.Counters[i].Name, Value: p.view.Counters[i].Value - 1}, nil
}
