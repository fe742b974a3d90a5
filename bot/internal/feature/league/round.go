package league

import (
	"encoding/binary"
	"fmt"
	"io"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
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
	if missing := kit.Only(s.venues(s.unopened), s.holdsUpRound); len(missing) > 0 {
		return render.Say(r.T("league.round.finished", "round", len(s.League.Rounds))), game.CheckLeagueRoom(r, len(missing))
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
	return s.pair(r)
}

func (s *season) pair(r *dealer.Request) (render.Screen, error) {
	var seed [8]byte
	if _, err := io.ReadFull(r.Random, seed[:]); err != nil {
		return render.Screen{}, fmt.Errorf("draw a seed: %w", err)
	}
	p := s.printer(r.Catalog)
	absent := s.sittingOut(p) // pairing ends every sit-out
	round, err := s.League.Pair(binary.BigEndian.Uint64(seed[:]))
	if err != nil {
		return render.Screen{}, err
	}
	number := len(s.League.Rounds)
	post := render.Say("**" + s.roundName(p, number) + "**")
	for i := range round.Tables {
		v := &venue{Round: number, Table: i + 1}
		s.Venues = append(s.Venues, v)
		post.Lines = append(post.Lines, s.listed(p, v, number))
	}
	post.Lines = append(post.Lines, s.rematches(p, number)...)
	if round.Bye != "" {
		post.Lines = append(post.Lines, p.T("league.round.bye", "name", render.Mention(round.Bye)))
		post.Mentions = []discord.ID{discord.ID(round.Bye)}
	}
	post.Lines = append(append(post.Lines, absent...), p.T("league.round.next"))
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
	return []string{p.T(kit.Either(s.checkingIn(), "league.check-in.absent", "league.round.sitting-out"), "names", p.List(names))}
}
