package hulk

import (
	"slices"
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbDraw    dealer.Verb[drawArgs]        = "hulk-draw"
	verbConvert dealer.Verb[convertArgs]     = "hulk-convert"
	verbRemove  dealer.Verb[hulk.RemoveBlip] = "hulk-remove"
)

// drawArgs has the blips left in the Bag, so that a second tap draws none. A Count
// of 0 is an ambush blip.
type drawArgs struct{ Bag, Count int }

type convertArgs struct {
	Blip int
	As   hulk.Figure `call:"omitempty"`
}

// usualDraw is the most blips that a panel offers to draw.
const usualDraw = 6

func blipsCommand() dealer.Route {
	return dealer.Command[hulk.DrawBlips]{
		Name: "hulk blips",
		Options: func(a *hulk.DrawBlips) []dealer.Param {
			a.Count = 1
			return []dealer.Param{dealer.Number("count", &a.Count, 1, hulk.MaxBlips), dealer.Flag("ambush", &a.Ambush), dealer.Side()}
		},
		Handler: plays(func(p player, a hulk.DrawBlips) (table.Action, error) {
			p.req.ActFor(hulk.Genestealers)
			return a, nil
		}),
	}
}

// drawButtons is Draw 1 blip, unless the mission has drawn all that is due.
func (b public) drawButtons() []discord.Button {
	options := b.drawOptions()
	return buttons(b.For(hulk.Genestealers), options[:min(len(options), 1)])
}

func (b public) drawOptions() []discord.Option {
	var options []discord.Option
	for n := 1; n <= min(usualDraw, b.view.Draws); n++ {
		options = append(options, dealer.Option(b.T("hulk.draw", "count", n), "", verbDraw.With(drawArgs{b.view.Bag, n})))
	}
	if b.view.Ambush {
		options = append(options, dealer.Option(b.T("hulk.draw-ambush"), "", verbDraw.With(drawArgs{b.view.Bag, 0})))
	}
	return options
}

func draw(p player, a drawArgs) (table.Action, error) {
	if a.Bag != p.view.Bag {
		return nil, table.ErrStale
	}
	return hulk.DrawBlips{Count: max(a.Count, 1), Ambush: a.Count == 0}, nil
}

// lordReveals offers each blip that could be the Broodlord or the Patriarch.
func (h private) lordReveals() []discord.Option {
	var options []discord.Option
	for _, b := range h.own.Blips {
		if b.Lord != "" {
			label := h.T("hulk.convert-as", "number", b.Number, "figure", h.T("hulk.figure."+string(b.Lord)))
			options = append(options, dealer.Option(label, "", verbConvert.With(convertArgs{b.Number, b.Lord})))
		}
	}
	return options
}

func convertCall(number int) dealer.Call { return verbConvert.With(convertArgs{Blip: number}) }

// blipOptions offers one call for each blip on the board.
func (b public) blipOptions(label string, call func(number int) dealer.Call) []discord.Option {
	return kit.Each(b.view.Blips, func(blip hulk.Blip) discord.Option {
		return dealer.Option(b.T(label, "number", blip.Number), "", call(blip.Number))
	})
}

func (b public) blipButtons(side table.Side) []discord.Button {
	if len(b.view.Blips) == 0 {
		return nil
	}
	return []discord.Button{b.askButton(b.For(side), kit.Either(side == hulk.Marines, askSeen, askConvert)), b.askButton(b.For(side), askKilled)}
}

func convert(p player, a convertArgs) (table.Action, error) {
	if claim, open := p.claim(a.Blip); open && a.As == "" {
		claim.Seen = append(claim.Seen, a.Blip)
		return claim, nil
	}
	return hulk.Convert{Number: a.Blip, As: a.As}, nil
}

func removeBlip(p player, a hulk.RemoveBlip) (table.Action, error) {
	if claim, open := p.claim(a.Number); open {
		claim.Killed = append(claim.Killed, a.Number)
		return claim, nil
	}
	return a, nil
}

// claim is what the Marines are waiting to have agreed of blips other than one. A
// further claim adds to it, since a new request would replace it.
func (h private) claim(except int) (claim hulk.ClaimBlips, open bool) {
	if h.Proposal == nil || h.own.Side != hulk.Marines {
		return claim, false
	}
	switch f := h.Proposal.Request.(type) {
	case hulk.BlipAsked:
		*kit.Either(f.Killed, &claim.Killed, &claim.Seen) = []int{f.Number}
	case hulk.BlipsAsked:
		claim.Seen, claim.Killed = f.Seen, f.Killed
	}
	other := func(number int) bool { return number != except }
	claim.Seen, claim.Killed = kit.Only(claim.Seen, other), kit.Only(claim.Killed, other)
	return claim, len(claim.Seen)+len(claim.Killed) > 0
}

func (b public) removalOptions() []discord.Option {
	return b.blipOptions("hulk.blip-killed", func(n int) dealer.Call { return verbRemove.With(hulk.RemoveBlip{Number: n}) })
}

// furtherKills offers the other blips, while a claim that some are killed is open.
func (h private) furtherKills() []discord.Button {
	claim, _ := h.claim(0)
	var options []discord.Option
	for i, o := range h.removalOptions() {
		if len(claim.Killed) > 0 && !slices.Contains(claim.Killed, h.view.Blips[i].Number) {
			options = append(options, o)
		}
	}
	return buttons(h.For(hulk.Marines), options[:min(len(options), perRow)])
}

// standardWeapon is what a hybrid carries unless the mission says otherwise (S4).
func standardWeapon(hybrid int) string {
	weapons := []string{"autocannon", "beamer", "missiles", "autocannon", "lascannon", "missiles"}
	if hybrid >= len(weapons) {
		return "basic"
	}
	return weapons[hybrid]
}

func (v wording) token(f hulk.Face) string {
	if n, err := strconv.Atoi(string(f.Token)); err == nil {
		return v.T("hulk.genestealers", "count", n)
	}
	if i, hybrid := f.Token.Hybrid(); hybrid {
		return v.T("hulk.hybrid", "letter", f.Token, "weapon", kit.Either(f.Weapon == "", v.T("hulk.weapon."+standardWeapon(i)), text.User(f.Weapon)))
	}
	return v.T("hulk.token." + string(f.Token))
}

func (v wording) face(f hulk.Face) string {
	return v.T("hulk.face", "number", v.blipNumbers([]hulk.Blip{f.Blip}), "token", v.token(f))
}

func (v wording) claimed(id string, blips []int) []string {
	if len(blips) == 0 {
		return nil
	}
	return v.say(id, "count", len(blips), "numbers", v.List(kit.Each(blips, strconv.Itoa)))
}

func (v wording) tellBlip(fact table.Fact) []string {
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
		return v.claimed(kit.Either(f.Killed, "hulk.told.kills-asked", "hulk.told.sights-asked"), []int{f.Number})
	case hulk.BlipsAsked:
		return slices.Concat(v.claimed("hulk.told.sights-asked", f.Seen), v.claimed("hulk.told.kills-asked", f.Killed))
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
