package hulk

import (
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	// verbDraw takes how many blips can still be drawn, so that a second tap draws
	// none, then how many to draw, or 0 for an ambush blip.
	verbDraw dealer.Verb = "hulk-draw"
	// verbConvert takes a blip, and may take the figure that it is revealed as.
	verbConvert dealer.Verb = "hulk-convert"
	// verbRemove takes a blip.
	verbRemove dealer.Verb = "hulk-remove"
)

// usualDraw is the most blips that a menu offers to draw.
const usualDraw = 6

func blipsCommand() dealer.Command {
	return dealer.Command{
		Name: "hulk blips", Seated: true, Options: []dealer.Param{dealer.Number("count", 1, hulk.MaxBlips), dealer.Flag("ambush")},
		Handler: dealer.PlaysAs(playerAt, func(p player) (table.Action, error) {
			p.actFor(hulk.Genestealers)
			return hulk.DrawBlips{Count: p.sitting.Number("count", 1), Ambush: p.sitting.Flag("ambush")}, nil
		}),
	}
}

// actFor lets someone who plays both sides act for the one that can.
func (p player) actFor(side table.Side) {
	if p.Practice {
		p.sitting.Side = side
	}
}

func (b board) drawButton() discord.Button {
	return b.For(hulk.Genestealers).Button(b.T("hulk.draw", "count", 1), verbDraw.With(b.view.Bag, 1))
}

func (b board) drawOptions() []discord.Option {
	var options []discord.Option
	for n := 1; n <= min(usualDraw, b.view.Bag); n++ {
		options = append(options, dealer.Option(b.T("hulk.draw", "count", n), "", verbDraw.With(b.view.Bag, n)))
	}
	if b.view.Ambush {
		options = append(options, dealer.Option(b.T("hulk.draw-ambush"), b.T("hulk.ambush-replaces"), verbDraw.With(b.view.Bag, 0)))
	}
	return options
}

func draw(p player) (table.Action, error) {
	if p.sitting.Arg(0) != p.view.Bag {
		return nil, table.ErrStale
	}
	return hulk.DrawBlips{Count: max(p.sitting.Arg(1), 1), Ambush: p.sitting.Arg(1) == 0}, nil
}

func (h hand) convertOptions() []discord.Option {
	var options, killed []discord.Option
	for _, b := range h.own.Blips {
		holds := kit.Either(b.Ambush, h.T("hulk.ambush-converts", "token", h.token(b.Face)), h.token(b.Face))
		options = append(options, dealer.Option(h.T("hulk.convert", "number", b.Number), holds, verbConvert.With(b.Number)))
		if b.Lord != "" {
			label := h.T("hulk.convert-as", "number", b.Number, "figure", h.T("hulk.figure."+string(b.Lord)))
			options = append(options, dealer.Option(label, "", verbConvert.With(b.Number, b.Lord)))
		}
		killed = append(killed, dealer.Option(h.T("hulk.killed", "number", b.Number), "", verbRemove.With(b.Number)))
	}
	return append(options, killed...)
}

func (b board) sightOptions() []discord.Option {
	var seen, killed []discord.Option
	for _, blip := range b.view.Blips {
		seen = append(seen, dealer.Option(b.T("hulk.sees", "number", blip.Number), b.T("option-label.needs-consent"), verbConvert.With(blip.Number)))
		killed = append(killed, dealer.Option(b.T("hulk.killed", "number", blip.Number), b.T("option-label.needs-consent"), verbRemove.With(blip.Number)))
	}
	return append(seen, killed...)
}

func convert(p player) (table.Action, error) {
	return hulk.Convert{Number: p.sitting.Arg(0), As: hulk.Figure(p.sitting.Word(1))}, nil
}

func remove(p player) (table.Action, error) { return hulk.RemoveBlip{Number: p.sitting.Arg(0)}, nil }

// standardWeapon is what a hybrid carries unless the mission says otherwise (S4).
func standardWeapon(hybrid int) string {
	weapons := []string{"autocannon", "beamer", "missiles", "autocannon", "lascannon", "missiles"}
	if hybrid >= len(weapons) {
		return "basic"
	}
	return weapons[hybrid]
}

func (v voice) token(f hulk.Face) string {
	if n, err := strconv.Atoi(string(f.Token)); err == nil {
		return v.T("hulk.genestealers", "count", n)
	}
	if i, hybrid := f.Token.Hybrid(); hybrid {
		return v.T("hulk.hybrid", "letter", f.Token, "weapon", kit.Either(f.Weapon == "", v.T("hulk.weapon."+standardWeapon(i)), text.User(f.Weapon)))
	}
	return v.T("hulk.token." + string(f.Token))
}

func (v voice) face(f hulk.Face) string {
	return v.T("hulk.face", "number", v.blipNumbers([]hulk.Blip{f.Blip}), "token", v.token(f))
}

func (v voice) tellBlip(fact table.Fact) []string {
	switch f := fact.(type) {
	case hulk.BlipsDrawn:
		lines := v.say("hulk.told.drawn", "count", len(f.Blips), "blips", v.blipNumbers(f.Blips))
		if f.Refilled {
			lines = append(lines, v.T("hulk.told.refilled"))
		}
		return lines
	case hulk.BlipsSeen:
		if v.Hindsight {
			return kit.Each(f.Faces, v.face)
		}
	case hulk.BlipAsked:
		return v.say(kit.Either(f.Killed, "hulk.told.kill-asked", "hulk.told.sight-asked"), "number", f.Number)
	case hulk.Converted:
		what := v.token(f.Face)
		if f.As != "" {
			what = v.T("hulk.figure." + string(f.As))
		}
		return v.say("hulk.told.converted", "number", f.Number, "what", what)
	case hulk.BlipRemoved:
		return v.say("hulk.told.removed", "number", f.Number)
	}
	return nil
}
