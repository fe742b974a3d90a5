package league

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

func export(r *dealer.Request, named string) (render.Screen, error) {
	s, err := lookUp(r, named)
	if err != nil {
		return render.Screen{}, err
	}
	screen := render.Say(r.T("league.export.done"))
	screen.Files = []discord.File{csvFile("standings", s.spreadsheet(r.Printer, s.League.Placings())), csvFile("matches", s.matchSheet(r.Printer))}
	return s.framed(r.Transaction, r.Printer, screen), nil
}

// spreadsheet is the standings. Bonuses and head-to-head get a column where the league has them.
func (s *season) spreadsheet(p text.Printer, lines []league.Standing) []byte {
	bonuses := slices.ContainsFunc(lines, func(l league.Standing) bool { return l.Bonus != 0 })
	headToHead := slices.Contains(s.League.TieBreaks, league.ByHeadToHead)
	columns := strings.Split(p.T("league.standings.columns"), ",")
	if bonuses {
		columns = append(columns, p.T("league.export.bonus"))
	}
	if headToHead {
		columns = append(columns, p.T("league.export.head-to-head"))
	}
	rows := [][]string{columns}
	for _, l := range lines {
		figures := []int{l.Points, l.VictoryPoints, l.OpponentsPoints, l.Played, l.Won, l.Drawn, l.Lost, l.Byes}
		if bonuses {
			figures = append(figures, l.Bonus)
		}
		if headToHead {
			figures = append(figures, l.HeadToHead)
		}
		rows = append(rows, append([]string{strconv.Itoa(l.Rank), s.cell(p, l.Player.ID)}, kit.Each(figures, strconv.Itoa)...))
	}
	return encodeCSV(rows)
}

// matchSheet has a row for every table and bye, with the victory points that each earned.
func (s *season) matchSheet(p text.Printer) []byte {
	rows := [][]string{strings.Split(p.T("league.export.columns"), ",")}
	for round := range len(s.League.Rounds) + 1 {
		kind := kit.Either(round == 0, "challenge", kit.Either(s.League.IsKnockout(round), "final", "table"))
		number := kit.Either(round == 0, "", strconv.Itoa(round))
		for _, v := range s.venues(func(v *venue) bool { return v.Round == round }) {
			place := []string{number, strconv.Itoa(v.Table), p.T("league.export.kind." + kind)}
			rows = append(rows, slices.Concat(place, s.matchCells(p, s.match(v), v.Ruled), []string{kit.Either(v.Game == 0, "", fmt.Sprint(v.Game))}))
		}
		if round > 0 && s.League.Rounds[round-1].Bye != "" {
			paired := s.League.Rounds[round-1]
			place := []string{number, "", p.T("league.export.kind.bye")}
			rows = append(rows, slices.Concat(place, s.matchCells(p, paired.ByeMatch(), paired.ByeScore != nil), []string{""}))
		}
	}
	return encodeCSV(rows)
}

// matchCells is the players, the result, the winner, the victory points and whether it is a ruling.
func (s *season) matchCells(p text.Printer, m league.Match, ruled bool) []string {
	first, second := s.cell(p, m.Players[table.First]), s.cell(p, m.Players[table.Second])
	if m.Score == nil {
		return []string{first, second, p.T("league.export.result.open"), "", "", "", ""}
	}
	result, winner, points := "void", "", s.League.VictoryPoints(m)
	switch side, won := m.Score.Result.Winner(); {
	case won:
		result, winner = kit.Either(m.Score.Forfeit, "forfeit", "won"), s.cell(p, m.Players[side])
	case m.Score.BothAbsent:
		result = "absent"
	case m.Score.Result == table.Drawn:
		result = "drawn"
	}
	return []string{
		first, second, p.T("league.export.result." + result), winner,
		strconv.Itoa(points[table.First]), strconv.Itoa(points[table.Second]), kit.Either(ruled, p.T("league.export.yes"), ""),
	}
}

// cell is a player's name in a spreadsheet. Those who have erased theirs are numbered.
func (s *season) cell(p text.Printer, id table.UserID) string {
	if id == "" {
		return ""
	}
	name := text.Plain(s.name(p, id))
	if erased := kit.Only(s.players(), func(o table.Player) bool { return o.Name == "" }); len(erased) > 1 {
		if i := slices.Index(erased, s.player(id)); i >= 0 {
			name += " " + strconv.Itoa(i+1)
		}
	}
	return asText(name)
}

func csvFile(name string, data []byte) discord.File {
	return discord.File{Name: name + ".csv", ContentType: "text/csv", Data: data}
}

// encodeCSV writes UTF-8, with the byte order mark that Excel needs.
func encodeCSV(rows [][]string) []byte {
	out := bytes.NewBufferString("\ufeff")
	_ = csv.NewWriter(out).WriteAll(rows) // a buffer takes every write
	return out.Bytes()
}

// live matches what a spreadsheet would run, or read as a number or a date: at
// the start of a cell, which may follow a semicolon where that is the separator.
var live = regexp.MustCompile(`(^|;)([\s"]*[-=+@\d])`)

func asText(cell string) string { return live.ReplaceAllString(cell, "$1'$2") }
