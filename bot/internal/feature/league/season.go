package league

import (
	"encoding/json"
	"fmt"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const seasonKind = "league"

const defaultClaimMinutes = 30

func seasons() store.Shelf[*season] { return store.ServerShelf[*season](seasonKind) }

// setups holds the state that each of a league's games starts from. It is large
// and never changes, so it is kept apart.
func setups() store.Shelf[json.RawMessage] { return store.ServerShelf[json.RawMessage]("league-setup") }

// season is a league, and where and how it is played.
type season struct {
	Server  discord.ID `json:"server"`
	Channel discord.ID `json:"channel"`
	// Number counts the channel's leagues, from 1. Only the last can be running.
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Role makes its holders organisers, beside those with Manage Server.
	Role     discord.ID `json:"role,omitempty"`
	Language string     `json:"language"`
	Units    text.Units `json:"units,omitempty"`
	Rules    string     `json:"rules"`
	// Clock is in seconds, or 0 for none.
	Clock int `json:"clock,omitempty"`
	// RoundHours is the time for each round, or 0 for no deadline.
	RoundHours int `json:"round_hours,omitempty"`
	// ClaimMinutes is the time to contest a claim, or 0 for defaultClaimMinutes.
	ClaimMinutes int `json:"claim_minutes,omitempty"`
	// Challenges allows games that count between rounds.
	Challenges bool          `json:"challenges,omitempty"`
	Ended      bool          `json:"ended,omitempty"`
	League     league.League `json:"league"`
	// Venues has one for each of the league's matches, oldest first.
	Venues []*venue `json:"boards,omitempty"`
	// Preview is the next round as an organiser has it in private, if one does.
	Preview *preview `json:"preview,omitempty"`
	// Undone counts the rounds taken back, which tells a round from an earlier one of its number.
	Undone int `json:"undone,omitempty"`
	// Complete counts the rounds whose standings have been posted.
	Complete int `json:"complete,omitempty"`
	// CheckIn is the round that players are checking in for, or 0.
	CheckIn int `json:"check_in,omitempty"`
	// Offers are the challenges that wait for an answer.
	Offers []offer `json:"offers,omitempty"`
	// ChannelType is that of Channel when it was last seen.
	ChannelType discord.ChannelType `json:"channel_type,omitempty"`
	// Organisers are those who have been seen to be one. The bot cannot list a server's managers.
	Organisers []table.UserID `json:"organisers,omitempty"`
	// Deadline is the latest round's, if it has one.
	Deadline *roundDeadline `json:"deadline,omitempty"`
}

// venue is where a match is played.
type venue struct {
	Round int `json:"round"`
	Table int `json:"table"`
	// After is, for a challenge, how many rounds had been paired.
	After int `json:"after,omitempty"`
	// Thread and Game are set together, once the table is open.
	Thread discord.ID   `json:"thread,omitempty"`
	Game   store.GameID `json:"game,omitempty"`
	// Report is the ending that a player last asked for.
	Report   *report `json:"report,omitempty"`
	Disputed bool    `json:"disputed,omitempty"`
	// Ruled says that the score is an organiser's or an arbiter's.
	Ruled bool `json:"ruled,omitempty"`
	// Claim waits for the other player's answer.
	Claim *claim `json:"claim,omitempty"`
	// Versions is the score that each side holds to in a dispute, if it has given one.
	Versions table.BySide[*league.Score] `json:"versions,omitzero"`
	// Referral is set while a table at which an organiser plays is disputed.
	Referral *referral `json:"referral,omitempty"`
}

type report struct {
	Proposal table.PromptID `json:"proposal"`
	Side     table.Side     `json:"side"`
	Score    league.Score   `json:"score"`
}

func keyOf(channel discord.ID, number int) string { return fmt.Sprintf("%s/%d", channel, number) }

func (s *season) key() string { return keyOf(s.Channel, s.Number) }

// save stores the league, without a check-in or offers that a change has outdated,
// and sets its timer for whatever it next waits for.
func (s *season) save(tx *store.Tx) error {
	if !s.checkingIn() {
		s.CheckIn = 0
	}
	s.Offers = slices.DeleteFunc(s.Offers, s.lapsed)
	if err := tx.SetDeadline(store.Deadline{Kind: seasonKind, Server: s.Server, Name: s.key(), Due: s.nextDue()}); err != nil {
		return err
	}
	return seasons().Put(tx, s.Server, s.key(), s)
}

func (s *season) match(v *venue) league.Match { return s.League.Tables(v.Round)[v.Table-1] }

func (s *season) player(id table.UserID) table.Player {
	entrant, _ := s.League.Entrant(id)
	return entrant.Player
}

func (s *season) plays(id table.UserID, v *venue) bool {
	players := s.match(v).Players
	return slices.Contains(players[:], id)
}

func (s *season) venues(keep func(*venue) bool) []*venue { return kit.Only(s.Venues, keep) }

// last is the latest venue that fits, or nil.
func (s *season) last(fits func(*venue) bool) *venue {
	for _, v := range slices.Backward(s.Venues) {
		if fits(v) {
			return v
		}
	}
	return nil
}

func (s *season) unscored(v *venue) bool { return s.match(v).Score == nil }

func (s *season) unopened(v *venue) bool { return v.Game == 0 && s.unscored(v) }

// latest is a channel's last league, or nil.
func latest(tx *store.Tx, server, channel discord.ID) (*season, error) {
	keys, number := seasons().Names(tx, server), 0
	for slices.Contains(keys, keyOf(channel, number+1)) {
		number++
	}
	return seasons().GetOrZero(tx, server, keyOf(channel, number))
}

// everySeason loads the leagues of all servers.
func everySeason(tx *store.Tx) ([]*season, error) {
	var all []*season
	for _, server := range tx.Servers(seasonKind) {
		for _, key := range seasons().Names(tx, server) {
			s, err := seasons().Get(tx, server, key)
			if err != nil {
				return nil, err
			}
			all = append(all, s)
		}
	}
	return all, nil
}

// find is the league of the request's channel, or of its thread's. It may have ended.
func find(r *dealer.Request) (*season, error) {
	channel := r.Channel
	if r.InThread {
		channel = r.Parent
	}
	s, err := latest(r.Tx, r.Guild, channel)
	if err == nil && s == nil {
		err = r.Refuse("league.none")
	} else if err == nil {
		s.ChannelType = r.ChannelType.Outside() // a channel can be converted
	}
	return s, err
}

// running is find, for a request that changes the league. number is the one that
// a control names, or 0.
func running(r *dealer.Request, number int) (*season, error) {
	s, err := find(r)
	switch {
	case err != nil:
		return nil, err
	case number != 0 && number != s.Number:
		return nil, r.Refuse("league.earlier")
	case s.Ended:
		return nil, r.Refuse("league.over", "league", text.User(s.Name))
	}
	return s, nil
}

// organised is running, for a request that only an organiser may make.
func organised(r *dealer.Request, number int) (*season, error) {
	s, err := running(r, number)
	switch {
	case err != nil:
		return nil, err
	case s.noteOrganiser(r):
		return s, nil
	}
	return nil, r.Refuse("league.not-organiser", "organisers", s.organisers(r.Printer))
}

func (s *season) hasOpenTable(id table.UserID) bool {
	return s.last(func(v *venue) bool { return s.unscored(v) && s.plays(id, v) }) != nil
}

// noteOrganiser reports whether the user is an organiser, and keeps Organisers up to date with that.
func (s *season) noteOrganiser(r *dealer.Request) bool {
	// Discord leaves @everyone, whose id is the server's, out of a member's roles.
	is := r.Manages() || slices.Contains(r.Roles, s.Role) || s.Role == s.Server
	if me := r.Player().ID; !is {
		s.Organisers = without(s.Organisers, me)
	} else if !slices.Contains(s.Organisers, me) {
		s.Organisers = append(s.Organisers, me)
	}
	return is
}

func without(ids []table.UserID, id table.UserID) []table.UserID {
	return kit.Only(ids, func(other table.UserID) bool { return other != id })
}
