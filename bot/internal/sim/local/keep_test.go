package local_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

// dealtInAThread leaves a stopped table whose players hold their powers.
func dealtInAThread(t *testing.T, o local.Options) *transcript.Table {
	t.Helper()
	table := transcript.Open(t, o)
	table.Do("alice /game new opponent:bob thread:true", "alice /psyker add name:Tigurius type:librarian mastery:3",
		"bob /psyker add name:Gobzag type:weirdboy mastery:2", "alice [Ready]", "bob [Ready]", "restart")
	table.Discord.DeleteMessage(lasting(table)[0].ID)
	if err := table.Stop(); err != nil {
		t.Fatal(err)
	}
	return table
}

// lasting is what bob sees in the threads and his DM, less what does not outlast a table.
func lasting(table *transcript.Table) []standin.Message {
	var all []standin.Message
	bob := table.UserID("bob")
	for _, c := range append(table.Discord.Threads(table.Home().GuildID), standin.Channel{ID: table.Discord.DM(bob)}) {
		for _, m := range table.Discord.Messages(c.ID, bob) {
			if m.Ephemeral {
				continue
			}
			kept := standin.Message{ID: m.ID, ChannelID: c.ID + c.Name, OnlyFor: m.OnlyFor, Content: m.Content}
			for _, control := range m.Controls() {
				kept.Content += control.CustomID
			}
			for _, f := range m.Files {
				f.URL = ""
				kept.Files = append(kept.Files, f)
			}
			all = append(all, kept)
		}
	}
	return all
}

func TestALaterTableHasTheSameMessages(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	o := local.Options{DB: filepath.Join(dir, "table.db"), Keep: true}
	want := lasting(dealtInAThread(t, o))
	if got := lasting(transcript.Open(t, o)); len(want) < 2 || !reflect.DeepEqual(got, want) {
		t.Errorf("%d messages became %d, or they changed", len(want), len(got))
	}
	if files, err := os.ReadDir(dir); err != nil || len(files) != 1 {
		t.Errorf("there is more than the database: %v %v", files, err)
	}
}

func TestAThreadThatWasNotKeptStillPlays(t *testing.T) {
	t.Parallel()
	o := local.Options{DB: filepath.Join(t.TempDir(), "table.db")}
	dealtInAThread(t, o)
	o.Keep = true
	if out := transcript.Open(t, o).Do("restart", "bob #1 /game status"); !strings.Contains(out, "Tigurius") {
		t.Errorf("the game is not in its thread:\n%s", out)
	}
}
