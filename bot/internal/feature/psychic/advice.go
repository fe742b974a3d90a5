package psychic

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

// welcome is /help for someone with no game here.
func welcome(r *dealer.Request) render.Screen {
	s := render.Say(r.T("help.overview"))
	if r.InDM() {
		s.Foot = []string{r.T("help.practise-elsewhere")}
		return s
	}
	s.Row(dealer.Control{}.Styled(discord.Primary, r.T("help.practise"), r.CallTo("game new", game.OptionGuided)))
	return s
}

// Advice says what a side can do now, from what its panel offers.
func (h private) Advice() []string {
	switch stage := h.view.Stage; {
	case stage == psychic.StageSetup:
		return h.say(kit.Either(h.view.Fixed, "advice.setup-fixed", "advice.setup"))
	case !h.view.Asked[h.own.Side]:
		return h.say("advice.idle")
	case h.own.Moves != nil:
		casts := kit.Each(h.own.Moves.Casts, func(o psychic.CastOption) string { return h.power(o.Power.PowerRef) })
		lines := h.sayAny("advice.casts", slices.Compact(slices.Sorted(slices.Values(casts))))
		lines = append(lines, h.sayAny("advice.others", kit.Each(h.otherMoves(), func(o discord.Option) string { return strings.TrimSuffix(o.Label, "…") }))...)
		return append(lines, h.T("advice.move"))
	case h.own.Answers != nil:
		lines := kit.Each(h.own.Answers.Cards, func(card cards.Warp) string {
			return h.T("advice.card."+card.String(), "distance", h.distance(6))
		})
		return append(lines, h.T("advice.answer", "power", h.power(h.view.Cast.Power)))
	default:
		return h.say("advice." + string(stage))
	}
}

func (v wording) sayAny(id string, things []string) []string {
	if len(things) == 0 {
		return nil
	}
	return v.say(id, "things", v.List(things))
}
