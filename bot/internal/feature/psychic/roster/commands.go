package roster

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/psychic/armylist"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/store"
)

func save(s *dealer.PlayerRequest, name string) (render.Screen, error) {
	// These are whole already, so none is marked as a psyker to be asked about.
	own := kit.Each(entries(s.Game.Table, s.Side), func(a psychic.AddPsyker) armylist.Entry { return armylist.Entry{Add: a} })
	if len(own) == 0 {
		return render.Screen{}, s.Refuse("roster.empty")
	}
	return begin(s.Request, draft{List: armylist.List{Name: name, Entries: own}})
}

func load(s *dealer.PlayerRequest, typed string) (render.Screen, error) {
	r, err := chosen(s.Request, typed)
	if err != nil {
		return render.Screen{}, err
	}
	return field(s, r)
}

func field(s *dealer.PlayerRequest, r roster) (render.Screen, error) {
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
	if typed != r.value() && identity(typed) != identity(text.Plain(r.label(req.Printer))) {
		return render.Screen{}, req.Refuse("roster.whole-name", "name", r.label(req.Printer))
	}
	return render.Say(r.tell(req.Printer, "roster.deleted")), r.shelf().Delete(req.Tx, req.User.ID, r.key)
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
	if r, found := named(kit.Each(all, func(c pick.Candidate[roster]) roster { return c.Thing }), typed); found && r.Name != "" {
		return r, nil
	}
	return pick.One(req, pick.Matching(all, typed), "roster.unknown", typed)
}

// owned lists the caller's rosters, the last game's first.
func owned(req *dealer.Request) ([]pick.Candidate[roster], error) {
	var all []pick.Candidate[roster]
	for _, shelf := range []store.Shelf[roster]{last(), saved()} {
		rosters, err := shelved(req, shelf)
		if err != nil {
			return nil, err
		}
		for _, r := range rosters {
			all = append(all, pick.Candidate[roster]{Thing: r, Value: r.value(), Label: r.label(req.Printer), Names: []string{r.Name}})
		}
	}
	return all, nil
}

// value is what the roster's suggestion sends back.
func (r roster) value() string { return "roster." + r.key }

func shelved(req *dealer.Request, shelf store.Shelf[roster]) ([]roster, error) {
	var all []roster
	for _, key := range shelf.Names(req.Tx, req.User.ID) {
		r, err := shelf.Get(req.Tx, req.User.ID, key)
		if err != nil {
			return nil, err
		}
		r.key = key
		all = append(all, r)
	}
	return all, nil
}
