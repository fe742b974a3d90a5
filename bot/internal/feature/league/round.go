package league

import (
	"encoding/binary"
	"fmt"
	"io"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
)

// saveRound saves a pairing. The opener then gives each table its thread and game.
func saveRound(r *dealer.Request, a answerArgs) (render.Screen, error) {
	s, err := organised(r, a.League)
	if err != nil {
		return render.Screen{}, err
	}
	if err := checkRights(r); err != nil {
		return render.Screen{}, err
	}
	if missing := s.venues(s.unopened); len(missing) > 0 {
		return render.Say(r.T("league.round.finished", "round", len(s.League.Rounds))), game.CheckLeagueRoom(r, len(missing))
	}
	if s.League.InFinal() && a == (answerArgs{}) {
		return s.advance(r)
	}
	chosen, err := s.chosenRemedy(r, a)
	present := len(s.League.Present())
	switch open := s.venues(s.unscored); {
	case err != nil:
		return render.Screen{}, err
	case s.League.Finished():
		return render.Screen{}, league.ErrFinished
	case present < 2:
		return render.Screen{}, league.ErrTooFew
	case len(open) > 0 && chosen == "":
		return render.Screen{}, s.ask(r, verbRound, r.T("league.ask.round"), leaveRunning, scoreDraws, scoreVoid)
	}
	if err := s.settle(r, chosen); err != nil {
		return render.Screen{}, err
	}
	// Tables just closed have made room, and a refusal here takes that back too.
	if err := game.CheckLeagueRoom(r, present/2); err != nil {
		return render.Screen{}, err
	}
	return s.pair(r)
}

func drawSeed(r *dealer.Request) (uint64, error) {
	var seed [8]byte
	if _, err := io.ReadFull(r.Random, seed[:]); err != nil {
		return 0, fmt.Errorf("draw a seed: %w", err)
	}
	return binary.BigEndian.Uint64(seed[:]), nil
}

func (s *season) pair(r *dealer.Request) (render.Screen, error) {
	seed, err := drawSeed(r)
	if err != nil {
		return render.Screen{}, err
	}
	absent := s.sittingOut(s.printer(r.Catalog)) // pairing ends every sit-out
	if _, err := s.League.Pair(seed); err != nil {
		return render.Screen{}, err
	}
	return s.announce(r, absent)
}

// announce gives the latest round its venues, and posts it with some notes.
func (s *season) announce(r *dealer.Request, notes []string) (render.Screen, error) {
	p, number := s.printer(r.Catalog), len(s.League.Rounds)
	round := s.League.Rounds[number-1]
	post := render.Say("**" + s.roundName(p, number) + "**")
	for i := range round.Tables {
		v := &venue{Round: number, Table: i + 1}
		s.Venues = append(s.Venues, v)
		post.Lines = append(post.Lines, s.listed(p, v, number))
	}
	if round.Bye != "" {
		post.Lines = append(post.Lines, p.T("league.round.bye", "name", render.Mention(round.Bye)))
		post.Mentions = []discord.ID{discord.ID(round.Bye)}
	}
	post.Lines = append(append(post.Lines, notes...), p.T("league.round.next"))
	return render.Say(r.T("league.round.done", "round", number, "count", len(round.Tables))), s.publish(r.Transaction, post)
}

// sittingOut is a line about those who miss the next round, if any do.
func (s *season) sittingOut(p text.Printer) []string {
	var names []string
	for _, e := range s.League.Entrants {
		if e.SittingOut {
			names = append(names, s.name(p, e.Player.ID))
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []string{p.T("league.round.sitting-out", "names", p.List(names))}
}
