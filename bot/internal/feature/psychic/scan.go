package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	// verbInRange takes any number of psykers.
	verbInRange dealer.Verb = "in-range"
	// verbToughness takes a Toughness, and verbScream that and a Leadership.
	verbToughness dealer.Verb = "toughness"
	verbScream    dealer.Verb = "scream"
)

// running asks the defender what Scan or Psychic Scream needs to know (T5). It is
// all public, so the post and the panel have the same controls.
func (b board) running(side table.Side) render.Screen {
	var s render.Screen
	c := b.Prompt(side)
	if scream := b.view.Scream; scream != nil {
		s.Lines = b.say("ask.toughness", "psyker", b.psyker(scream.Psyker))
		s.Menus = []render.Menu{c.Menu(b.T("menu.toughness"), b.characteristics("option-label.toughness", verbToughness.With()))}
		if last := scream.Last; last != (psychic.Nerve{}) {
			label := b.T("button.same-nerve", "toughness", last.Toughness, "leadership", last.Leadership)
			s.Row(c.Styled(discord.Primary, label, verbScream.With(last.Toughness, last.Leadership)))
		}
		return s
	}
	options := kit.Each(kit.Only(b.view.Psykers[side], psychic.PsykerView.OnTable), func(p psychic.PsykerView) discord.Option {
		return dealer.Option(text.User(p.Name), "", dealer.Call("").With(p.ID))
	})
	s.Lines = b.say("ask.in-range", "power", b.power(b.view.Cast.Power))
	if card, _ := b.view.Cards.Card(b.view.Cast.Power.Card); card.Range > 0 {
		s.Lines[0] += " " + b.T("ask.its-range", "distance", b.distance(card.Range))
	}
	s.Menus = []render.Menu{c.Checklist(b.T("menu.in-range"), verbInRange.With(), options)}
	s.Row(c.Button(b.T("button.none-in-range"), verbInRange.With()))
	return s
}

func (b board) characteristics(label string, call dealer.Call) []discord.Option {
	var options []discord.Option
	for n := 1; n <= psychic.MaxCharacteristic; n++ {
		options = append(options, dealer.Option(b.T(label, "value", n), "", call.With(n)))
	}
	return options
}

func inRange(p player) (table.Action, error) {
	var a psychic.MarkInRange
	for i := range p.sitting.Args() {
		a.Psykers = append(a.Psykers, psychic.PsykerID(p.sitting.Arg(i)))
	}
	return a, nil
}

func leadershipMenu(p player) (render.Screen, error) {
	if p.view.Scream == nil {
		return render.Screen{}, table.ErrStale
	}
	toughness := p.sitting.Arg(0)
	return p.submenu(p.T("ask.leadership", "psyker", p.psyker(p.view.Scream.Psyker), "toughness", toughness),
		p.Prompt(p.own.Side).Menu(p.T("menu.leadership"), p.characteristics("option-label.leadership", verbScream.With(toughness)))), nil
}

func faceScream(p player) (table.Action, error) {
	return psychic.FaceScream{Nerve: psychic.Nerve{Toughness: p.sitting.Arg(0), Leadership: p.sitting.Arg(1)}}, nil
}

func (v voice) tellScan(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.RangeMarked:
		if len(f.Psykers) == 0 {
			return v.say("told.none-in-range", "side", v.SideName(f.Side))
		}
		lines := v.say("told.marked-in-range", "psykers", v.List(kit.Each(f.Psykers, v.psyker)))
		if f.Scanned {
			lines = append(lines, v.T("told.scanned", "side", v.SideName(f.Side.Other()), "other", v.SideName(f.Side)))
		}
		return lines
	case psychic.ScreamRolled:
		return v.say(kit.Either(f.Total > min(f.Toughness, f.Leadership), "told.scream-hurts", "told.scream-fails"),
			"psyker", v.psyker(f.Psyker), "sum", sum(f.Dice, f.Total), "toughness", f.Toughness, "leadership", f.Leadership)
	}
	return nil
}
