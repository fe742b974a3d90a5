package bot_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
	"warpdealer/store"
)

func bearing(profile psychic.Profile, ids ...armies.TraitID) psychic.AddPsyker {
	return psychic.AddPsyker{Profile: profile, Traits: slices.DeleteFunc(armies.Traits(), func(t armies.Trait) bool { return !slices.Contains(ids, t.ID) })}
}

// withLastRosters opens a table at which each player's last game had some psykers.
func withLastRosters(t *testing.T, rosters map[string][]psychic.AddPsyker) *transcript.Table {
	t.Helper()
	path := filepath.Join(t.TempDir(), "table.db")
	room := transcript.Open(t, local.Options{DB: path})
	if err := room.Stop(); err != nil {
		t.Fatal(err)
	}
	db, err := store.Open(path, psychic.Ruleset())
	if err != nil {
		t.Fatal(err)
	}
	err = db.Update(func(tx *store.Tx) (err error) {
		for name, psykers := range rosters {
			err = errors.Join(err, store.UserShelf[any]("last-roster").Put(tx, room.UserID(name), "", map[string]any{"psykers": psykers}))
		}
		return err
	})
	if err = errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	room.Do("restart")
	return room
}

func TestRemindersShutdownsAndPacksArePlayedByTaps(t *testing.T) {
	t.Parallel()
	room := withLastRosters(t, map[string][]psychic.AddPsyker{
		"alice": {
			bearing(psychic.Profile{Name: "Gobzag", Type: "weirdboy", Mastery: 2}, "waaagh-test", "weirdboy-staff"),
			bearing(psychic.Profile{Name: "Zogwort", Type: "weirdboy", Mastery: 2}, "waaagh-test"),
		},
		"bob": {
			bearing(psychic.Profile{Name: "Horrors", Type: "daemon", God: "tzeentch", Models: 5}, "daemon-pack-level"),
			bearing(psychic.Profile{Name: "Culexus"}, "force-matrix", "rod-of-khorne", "psyk-out-grenades"),
		},
	})
	shows := func(out string, wanted ...string) {
		t.Helper()
		for _, want := range wanted {
			if !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
				t.Fatalf("no %q in:\n%s", want, out)
			}
		}
	}
	field := []string{"alice /game new opponent:bob", "alice [Same as last game]", "bob [Same as last game]"}
	deal := []string{"alice [Ready]", "bob [Ready]", "alice [Keep]", "bob [Keep]"}
	room.Do(field...)
	shows(room.Do("bob /psyker edit name:Horrors mastery:0 models:4"), "Horrors, 4 models.")
	shows(room.Do("bob /psyker edit name:Horrors mastery:3"), "one mastery level for every 5 models")
	shows(room.Do("bob /psyker edit name:Horrors models:5"), "Horrors (1)")
	room.Do(deal...)
	shows(room.Do("bob [Psyk-Out Grenades: Zogwort is hit]"), "asks to shut down Zogwort")
	shows(room.Do("alice [Agree]"), "Zogwort is shut down until")
	shows(room.Do("alice [More…]", "alice [Psyk-Out Grenades: over for Zogwort]"), "over for Zogwort.")
	shows(room.Do("bob [Horrors loses a model]"), "too few models", "for the rest of the game")
	shows(room.Do("alice [Start phase: alice]"), "Waaagh! test (Gobzag, Zogwort):")
	shows(room.Do("alice [Roll Waaagh! test…]", "alice [2D6…]", "alice [7 or less]"), "Waaagh! test for Gobzag: 2D6", "Waaagh! test for Zogwort: 2D6")
	shows(room.Do("bob [Rolls: bob…]", "bob [Roll Force Matrix (D3)]"), "plus 1 for each psyker within")
	shows(room.Do("alice [More…]", "alice [Change the roll for Waaagh! test…]", "alice [D6…]", "alice [4+]"), "gives the roll")

	room.Do("alice channel /game end", "bob [Agree]")
	room.Do(slices.Concat(field, deal)...)
	shows(room.Do("alice [Start phase: alice]"), "[Roll Waaagh! test (D6, 4+, 50%)]")
}
