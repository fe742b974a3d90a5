package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

// desktop is a home, and a double click that starts in some other folder.
type desktop struct {
	host
	home string
}

func newDesktop(t *testing.T) desktop {
	t.Helper()
	d := desktop{newHost(t, ""), t.TempDir()}
	t.Setenv("HOME", d.home)
	t.Setenv("USERPROFILE", d.home)
	return d
}

func (d desktop) click(in, keys string) result {
	d.t.Chdir(in)
	var stdout, stderr strings.Builder
	p := process{
		stdin: iotest.OneByteReader(strings.NewReader(keys)), stdout: &stdout, stderr: &stderr, // a terminal gives no more than a line
		getenv: func(name string) string { return d.env[name] }, dotenv: ".env", folderRecord: filepath.Join(d.home, "record"),
	}
	return result{p.menu(d.t.Context()), stdout.String(), stderr.String()}
}

func TestMenuSetsUpInAFolderOfItsOwnAndOffersToRun(t *testing.T) {
	d := newDesktop(t)
	downloads, games := t.TempDir(), filepath.Join(d.home, newGamesFolder)
	d.click(downloads, "3\n4\n").expect(t, exitFailed, "choose 2 first")
	if exists(games) {
		t.Error("a refused choice made the games' folder")
	}
	d.click(downloads, "2\nwrong\n2\r\n"+token+"\nq\n").expect(t, 0, "token is wrong", "kept in "+games, "client_id=42", "Press Enter for 3")
	if left, _ := os.ReadDir(downloads); len(left) > 0 || !exists(filepath.Join(games, ".env")) {
		t.Errorf("the settings are not in %s alone: %v", games, left)
	}
	d.click(t.TempDir(), "setup\n").expect(t, 0, "using the settings and games in", "client_id=42")

	if err := os.Rename(games, games+"-moved"); err != nil {
		t.Skip(err) // Windows keeps a folder that was current
	}
	d.click(t.TempDir(), "3\n").expect(t, exitFailed, "is gone")
	d.click(games+"-moved", "2\n").expect(t, 0, "client_id=42")
	if exists(games) {
		t.Error("an empty folder took the place of the one that moved")
	}
}

func TestMenuStaysOpenOnAnErrorOrABadAnswer(t *testing.T) {
	d := newDesktop(t)
	d.env["DISCORD_TOKEN"], d.env["WARPDEALER_LOG_LEVEL"] = token, "loud"
	r := d.click(t.TempDir(), "\n9\n"+token+"\n3\nQ\n3\n")
	r.expect(t, exitFailed, "WARPDEALER_LOG_LEVEL")
	if strings.Count(r.stdout, "Quit") != 2 || strings.Count(r.stdout, "The choices are") != 3 {
		t.Errorf("want three refusals, and the menu again after the error:\n%s", r.stdout)
	}
}

func TestMenuOpensTheLocalTable(t *testing.T) {
	d := newDesktop(t)
	d.click(d.home, "1\nalice /game new opponent:bob\nquit\n").expect(t, 0, "Game 1")
	if left, _ := os.ReadDir(d.home); len(left) > 0 {
		t.Errorf("trying the table left %v", left)
	}
}
