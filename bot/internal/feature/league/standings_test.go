package league

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

func TestNamesStayTextInTheSpreadsheet(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"Zoé": "Zoé", "=1+1": "'=1+1", " +x": "'+x", "-x": "'-x", "@x": "'@x", "\t=x": "'=x",
		"007": "'007", "a; =x": "a;' =x", `a,"b"`: `"a,""b"""`,
	} {
		line := league.Standing{Rank: 1, Player: table.Player{ID: "1", Name: name}, Points: 3, VictoryPoints: 12, Played: 1, Won: 1}
		s := &season{League: league.League{Entrants: []league.Entrant{{Player: line.Player}}}}
		_, row, _ := strings.Cut(string(s.spreadsheet(catalog.For(), []league.Standing{line})), "\n")
		if want = "1," + want + ",3,12,0,1,1,0,0,0\n"; row != want {
			t.Errorf("%q gives %q, want %q", name, row, want)
		}
	}
}
