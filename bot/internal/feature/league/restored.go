package league

import (
	"cmp"
	"reflect"
	"slices"
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/store"
)

// restored tells each league's channel what a restore took back.
func restored(t *dealer.Transaction, r store.Restoration) error {
	var replaced []*season
	if err := r.ViewReplaced(func(tx *store.Tx) (err error) { replaced, err = everySeason(tx); return err }); err != nil {
		return restoredBlind(t, r)
	}
	slices.SortStableFunc(replaced, func(a, b *season) int { return cmp.Or(cmp.Compare(a.Channel, b.Channel), a.Number-b.Number) })
	var lines []string
	for i, was := range replaced {
		now, err := seasons().GetOrZero(t.Tx, was.Server, was.key())
		if err != nil {
			return err
		}
		lines = append(lines, was.losses(was.printer(t.Catalog), now)...)
		if len(lines) == 0 || i+1 < len(replaced) && replaced[i+1].Channel == was.Channel {
			continue
		}
		if err := was.tellRestored(t, r, lines); err != nil {
			return err
		}
		lines = nil
	}
	return nil
}

// restoredBlind tells every running league, since what each has lost cannot be known.
func restoredBlind(t *dealer.Transaction, r store.Restoration) error {
	all, err := everySeason(t.Tx)
	for _, s := range all {
		if err == nil && !s.Ended {
			err = s.tellRestored(t, r, []string{s.printer(t.Catalog).T("league.restored.unknown")})
		}
	}
	return err
}

// tellRestored posts what the channel has lost, and where its league now stands.
func (s *season) tellRestored(t *dealer.Transaction, r store.Restoration, losses []string) error {
	now, err := latest(t.Tx, s.Server, s.Channel)
	if err != nil {
		return err
	}
	p := s.printer(t.Catalog)
	post := render.Say(append([]string{p.T("league.restored.title", "time", render.Moment(r.Time))}, losses...)...)
	if now != nil && !now.Ended {
		post.Lines = append(post.Lines, p.T("league.restored.stands", "league", text.User(now.Name),
			"players", len(kit.Only(now.League.Entrants, func(e league.Entrant) bool { return !e.Left })),
			"rounds", len(now.League.Rounds), "open", len(now.League.Open())))
	}
	return t.Post(outbox.Post{Channel: s.Channel, Language: s.Language, Screen: post})
}

// losses lists what the league had that now, its restored copy, lacks. now is nil if the backup is older than the league.
func (s *season) losses(p text.Printer, now *season) []string {
	var lines []string
	if now == nil {
		lines, now = []string{p.T("league.restored.league", "league", text.User(s.Name))}, &season{Ended: s.Ended}
	}
	lines = slices.Concat(lines, s.lostEntries(p, now), s.lostRounds(p, now))
	if s.Ended && !now.Ended {
		lines = append(lines, p.T("league.restored.end", "league", text.User(s.Name)))
	}
	if len(lines) == 0 && !s.Ended && !reflect.DeepEqual(s, now) {
		return []string{p.T("league.restored.other")}
	}
	return lines
}

func (s *season) lostEntries(p text.Printer, now *season) []string {
	var joined, left, bonuses, lines []string
	for _, e := range s.League.Entrants {
		kept, known := now.League.Entrant(e.Player.ID)
		if name := s.name(p, e.Player.ID); e.Player.Name != "" {
			if !known || kept.Left && !e.Left {
				joined = append(joined, name)
			}
			if e.Bonus != kept.Bonus {
				bonuses = append(bonuses, name)
			}
		}
	}
	for _, kept := range now.League.Entrants {
		if e, known := s.League.Entrant(kept.Player.ID); !kept.Left && (!known || e.Left) {
			left = append(left, now.name(p, kept.Player.ID))
		}
	}
	for i, names := range [][]string{joined, left, bonuses} {
		if len(names) > 0 {
			lines = append(lines, p.T([]string{"league.restored.joined", "league.restored.left", "league.restored.bonus"}[i], "names", p.List(names)))
		}
	}
	return lines
}

// lostRounds lists the pairings and the results that are gone.
func (s *season) lostRounds(p text.Printer, now *season) []string {
	var lines []string
	for round := range len(s.League.Rounds) + 1 {
		if round > len(now.League.Rounds) {
			lines = append(lines, p.T("league.restored.round", "round", round))
		} else if round > 0 && !sameScore(s.League.Rounds[round-1].ByeScore, now.League.Rounds[round-1].ByeScore) {
			lines = append(lines, p.T("league.restored.bye", "round", round))
		}
		for _, v := range s.venues(func(v *venue) bool { return v.Round == round }) {
			m, tables := s.match(v), now.League.Tables(round)
			paired := v.Table <= len(tables) && s.samePlayers(m, tables[v.Table-1])
			if m.Score != nil && (!paired || !sameScore(m.Score, tables[v.Table-1].Score)) {
				lines = append(lines, p.T("league.restored.result", "table", s.title(p, v), "verdict", s.verdict(p, v, *m.Score)))
			} else if !paired {
				lines = append(lines, p.T("league.restored.table", "table", s.title(p, v)))
			}
		}
	}
	return lines
}

// samePlayers allows for one who has since erased their name, and so has another id.
func (s *season) samePlayers(m, kept league.Match) bool {
	for side, id := range m.Players {
		if id != kept.Players[side] && s.player(id).Name != "" {
			return false
		}
	}
	return true
}

func sameScore(a, b *league.Score) bool { return a == b || a != nil && b != nil && *a == *b }
