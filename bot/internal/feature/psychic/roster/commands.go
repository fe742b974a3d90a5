package roster

import (
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/store"
)

// maxSaved leaves room for the last game's roster in one list of suggestions.
const maxSaved = render.MaxOptions - 1

func save(s *dealer.PlayerRequest, name string) (render.Screen, error) {
	r := roster{Name: name, Psykers: entries(s.Game.Table, s.Side)}
	keys, said := saved().Names(s.Tx, s.User.ID), "roster.saved"
	switch {
	case r.key() == "":
		return render.Screen{}, s.Refuse("roster.bad-name")
	case r.key() == text.Fold(s.T("roster.last")):
		return render.Screen{}, s.Refuse("roster.reserved")
	case len(r.Psykers) == 0:
		return render.Screen{}, s.Refuse("roster.empty")
	case slices.Contains(keys, r.key()):
		said = "roster.replaced"
	case len(keys) >= maxSaved:
		return render.Screen{}, s.Refuse("roster.full", "max", maxSaved)
	}
	return render.Say(r.tell(s.Printer, said)), saved().Put(s.Tx, s.User.ID, r.key(), r)
}

func load(s *dealer.PlayerRequest, typed string) (render.Screen, error) {
	r, err := chosen(s.Request, typed)
	if err != nil {
		return render.Screen{}, err
	}
	if err := s.Do(psychic.LoadRoster{Psykers: r.Psykers}); err != nil {
		return render.Screen{}, err
	}
	screen := render.Say(r.tell(s.Printer, "roster.loaded"))
	screen.Add(game.OwnReadiness(s.View, s.Side))
	return screen, nil
}

func list(req *dealer.Request, _ dealer.None) (render.Screen, error) {
	all, err := owned(req)
	if len(all) == 0 {
		return render.Say(req.T("roster.none")), err
	}
	screen := render.Screen{Head: []string{req.T("roster.list")}, Foot: []string{req.T("roster.how")}}
	for _, c := range all {
		screen.Lines = append(screen.Lines, c.Thing.tell(req.Printer, "roster.line"))
	}
	return screen, nil
}

// remove wants a whole name, since a deleted roster cannot be brought back.
func remove(req *dealer.Request, typed string) (render.Screen, error) {
	r, err := chosen(req, typed)
	if err != nil {
		return render.Screen{}, err
	}
	if typed != r.value() && text.Fold(typed) != text.Fold(text.Plain(r.label(req.Printer))) {
		return render.Screen{}, req.Refuse("roster.whole-name", "name", r.label(req.Printer))
	}
	return render.Say(r.tell(req.Printer, "roster.deleted")), r.shelf().Delete(req.Tx, req.User.ID, r.key())
}

func suggest(req *dealer.Request, typed string) []discord.Choice {
	all, err := owned(req)
	if err != nil {
		return nil
	}
	return pick.Choices(all, typed)
}

// chosen is the roster that the request names, or else the last game's.
func chosen(req *dealer.Request, typed string) (roster, error) {
	if typed == "" {
		r, err := last().Get(req.Tx, req.User.ID, "")
		if errors.Is(err, store.ErrNotFound) {
			err = req.Refuse("roster.no-last")
		}
		return r, err
	}
	all, err := owned(req)
	if err != nil {
		return roster{}, err
	}
	return pick.One(req, pick.Matching(all, typed), "roster.unknown", typed)
}

// owned lists the caller's rosters, the last game's first.
func owned(req *dealer.Request) ([]pick.Candidate[roster], error) {
	var all []pick.Candidate[roster]
	for _, shelf := range []store.Shelf[roster]{last(), saved()} {
		for _, key := range shelf.Names(req.Tx, req.User.ID) {
			r, err := shelf.Get(req.Tx, req.User.ID, key)
			if err != nil {
				return nil, err
			}
			all = append(all, pick.Candidate[roster]{Thing: r, Value: r.value(), Label: r.label(req.Printer), Names: []string{r.Name}})
		}
	}
	return all, nil
}

// value is what the roster's suggestion sends back.
func (r roster) value() string { return "roster." + r.key() }
