package deck_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

type server struct {
	*transcript.Table
	t *testing.T
}

func open(t *testing.T) server {
	t.Parallel()
	return server{transcript.Open(t, local.Options{}), t}
}

func (c server) sees(line, want string) {
	c.t.Helper()
	if got := c.Do(line); !strings.Contains(got, want) {
		c.t.Errorf("%s: want %q in\n%s", line, want, got)
	}
}

// importing is the line that imports a file of the given rows.
func (c server) importing(who, rows string) string {
	c.t.Helper()
	path := filepath.Join(c.t.TempDir(), "deck.csv")
	if err := os.WriteFile(path, []byte(rows), 0o600); err != nil {
		c.t.Fatal(err)
	}
	return who + ` /deck import file:"` + filepath.ToSlash(path) + `"`
}

// deal gives alice the whole Squat deck, of which no cost is known.
func (c server) deal() {
	c.Do("alice /game new opponent:bob", "alice /psyker add name:Lord type:squat mastery:4", "alice [Ready]", "bob [Ready]", "alice [Keep]")
}

const (
	castDomination = "alice /cast power:Domination force:1 duration:instant"
	unknownForce   = "Force: unknown"
)

func TestK3_TheLastPublicCastIsRemembered(t *testing.T) {
	c := open(t)
	c.deal()
	c.Do("alice /phase turn:mine")
	c.sees("bob /card name:Domination", unknownForce)
	c.Do(castDomination, "bob /game end result:concede", "restart")
	c.sees("mod /card name:Domination", "1 Force (remembered from the last cast)")
	c.sees("mod /card name:Domination", "instant (remembered from the last cast)")
}

func TestK3_AnAgreedCorrectionIsRemembered(t *testing.T) {
	c := open(t)
	c.deal()
	c.Do("alice /phase turn:mine", castDomination, "bob /pass", "alice /hand", "alice [More]", "alice [Domination]", "alice [2 to 3 Force]")
	c.sees("mod /card name:Domination", "1 Force (remembered")
	c.Do("bob [Agree]")
	c.sees("mod /card name:Domination", "2 to 3 Force (remembered")
}

func TestK3_PracticeIsNotRemembered(t *testing.T) {
	c := open(t)
	c.Do("alice /game new opponent:alice", "alice /psyker add name:Lord type:squat mastery:4 side:a",
		"alice /game ready side:a", "alice /game ready side:b", "alice [Keep]", "alice /phase turn:mine side:a")
	c.sees(castDomination, "as declared")
	c.sees("alice /card name:Domination", unknownForce)
}

func TestK4_OnlyGamesInSetupTakeAChange(t *testing.T) {
	c := open(t)
	c.deal()
	c.Do("carol #other /game new opponent:dave")
	c.sees("mod /deck edit card:Domination force:2", "1 game still in setup")
	c.sees("carol /card name:Domination", "2 Force (this server's manager)")
	c.sees("alice /card name:Domination", unknownForce)
	c.sees("alice /card name:Domination", "game 1's copy")
}

func TestAnImportSurvivesARestartAndAppliesOnce(t *testing.T) {
	c := open(t)
	c.sees(c.importing("mod", "name;force\nSmite;2\n"), "would change")
	c.sees("alice /card name:Smite", unknownForce)
	c.Do("restart")
	c.sees("mod [Apply]", "cards are changed")
	c.sees("again", "already applied")
	c.sees("alice /card name:Smite", "2 Force")
	c.sees(c.importing("mod", "name;force\nSmite;2\n"), "already say that")
}

func TestImportsThatChangeNothing(t *testing.T) {
	c := open(t)
	const rows = "name,force\nSmite,2\n"
	c.sees(c.importing("alice", rows), "needs Manage Server")
	c.sees(c.importing("mod", "name,force\nSmite,lots\n"), "lots")
	c.Do(c.importing("mod", rows))
	c.sees("mod [Cancel]", "Cancelled")
	c.Do(c.importing("mod", rows), "mod /deck edit card:Vortex force:3")
	c.sees("mod [Apply]", "have changed since")
	c.sees("alice /card name:Smite", unknownForce)
}

func TestALongPreviewEndsInAFile(t *testing.T) {
	c := open(t)
	rows := []string{"discipline,name,force"}
	for i := range 200 {
		rows = append(rows, fmt.Sprintf("librarian,Club power %d,2", i))
	}
	got := c.Do(c.importing("mod", strings.Join(rows, "\n")))
	if strings.Count(got, "only mod") > 3 || !strings.Contains(got, "(file changes.txt)") {
		t.Errorf("the preview is\n%s", got)
	}
	c.Do("mod [Apply]")
	c.sees("alice /card name:Club power 199", "2 Force")
}
