package league

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

const (
	verbAccept  dealer.Verb[offerArgs] = "league-accept"
	verbDecline dealer.Verb[offerArgs] = "league-decline"
)

// offer is a challenge that has not been answered.
type offer struct {
	From table.UserID `json:"from"`
	To   table.UserID `json:"to"`
	// After is how many rounds had been paired. The offer lapses with the next.
	After int `json:"after,omitempty"`
}

type offerArgs struct {
	League int
	Offer  offer
}

func challengeCommand() dealer.Route {
	return command("league challenge", dealer.Writes(challenge), func(u *discord.User) []dealer.Param {
		return []dealer.Param{dealer.Person("player", u).Needed()}
	})
}

func (v *venue) isChallenge() bool { return v.Round == 0 }

// holdsUpRound reports whether a table is one that the next round waits for.
func (s *season) holdsUpRound(v *venue) bool { return !v.isChallenge() && s.unscored(v) }

func (s *season) isMember(id table.UserID) bool {
	e, known := s.League.Entrant(id)
	return known && !e.Left
}

// lapsed reports whether an offer can no longer be taken up. As save drops it, no
// offer holds the id of someone who may erase their data.
func (s *season) lapsed(o offer) bool {
	return s.Ended || !s.Challenges || o.After != len(s.League.Rounds) || !s.isMember(o.From) || !s.isMember(o.To)
}

func challenge(r *dealer.Request, named discord.User) (render.Screen, error) {
	s, err := running(r, 0)
	if err != nil {
		return render.Screen{}, err
	}
	other, err := r.Human(named)
	if err != nil {
		return render.Screen{}, err
	}
	o := offer{From: r.Player().ID, To: other.ID, After: len(s.League.Rounds)}
	switch {
	case !s.Challenges:
		return render.Screen{}, r.Refuse("league.challenge.not-allowed")
	case s.League.InFinal():
		return render.Screen{}, r.Refuse("league.challenge.final")
	case !s.isMember(o.From):
		return render.Screen{}, league.ErrNotIn
	case o.From == o.To:
		return render.Screen{}, r.Refuse("league.challenge.self")
	case !s.isMember(o.To):
		return render.Screen{}, r.Refuse("league.entry.stranger", "name", nameOf(r.Printer, other))
	}
	if i := slices.IndexFunc(s.Offers, func(earlier offer) bool { return earlier.From == o.From }); i >= 0 {
		return render.Screen{}, dealer.Refusal{Screen: s.offerMade(r.Printer, "league.challenge.one-each", s.Offers[i])}
	}
	if err := cmp.Or(s.checkFree(r, o), r.Spend(dealer.Openings)); err != nil {
		return render.Screen{}, err
	}
	s.Offers = append(s.Offers, o)
	p, args := s.printer(r.Catalog), offerArgs{s.Number, o}
	post := render.Say(p.T("league.challenge.offer", "name", s.name(p, o.From), "other", render.Mention(o.To)))
	post.Mentions = []discord.ID{discord.ID(o.To)}
	post.Row(
		dealer.Control{}.Styled(discord.Primary, p.T("league.challenge.accept"), verbAccept.With(args)),
		dealer.Control{}.Button(p.T("league.challenge.decline"), verbDecline.With(args)),
	)
	return s.offerMade(r.Printer, "league.challenge.done", o), s.publish(r.Transaction, post)
}

// offerMade tells a challenger of their offer, and lets them take it back.
func (s *season) offerMade(p text.Printer, id string, o offer) render.Screen {
	screen := render.Say(p.T(id, "name", s.name(p, o.To)))
	screen.Row(dealer.Control{}.Button(p.T("league.challenge.withdraw"), verbDecline.With(offerArgs{s.Number, o})))
	return screen
}

// checkFree refuses a challenge that could not be played now.
func (s *season) checkFree(r *dealer.Request, o offer) error {
	for _, id := range []table.UserID{o.From, o.To} {
		if v := s.last(func(v *venue) bool { return s.unscored(v) && s.plays(id, v) }); v != nil {
			return r.Refuse("league.challenge.busy", "table", s.title(r.Printer, v))
		}
	}
	if s.last(func(v *venue) bool {
		return v.isChallenge() && v.After >= o.After && s.plays(o.From, v) && s.plays(o.To, v)
	}) != nil {
		return r.Refuse("league.challenge.played")
	}
	return cmp.Or(checkRights(r), game.CheckLeagueRoom(r, 1))
}

// offered is the league of an offer that still stands.
func offered(r *dealer.Request, a offerArgs) (*season, error) {
	s, err := running(r, a.League)
	if err == nil && !slices.Contains(s.Offers, a.Offer) {
		return nil, r.Refuse("league.challenge.gone")
	}
	return s, err
}

// acceptChallenge saves the table. The one who was challenged has the first side.
func acceptChallenge(r *dealer.Request, a offerArgs) (render.Screen, error) {
	s, err := offered(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	o := a.Offer
	if r.Player().ID != o.To {
		return render.Screen{}, r.Refuse("league.challenge.not-yours", "name", s.name(r.Printer, o.To))
	} else if err := s.checkFree(r, o); err != nil {
		return render.Screen{}, err
	}
	s.Offers = slices.DeleteFunc(s.Offers, func(other offer) bool { return other.From == o.From || other.From == o.To })
	s.League.Challenges = append(s.League.Challenges, league.Match{Players: table.BySide[table.UserID]{o.To, o.From}})
	v := &venue{Table: len(s.League.Challenges), After: o.After}
	s.Venues = append(s.Venues, v)
	p := s.printer(r.Catalog)
	return render.Screen{}, s.publish(r.Transaction, render.Say(s.title(p, v), p.T("league.challenge.accepted")))
}

// declineChallenge ends an offer, for either of its players.
func declineChallenge(r *dealer.Request, a offerArgs) (render.Screen, error) {
	s, err := offered(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	o, me := a.Offer, r.Player().ID
	if me != o.From && me != o.To {
		return render.Screen{}, r.Refuse("league.challenge.not-yours", "name", s.name(r.Printer, o.To))
	}
	s.Offers = slices.DeleteFunc(s.Offers, func(other offer) bool { return other == o })
	p, id := s.printer(r.Catalog), kit.Either(me == o.To, "league.challenge.declined", "league.challenge.withdrawn")
	return render.Screen{}, s.publish(r.Transaction, render.Say(p.T(id, "name", s.name(p, o.From), "other", s.name(p, o.To))))
}
