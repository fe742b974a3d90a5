package league

import (
	"cmp"
	"encoding/json"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

// maxAward is the most league points that one result can earn.
const maxAward = 100

func newCommand(games []dealer.Feature) dealer.Command {
	options := []dealer.Param{
		dealer.Text("name", table.MaxName).Needed(),
		dealer.OneOf("format", "league.format", league.Swiss, league.RoundRobin),
		dealer.Number("rounds", 1, maxRounds),
		dealer.Number("win", 0, maxAward), dealer.Number("draw", 0, maxAward), dealer.Number("loss", 0, maxAward),
		{Name: "role", Type: discord.OptionRole},
		dealer.ClockParam(), dealer.LanguageParam(),
	}
	var names []string
	for _, game := range games {
		names = append(names, rulesOf(game))
		for _, p := range game.Fixture.Params {
			if !takes(options, p.Name) {
				options = append(options, p)
			}
		}
	}
	if len(games) > 1 {
		options = append(options, dealer.OneOf("game", "rules-name", names...))
	}
	return command("league new", dealer.Handler{Act: func(r *dealer.Request) (render.Screen, error) {
		game := games[max(slices.Index(names, r.Option("game")), 0)]
		if err := checkOptions(r, game, games); err != nil {
			return render.Screen{}, err
		}
		return create(r, game)
	}}, options...)
}

func rulesOf(game dealer.Feature) string { return game.Presenter.Ruleset().Name }

func takes(options []dealer.Param, name string) bool {
	return slices.ContainsFunc(options, func(p dealer.Param) bool { return p.Name == name })
}

// checkOptions refuses an option that belongs to another of the games.
func checkOptions(r *dealer.Request, game dealer.Feature, games []dealer.Feature) error {
	for _, other := range games {
		for _, p := range other.Fixture.Params {
			if r.Option(p.Name) != "" && !takes(game.Fixture.Params, p.Name) {
				return r.Refuse("league.new.other-game", "option", cmp.Or(r.Printer.Find("word."+p.Name), p.Name))
			}
		}
	}
	return nil
}

func create(r *dealer.Request, game dealer.Feature) (render.Screen, error) {
	s, err := draft(r, rulesOf(game))
	if err != nil {
		return render.Screen{}, err
	}
	state, err := game.Fixture.SetUp(r)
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
	return render.Say(r.T("league.new.done")), s.publish(r.Dealer, r.Tx, s.invitation(s.voice(r.Dealer)))
}

// draft reads the command, and refuses it if the league could not be played.
func draft(r *dealer.Request, rules string) (*season, error) {
	s := &season{
		Server: r.Guild, Channel: r.Channel, Number: 1, Name: r.Line("name"), Role: r.Option("role"),
		Language: r.TableLanguage(), Units: r.Settings.Units, Rules: rules, Clock: r.Number(dealer.ClockParam().Name, 0),
		League: league.League{
			Format: cmp.Or(league.Format(r.Option("format")), league.Swiss), Planned: r.Number("rounds", 0),
			Scoring: league.Scoring{Win: r.Number("win", 3), Draw: r.Number("draw", 1), Loss: r.Number("loss", 0)},
		},
	}
	previous, err := latest(r.Tx, r.Guild, r.Channel)
	switch points := s.League.Scoring; {
	case err != nil:
		return nil, err
	case !r.Manages():
		return nil, r.Refuse("league.new.not-manager")
	case r.InThread:
		return nil, r.Refuse("league.new.in-thread")
	case previous != nil && !previous.Ended:
		return nil, r.Refuse("league.new.busy", "league", text.User(previous.Name))
	case text.Fold(s.Name) == "":
		return nil, r.Refuse("league.new.bad-name")
	case points.Win < points.Draw || points.Draw < points.Loss:
		return nil, r.Refuse("league.new.bad-points", "win", points.Win, "draw", points.Draw, "loss", points.Loss)
	case previous != nil:
		s.Number = previous.Number + 1
	}
	return s, checkRights(r)
}

// checkRights asks for what the bot needs in the league's channel, even from
// one of its threads, which have the channel's permissions.
func checkRights(r *dealer.Request) error {
	outside, interaction := *r, *r.Interaction
	outside.Interaction, interaction.InThread = &interaction, false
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
	post.Lines = append(post.Lines, p.T("league.new.organisers", "organisers", s.organisers(p)), p.T("league.new.next"))
	post.Row(dealer.Control{}.Styled(discord.Primary, p.T("league.button.join"), verbJoin.With(s.Number)))
	return post
}
