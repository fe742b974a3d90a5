package hulk

import (
	"cmp"
	"reflect"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	// maxSaved is what one list of suggestions holds.
	maxSaved = render.MaxOptions
	// maxSavedEach keeps one member from filling the list. A manager has no such limit.
	maxSavedEach = 10
	savedKind    = "hulk-missions"
)

// savedMissions is a server's own missions, in order of name.
type savedMissions struct {
	LastID   int            `json:"last_id"`
	Missions []savedMission `json:"missions"`
}

type savedMission struct {
	// ID is never used again, so that an old button cannot choose another mission.
	ID int `json:"id"`
	// Author can replace or delete it, as a manager can. It is empty once they are erased.
	Author  discord.ID   `json:"author,omitempty"`
	Mission hulk.Mission `json:"mission"`
}

func missionShelf() store.Shelf[savedMissions] { return store.ServerShelf[savedMissions](savedKind) }

func missionKey(name string) string { return cmp.Or(text.Fold(name), name) }

func (s savedMissions) index(name string) int {
	return slices.IndexFunc(s.Missions, func(m savedMission) bool { return missionKey(m.Mission.Name) == missionKey(name) })
}

func (s savedMissions) by(author discord.ID) []savedMission {
	return kit.Only(s.Missions, func(m savedMission) bool { return m.Author == author })
}

func (s savedMissions) candidates() []pick.Candidate[hulk.Mission] {
	return kit.Each(s.Missions, func(m savedMission) pick.Candidate[hulk.Mission] {
		name := m.Mission.Name
		return pick.Candidate[hulk.Mission]{Thing: m.Mission, Value: name, Label: text.User(name), Names: []string{name}}
	})
}

func sameMission(a, b hulk.Mission) bool { return reflect.DeepEqual(a, b) }

func managesServer(r *dealer.Request, server discord.ID) bool {
	return r.Manages() && r.Guild == server
}

func (m savedMission) checkChange(r *dealer.Request, server discord.ID) error {
	if m.Author == r.User.ID || managesServer(r, server) {
		return nil
	}
	return r.Refuse("hulk.saved.not-yours", "name", text.User(m.Mission.Name))
}

// saveMission keeps a mission for a server, and says what it did. What it replaces is
// shown, so that a slip can be mended.
func saveMission(r *dealer.Request, server discord.ID, m hulk.Mission) ([]string, error) {
	if _, err := hulk.NewMission(m, false); err != nil {
		return nil, err
	}
	saved, err := missionShelf().GetOrZero(r.Tx, server, "")
	if err != nil {
		return nil, err
	}
	said := []string{r.T("hulk.saved.done", "name", text.User(m.Name))}
	switch i := saved.index(m.Name); {
	case i >= 0 && sameMission(saved.Missions[i].Mission, m):
		return []string{r.T("hulk.saved.already", "name", text.User(m.Name))}, nil
	case i >= 0:
		old := &saved.Missions[i]
		if err := old.checkChange(r, server); err != nil {
			return nil, err
		}
		said = append(said, r.T("hulk.saved.was", "mission", wordingFor(r).mission(old.Mission)))
		old.Mission = m
	case len(saved.Missions) >= maxSaved:
		return nil, r.Refuse("hulk.saved.full", "max", maxSaved)
	case len(saved.by(r.User.ID)) >= maxSavedEach && !managesServer(r, server):
		return nil, r.Refuse("hulk.saved.own-full", "max", maxSavedEach)
	default:
		saved.LastID++
		saved.Missions = append(saved.Missions, savedMission{saved.LastID, r.User.ID, m})
	}
	slices.SortFunc(saved.Missions, func(a, b savedMission) int {
		return cmp.Compare(missionKey(a.Mission.Name), missionKey(b.Mission.Name))
	})
	return said, missionShelf().Put(r.Tx, server, "", saved)
}

func wordingFor(r *dealer.Request) wording { return wording{dealer.GameView{Printer: r.Printer}} }

type saveOptions struct {
	name string
	planOptions
}

func saveCommand() dealer.Route {
	return dealer.Command[saveOptions]{Name: "hulk save", ServerOnly: true, Handler: dealer.Writes(save), Options: func(o *saveOptions) []dealer.Param {
		return append([]dealer.Param{dealer.Line("name", &o.name, table.MaxName).Needed()}, o.params()...)
	}}
}

// save starts from the mission of the user's game in this channel, or else from the one
// that it replaces.
func save(r *dealer.Request, o saveOptions) (render.Screen, error) {
	if o.name == "" {
		return render.Screen{}, r.Refuse("hulk.refusal.bad-name")
	}
	saved, err := missionShelf().GetOrZero(r.Tx, r.Guild, "")
	if err != nil {
		return render.Screen{}, err
	}
	m := hulk.UsualMission()
	if p, err := r.AsPlayer(); err == nil && p.Game.Channel == r.Channel {
		m = playerAt(p).view.Mission
	} else if i := saved.index(o.name); i >= 0 {
		m = saved.Missions[i].Mission
	}
	m.Name = o.name
	if err := o.applyTo(r, &m.Plan); err != nil {
		return render.Screen{}, err
	}
	said, err := saveMission(r, r.Guild, m)
	return render.Say(slices.Insert(said, min(len(said), 1), wordingFor(r).mission(m))...), err
}

func listCommand() dealer.Route {
	return dealer.Command[dealer.None]{Name: "hulk missions", ServerOnly: true, Handler: dealer.Reads(listMissions)}
}

func listMissions(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	saved, err := missionShelf().GetOrZero(r.Tx, r.Guild, "")
	s := render.Say(kit.Each(saved.Missions, func(m savedMission) string { return "- " + wordingFor(r).mission(m.Mission) })...)
	s.Foot = []string{r.T(kit.Either(len(saved.Missions) == 0, "hulk.saved.none", "hulk.saved.how"))}
	return s, err
}

func deleteCommand() dealer.Route {
	return dealer.Command[string]{Name: "hulk delete", ServerOnly: true, Handler: dealer.Writes(deleteMission), Options: func(name *string) []dealer.Param {
		return []dealer.Param{missionParam(name).Needed()}
	}}
}

// deleteMission takes a whole name only. Games and leagues keep their own copies.
func deleteMission(r *dealer.Request, name string) (render.Screen, error) {
	saved, err := missionShelf().GetOrZero(r.Tx, r.Guild, "")
	i := saved.index(name)
	if err != nil || i < 0 {
		return render.Screen{}, cmp.Or(err, r.Refuse("hulk.saved.unknown", "typed", text.User(name)))
	}
	old := saved.Missions[i]
	if err := old.checkChange(r, r.Guild); err != nil {
		return render.Screen{}, err
	}
	saved.Missions = slices.Delete(saved.Missions, i, i+1)
	done := render.Say(r.T("hulk.saved.deleted", "name", text.User(old.Mission.Name)), r.T("hulk.saved.was", "mission", wordingFor(r).mission(old.Mission)))
	return done, missionShelf().Put(r.Tx, r.Guild, "", saved)
}

// authored calls visit for each server on which the user has saved a mission.
func authored(r *dealer.Request, visit func(server discord.ID, saved savedMissions) error) error {
	for _, server := range r.Tx.Servers(savedKind) {
		saved, err := missionShelf().Get(r.Tx, server, "")
		if err == nil && len(saved.by(r.User.ID)) > 0 {
			err = visit(server, saved)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func holdsMissions(r *dealer.Request) []string {
	var lines []string
	err := authored(r, func(_ discord.ID, saved savedMissions) error {
		names := kit.Each(saved.by(r.User.ID), func(m savedMission) string { return text.User(m.Mission.Name) })
		lines = append(lines, r.T("hulk.saved.privacy", "names", r.List(names)))
		return nil
	})
	if err != nil {
		r.Log.Error().Err(err).Msg("cannot read the saved missions")
		return append(lines, r.T("hulk.saved.privacy-unread"))
	}
	return lines
}

// eraseAuthor leaves the user's missions to their clubs.
func eraseAuthor(r *dealer.Request) error {
	return authored(r, func(server discord.ID, saved savedMissions) error {
		for i, m := range saved.Missions {
			if m.Author == r.User.ID {
				saved.Missions[i].Author = ""
			}
		}
		return missionShelf().Put(r.Tx, server, "", saved)
	})
}
