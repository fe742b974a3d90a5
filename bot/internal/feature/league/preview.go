package league

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

const (
	verbPreview dealer.Verb[previewArgs] = "league-preview"
	verbPublish dealer.Verb[previewArgs] = "league-publish"
)

// preview is how to make a round again, and so names nobody.
type preview struct {
	Seed uint64 `json:"seed"`
	// Drawn is the digest of what the seed gave. Swaps, of places in it, hold only while it gives the same.
	Drawn uint32   `json:"drawn"`
	Swaps [][2]int `json:"swaps,omitempty"`
	// Redrawn says that the organiser turned an earlier pairing down.
	Redrawn bool `json:"redrawn,omitempty"`
}

// previewStep is what a control of a preview does, or empty to show a page of it.
type previewStep string

const (
	stepSwap   previewStep = "swap"
	stepRedraw previewStep = "redraw"
)

type previewArgs struct {
	League int
	// Shown is the digest of the round that the organiser was looking at.
	Shown uint32
	Step  previewStep
	Page  int
	// Picked is the places chosen for a swap so far.
	Picked []int
}

// proposal is a round that has not been published.
type proposal struct {
	*season
	round league.Round
}

// digest changes with the round's number, or with anyone's place in it.
func (p proposal) digest() uint32 {
	return crc32.ChecksumIEEE(fmt.Append(nil, len(p.League.Rounds), p.Undone, p.round.Players()))
}

// propose makes the preview's round from the league as it is now.
func (s *season) propose() (proposal, error) {
	round, err := s.League.Propose(s.Preview.Seed)
	p := proposal{s, round}
	if drawn := p.digest(); drawn != s.Preview.Drawn {
		s.Preview.Drawn, s.Preview.Swaps = drawn, nil
	}
	for _, swap := range s.Preview.Swaps {
		err = cmp.Or(err, p.round.Swap(swap[0], swap[1]))
	}
	return p, err
}

// draw gives the next round its seed, unless it has one.
func (s *season) draw(r *dealer.Request) (err error) {
	if s.Preview == nil {
		s.Preview = &preview{}
		s.Preview.Seed, err = drawSeed(r)
	}
	return err
}

// steered is a line for the round's post if the organiser, who may be playing, chose the pairing.
func (s *season) steered(r *dealer.Request) []string {
	if len(s.Preview.Swaps) == 0 && !s.Preview.Redrawn {
		return nil
	}
	p := s.printer(r.Catalog)
	return []string{p.T("league.preview.steered", "name", nameOf(p, r.Player()))}
}

// startPreview shows the next round in private. Asking again shows the same one.
func startPreview(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	s, err := organised(r, 0)
	if err == nil {
		err = s.draw(r)
	}
	if err != nil {
		return render.Screen{}, err
	}
	p, err := s.propose()
	if err != nil {
		return render.Screen{}, err
	}
	return p.screen(r, 0), s.save(r.Tx)
}

// previewed is the round that a control is for. If that is no longer what its
// organiser saw, the refusal shows the new one.
func previewed(r *dealer.Request, a previewArgs) (proposal, error) {
	s, err := organised(r, a.League)
	if err != nil {
		return proposal{}, err
	} else if s.Preview == nil {
		return proposal{}, r.Refuse("league.preview.gone")
	}
	p, err := s.propose()
	if err == nil && p.digest() != a.Shown {
		err = dealer.Refusal{Screen: p.screen(r, 0, r.T("league.preview.changed"))}
	}
	return p, err
}

func steerPreview(r *dealer.Request, a previewArgs) (render.Screen, error) {
	p, err := previewed(r, a)
	var notes []string
	switch {
	case err != nil:
		return render.Screen{}, err
	case a.Step == stepSwap && len(a.Picked) < 2:
		return p.swapMenu(r, a.Picked), nil
	case a.Step == stepSwap:
		if p.round.Swap(a.Picked[0], a.Picked[1]) != nil {
			return render.Screen{}, r.Refuse("refusal.unknown-control")
		}
		p.Preview.Swaps = append(p.Preview.Swaps, [2]int(a.Picked))
	case a.Step == stepRedraw:
		if p, err = p.redraw(r); err != nil {
			return render.Screen{}, err
		} else if p.digest() == a.Shown {
			notes = []string{r.T("league.preview.same")}
		}
	}
	return p.screen(r, max(a.Page, 0), notes...), p.save(r.Tx)
}

func (s *season) redraw(r *dealer.Request) (proposal, error) {
	seed, err := drawSeed(r)
	if err != nil {
		return proposal{}, err
	}
	s.Preview = &preview{Seed: seed, Redrawn: true}
	return s.propose()
}

func publishPreview(r *dealer.Request, a previewArgs) (render.Screen, error) {
	p, err := previewed(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	if err := cmp.Or(checkRights(r), game.CheckLeagueRoom(r, len(p.round.Tables))); err != nil {
		return render.Screen{}, err
	}
	p.League.Begin(p.round)
	return p.publishRound(r, p.steered(r)...)
}

func (p proposal) call(step previewStep, page int, picked ...int) dealer.Call {
	return verbPreview.With(previewArgs{p.Number, p.digest(), step, page, picked})
}

// screen is one page of the preview, which stays a single message.
func (p proposal) screen(r *dealer.Request, page int, notes ...string) render.Screen {
	screen := render.Screen{Head: append(notes, r.T("league.preview.title", "round", p.roundName(r.Printer, len(p.League.Rounds)+1)))}
	for i, m := range p.round.Tables {
		first, second := m.Players[table.First], m.Players[table.Second]
		line := r.T("league.round.table", "table", i+1, "players", r.T("league.table.against", "first", p.name(r.Printer, first), "second", p.name(r.Printer, second)))
		if p.League.HaveMet(first, second) {
			line = r.T("league.preview.rematch", "table", line)
		}
		screen.Lines = append(screen.Lines, line)
	}
	if p.round.Bye != "" {
		screen.Lines = append(screen.Lines, r.T("league.round.bye", "name", p.name(r.Printer, p.round.Bye)))
	}
	screen.Lines = append(screen.Lines, p.sittingOut(r.Printer)...)
	if open := len(p.League.Open()); open > 0 {
		screen.Foot = []string{r.T("league.preview.open", "count", open)}
	}
	var c dealer.Control
	screen.Row(
		c.Styled(discord.Primary, r.T("league.preview.publish"), verbPublish.With(previewArgs{League: p.Number, Shown: p.digest()})),
		c.Button(r.T("league.preview.swap"), p.call(stepSwap, page)), c.Button(r.T("league.preview.redraw"), p.call(stepRedraw, 0)),
	)
	return screen.Page(page, func(next, of int) discord.Button {
		return c.Button(r.T("button.page", "page", next+1, "pages", of), p.call("", next))
	})
}

// swapMenu asks for the next of a swap's two players.
func (p proposal) swapMenu(r *dealer.Request, picked []int) render.Screen {
	players, question := p.round.Players(), r.T("league.preview.swap-who")
	var options []discord.Option
	for i, id := range players {
		name, place := p.name(r.Printer, id), r.T("league.preview.at-bye")
		if id != p.round.Bye {
			place = r.T("league.preview.at-table", "table", i/2+1, "name", p.name(r.Printer, players[i^1]))
		}
		if slices.Contains(picked, i) {
			question = r.T("league.preview.swap-with", "name", name)
		} else {
			options = append(options, dealer.Option(name, place, p.call(stepSwap, 0, slices.Concat(picked, []int{i})...)))
		}
	}
	slices.SortStableFunc(options, func(a, b discord.Option) int { return cmp.Compare(text.Fold(a.Label), text.Fold(b.Label)) })
	screen := render.Screen{Lines: []string{question}, Menus: []render.Menu{dealer.Control{}.Menu(r.T("league.preview.player"), options)}}
	screen.Row(dealer.Control{}.Button(r.T("button.back"), p.call("", 0)))
	return screen
}
