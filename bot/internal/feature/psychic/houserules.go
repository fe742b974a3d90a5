package psychic

import (
	"slices"
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

const verbSwitch dealer.Verb[switchArgs] = "switch"

type switchArgs struct {
	Switch psychic.HouseRules
	On     bool
}

const presetRulebook, presetReference = "rulebook", "reference"

func presetParam(into *string) dealer.Param {
	return dealer.OneOf("rules", "preset", into, presetRulebook, presetReference)
}

func presetNamed(name string) psychic.HouseRules {
	return kit.Either(name == presetReference, psychic.Reference, psychic.Rulebook)
}

func rulesCommand() dealer.Route {
	return dealer.Command[string]{
		Name: "game rules", Options: func(preset *string) []dealer.Param { return []dealer.Param{presetParam(preset), dealer.Side()} },
		Handler: writes(func(p player, preset string) (render.Screen, error) {
			if preset != "" {
				return p.changeRules(psychic.UsePreset(presetNamed(preset)))
			}
			return p.rulesScreen(), nil
		}),
	}
}

func flipSwitch(p player, a switchArgs) (render.Screen, error) {
	return p.changeRules(kit.Either(a.On, psychic.ChangeRules{On: a.Switch}, psychic.ChangeRules{Off: a.Switch}))
}

func (p player) changeRules(change psychic.ChangeRules) (render.Screen, error) {
	if err := p.req.Do(change); err != nil {
		return render.Screen{}, err
	}
	if p = playerAt(p.req); p.Proposal != nil {
		return p.req.Panel()
	}
	return p.rulesScreen(), nil
}

// allSwitches is H1 to H7, two sets, H8, and one for each special card.
func allSwitches() []psychic.HouseRules {
	all := append(psychic.Switches(), psychic.DaemonsOnSix)
	for _, card := range cards.Warps() {
		if s := psychic.Without(card); s != 0 {
			all = append(all, s)
		}
	}
	return all
}

func (h private) rulesScreen() render.Screen {
	rules, dealt := h.view.Rules, h.view.Stage != psychic.StageSetup
	s := render.Say(h.T("status.settings", "dice", h.view.Flux, "rules", h.preset(rules)))
	var options []discord.Option
	for _, sw := range allSwitches() {
		on := rules.Has(sw)
		if on || len(sw.LeftOut()) == 0 {
			s.Lines = append(s.Lines, "- "+h.rule(sw, on))
		}
		if !dealt || sw.Column() != 0 || sw == psychic.DaemonsOnSix {
			options = append(options, dealer.Option(h.rule(sw, !on), "", verbSwitch.With(switchArgs{sw, !on})))
		}
	}
	if h.view.Fixed {
		s.Foot = h.say("refusal.rules.fixed")
		return s
	}
	s.Foot = h.say(kit.Either(dealt, "ask.rules-dealt", "ask.rules"))
	s.Menus = []render.Menu{h.For(h.own.Side).Menu(h.T("menu.rules"), options)}
	s.Row(game.BackButton(h.GameView, h.own.Side))
	return s
}

// rule says what one switch means, on or off.
func (v wording) rule(s psychic.HouseRules, on bool) string {
	position := kit.Either(on, "on", "off")
	if out := s.LeftOut(); len(out) > 0 {
		return v.T("switch.without."+position, "card", v.warp(out[0]))
	}
	if s == psychic.DaemonsOnSix {
		return v.T(kit.Either(on, "casting.on-six.on", "casting.on-six.off"))
	}
	if s == psychic.TwoSets {
		return v.T("switch.two-sets." + position)
	}
	return v.T("switch.h" + strconv.Itoa(1+slices.Index(psychic.Switches(), s)) + "." + position)
}

func (v wording) ruleChanges(was, now psychic.HouseRules) []string {
	var lines []string
	for _, s := range allSwitches() {
		if was.Has(s) != now.Has(s) {
			lines = append(lines, "- "+v.rule(s, now.Has(s)))
		}
	}
	return lines
}

func (v wording) preset(rules psychic.HouseRules) string {
	switch rules {
	case psychic.Rulebook:
		return v.T("rules.rulebook")
	case psychic.Reference:
		return v.T("rules.reference")
	}
	return v.T("rules.house")
}
