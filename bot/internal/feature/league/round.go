package league

import (
	"encoding/binary"
	"fmt"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
)

func roundCommand(tables *opener) dealer.Route {
	return command("league round", func(i *dealer.Interaction, private bool) (render.Screen, error) {
		if private {
			return dealer.Writes(startPreview)(i, dealer.None{})
		}
		return tables.nextRound(i, answerArgs{})
	}, func(private *bool) []dealer.Param { return []dealer.Param{dealer.Flag("preview", private)} })
}

// saveRound saves a pairing. The opener then gives each table its thread and game.
func saveRound(r *dealer.Request, a answerArgs) (render.Screen, error) {
	s, err := organised(r, a.League)
	if err != nil {
		return render.Screen{}, err
	}
	if err := checkRights(r); err != nil {
		return render.Screen{}, err
	}
	if missing := kit.Only(s.venues(s.unopened), s.holdsUpRound); len(missing) > 0 {
		return render.Say(r.T("league.round.finished", "round", len(s.League.Rounds))), game.CheckLeagueRoom(r, len(missing))
	}
	if s.League.InFinal() && a == (answerArgs{}) {
		return s.advance(r)
	}
	chosen, err := s.chosenRemedy(r, a)
	present := len(s.League.Present())
	switch open := s.venues(s.holdsUpRound); {
	case err != nil:
		return render.Screen{}, err
	case s.League.Finished():
		return render.Screen{}, league.ErrFinished
	case present < 2:
		return render.Screen{}, league.ErrTooFew
	case len(open) > 0 && chosen == "":
		return render.Screen{}, s.ask(r, verbRound, r.T("league.ask.round"), leaveRunning, scoreDraws, scoreVoid)
	}
	if err := s.settle(r, chosen, s.holdsUpRound); err != nil {
		return render.Screen{}, err
	}
	// Tables just closed have made room, and a refusal here takes that back too.
	if err := game.CheckLeagueRoom(r, present/2); err != nil {
		return render.Screen{}, err
	}
	// The draw of a preview stands, or looking at one would be a second draw that nobody is told of.
	if err := s.draw(r); err != nil {
		return render.Screen{}, err
	}
	if _, err := s.League.Pair(s.Preview.Seed); err != nil {
		return render.Screen{}, err
	}
	s.Preview.Swaps = nil
	return s.publishRound(r, s.steered(r)...)
}

func drawSeed(r *dealer.Request) (seed uint64, err error) {
	if err := binary.Read(r.Random, binary.BigEndian, &seed); err != nil {
		return 0, fmt.Errorf("draw a seed: %w", err)
	}
	return seed, nil
}

// publishRound gives the round that has just begun its venues, and posts it with
// any notes. It returns the organiser's reply.
func (s *season) publishRound(r *dealer.Request, notes ...string) (render.Screen, error) {
	p, number := s.printer(r.Catalog), len(s.League.Rounds)
	round := s.League.Rounds[number-1]
	post := render.Say("**" + s.roundName(p, number) + "**")
	for i := range round.Tables {
		post.Lines = append(post.Lines, s.listed(p, s.addVenue(number, i+1), number))
	}
	post.Lines = append(post.Lines, s.rematches(p, number)...)
	if round.Bye != "" {
		post.Lines = append(post.Lines, p.T("league.round.bye", "name", render.Mention(round.Bye)))
		post.Mentions = []discord.ID{discord.ID(round.Bye)}
	}
	absent := s.naming(p, s.absence(number), func(e league.Entrant) bool { return slices.Contains(round.SatOut, e.Player.ID) })
	if err := s.scheduleRound(r.Transaction); err != nil {
		return render.Screen{}, err
	}
	post.Lines = slices.Concat(post.Lines, absent, s.deadlineLine(r.Transaction, p), notes, []string{p.T("league.round.next")})
	s.Preview = nil
	return render.Say(r.T("league.round.done", "round", number, "count", len(round.Tables))), s.publish(r.Transaction, post)
}

func (s *season) addVenue(round, number int) *venue {
	v := &venue{Round: round, Table: number}
	s.Venues = append(s.Venues, v)
	return v
}

// sittingOut is a line about those who miss the next round, if any do.
func (s *season) sittingOut(p text.Printer) []string {
	return s.naming(p, s.absence(len(s.League.Rounds)+1), func(e league.Entrant) bool { return e.SittingOut })
}

// absence is the message that names those who miss a round.
func (s *season) absence(round int) string {
	return kit.Either(s.CheckIn == round, "league.check-in.absent", "league.round.sitting-out")
}

// naming is a message with the names of the entrants who fit, if any do.
func (s *season) naming(p text.Printer, id string, fits func(league.Entrant) bool) []string {
	names := kit.Each(kit.Only(s.League.Entrants, fits), func(e league.Entrant) string { return s.name(p, e.Player.ID) })
	if len(names) == 0 {
		return nil
	}
	return []string{p.T(id, "names", p.List(names))}
}
