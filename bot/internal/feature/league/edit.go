package league

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

func editCommand() dealer.Route {
	return command("league edit", dealer.Writes(edit), func(c *changes) []dealer.Param {
		// Unlike those of /league new, rounds and clock take 0, for none.
		return c.params(append([]setting{
			settingAt(func(s *season) *string { return &s.Name }, func(into *string) dealer.Param { return dealer.Line("name", into, table.MaxName) }),
			numberSetting("rounds", 0, maxRounds, func(s *season) *int { return &s.League.Planned }),
			numberSetting("win", 0, maxAward, func(s *season) *int { return &s.League.Scoring.Win }),
			numberSetting("draw", 0, maxAward, func(s *season) *int { return &s.League.Scoring.Draw }),
			numberSetting("loss", 0, maxAward, func(s *season) *int { return &s.League.Scoring.Loss }),
			settingAt(func(s *season) *discord.ID { return &s.Role }, func(into *discord.ID) dealer.Param { return dealer.Role("role", into) }),
			numberSetting("clock", 0, table.MaxClock, func(s *season) *int { return &s.Clock }),
		}, sharedSettings()...))
	})
}

// edit changes a league's settings, and posts each as it was and as it is.
func edit(r *dealer.Request, c changes) (render.Screen, error) {
	s, err := organised(r, 0)
	if err != nil {
		return render.Screen{}, err
	}
	was := *s
	c.applyTo(s)
	if err := cmp.Or(s.checkSettings(r), s.checkEdit(r, &was)); err != nil {
		return render.Screen{}, err
	}
	p := s.printer(r.Catalog)
	var lines []string
	before := slices.Concat(was.terms(p))
	for i, now := range slices.Concat(s.terms(p)) {
		if now != before[i] {
			lines = append(lines, p.T("league.edit.change", "label", now.label, "was", before[i].value, "now", now.value))
		}
	}
	if len(lines) == 0 {
		return render.Screen{}, r.Refuse("league.edit.nothing")
	}
	if s.League.Scoring != was.League.Scoring && len(s.League.Rounds) > 0 {
		lines = append(lines, p.T("league.edit.rescored"))
	}
	if s.Clock != was.Clock && len(s.League.Open()) > 0 {
		lines = append(lines, p.T("league.edit.clock-later"))
	}
	if s.RoundHours != was.RoundHours {
		if err := s.scheduleRound(r.Transaction); err != nil {
			return render.Screen{}, err
		}
		lines = append(lines, s.deadlineLine(r.Transaction, p)...)
	}
	post := render.Say(slices.Insert(lines, 0, p.T("league.edit.by", "name", nameOf(p, r.Player())))...)
	return render.Say(r.T("league.edit.done")), s.publish(r.Transaction, post)
}

// checkEdit refuses a change that is not this organiser's to make, or comes too late.
func (s *season) checkEdit(r *dealer.Request, was *season) error {
	switch planned, paired := s.League.Planned, len(s.League.Rounds); {
	case s.Role != was.Role && !r.Manages():
		return r.Refuse("league.edit.role")
	case planned == was.League.Planned:
	case s.lastRound().Knockout:
		return r.Refuse("league.edit.in-final")
	case planned > 0 && planned < paired:
		return r.Refuse("league.edit.too-few", "round", paired)
	}
	return nil
}
