package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warpdealer/store"
)

// computer has one user, whose configuration is under root with all else.
type computer struct {
	host
	root string
}

// newComputer has been set up in the folder club, which has a database.
func newComputer(t *testing.T) computer {
	t.Helper()
	c := computer{newHost(t, ""), t.TempDir()}
	db := c.path("club/warpdealer.db")
	c.in("club", "setup", "--token", token, "--db", db).expect(t, 0, "Remembered "+c.path("club"), "new, empty")
	games, err := store.Open(db)
	c.must(err)
	c.must(games.Close())
	return c
}

func (c computer) path(name string) string { return filepath.Join(c.root, name) }

func (c computer) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// in runs a command as if in a folder, which it makes.
func (c computer) in(folder string, args ...string) result {
	c.must(os.MkdirAll(c.path(folder), 0o700))
	var stdout, stderr strings.Builder
	p := process{
		stdin: strings.NewReader(""), stdout: &stdout, stderr: &stderr, getenv: func(name string) string { return c.env[name] },
		dotenv: c.path(folder + "/.env"), folderRecord: c.path("config/warpdealer/folder"),
	}
	code := p.execute(c.t.Context(), args)
	return result{code, stdout.String(), stderr.String()}
}

func TestTheGamesAreFoundFromAnyFolderAndAfterAMove(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.in("downloads", "setup").expect(t, 0, "using the settings and games in "+c.path("club"))
	c.in("downloads", "backup", c.root).expect(t, 0, c.path("warpdealer.db.backup-"))
	c.in("downloads", "backup", c.path("usb")+"/").expect(t, exitFailed, "cannot find the folder")
	c.in("downloads", "backup", "--db", c.path("a.db")).expect(t, exitFailed, "no database at "+c.path("a.db"))

	c.must(os.Rename(c.path("club"), c.path("moved")))
	for _, command := range []string{"run", "setup", "backup", "restore", "health"} {
		c.in("downloads", command).expect(t, exitFailed, "the games were in "+c.path("club"))
	}
	c.in("downloads", "play").expect(t, 0)
	if left, _ := os.ReadDir(c.path("downloads")); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
	c.must(os.Rename(c.path("moved/.env"), c.path("moved/.env.txt")))
	c.in("moved", "setup").expect(t, 0, c.path("moved/warpdealer.db"), "Until now that was "+c.path("club"), ".env.txt")
	c.in("downloads", "backup").expect(t, 0, c.path("moved/warpdealer.db.backup-"))

	c.must(os.WriteFile(c.path("downloads/.env"), []byte("WARPDEALER_BD=a"), 0o600))
	c.in("downloads", "backup").expect(t, exitFailed, "no database at "+c.path("downloads"), "Did you mean WARPDEALER_DB?")
}

func TestALostDatabaseIsNoticedAndItsCopiesAreListed(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.in("club", "restore").expect(t, exitFailed, "no snapshot or backup")
	c.in("club", "setup", "--copy-snapshots-to", c.path("usb")).expect(t, 0, "connect its drive")
	snapshot, far := c.path("club/warpdealer.db.snapshots/2026-01-02.db"), c.path("usb/warpdealer.db-42.snapshots/2026-01-01.db")
	for _, file := range []string{snapshot, far, c.path("club/league final")} {
		c.must(os.MkdirAll(filepath.Dir(file), 0o700))
		c.in("club", "backup", file).expect(t, 0)
	}
	list := c.in("club", "restore")
	list.expect(t, 0, "restore "+shellWord(snapshot), "restore "+shellWord(far), "restore "+shellWord(c.path("club/league final")))
	if n := strings.Count(list.stdout, "warpdealer restore"); n != 3 {
		t.Errorf("%d files in:\n%s", n, list.stdout)
	}
	for _, loss := range [][2]string{{"warpdealer.db", snapshot}, {"warpdealer.db.snapshots", far}} {
		c.must(os.RemoveAll(c.path("club/" + loss[0])))
		for _, command := range []string{"setup", "run"} {
			c.in("club", command).expect(t, exitFailed, "is missing", loss[1])
		}
	}
	c.in("downloads", "restore", far).expect(t, 0, "Restored "+c.path("club/warpdealer.db"))
}
