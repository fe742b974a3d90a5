package league

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// printer is the language of the league's public posts.
func (s *season) printer(c *text.Catalog) text.Printer { return c.For(s.Language) }

// publish saves the league, and tells its channel what has changed. The standings follow a round's last result.
func (s *season) publish(t *dealer.Transaction, news render.Screen) error {
	p, due := s.printer(t.Catalog), s.standingsDue()
	if err := s.save(t.Tx); err != nil {
		return err
	}
	if err := t.Post(outbox.Post{Channel: s.Channel, Language: s.Language, Screen: s.framed(t, p, news)}); err != nil || !due {
		return err
	}
	return t.Post(outbox.Post{Channel: s.Channel, Language: s.Language, Screen: s.framed(t, p, s.leaderboard(p))})
}

// framed puts the league's name above a screen, and below it any owner who plays.
func (s *season) framed(t *dealer.Transaction, p text.Printer, screen render.Screen) render.Screen {
	screen.Head = []string{p.T("league.head", "league", text.User(s.Name))}
	for _, e := range s.League.Entrants {
		screen.Foot = append(screen.Foot, ownerNotice(t, p, e.Player)...)
	}
	return screen
}

// ownerNotice warns of each of the players who could read the others' cards.
func ownerNotice(t *dealer.Transaction, p text.Printer, players ...table.Player) []string {
	var lines []string
	for _, player := range players {
		if slices.Contains(t.Owners, discord.ID(player.ID)) {
			lines = append(lines, p.T("league.owner", "name", nameOf(p, player)))
		}
	}
	return lines
}

func nameOf(p text.Printer, player table.Player) string {
	if player.Name == "" {
		return p.T("league.forgotten")
	}
	return text.User(player.Name)
}

// name tells an entrant from any other of the same name.
func (s *season) name(p text.Printer, id table.UserID) string {
	player := s.player(id)
	if player.Name == "" {
		return nameOf(p, player)
	}
	return dealer.NameAmong(p, player, s.players())
}

func (s *season) players() []table.Player {
	return kit.Each(s.League.Entrants, func(e league.Entrant) table.Player { return e.Player })
}

// noteNames takes the entrants' latest names from a game of theirs.
func (s *season) noteNames(members []table.Player) {
	s.League.Entrants = kit.Each(s.League.Entrants, func(e league.Entrant) league.Entrant {
		if i := slices.IndexFunc(members, func(m table.Player) bool { return m.ID == e.Player.ID && m.Name != "" }); i >= 0 && e.Player.Name != "" {
			e.Player.Name = members[i].Name
		}
		return e
	})
}

func (s *season) sideName(p text.Printer, v *venue, side table.Side) string {
	return s.name(p, s.match(v).Players[side])
}

func (s *season) organisers(p text.Printer) string {
	if s.Role == "" {
		return p.T("league.organisers.managers")
	}
	return p.T("league.organisers.role", "role", "<@&"+s.Role+">")
}

func (s *season) roundName(p text.Printer, round int) string {
	if s.League.IsKnockout(round) {
		return s.stageName(p, round)
	}
	if length := s.League.Length(); length >= round {
		return p.T("league.round.of", "round", round, "rounds", length)
	}
	return p.T("league.round.number", "round", round)
}

func (s *season) opponents(p text.Printer, v *venue) string {
	return p.T("league.table.against", "first", s.sideName(p, v, table.First), "second", s.sideName(p, v, table.Second))
}

// rematches has a line for each of a round's tables whose players met in an earlier round.
func (s *season) rematches(p text.Printer, round int) []string {
	if s.League.Rounds[round-1].Knockout {
		return nil
	}
	var lines []string
	for n, m := range s.League.Tables(round) {
		for earlier := round - 1; earlier > 0; earlier-- {
			if slices.ContainsFunc(s.League.Tables(earlier), func(old league.Match) bool {
				return slices.Contains(old.Players[:], m.Players[table.First]) && slices.Contains(old.Players[:], m.Players[table.Second])
			}) {
				lines = append(lines, p.T("league.rematch.table", "table", n+1, "round", earlier))
				break
			}
		}
	}
	return lines
}

func (v *venue) place(p text.Printer) string {
	if v.isChallenge() {
		return p.T("league.challenge.place", "number", v.Table)
	}
	return p.T("league.table.place", "round", v.Round, "table", v.Table)
}

func (s *season) title(p text.Printer, v *venue) string { return v.place(p) + " " + s.opponents(p, v) }

// listed is a table's title under the heading of a round.
func (s *season) listed(p text.Printer, v *venue, round int) string {
	if v.Round != round || v.isChallenge() {
		return s.title(p, v)
	}
	return p.T("league.round.table", "table", v.Table, "players", s.opponents(p, v))
}

// verdict puts a score into words, the winner's victory points first.
func (s *season) verdict(p text.Printer, v *venue, score league.Score) string {
	first, won := score.Result.Winner()
	switch {
	case score.BothAbsent:
		return p.T("league.score.absent")
	case score.Result == table.NoResult:
		return p.T("league.score.void")
	case score.Forfeit:
		return p.T("league.score.forfeit", "name", s.sideName(p, v, first))
	}
	verdict := p.T(kit.Either(won, "league.score.won", "league.score.drawn"), "name", s.sideName(p, v, first))
	if score.Points == (table.BySide[int]{}) {
		return verdict
	}
	return p.T("league.score.points", "verdict", verdict, "points", score.Points[first], "against", score.Points[first.Other()])
}

// record leads to a table's verifiable record, if it ever had a game.
func (v *venue) record(tx *store.Tx, p text.Printer) []string {
	if v.Game == 0 {
		return nil
	} else if tx.Deleted(v.Game) {
		return []string{"-# " + p.T("policy.gone", "game", v.Game)}
	}
	return []string{p.T("league.table.record", "thread", render.ChannelLink(v.Thread), "game", v.Game)}
}
