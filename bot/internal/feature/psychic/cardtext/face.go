package cardtext

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

// WarpFace is a warp card to be drawn.
func WarpFace(p text.Printer, card cards.Warp, copies int) picture.Card {
	return picture.Card{
		Emblem: card.String(), Warp: true, Title: Warp(p, card), Kind: p.T("picture.warp-card"), Copies: copies,
		Mark: kit.Either(card.Kept(), p.T("picture.keep"), ""),
	}
}

// PowerFace is a power to be drawn.
func PowerFace(p text.Printer, set *cards.Set, id cards.ID, values psychic.Values) picture.Card {
	data, _ := set.Card(id)
	deck, _ := set.Discipline(data.Discipline)
	face := picture.Card{
		Emblem: string(deck.ID), Title: text.Plain(Name(p, data.Name)), Kind: text.Plain(Name(p, deck.Name)),
		CostMin: values.Cost.Min, CostMax: values.Cost.Max, Free: values.Free,
	}
	if data.Range > 0 {
		face.Range = p.Distance(data.Range)
	}
	if values.Duration != "" {
		face.Duration = p.T("duration." + string(values.Duration))
	}
	return face
}

// Large is a picture of one card with some paragraphs on it, large enough to read.
func Large(face picture.Card, paragraphs ...string) *render.Picture {
	face.Text = strings.Join(kit.Each(paragraphs, text.Plain), "\n")
	return &render.Picture{
		Picture: picture.Picture{Groups: []picture.Group{{Cards: []picture.Card{face}}}},
		Alt:     strings.Join(slices.Concat([]string{text.User(face.Title) + "."}, paragraphs), " "),
	}
}

// Confirmed is the values of a card that nobody has to declare (K1).
func Confirmed(c cards.Card) psychic.Values {
	return psychic.Values{Cost: c.Cost, Free: c.Free, Duration: kit.Either(c.DurationConfirmed, c.Duration, "")}
}
