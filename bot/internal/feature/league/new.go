package league

import (
	"cmp"
	"encoding/json"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

// maxAward is the most league points that one result can earn.
const maxAward = 100

// newOptions is a league as far as the command gives it.
type newOptions struct {
	season
	shared changes
	setUps map[string]func(*dealer.Request) (table.Game, error)
	// rulesOptions holds the options that belong to one of the games.
	rulesOptions []*rulesOption
}

type rulesOption struct {
	rules, name string
	given       bool
}

func newCommand(games []dealer.Feature) dealer.Route {
	return command("league new", dealer.Writes(create), func(o *newOptions) []dealer.Param {
		l := &o.League
		o.Rules, l.Format, l.Scoring = games[0].Rules, league.Swiss, league.Scoring{Win: 3, Draw: 1, Averaged: true}
		params := []dealer.Param{
			dealer.Line("name", &o.Name, table.MaxName).Needed(),
			dealer.OneOf("format", "league.format", &l.Format, league.Swiss, league.RoundRobin),
			dealer.Number("rounds", &l.Planned, 1, maxRounds), dealer.Number("win", &l.Scoring.Win, 0, maxAward),
			dealer.Number("draw", &l.Scoring.Draw, 0, maxAward), dealer.Number("loss", &l.Scoring.Loss, 0, maxAward),
			dealer.Role("role", &o.Role), game.ClockParam(&o.Clock), dealer.Language(&o.Language),
		}
		o.setUps = map[string]func(*dealer.Request) (table.Game, error){}
		for _, f := range games {
			var own []dealer.Param
			own, o.setUps[f.Rules] = f.LeagueSetup()
			for _, p := range own {
				option := &rulesOption{rules: f.Rules, name: p.Name}
				params, o.rulesOptions = append(params, p.Given(&option.given)), append(o.rulesOptions, option)
			}
		}
		if len(games) > 1 {
			params = append(params, dealer.OneOf("game", "rules-name", &o.Rules, kit.Each(games, func(f dealer.Feature) string { return f.Rules })...))
		}
		return append(params, kit.Each(o.shared.params(sharedSettings()), func(p dealer.Param) dealer.Param { return p.Since(1) })...)
	})
}

func create(r *dealer.Request, o newOptions) (render.Screen, error) {
	for _, option := range o.rulesOptions {
		if option.given && option.rules != o.Rules {
			return render.Screen{}, r.Refuse("league.new.other-game", "option", cmp.Or(r.Find("word."+option.name), option.name))
		}
	}
	o.shared.applyTo(&o.season)
	s, err := draft(r, &o.season)
	if err != nil {
		return render.Screen{}, err
	}
	state, err := o.setUps[o.Rules](r)
	if err != nil {
		return render.Screen{}, err
	}
	setup, err := json.Marshal(state)
	if err != nil {
		return render.Screen{}, err
	}
	if err := setups().Put(r.Tx, s.Server, s.key(), setup); err != nil {
		return render.Screen{}, err
	}
	return render.Say(r.T("league.new.done")), s.publish(r.Transaction, s.invitation(s.printer(r.Catalog)))
}

// draft completes a new league, and refuses it if it could not be played.
func draft(r *dealer.Request, s *season) (*season, error) {
	s.Server, s.Channel, s.Number, s.Language, s.Units = r.Guild, r.Channel, 1, r.TableLanguage(s.Language), r.Settings.Units
	s.ChannelType = r.ChannelType
	s.noteOrganiser(r)
	previous, err := latest(r.Tx, r.Guild, r.Channel)
	switch {
	case err != nil:
		return nil, err
	case !r.Manages():
		return nil, r.Refuse("league.new.not-manager")
	case r.InThread:
		return nil, r.Refuse("league.new.in-thread")
	case previous != nil && !previous.Ended:
		return nil, r.Refuse("league.new.busy", "league", text.User(previous.Name))
	case previous != nil:
		s.Number = previous.Number + 1
	}
	return s, cmp.Or(s.checkSettings(r), checkRights(r))
}

// checkRights asks for what the bot needs in the league's channel, even from
// one of its threads, which have the channel's permissions.
func checkRights(r *dealer.Request) error {
	outside := *r
	outside.InThread, outside.ChannelType = false, r.ChannelType.Outside()
	if !outside.ChannelType.HoldsThreads() {
		return r.Refuse("channel.no-league")
	}
	return cmp.Or(outside.CheckRights(true), outside.CheckRights(false))
}

func (s *season) invitation(p text.Printer) render.Screen {
	format, points := p.T("league.format."+string(s.League.Format)), s.League.Scoring
	if s.League.Planned > 0 {
		format = p.T("league.new.rounds", "format", format, "count", s.League.Planned)
	}
	post := render.Say(
		p.T("league.new.open", "league", text.User(s.Name), "format", format),
		p.T("league.new.points", "win", points.Win, "draw", points.Draw, "loss", points.Loss),
		p.T("league.new.fixed"),
	)
	if s.Clock > 0 {
		post.Lines = append(post.Lines, p.T("league.new.clock", "seconds", s.Clock))
	}
	_, later := s.terms(p)
	inForce := kit.Only(later, func(t term) bool { return t.value != p.T("league.term.none") && t.value != p.T("league.term.no") })
	brief := kit.Each(inForce, func(t term) string { return p.T("league.term.line", "label", t.label, "value", t.value) })
	post.Lines = append(post.Lines, "-# "+strings.Join(brief, " · "))
	post.Lines = append(post.Lines, p.T("league.new.organisers", "organisers", s.organisers(p)), p.T("league.new.next"))
	post.Row(dealer.Control{}.Styled(discord.Primary, p.T("league.button.join"), verbJoin.With(joinArgs{s.Number})))
	return post
}
