// Package lookup is /rule, which finds the rules that the other features list as Topics.
package lookup

import (
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	verbShow dealer.Verb[topic] = "rule"
	verbPost dealer.Verb[topic] = "rule-post"
)

// Feature is /rule.
func Feature() dealer.Feature {
	return dealer.Feature{Routes: []dealer.Route{
		dealer.Command[string]{Name: "rule", Handler: dealer.Reads(lookUp), Options: func(typed *string) []dealer.Param {
			return []dealer.Param{dealer.Suggested("topic", typed, suggest).Needed()}
		}},
		verbShow.Handle(dealer.Reads(showPicked)), verbPost.Handle(dealer.Writes(post)),
	}}
}

// gamesHere is the channel's open game, or in a DM the user's.
func gamesHere(r *dealer.Request) ([]*store.Game, error) {
	if r.InDM() {
		return r.OwnGames()
	}
	g, err := r.Tx.GameIn(r.Channel)
	if errors.Is(err, store.ErrNotFound) || err == nil && g.Table.View().Stage == table.Over {
		return nil, nil
	}
	return []*store.Game{g}, err
}

func offered(r *dealer.Request, typed string) ([]topic, error) {
	games, err := gamesHere(r)
	if err != nil {
		return nil, err
	}
	played := kit.Only(r.Features, func(f dealer.Feature) bool {
		return slices.ContainsFunc(games, func(g *store.Game) bool { return g.Rules == f.Rules })
	})
	found := search(r.Catalog, topics(r.Features), topics(played), typed)
	return found[:min(len(found), render.MaxOptions)], nil
}

func suggest(r *dealer.Request, typed string) []discord.Choice {
	found, err := offered(r, typed)
	if err != nil {
		return nil
	}
	return kit.Each(found, func(t topic) discord.Choice { return discord.Choice{Name: t.name(r.Printer), Value: string(t)} })
}

func lookUp(r *dealer.Request, typed string) (render.Screen, error) {
	found, err := offered(r, typed)
	if err != nil {
		return render.Screen{}, err
	}
	if len(found) == 0 || text.Fold(typed) == "" {
		return render.Screen{}, r.Refuse("refusal.lookup.none", "typed", text.User(typed))
	}
	screen := show(r, found[0])
	others := kit.Each(found[1:], func(t topic) discord.Option { return dealer.Option(t.name(r.Printer), "", verbShow.With(t)) })
	screen.Menus = []render.Menu{dealer.Control{}.Menu(r.T("lookup.others"), others)}
	return screen, nil
}

func show(r *dealer.Request, t topic) render.Screen {
	screen := render.Say(t.lines(r.Printer)...)
	if !r.InDM() {
		screen.Row(dealer.Control{}.Button(r.T("lookup.post"), verbPost.With(t)))
	}
	return screen
}

func showPicked(r *dealer.Request, t topic) (render.Screen, error) {
	if !slices.Contains(topics(r.Features), t) {
		return render.Screen{}, r.Refuse("refusal.unknown-control")
	}
	return show(r, t), nil
}

func post(r *dealer.Request, t topic) (render.Screen, error) {
	if !slices.Contains(topics(r.Features), t) {
		return render.Screen{}, r.Refuse("refusal.unknown-control")
	}
	// Two taps are two interactions, but they come from one message.
	if err := r.Tx.Once(r.Message, r.Time); err != nil {
		return render.Screen{}, err
	}
	p := r.Printer
	if g, err := r.Tx.GameIn(r.Channel); err == nil {
		p = r.Catalog.For(g.Language)
	} else if !errors.Is(err, store.ErrNotFound) {
		return render.Screen{}, err
	}
	lines := append(t.lines(p), p.T("lookup.posted-by", "name", text.User(r.Player().Name)))
	err := r.PostAside(r.Channel, render.Say(lines...))
	return render.Say(r.T("lookup.posted", "name", t.name(r.Printer))), err
}
