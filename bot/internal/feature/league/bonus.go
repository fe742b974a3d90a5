package league

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

type pointsOptions struct {
	player discord.User
	points int
	reason string
}

func pointsCommand() dealer.Route {
	return command("league points", dealer.Writes(award), func(o *pointsOptions) []dealer.Param {
		return []dealer.Param{
			dealer.Person("player", &o.player).Needed(), dealer.Number("points", &o.points, -maxAward, maxAward).Needed(),
			dealer.Text("reason", &o.reason, table.MaxText).Needed(),
		}
	})
}

// award gives a player bonus or penalty points, in public.
func award(r *dealer.Request, o pointsOptions) (render.Screen, error) {
	s, err := organised(r, 0)
	if err != nil {
		return render.Screen{}, err
	}
	who, err := r.Human(o.player)
	switch {
	case err != nil:
		return render.Screen{}, err
	case o.points == 0:
		return render.Screen{}, r.Refuse("league.points.zero")
	case o.points > 0 && who.ID == r.Player().ID:
		return render.Screen{}, r.Refuse("league.points.own")
	}
	if s.League.Award(who.ID, o.points) != nil {
		return render.Screen{}, r.Refuse("league.entry.stranger", "name", nameOf(r.Printer, who))
	}
	news := func(p text.Printer) string {
		id := kit.Either(o.points > 0, "league.points.bonus", "league.points.penalty")
		return p.T(id, "by", nameOf(p, r.Player()), "name", s.name(p, who.ID), "count", max(o.points, -o.points))
	}
	p := s.printer(r.Catalog)
	return render.Say(news(r.Printer)), s.publish(r.Transaction, render.Say(news(p), p.T("league.ruling.reason", "reason", text.User(o.reason))))
}
