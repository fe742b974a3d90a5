package league

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

func TestTheExportHasEveryMatch(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	match := func(a, b table.UserID, score *league.Score) []league.Match {
		return []league.Match{{Players: table.BySide[table.UserID]{a, b}, Score: score}}
	}
	s := &season{Venues: []*venue{{Round: 1, Table: 1, Game: 7}, {Table: 1, Ruled: true}, {Round: 2, Table: 1}}}
	s.League = league.League{
		Scoring:    league.Scoring{Walkover: 9},
		Challenges: match("f1", "f2", &league.Score{}),
		Rounds: []league.Round{
			{Tables: match("1111", "2222", &league.Score{Result: table.WonBy(table.Second), Points: table.BySide[int]{2, 5}}), Bye: "3333"},
			{Tables: match("2222", "3333", nil), Knockout: true},
		},
	}
	for _, p := range []table.Player{{ID: "1111", Name: "Al"}, {ID: "2222", Name: "Al"}, {ID: "3333", Name: "=x"}, {ID: "f1"}, {ID: "f2"}} {
		s.League.Entrants = append(s.League.Entrants, league.Entrant{Player: p})
	}
	want := `,1,challenge,a former player 1,a former player 2,void,,0,0,yes,
1,1,round,Al #1111,Al #2222,win,Al #2222,2,5,,7
1,,bye,'=x,,walkover,'=x,9,0,,
2,1,final,Al #2222,'=x,open,,,,,
`
	if _, got, _ := strings.Cut(string(s.matchSheet(catalog.For())), "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
