package league

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

// byeMeant is the round whose bye a ruling on a player is about, or 0 if it is about a
// table: the round named, or this thread's, or else their latest, unless they have a table open.
func (s *season) byeMeant(r *dealer.Request, id table.UserID, round int) int {
	if here := s.last(func(v *venue) bool { return v.Thread == r.Channel }); here != nil {
		if round == 0 && s.plays(id, here) {
			return 0
		}
		round = cmp.Or(round, here.Round)
	}
	if round == 0 && s.hasOpenTable(id) {
		return 0
	}
	for i, earlier := range slices.Backward(s.League.Rounds) {
		if (round == 0 || round == i+1) && slices.Contains(earlier.Players(), id) {
			return kit.Either(earlier.Bye == id && !earlier.Knockout, i+1, 0)
		}
	}
	return 0
}

// ruleBye gives a bye an organiser's score, in public.
func (s *season) ruleBye(r *dealer.Request, number int, o resultOptions) (render.Screen, error) {
	if o.points.own != 0 || o.points.theirs != 0 {
		return render.Screen{}, r.Refuse("league.ruling.no-points")
	}
	round := &s.League.Rounds[number-1]
	was, before := byeRuling(round.ByeScore), s.byePoints(round.ByeScore)
	switch o.result {
	case ruledWin:
		round.ByeScore = nil
	case ruledDraw:
		round.ByeScore = &league.Score{Result: table.Drawn}
	case ruledLoss, ruledAbsent, ruledNoShow:
		round.ByeScore = &league.Score{Result: table.SecondWon}
	default:
		round.ByeScore = &league.Score{}
	}
	now := byeRuling(round.ByeScore)
	if now == was {
		return render.Screen{}, r.Refuse("league.bye.same", "verdict", s.byeVerdict(r.Printer, round.Bye, now))
	} else if round.Bye == r.Player().ID && s.byePoints(round.ByeScore) >= before {
		return render.Screen{}, r.Refuse("league.bye.own")
	}
	p := s.printer(r.Catalog)
	return render.Say(r.T("league.ruling.done", "verdict", s.byeVerdict(r.Printer, round.Bye, now))), s.publish(r.Transaction, render.Say(
		s.roundName(p, number),
		p.T("league.ruling.by", "name", nameOf(p, r.Player()), "verdict", s.byeVerdict(p, round.Bye, now)),
		p.T("league.ruling.was", "verdict", s.byeVerdict(p, round.Bye, was)),
		p.T("league.ruling.reason", "reason", text.User(o.reason)),
	))
}

// byeRuling is how a bye went for its holder.
func byeRuling(score *league.Score) ruling {
	switch {
	case score == nil:
		return ruledWin
	case score.Result == table.Drawn:
		return ruledDraw
	case score.Result == table.SecondWon:
		return ruledLoss
	}
	return ruledVoid
}

func (s *season) byePoints(score *league.Score) int {
	points := s.League.Scoring
	return map[ruling]int{ruledWin: points.Win, ruledDraw: points.Draw, ruledLoss: points.Loss}[byeRuling(score)]
}

func (s *season) byeVerdict(p text.Printer, holder table.UserID, how ruling) string {
	return p.T("league.bye.scores."+string(how), "name", s.name(p, holder))
}

// byeStatus is the line for a round that has a bye.
func (s *season) byeStatus(p text.Printer, number int) string {
	round := s.League.Rounds[number-1]
	if round.ByeScore == nil {
		return p.T("league.round.bye", "name", s.name(p, round.Bye))
	}
	return p.T("league.bye.ruled", "verdict", s.byeVerdict(p, round.Bye, byeRuling(round.ByeScore)))
}
