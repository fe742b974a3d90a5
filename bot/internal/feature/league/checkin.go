package league

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

const verbCheckIn dealer.Verb[checkInArgs] = "league-check-in"

type checkInArgs struct {
	League, Round int
	Out           bool
}

// maxListed keeps the check-in post to one message, which is all that can be edited.
const maxListed = 24

func checkInCommand() dealer.Route {
	return command("league check-in", dealer.Writes(openCheckIn), func(cancel *bool) []dealer.Param {
		return []dealer.Param{dealer.Flag("cancel", cancel)}
	})
}

func (s *season) checkingIn() bool { return s.CheckIn == len(s.League.Rounds)+1 && !s.Ended }

// openCheckIn has everyone sit out until they tap. One that is open is posted again.
func openCheckIn(r *dealer.Request, cancel bool) (render.Screen, error) {
	s, err := organised(r, 0)
	switch {
	case err != nil:
		return render.Screen{}, err
	case cancel && !s.checkingIn():
		return render.Screen{}, r.Refuse("league.check-in.none")
	case cancel:
		s.setCheckIn(0)
		post := render.Say(s.printer(r.Catalog).T("league.check-in.cancelled"))
		return render.Say(r.T("league.check-in.cancelled")), s.publish(r.Transaction, post)
	case s.League.Finished() && len(s.League.Rounds) > 0 || s.League.InFinal():
		return render.Screen{}, league.ErrFinished
	case !s.checkingIn():
		s.setCheckIn(len(s.League.Rounds) + 1)
	}
	return render.Say(r.T("league.check-in.done")), s.publishCheckIn(r.Transaction, outbox.Starts)
}

// setCheckIn opens a round's check-in with nobody present, or for 0 closes it with everyone present.
func (s *season) setCheckIn(round int) {
	s.CheckIn = round
	for i, e := range s.League.Entrants {
		s.League.Entrants[i].SittingOut = round > 0 && !e.Left
	}
}

// checkIn is a tap, which the post itself answers.
func checkIn(r *dealer.Request, a checkInArgs) (render.Screen, error) {
	s, err := running(r, a.League)
	if err != nil {
		return render.Screen{}, err
	}
	me := r.Player()
	entrant, known := s.League.Entrant(me.ID)
	member := known && !entrant.Left
	var story []string
	switch {
	case !s.checkingIn() || s.CheckIn != a.Round:
		return render.Screen{}, r.Refuse("league.check-in.closed", "round", a.Round)
	case a.Out == (!member || entrant.SittingOut):
		return render.Say(r.T(kit.Either(a.Out, "league.check-in.already-out", "league.check-in.already-in"))), nil
	case !member:
		if err := s.League.Join(me); err != nil {
			return render.Screen{}, err
		}
		p := s.printer(r.Catalog)
		story = []string{p.T("league.entry.joins", "name", s.name(p, me.ID))}
	}
	if err := s.League.SitOut(me.ID, a.Out); err != nil {
		return render.Screen{}, err
	}
	if err := r.Spend(dealer.Posts); err != nil {
		return render.Screen{}, err
	}
	return render.Screen{}, s.publishCheckIn(r.Transaction, outbox.Continues, story...)
}

// publishCheckIn is publish for the check-in's post, which the outbox rewrites for
// as long as it is the channel's latest.
func (s *season) publishCheckIn(t *dealer.Transaction, flow outbox.Flow, story ...string) error {
	if err := s.save(t.Tx); err != nil {
		return err
	}
	p := s.printer(t.Catalog)
	post := render.Say(p.T("league.check-in.open", "round", s.CheckIn), s.checkedIn(p))
	post.Row(s.checkInButtons(p)...)
	return t.Post(outbox.Post{Channel: s.Channel, Language: s.Language, Flow: flow, Story: story, Screen: s.framed(t, p, post)})
}

func (s *season) checkInButtons(p text.Printer) []discord.Button {
	return []discord.Button{
		dealer.Control{}.Styled(discord.Primary, p.T("league.check-in.button"), verbCheckIn.With(checkInArgs{s.Number, s.CheckIn, false})),
		dealer.Control{}.Button(p.T("league.check-in.button-out"), verbCheckIn.With(checkInArgs{s.Number, s.CheckIn, true})),
	}
}

// checkedIn is a line about who has tapped.
func (s *season) checkedIn(p text.Printer) string {
	present := s.League.Present()
	if len(present) == 0 {
		return p.T("league.check-in.nobody")
	}
	names := kit.Each(present[:min(len(present), maxListed)], func(id table.UserID) string { return s.name(p, id) })
	if more := len(present) - len(names); more > 0 {
		names = append(names, p.T("league.check-in.more", "count", more))
	}
	return p.T("league.check-in.present", "count", len(present), "names", p.List(names))
}
