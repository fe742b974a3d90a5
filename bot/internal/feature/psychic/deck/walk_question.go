package deck

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

const (
	// walkRow is as many buttons as a phone shows side by side.
	walkRow = 4
	// walkRows is the rows that a question has above its last.
	walkRows = 4
	// mostCardButtons is the most cards that get a button each.
	mostCardButtons = 3 * walkRow
)

func (w *walker) control() dealer.Control {
	if w.Own {
		return w.player.View.For(w.player.Side)
	}
	return dealer.Control{}
}

func (w *walker) step() step { return step{w.Own, w.Asked} }

// answerButton is marked so that it never takes the place of the one just tapped.
func (w *walker) answerButton(style discord.ButtonStyle, label string, call dealer.Call) discord.Button {
	b := w.control().Styled(style, label, call)
	b.Commits = true
	return b
}

func (w *walker) cardName(c cards.Card) string { return cardtext.Name(w.Printer, c.Name) }

// shown is the digest of the picture that goes with the present question, or "".
func (w *walker) shown() string {
	if w.Own && w.Card != "" {
		return w.known().Photo(w.Card)
	}
	p, _ := w.Tx.Photo(w.Server, kit.Either(w.Card == "", w.photo(w.Next), w.slot(w.Card))) // the question stands without it
	return p.Digest
}

// question asks what is next, over a message that has a picture already, or "".
func (w *walker) question(has string) (render.Screen, error) {
	var s render.Screen
	card, _ := w.set.Card(w.Card)
	var tools []discord.Button
	switch cost, _ := w.known().missing(card); {
	case w.Card == "":
		s = w.askCard()
		if !w.Own {
			tools = append(tools, w.control().Button(w.T("photos.other-name"), verbNameForm.With(w.step())))
		}
		tools = append(tools, w.control().Button(w.T("photos.turn"), verbTurn.With(w.step())))
	case cost:
		s = w.askCost(card)
	default:
		s = w.askDuration(card)
	}
	if w.Own {
		tools = append(tools, w.photoButton())
	}
	leave := w.control().Button(w.T("photos.later"), verbLater.Call())
	if w.Own {
		leave = game.BackButton(w.player.View, w.player.Side)
	}
	s.Row(append(tools, w.answerButton(discord.Danger, w.T("photos.skip"), verbSkip.With(w.step())), leave)...)
	w.illustrate(&s, has)
	return s.Avoid(w.Tap()), nil
}

// illustrate adds the picture: for the outbox to paint on a panel, or else as a file.
func (w *walker) illustrate(s *render.Screen, has string) {
	digest := w.shown()
	face := &render.Picture{Alt: w.T("photos.alt"), Picture: picture.Picture{Groups: []picture.Group{{Cards: []picture.Card{{Photo: digest}}}}}}
	switch {
	case digest == "":
	case w.Own:
		s.Picture = face
	case digest == has:
		s.KeepFiles = true
	default:
		s.Files = []discord.File{face.File(w.Tx.PhotoData(digest))}
	}
}

// askCard has buttons for the likely cards, and the others in a menu.
func (w *walker) askCard() render.Screen {
	s, hint := render.Say(w.T("photos.ask.card", "number", w.Next+1, "total", len(w.Hints))), w.Hints[w.Next]
	if hint != "" {
		s.Lines = append(s.Lines, w.T("photos.hint", "name", text.User(hint)))
	} else if w.Next == 0 && !w.Own {
		s.Foot = []string{w.T("photos.miscut")}
	}
	hinted := func(c cards.Card) bool {
		return text.Matches(c.Name.English, hint) && hint != "" || c.Name.French != "" && text.Matches(c.Name.French, hint) && hint != ""
	}
	left := w.unmatched()
	likely := kit.Only(left, hinted)
	if fresh := kit.Only(left, func(c cards.Card) bool { return !hinted(c) && !w.pictured(c) }); len(likely)+len(fresh) <= mostCardButtons {
		likely = append(likely, fresh...)
	}
	likely = likely[:min(len(likely), mostCardButtons)]
	all := w.set.Contents().Cards
	call := func(c cards.Card) dealer.Call { return verbMatch.With(matchArgs{w.step(), slices.Index(all, c)}) }
	for row := range slices.Chunk(likely, walkRow) {
		s.Row(kit.Each(row, func(c cards.Card) discord.Button {
			return w.answerButton(kit.Either(hinted(c), discord.Success, discord.Primary), w.cardName(c), call(c))
		})...)
	}
	others := kit.Only(left, func(c cards.Card) bool { return !slices.Contains(likely, c) })
	others = others[:min(len(others), (walkRows-len(s.Buttons))*render.MaxOptions)]
	s.Menus = []render.Menu{w.control().Menu(w.T("photos.menu.card"), kit.Each(others, func(c cards.Card) discord.Option {
		return dealer.Option(w.cardName(c), kit.Either(w.pictured(c), w.T("photos.replaces"), ""), call(c))
	}))}
	return s
}

// costs lists the fixed costs, and the ranges.
func costs() (fixed, ranges []cards.Cost) {
	for least := 1; least <= cards.MaxCost; least++ {
		fixed = append(fixed, cards.Cost{Min: least, Max: least})
		for most := least + 1; most <= cards.MaxCost; most++ {
			ranges = append(ranges, cards.Cost{Min: least, Max: most})
		}
	}
	return fixed, ranges
}

func (w *walker) askCost(card cards.Card) render.Screen {
	s := render.Say(w.T("photos.ask.cost", "card", w.cardName(card)))
	fixed, ranges := costs()
	call := func(c cards.Cost) dealer.Call { return verbValues.With(valueArgs{Step: w.step(), Cost: c}) }
	for row := range slices.Chunk(fixed, len(fixed)/2) {
		s.Row(kit.Each(row, func(c cards.Cost) discord.Button {
			return w.answerButton(discord.Primary, cardtext.Cost(w.Printer, c), call(c))
		})...)
	}
	s.Menus = []render.Menu{w.control().Menu(w.T("photos.menu.range"), kit.Each(ranges, func(c cards.Cost) discord.Option {
		return dealer.Option(cardtext.Cost(w.Printer, c), "", call(c))
	}))}
	if w.Own {
		s.Foot = []string{w.T("photos.private")}
	}
	return s
}

func (w *walker) askDuration(card cards.Card) render.Screen {
	s := render.Say(w.T("photos.ask.duration", "card", w.cardName(card)))
	s.Row(kit.Each(cards.Durations(), func(d cards.Duration) discord.Button {
		return w.answerButton(discord.Primary, typedDuration(w.Printer, d), verbValues.With(valueArgs{Step: w.step(), Duration: d}))
	})...)
	return s
}

func (w *walker) photoButton() discord.Button {
	return w.control().Button(w.T("photos.upload"), verbPhotoForm.Call())
}

// ending closes a walk. A player may still add photographs from it.
func (w *walker) ending() (render.Screen, error) {
	if !w.Own {
		return w.publish(w.T("photos.done", "count", len(w.Matched)))
	}
	s := render.Screen{Lines: []string{w.T("photos.filled")}, Foot: []string{w.T("photos.private")}}
	if bare := kit.Only(w.cards(), func(c cards.Card) bool { return w.known().Photo(c.ID) == "" }); len(bare) > 0 {
		s.Lines = append(s.Lines, w.T("photos.bare", "cards", w.List(kit.Each(bare, w.cardName))))
	}
	s.Row(w.photoButton(), game.BackButton(w.player.View, w.player.Side))
	return s, nil
}
