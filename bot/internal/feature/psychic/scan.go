package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbInRange   dealer.Verb[psychic.MarkInRange] = "in-range"
	verbToughness dealer.Verb[toughnessArgs]       = "toughness"
	verbScream    dealer.Verb[psychic.FaceScream]  = "scream"
)

type toughnessArgs struct{ Toughness int }

// rangeQuestion asks the defender what Scan or Psychic Scream needs to know (T5).
func (b public) rangeQuestion() string {
	question := b.T("ask.in-range", "power", b.power(b.view.Cast.Power))
	if card, _ := b.view.Cards.Card(b.view.Cast.Power.Card); card.Range > 0 {
		question += " " + b.T("ask.its-range", "distance", b.distance(card.Range))
	}
	return question
}

// rangeControls are all public, so the post and the panel have the same.
func (b public) rangeControls(side table.Side) render.Screen {
	c := b.Prompt(side)
	options := kit.Each(kit.Only(b.view.Psykers[side], func(p psychic.PsykerView) bool { return p.OnTable() && p.Mastery > 0 }), func(p psychic.PsykerView) discord.Option {
		return dealer.Option(text.User(p.Name), "", dealer.Args(p.ID))
	})
	s := render.Screen{Menus: []render.Menu{c.Checklist(b.T("menu.in-range"), verbInRange.Call(), options)}}
	s.Row(c.Button(b.T("button.none-in-range"), verbInRange.Call()))
	return s
}

func (b public) toughnessQuestion() string {
	return b.T("ask.toughness", "psyker", b.psyker(b.view.Scream.Psyker))
}

// sameNerve offers the values that were last given for the psyker, if any.
func (b public) sameNerve() choices {
	last := b.view.Scream.Last
	if last.Toughness == 0 || last.Leadership == 0 {
		return choices{}
	}
	label := b.T("button.same-nerve", "toughness", last.Toughness, "leadership", last.Leadership)
	return choices{label, discord.Primary, []discord.Option{dealer.Option(label, "", verbScream.With(psychic.FaceScream{Nerve: last}))}}
}

// knownFirst sets a characteristic's known value apart from the others, unless it is 0.
func knownFirst(menu string, all []discord.Option, known int) []choices {
	if known == 0 {
		return []choices{{menu: menu, options: all}}
	}
	return []choices{{menu, discord.Primary, all[known-1 : known]}, {menu: menu, options: slices.Concat(all[:known-1], all[known:])}}
}

// screaming asks for the Toughness on the panel alone: a pick on a post would not change it.
func (h private) screaming() render.Screen {
	last := h.view.Scream.Last
	values := knownFirst(h.T("menu.toughness"), h.characteristics("option-label.toughness", verbToughness.Call()), kit.Either(last.Leadership == 0, last.Toughness, 0))
	s := fit(h.Prompt(h.own.Side), playRows, append([]choices{h.sameNerve()}, values...)...)
	s.Head = []string{h.toughnessQuestion()}
	return s
}

// characteristics offers each value as the last argument of a call.
func (b public) characteristics(label string, call dealer.Call) []discord.Option {
	var options []discord.Option
	for n := 1; n <= psychic.MaxCharacteristic; n++ {
		options = append(options, dealer.Option(b.T(label, "value", n), "", call+dealer.Args(n)))
	}
	return options
}

func leadershipMenu(p player, a toughnessArgs) (render.Screen, error) {
	if p.view.Scream == nil {
		return render.Screen{}, table.ErrStale
	}
	values := knownFirst(p.T("menu.leadership"), p.characteristics("option-label.leadership", verbScream.Call()+dealer.Args(a)), p.view.Scream.Last.Leadership)
	return p.question(p.T("ask.leadership", "psyker", p.psyker(p.view.Scream.Psyker), "toughness", a.Toughness), values...), nil
}

func (v wording) tellScan(fact table.Fact) []string {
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
