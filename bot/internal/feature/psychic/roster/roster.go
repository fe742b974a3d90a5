// Package roster keeps each player's psykers from one game to the next.
package roster

import (
	"regexp"
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/psychic/armylist"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Feature is the rosters, for the dealer.
func Feature() dealer.Feature {
	return dealer.Feature{Rules: psychic.Ruleset().Name, After: keep, Explain: armylist.Explain, Routes: []dealer.Route{
		verbLast.Handle(dealer.Plays(fieldLast)),
		verbField.Handle(dealer.Writes(dealer.ForPlayer(fieldSaved))),
		verbAnswer.Handle(dealer.Writes(answer)),
		verbReplace.Handle(onDraft(replace)),
		verbKeepBoth.Handle(onDraft(keepBoth)),
		verbCancel.Handle(onDraft(cancel)),
		dealer.Command[string]{Name: "roster save", Handler: dealer.Writes(dealer.ForPlayer(save)), Options: func(name *string) []dealer.Param {
			return []dealer.Param{dealer.Text("name", name, table.MaxName).Needed(), dealer.Side()}
		}},
		dealer.Command[string]{Name: "roster load", Handler: dealer.Writes(dealer.ForPlayer(load)), Options: func(name *string) []dealer.Param {
			return []dealer.Param{dealer.Suggested("name", name, suggest), dealer.Side()}
		}},
		dealer.Command[dealer.None]{Name: "roster list", Handler: dealer.Reads(list)},
		dealer.Command[string]{Name: "roster delete", Handler: dealer.Writes(remove), Options: func(name *string) []dealer.Param {
			return []dealer.Param{dealer.Suggested("name", name, suggest).Needed()}
		}},
		importCommand(),
	}}
}

// roster is some psykers, ready to be added to a side.
type roster struct {
	// Name is as it was typed. It is empty for the last game's roster.
	Name    string              `json:"name,omitempty"`
	Psykers []psychic.AddPsyker `json:"psykers"`
	// key is its name on its shelf.
	key string
}

// saved holds the rosters that players have named.
func saved() store.Shelf[roster] { return store.UserShelf[roster]("rosters") }

// last holds one roster for each player, with no name.
func last() store.Shelf[roster] { return store.UserShelf[roster]("last-roster") }

func (r roster) shelf() store.Shelf[roster] {
	if r.Name == "" {
		return last()
	}
	return saved()
}

var decimalPoint = regexp.MustCompile(`(\d)[.,](\d)`)

// identity makes names that differ only in case, accents or punctuation the same, but keeps 1.5k from 15k.
func identity(name string) string {
	parts := strings.Split(decimalPoint.ReplaceAllString(name, "$1\x00$2"), "\x00")
	return strings.Join(kit.Each(parts, text.Fold), ".")
}

func named(all []roster, name string) (roster, bool) {
	if i := slices.IndexFunc(all, func(r roster) bool { return identity(r.Name) == identity(name) }); i >= 0 {
		return all[i], true
	}
	return roster{}, false
}

func (r roster) label(p text.Printer) string {
	if r.Name == "" {
		return p.T("roster.last")
	}
	return text.User(r.Name)
}

// tell fills a message with the roster's name and psykers.
func (r roster) tell(p text.Printer, id string) string {
	psykers := kit.Each(r.Psykers, func(a psychic.AddPsyker) string {
		if a.Mastery == 0 {
			return text.User(a.Name)
		}
		return p.T("psyker.ref", "name", text.User(a.Name), "mastery", int(a.Mastery))
	})
	return p.T(id, "name", r.label(p), "psykers", p.List(psykers))
}

func entries(t table.Table, side table.Side) []psychic.AddPsyker {
	return kit.Each(psychic.Public(t).Psykers[side], psychic.PsykerView.Entry)
}

// keepLast notes each player's psykers at the deal. Someone who plays both sides
// keeps the first that has any, and a game without psykers changes nothing.
func keepLast(t *dealer.Transaction, g *store.Game, e table.Entry) error {
	// A reinforcement is dealt too, but by then the others have casualties.
	if _, ready := e.Action.(table.Ready); !ready || !slices.ContainsFunc(e.Events, isDeal) {
		return nil
	}
	for _, side := range []table.Side{table.Second, table.First} {
		r := roster{Psykers: entries(g.Table, side)}
		if len(r.Psykers) == 0 {
			continue
		}
		for _, player := range g.Table.View().Players[side] {
			if err := last().Put(t.Tx, string(player.ID), r.key, r); err != nil {
				return err
			}
		}
	}
	return nil
}

func isDeal(e table.Event) bool {
	_, dealt := e.Fact.(psychic.PowersDealt)
	return dealt
}
