package league

import (
	"cmp"
	"fmt"
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

const (
	maxRoundHours   = 60 * 24
	maxClaimMinutes = 7 * 24 * 60
	// averaged is the walkover option's value for the winner's average.
	averaged = -1
)

// setting is an option that sets one part of a league.
type setting struct {
	param func(*season) dealer.Param
	// adopt takes that part from the season that param has filled in.
	adopt func(to, from *season)
}

func settingAt[T any](at func(*season) *T, param func(*T) dealer.Param) setting {
	return setting{func(s *season) dealer.Param { return param(at(s)) }, func(to, from *season) { *at(to) = *at(from) }}
}

func numberSetting(name string, least, most int, at func(*season) *int) setting {
	return settingAt(at, func(into *int) dealer.Param { return dealer.Number(name, into, least, most) })
}

// sharedSettings are the same options in /league new and /league edit.
func sharedSettings() []setting {
	return []setting{
		numberSetting("deadline", 0, maxRoundHours, func(s *season) *int { return &s.RoundHours }),
		numberSetting("claim-time", 1, maxClaimMinutes, func(s *season) *int { return &s.ClaimMinutes }),
		settingAt(func(s *season) *bool { return &s.Challenges }, func(into *bool) dealer.Param { return dealer.Flag("challenges", into) }),
		{
			func(s *season) dealer.Param {
				return dealer.Number("walkover", &s.League.Scoring.Walkover, averaged, game.MaxPoints)
			},
			func(to, from *season) {
				figure := from.League.Scoring.Walkover
				to.League.Scoring.Walkover, to.League.Scoring.Averaged = max(figure, 0), figure == averaged
			},
		},
		settingAt(func(s *season) *tieOrder { return (*tieOrder)(&s.League.TieBreaks) }, func(into *tieOrder) dealer.Param {
			return dealer.Named("tie-breaks", "league.tie-order", into,
				tieOrder{league.ByVictoryPoints, league.ByOpponents},
				tieOrder{league.ByOpponents, league.ByVictoryPoints},
				tieOrder{league.ByHeadToHead, league.ByVictoryPoints, league.ByOpponents},
			)
		}),
	}
}

// tieOrder is an order of tie-breaks, which goes by the name of its first.
type tieOrder []league.TieBreak

func (o tieOrder) String() string {
	if len(o) == 0 {
		return string(league.ByVictoryPoints)
	}
	return string(o[0])
}

// changes is the settings that a command was given.
type changes struct {
	values   season
	settings []setting
	given    []bool
}

// params binds the options of some settings.
func (c *changes) params(settings []setting) []dealer.Param {
	c.settings, c.given = settings, make([]bool, len(settings))
	params := make([]dealer.Param, len(settings))
	for i, option := range settings {
		params[i] = option.param(&c.values).Given(&c.given[i])
	}
	return params
}

func (c *changes) applyTo(s *season) {
	for i, option := range c.settings {
		if c.given[i] {
			option.adopt(s, &c.values)
		}
	}
}

// term is one of a league's settings, in words.
type term struct{ label, value string }

// terms is every setting that can be edited. The later ones are sharedSettings.
func (s *season) terms(p text.Printer) (earlier, later []term) {
	amount := func(id string, n int) string { return p.T(kit.Either(n == 0, "league.term.none", id), "count", n) }
	points := s.League.Scoring
	earlier = []term{
		{p.T("league.term.name"), text.User(s.Name)},
		{p.T("league.term.rounds"), kit.Either(s.League.Planned == 0, p.T("league.term.unlimited"), strconv.Itoa(s.League.Planned))},
		{p.T("league.term.points"), fmt.Sprintf("%d/%d/%d", points.Win, points.Draw, points.Loss)},
		{p.T("league.term.organisers"), s.organisers(p)},
		{p.T("league.term.clock"), amount("league.term.seconds", s.Clock)},
	}
	later = []term{
		{p.T("league.term.deadline"), amount("league.term.hours", s.RoundHours)},
		{p.T("league.term.claim-time"), amount("league.term.minutes", cmp.Or(s.ClaimMinutes, defaultClaimMinutes))},
		{p.T("league.term.challenges"), p.T(kit.Either(s.Challenges, "league.term.yes", "league.term.no"))},
		{p.T("league.term.walkover"), p.T(kit.Either(points.Averaged, "league.term.average", "league.term.figure"), "count", points.Walkover)},
		{p.T("league.term.tie-breaks"), p.T("league.tie-order." + tieOrder(s.League.TieBreaks).String())},
	}
	return earlier, later
}

// checkSettings refuses those with which a league could not be played.
func (s *season) checkSettings(r *dealer.Request) error {
	switch points := s.League.Scoring; {
	case text.Fold(s.Name) == "":
		return r.Refuse("league.new.bad-name")
	case points.Win < points.Draw || points.Draw < points.Loss:
		return r.Refuse("league.new.bad-points", "win", points.Win, "draw", points.Draw, "loss", points.Loss)
	case s.Clock > 0 && s.Clock < table.MinClock:
		return r.Refuse("league.edit.bad-clock", "min", table.MinClock)
	}
	return nil
}
