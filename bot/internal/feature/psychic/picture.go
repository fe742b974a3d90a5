package psychic

import (
	"strings"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

func (v wording) warpFace(card cards.Warp, copies int) picture.Card {
	return cardtext.WarpFace(v.Printer, card, copies)
}

func (b public) powerFace(id cards.ID, values psychic.Values) picture.Card {
	face := cardtext.PowerFace(b.Printer, b.view.Cards, id, values)
	if power, fixed := b.view.FixedPower(id); fixed {
		face.Emblem, face.Title, face.Kind = string(id), text.Plain(b.name(power.Name)), b.T("casting.fixed")
	}
	face.Photo = b.known.Photo(id)
	return face
}

// Picture is the card that a public fact lays on the table, if any.
func (b public) Picture(fact table.Fact) *render.Picture {
	var card cards.Warp
	switch f := fact.(type) {
	case psychic.PowerCast:
		return single(b.powerFace(f.Power.Card, f.Values), b.T("picture.power", "power", b.name(f.Power.Name), "details", commas(b.values(f.Values))))
	case psychic.NullifyRolled:
		card = cards.Nullify
	case psychic.DestroyPlayed:
		card = cards.DestroyPower
	case psychic.Reflected:
		card = cards.Reflection
	case psychic.DaemonsAttacked:
		card = cards.DaemonicAttack
	case psychic.Drained:
		card = cards.EnergyDrain
	case psychic.Duelled:
		card = cards.PsychicDuel
	default:
		return nil
	}
	return single(b.warpFace(card, 1), b.T("picture.warp", "card", b.warp(card)))
}

func single(card picture.Card, alt string) *render.Picture {
	return &render.Picture{Picture: picture.Picture{Groups: []picture.Group{{Cards: []picture.Card{card}}}}, Alt: alt}
}

// handPicture shows a side's warp cards, and as many of its psykers' powers as fit.
// There is none between phases: that panel is left behind by the next, and its
// picture would outlive the cards.
func (h private) handPicture() *render.Picture {
	if h.view.Stage == psychic.StageBetween {
		return nil
	}
	var p render.Picture
	var alt []string
	room := picture.MaxCards
	add := func(title, says string, faces []picture.Card) {
		if len(faces) > 0 && len(faces) <= room {
			p.Groups, alt = append(p.Groups, picture.Group{Title: title, Cards: faces}), append(alt, says)
			room -= len(faces)
		}
	}
	add(h.T("picture.hand"), h.T("hand.open", "cards", h.pile(h.own.Hand)),
		kit.Each(kit.Only(cards.Warps(), h.own.Hand.Has), func(card cards.Warp) picture.Card { return h.warpFace(card, h.own.Hand.Count(card)) }))
	for _, psyker := range h.view.Psykers[h.own.Side] {
		if psyker.State == psychic.Dead {
			continue
		}
		held := h.powersOf(psyker.ID)
		names := kit.Each(held, func(power psychic.PowerView) string { return h.name(power.Name) })
		add(text.Plain(h.psyker(psyker.PsykerRef)), h.T("picture.holds", "psyker", text.User(psyker.Name), "powers", h.List(names)), kit.Each(held, h.heldFace))
	}
	if p.Alt = strings.Join(alt, " "); len(alt) == 0 {
		return nil
	}
	return &p
}

func (h private) heldFace(power psychic.PowerView) picture.Card {
	face := h.powerFace(power.Card, power.Values)
	switch {
	case power.InPlay:
		face.Mark = h.T("picture.in-play")
	case power.Used:
		face.Mark, face.Spent = h.T("picture.used"), true
	}
	return face
}
