package facts_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const wordingList = "testdata/wording.txt"

func checkWording(t *testing.T, games []game, o observed, kinds []string, listed map[string][]string) {
	t.Helper()
	var b strings.Builder
	for _, g := range games {
		var samples []table.Fact
		own := slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool { return o.facts[kind].rules != g.rules.Name })
		for _, kind := range own {
			samples = append(samples, o.facts[kind].samples...)
		}
		told := tell(t, g, samples)
		for _, kind := range own {
			n := len(o.facts[kind].samples)
			// The sample with the most to say stands for its kind.
			said := slices.MaxFunc(told[:n], func(a, b wording) int { return len(a.english) - len(b.english) })
			for _, w := range told[:n] {
				if (w.english == "") != (w.french == "") || strings.Contains(w.english+w.french, text.Missing) {
					t.Errorf("%s is not told in full in both languages:\n%s\n%s", kind, w.english, w.french)
				}
			}
			told = told[n:]
			switch untold := len(listed[kind]) > 1 && strings.HasPrefix(listed[kind][1], "untold: "); {
			case said.english == "" && !untold:
				t.Errorf(`%s has no wording: give it one, or in facts.txt "| untold: " and the reason`, kind)
			case said.english != "" && untold:
				t.Errorf("%s is listed as untold, but is told: %s", kind, said.english)
			case !untold:
				fmt.Fprintf(&b, "%s\n  en %s\n  fr %s\n", kind, said.english, said.french)
			}
		}
	}
	if flag.Lookup("rewrite").Value.String() == "true" {
		if err := os.WriteFile(wordingList, []byte(b.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(readFile(t, wordingList), b.String()); diff != "" {
		t.Errorf("%s (-want +got; -rewrite accepts it):\n%s", wordingList, diff)
	}
}

type wording struct{ english, french string }

// marker is a cut, told before and after each fact to part its lines from the others'.
const marker = "MARKER"

var (
	markerLine = regexp.MustCompile(`.*` + marker + `.*\n`)
	lineBreak  = regexp.MustCompile(`\n\s*`)
)

// tell words each fact as /game record does for a finished game, which tells secrets too.
func tell(t *testing.T, g game, facts []table.Fact) []wording {
	t.Helper()
	db := filepath.Join(t.TempDir(), "table.db")
	room := transcript.Open(t, local.Options{DB: db})
	channel, _ := room.Discord.Channel(room.ChannelID("table-1"))
	if err := room.Stop(); err != nil {
		t.Fatal(err)
	}
	if err := storeGame(db, &store.Game{Server: channel.GuildID, Channel: channel.ID, Language: "en"}, g, facts); err != nil {
		t.Fatal(err)
	}
	room.Do("restart")
	account := func(language string) []string {
		cursor := room.Discord.Cursor()
		out := room.Do("locale mod "+language, "mod /game record")
		for _, change := range room.Discord.Changes(cursor) {
			for _, file := range change.Message.Files {
				if parts := markerLine.Split(string(file.Data), -1); strings.HasSuffix(file.Name, ".txt") && len(parts) == len(facts)+2 {
					return parts[1:]
				}
			}
		}
		t.Fatalf("no account of the %d facts came with:\n%s", len(facts), out)
		return nil
	}
	english, french := account("en-GB"), account("fr")
	tidy := func(lines string) string { return lineBreak.ReplaceAllString(strings.TrimSpace(lines), "\n     ") }
	told := make([]wording, len(facts))
	for i := range told {
		told[i] = wording{tidy(english[i]), tidy(french[i])}
	}
	return told
}

// storeGame saves a finished game whose first entry holds the facts.
func storeGame(path string, stored *store.Game, g game, facts []table.Fact) error {
	start, err := g.start(chooser{rand.New(rand.NewPCG(0, 0))}) //nolint:gosec // seeded on purpose
	if err != nil {
		return err
	}
	var entry table.Entry
	if stored.Table, entry, err = table.Open(g.rules, start, table.Opening{Players: players()}, table.Secret{}); err != nil {
		return err
	}
	mark := table.Event{Fact: table.Readied{Cut: marker}}
	entry.Events = append(entry.Events, mark)
	for _, f := range facts {
		entry.Events = append(entry.Events, table.Event{Fact: f}, mark)
	}
	// The facts may have changed the seats, and the account names whoever sits there last.
	entry.Events = append(entry.Events, entry.Events[0])
	db, err := store.Open(path, g.rules)
	if err != nil {
		return err
	}
	return errors.Join(db.Update(func(tx *store.Tx) error {
		if err := tx.Create(stored, entry); err != nil {
			return err
		}
		_, err := tx.Apply(stored, by(table.First, table.Concede{}), time.Time{})
		return err
	}), db.Close())
}
