package hulk

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	verbAskSquads  dealer.Verb[dealer.None]    = "hulk-ask-squads"
	verbSquads     dealer.Verb[hulk.SetSquads] = "hulk-squads"
	verbLastSquads dealer.Verb[dealer.None]    = "hulk-last-squads"
)

// lastSquads holds one list for each player, with no name.
func lastSquads() store.Shelf[[]hulk.Model] { return store.UserShelf[[]hulk.Model]("last-squads") }

// keepSquads notes a list for the next game of the players who made it.
func keepSquads(t *dealer.Transaction, g *store.Game, e table.Entry) error {
	set, ok := e.Action.(hulk.SetSquads)
	if !ok || len(set.Models) == 0 {
		return nil
	}
	for _, player := range g.Table.View().Players[hulk.Marines] {
		if err := lastSquads().Put(t.Tx, string(player.ID), "", inOrder(set.Models)); err != nil {
			return err
		}
	}
	return nil
}

// inOrder is a list as the game keeps it.
func inOrder(models []hulk.Model) []hulk.Model {
	return kit.Only(hulk.Models(), func(m hulk.Model) bool { return slices.Contains(models, m) })
}

func (p player) lastSquads() ([]hulk.Model, error) {
	return lastSquads().GetOrZero(p.req.Tx, string(p.req.Player().ID), "")
}

func fieldLastSquads(p player, _ dealer.None) (table.Action, error) {
	last, err := p.lastSquads()
	if err == nil && len(last) == 0 {
		err = table.ErrStale
	}
	return hulk.SetSquads{Models: last}, err
}

func (v wording) squadsOption() discord.Option {
	return dealer.Option(v.T("hulk.squads.open"), "", verbAskSquads.Call())
}

func squadsMenu(p player, _ dealer.None) (render.Screen, error) {
	c := p.For(hulk.Marines)
	options := kit.Each(hulk.Models(), func(m hulk.Model) discord.Option {
		return dealer.Option(modelName(p.Printer, m), "", dealer.Args(m))
	})
	s := game.Submenu(p.GameView, hulk.Marines, p.T("hulk.squads.ask"), c.Checklist(p.T("hulk.menu"), verbSquads.Call(), options))
	var row []discord.Button
	last, err := p.lastSquads()
	if len(last) > 0 && !slices.Equal(last, p.view.Squads) {
		s.Lines = append(s.Lines, p.T("hulk.squads.last", "models", p.models(last)))
		row = append(row, c.Button(p.T("hulk.squads.same"), verbLastSquads.Call()))
	}
	if len(p.view.Squads) > 0 {
		s.Lines = append(s.Lines, p.squads(p.view.Squads))
		row = append(row, c.Button(p.T("hulk.squads.clear"), verbSquads.Call()))
	}
	s.Buttons = append(rows(row), s.Buttons...)
	return s, err
}

func modelName(p text.Printer, m hulk.Model) string {
	return p.T("hulk.squads.model", "figure", p.T("hulk.figure."+string(m.Figure)), "arms", p.T("hulk.arms-in-full."+string(m.Arms)))
}

func (v wording) models(list []hulk.Model) string {
	return v.List(kit.Each(list, func(m hulk.Model) string { return v.fighter(hulk.Fighter{Figure: m.Figure, Arms: m.Arms}) }))
}

func (v wording) squads(list []hulk.Model) string {
	return v.T(kit.Either(len(list) == 0, "hulk.squads.none", "hulk.squads.list"), "models", v.models(list))
}

// setUp is /hulk setup, which may set the mission and the squads at once.
func setUp(p player, o setupOptions) (table.Action, error) {
	mission, err := setMission(p, o)
	if err != nil || o.squads == "" {
		return mission, err
	}
	models, err := p.readSquads(o.squads)
	squads := hulk.SetSquads{Models: models}
	p.req.ActFor(hulk.Marines)
	switch {
	case err != nil:
		return nil, err
	case reflect.DeepEqual(mission, hulk.SetMission{Mission: p.view.Mission}):
		return squads, nil
	case slices.Equal(models, p.view.Squads):
		return mission, nil
	}
	return squads, p.req.Do(mission)
}

// readSquads reads a list such as "claws, sergeant hammer and shield", in any language. A lone 0 is none.
func (p player) readSquads(typed string) (models []hulk.Model, _ error) {
	if typed == "0" {
		return nil, nil
	}
	for entry := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == ';' }) {
		m, ok := findModel(p.req.Catalog, keywords(entry))
		if !ok {
			return nil, p.req.Refuse("hulk.squads.unknown", "typed", text.User(strings.TrimSpace(entry)))
		}
		models = append(models, m)
	}
	return inOrder(models), nil
}

// findModel wants every word of the arms' short name, and none that the model's full name
// lacks. With no figure it finds a Marine, since those come first.
func findModel(catalog *text.Catalog, typed []string) (hulk.Model, bool) {
	within := func(some, all []string) bool {
		return !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(all, word) })
	}
	for _, m := range hulk.Models() {
		for _, language := range catalog.Languages() {
			p := catalog.For(language)
			if within(keywords(p.T("hulk.arms."+string(m.Arms))), typed) && within(typed, keywords(modelName(p, m))) {
				return m, true
			}
		}
	}
	return hulk.Model{}, false
}

// keywords leaves out numbers, plural endings, and words as short as "and".
func keywords(phrase string) []string {
	var words []string
	for word := range strings.FieldsFuncSeq(phrase, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) }) {
		if word = text.Fold(word); len(word) > len("and") {
			words = append(words, strings.TrimSuffix(word, "s"))
		}
	}
	return words
}
