package bot_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"warpdealer/store"
)

func TestARestoreTellsTheLeagueWhatItTookBack(t *testing.T) {
	c := openLeague(t, "", "alice", "bob")
	db, backup := c.App().DB, filepath.Join(t.TempDir(), "copy.db")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	restore := func() string {
		t.Helper()
		must(c.Stop())
		aside, err := store.Restore(t.Context(), db, backup, time.Now())
		must(err)
		return aside
	}
	c.Do("mod /league round")
	must(c.Stop())
	must(store.Backup(t.Context(), db, backup))
	c.Do("restart", "mod /league result player:alice result:win points:5 reason:x", "carol /league join", "bob /league leave", "mod /league round")

	restore()
	restore() // the loss is still measured from what the players saw
	shown := c.expect("restart", "Joining: carol.", "Leaving: bob.", "alice wins, 5 to 0", "The pairing of round 2.", "players 2, rounds paired 1, open tables 1")
	t.Log(shown)
	if strings.Count(shown, "This took back") != 1 || strings.Contains(c.Do("restart"), "This took back") {
		t.Errorf("not told exactly once:\n%s", shown)
	}

	restore()
	if shown := c.Do("restart"); strings.Contains(shown, "This took back") {
		t.Errorf("a league that lost nothing was told:\n%s", shown)
	}

	must(os.WriteFile(restore(), []byte("damaged"), 0o600))
	c.expect("restart", "I cannot list them", "players 2, rounds paired 1, open tables 1")
}
