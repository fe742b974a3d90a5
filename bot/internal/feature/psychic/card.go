package psychic

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const verbCard dealer.Verb[cardArgs] = "card"

// cardArgs is a power or a warp card. With neither, the reader is asked.
type cardArgs struct {
	Power psychic.PowerID
	Warp  cards.Warp `call:"omitempty"`
}

func (h private) cardButton() discord.Button {
	return h.For(h.own.Side).Button(h.T("summary.card"), verbCard.Call())
}

// readable lists the powers that the side may see: its own, the public ones, and those
// that it has been shown.
func (h private) readable() []psychic.PowerView {
	powers := slices.Clone(h.own.Powers)
	for _, psyker := range slices.Concat(h.view.Psykers[:]...) {
		powers = append(powers, psyker.Known...)
	}
	for _, seen := range h.own.Seen {
		card, _ := h.view.Cards.Card(seen.Card)
		powers = append(powers, psychic.PowerView{PowerRef: seen, Data: card, Values: cardtext.Confirmed(card)})
	}
	return powers
}

// cardOptions offers each card once, but for the one that is shown.
func (h private) cardOptions(shown cards.ID, shownWarp cards.Warp) (powers, warps []discord.Option) {
	listed := map[cards.ID]bool{shown: true}
	for _, p := range h.readable() {
		if !listed[p.Card] {
			listed[p.Card] = true
			label := kit.Either(p.Psyker.Side == h.own.Side, h.name(p.Name), h.whose(p.PowerRef))
			powers = append(powers, dealer.Option(label, "", verbCard.With(cardArgs{Power: p.ID})))
		}
	}
	for _, card := range cards.Warps() {
		if h.own.Hand.Has(card) && card != shownWarp {
			warps = append(warps, dealer.Option(h.warp(card), "", verbCard.With(cardArgs{Warp: card})))
		}
	}
	return powers, warps
}

// showCard opens on the card being cast, if there is one. A hidden card gets the same
// refusal as one that does not exist.
func showCard(p player, a cardArgs) (render.Screen, error) {
	if a == (cardArgs{}) && p.view.Cast != nil {
		a.Power = p.view.Cast.Power.ID
	}
	c, back, readable := p.For(p.own.Side), game.BackButton(p.GameView, p.own.Side), p.readable()
	var s render.Screen
	var shown cards.ID
	switch i := slices.IndexFunc(readable, func(v psychic.PowerView) bool { return v.ID == a.Power }); {
	case a == cardArgs{}:
		powers, warps := p.cardOptions("", 0)
		s = fit(c, questionRows, choices{menu: p.T("summary.powers"), options: powers}, choices{menu: p.T("summary.warp-cards"), options: warps})
		s.Lines = p.say(kit.Either(len(powers)+len(warps) > 0, "summary.which", "summary.no-card"))
		s.Row(back)
		return s, nil
	case i >= 0:
		s, shown = p.powerPage(readable[i]), readable[i].Card
		write := c.Button(p.T("summary.write"), deck.NoteCall(shown))
		s.Row(kit.Either(isCard(readable[i]), []discord.Button{back, write}, []discord.Button{back})...)
	case p.own.Hand.Has(a.Warp):
		s = deck.WarpPage(p.Printer, a.Warp)
		s.Row(back)
	default:
		return s, table.ErrStale
	}
	s.Menus = []render.Menu{c.Menu(p.T("summary.another"), slices.Concat(p.cardOptions(shown, a.Warp)))}
	return s, nil
}

func (h private) powerPage(p psychic.PowerView) render.Screen {
	force := cardtext.Uncast
	if cast := h.view.Cast; cast != nil && cast.Power.ID == p.ID {
		force = cast.Level
	}
	a := h.account(p.Card, p.Values, force)
	paragraphs := a.notes
	if a.summary != "" || len(a.notes) == 0 {
		paragraphs = slices.Insert(paragraphs, 0, cmp.Or(a.summary, h.T("summary.see-printed")))
	}
	title := strings.Join(append([]string{h.power(p.PowerRef)}, a.values...), dot)
	return render.Screen{Lines: append([]string{title}, paragraphs...), Picture: cardtext.Large(h.powerFace(p.Card, p.Values), paragraphs...)}
}
