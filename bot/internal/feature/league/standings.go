package league

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
)

func standings(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	s, err := find(r)
	if err != nil {
		return render.Screen{}, err
	}
	return s.framed(r.Transaction, r.Printer, s.ranking(r.Printer)), nil
}

// ranking is the standings in one column, with the same as a spreadsheet.
func (s *season) ranking(p text.Printer) render.Screen {
	heading := p.T("league.standings.title", "count", len(s.League.Rounds))
	if s.Ended {
		heading = p.T("league.standings.final")
	}
	screen, lines := render.Say(heading), s.League.Standings()
	if len(lines) == 0 {
		return render.Say(heading, p.T("league.standings.empty"))
	}
	for _, line := range lines {
		name := s.name(p, line.Player.ID)
		if line.Left {
			name = p.T("league.standings.left", "name", name)
		}
		// The rank is in bold, or Discord would renumber shared ranks as a list.
		screen.Lines = append(screen.Lines,
			p.T("league.standings.line", "rank", line.Rank, "name", name, "count", line.Points)+"\n"+
				p.T("league.standings.detail", "victory", line.VictoryPoints, "opponents", line.OpponentsPoints,
					"won", line.Won+line.Byes, "drawn", line.Drawn, "lost", line.Lost))
	}
	screen.Foot = []string{p.T("league.standings.key")}
	if open := len(s.League.Open()); open > 0 {
		screen.Foot = append(screen.Foot, p.T("league.standings.open", "count", open))
	}
	screen.Files = []discord.File{{Name: "standings.csv", ContentType: "text/csv", Data: s.spreadsheet(p, lines)}}
	return screen
}

// spreadsheet is CSV in UTF-8, with the byte order mark that Excel needs.
func (s *season) spreadsheet(p text.Printer, lines []league.Standing) []byte {
	rows := [][]string{strings.Split(p.T("league.standings.columns"), ",")}
	for _, l := range lines {
		row := []string{strconv.Itoa(l.Rank), asText(text.Plain(s.name(p, l.Player.ID)))}
		for _, n := range []int{l.Points, l.VictoryPoints, l.OpponentsPoints, l.Played, l.Won, l.Drawn, l.Lost, l.Byes} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, row)
	}
	out := bytes.NewBufferString("\ufeff")
	_ = csv.NewWriter(out).WriteAll(rows) // a buffer takes every write
	return out.Bytes()
}

// live matches what a spreadsheet would run, or read as a number or a date: at
// the start of a cell, which may follow a semicolon where that is the separator.
var live = regexp.MustCompile(`(^|;)([\s"]*[-=+@\d])`)

func asText(cell string) string { return live.ReplaceAllString(cell, "$1'$2") }
