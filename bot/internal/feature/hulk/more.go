package hulk

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbMore dealer.Verb = "hulk-more"
	// verbFigure takes a figure, then its number or its presence.
	verbFigure dealer.Verb = "hulk-figure"
	// verbPsyker takes a psyker, and 1 for dead or 0 for alive.
	verbPsyker dealer.Verb = "hulk-psyker"
	// verbCounter takes a counter's place in the list.
	verbCounter dealer.Verb = "hulk-counter"
)

// lord is one of the Genestealer side's unique figures.
type lord struct {
	name     string
	presence *hulk.Presence
}

func lords(f *hulk.Forces) []lord {
	return []lord{{string(hulk.Broodlord), &f.Broodlord}, {string(hulk.Patriarch), &f.Patriarch}, {"magus", &f.Magus}}
}

func counterCommand() dealer.Command {
	return dealer.Command{
		Name: "hulk counter", Seated: true,
		Options: []dealer.Param{dealer.Text("name", table.MaxName).Needed(), dealer.Number("value", 0, hulk.MaxCount)},
		Handler: dealer.Plays(func(s *dealer.Sitting) (table.Action, error) {
			return hulk.SetCounter{Name: s.Line("name"), Value: s.Number("value", 0), Remove: s.Option("value") == ""}, nil
		}),
	}
}

// moreMenu holds what the board decides: losses to shooting, arrivals, and counters.
func moreMenu(p player) (render.Screen, error) {
	side := p.own.Side
	var counters []discord.Option
	for i, c := range p.view.Counters {
		if c.Side == side && c.Value > 0 {
			counters = append(counters, dealer.Option(p.T("hulk.lower", "name", text.User(c.Name), "was", c.Value, "value", c.Value-1), "", verbCounter.With(i)))
		}
	}
	figures := kit.Either(side == hulk.Marines, p.marineOptions, p.lordOptions)()
	s := p.submenu(p.T("hulk.ask.more"), p.Once(side).Menu(p.T("hulk.menu.counters"), counters), p.Once(side).Menu(p.T("hulk.menu.figures"), figures))
	s.Buttons[0] = append(s.Buttons[0], p.UndoButton(side))
	return s, nil
}

func (b board) marineOptions() []discord.Option {
	var options []discord.Option
	for _, leader := range []struct {
		figure hulk.Figure
		n      int
	}{{hulk.Sergeant, b.view.Forces.Sergeants}, {hulk.Captain, b.view.Forces.Captains}} {
		name := b.fighter(hulk.Fighter{Figure: leader.figure})
		if leader.n > 0 {
			options = append(options, dealer.Option(b.T("hulk.falls", "figure", name), "", verbFigure.With(leader.figure, leader.n-1)))
		}
		options = append(options, dealer.Option(b.T("hulk.arrives", "figure", name), "", verbFigure.With(leader.figure, leader.n+1)))
	}
	for _, p := range b.view.Psykers {
		if p.Figure.Side() == hulk.Marines {
			label := b.T(kit.Either(p.Dead, "hulk.arrives", "hulk.falls"), "figure", b.named(p))
			options = append(options, dealer.Option(label, "", verbPsyker.With(p.ID, kit.Either(p.Dead, 0, 1))))
		}
	}
	return options
}

func (b board) lordOptions() []discord.Option {
	var options []discord.Option
	m := b.view.Mission
	for i, l := range lords(&b.view.Forces) {
		if inPlay := *l.presence == hulk.InPlay; []bool{m.Broodlord, m.Patriarch, m.Magus}[i] {
			label := b.T(kit.Either(inPlay, "hulk.falls", "hulk.arrives"), "figure", b.T("hulk.figure."+l.name))
			options = append(options, dealer.Option(label, "", verbFigure.With(l.name, kit.Either(inPlay, hulk.Dead, hulk.InPlay))))
		}
	}
	return options
}

func markFigure(p player) (table.Action, error) {
	s, f := p.sitting, p.view.Forces
	switch hulk.Figure(s.Word(0)) {
	case hulk.Sergeant:
		f.Sergeants = s.Arg(1)
	case hulk.Captain:
		f.Captains = s.Arg(1)
	}
	for _, l := range lords(&f) {
		if l.name == s.Word(0) {
			*l.presence = hulk.Presence(s.Word(1))
		}
	}
	return hulk.SetForces{Forces: f}, nil
}

func markPsyker(p player) (table.Action, error) {
	psyker := p.psyker(hulk.PsykerID(p.sitting.Arg(0)))
	return hulk.SetPsi{Psyker: psyker.ID, Psi: psyker.Psi, Dead: p.sitting.Arg(1) == 1}, nil
}

func lowerCounter(p player) (table.Action, error) {
	i := p.sitting.Arg(0)
	if i < 0 || i >= len(p.view.Counters) {
		return nil, table.ErrStale
	}
	return hulk.SetCounter{Name: p.view.Counters[i].Name, Value: p.view.Counters[i].Value - 1}, nil
}
