package league

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
)

func standings(r *dealer.Request, named string) (render.Screen, error) {
	s, err := lookUp(r, named)
	if err != nil {
		return render.Screen{}, err
	}
	return s.framed(r.Transaction, r.Printer, s.ranking(r.Printer)), nil
}

// standingsDue reports whether a round has had its last result since it was last asked.
// A final counts once, when it has a champion.
func (s *season) standingsDue() bool {
	complete := 0
	for _, round := range s.League.Rounds {
		if !round.Knockout && !slices.ContainsFunc(round.Tables, func(m league.Match) bool { return m.Score == nil }) {
			complete++
		}
	}
	if _, ok := s.League.Champion(); ok {
		complete++
	}
	due := complete > s.Complete && !s.Ended
	s.Complete = complete
	return due
}

// ranking is the standings, with the same as a spreadsheet.
func (s *season) ranking(p text.Printer) render.Screen {
	screen := s.leaderboard(p)
	if lines := s.League.Placings(); len(lines) > 0 {
		screen.Files = []discord.File{csvFile("standings", s.spreadsheet(p, lines))}
	}
	return screen
}

// leaderboard is the standings in one column, as text and as a picture.
func (s *season) leaderboard(p text.Printer) render.Screen {
	heading := p.T("league.standings.title", "count", len(kit.Only(s.League.Rounds, func(r league.Round) bool { return !r.Knockout })))
	champion, decided := s.League.Champion()
	if s.Ended || decided {
		heading = p.T("league.standings.final")
	}
	screen, lines := render.Say(heading), s.League.Placings()
	if len(lines) == 0 {
		return render.Say(heading, p.T("league.standings.empty"))
	}
	if decided {
		screen.Lines = append(screen.Lines, p.T("league.final.champion", "name", s.name(p, champion)))
	}
	for _, line := range lines {
		name := s.name(p, line.Player.ID)
		if line.Left {
			name = p.T("league.standings.left", "name", name)
		}
		// The rank is in bold, or Discord would renumber shared ranks as a list.
		screen.Lines = append(screen.Lines, p.T("league.standings.line", "rank", line.Rank, "name", name, "count", line.Points)+"\n"+s.figures(p, line))
	}
	screen.Foot, screen.Picture = s.legend(p), s.picture(p, heading, lines)
	return screen
}

// figures is the small print under a player's points: the tie-breaks in their order, and the record.
func (s *season) figures(p text.Printer, line league.Standing) string {
	var parts []string
	for _, by := range s.League.TieBreakOrder() {
		if by != league.ByHeadToHead || line.HeadToHead != 0 {
			parts = append(parts, p.T("league.standings.figure."+string(by), "n", by.Of(line)))
		}
	}
	parts = append(parts, p.T("league.standings.record", "won", line.Won+line.Byes-line.ByesNotWon, "drawn", line.Drawn, "lost", line.Lost))
	if line.Bonus != 0 {
		parts = append(parts, p.T(kit.Either(line.Bonus > 0, "league.standings.bonus", "league.standings.penalty"), "n", line.Bonus))
	}
	return "-# " + strings.Join(parts, " · ")
}

// legend says how this league ranks its players.
func (s *season) legend(p text.Printer) []string {
	order := kit.Each(s.League.TieBreakOrder(), func(by league.TieBreak) string { return p.T("league.standings.by." + string(by)) })
	bye := p.T("league.standings.bye-wins")
	if scoring := s.League.Scoring; scoring.Averaged {
		bye = p.T("league.standings.bye-averaged")
	} else if scoring.Walkover > 0 {
		bye = p.T("league.standings.bye-fixed", "n", scoring.Walkover)
	}
	lines := []string{p.T("league.standings.key", "order", strings.Join(order, p.T("league.standings.then")), "bye", bye)}
	if _, decided := s.League.Champion(); s.League.InFinal() {
		lines = append(lines, p.T(kit.Either(decided, "league.final.key-decided", "league.final.key")))
	}
	if open := len(s.League.Open()); open > 0 {
		lines = append(lines, p.T("league.standings.open", "count", open))
	}
	return lines
}

// picture shows each player's points and first tie-break that is a figure of their own.
func (s *season) picture(p text.Printer, heading string, lines []league.Standing) *render.Picture {
	drawn := &picture.Ranking{Title: text.Plain(text.User(s.Name)), Subtitle: text.Bare(heading), Unwritable: p.T("league.standings.unwritable")}
	shown := kit.Only(s.League.TieBreakOrder(), func(by league.TieBreak) bool { return by != league.ByHeadToHead })
	var said []string
	for _, line := range lines[:min(len(lines), picture.MaxRows)] {
		name := s.name(p, line.Player.ID)
		row := picture.Row{Rank: line.Rank, Name: text.Plain(name), Score: line.Points}
		if len(shown) > 0 {
			row.Detail = p.T("league.standings.figure."+string(shown[0]), "n", shown[0].Of(line))
		}
		drawn.Rows, said = append(drawn.Rows, row), append(said, p.T("league.standings.line", "rank", line.Rank, "name", name, "count", line.Points))
	}
	return &render.Picture{Picture: picture.Picture{Ranking: drawn}, Alt: heading + ". " + strings.Join(said, ". ")}
}
