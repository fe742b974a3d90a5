package dealer

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// NameAmong is what a player is called beside some others. One who has no name, or the
// same name as another, gets the last digits of their id.
func NameAmong(p text.Printer, player table.Player, others []table.Player) string {
	const shortest = 4
	id := string(player.ID)
	digits := shortest
	namesakes := kit.Only(others, func(o table.Player) bool { return o.ID != player.ID && alike(o.Name, player.Name) })
	for digits < len(id) && slices.ContainsFunc(namesakes, func(o table.Player) bool { return strings.HasSuffix(string(o.ID), id[len(id)-digits:]) }) {
		digits++
	}
	switch tag := id[max(len(id)-digits, 0):]; {
	case strings.TrimSpace(player.Name) == "":
		return p.T("name.tagged", "name", p.T("name.none"), "tag", text.User(tag))
	case len(namesakes) > 0:
		return p.T("name.tagged", "name", text.User(player.Name), "tag", text.User(tag))
	}
	return text.User(player.Name)
}

// alike reports whether two names would be taken for the same.
func alike(a, b string) bool { return a == b || text.Fold(a) != "" && text.Fold(a) == text.Fold(b) }

// Beside is a user as a player beside some others. If one of them has the same name, the
// username is added, which people can recognise.
func Beside(u discord.User, others ...table.Player) table.Player {
	player := table.Player{ID: table.UserID(u.ID), Name: u.Name}
	if u.Username != "" && slices.ContainsFunc(others, func(o table.Player) bool { return o.ID != player.ID && alike(o.Name, u.Name) }) {
		player.Name = text.Clip(text.Clip(u.Name, table.MaxName/2)+" ("+u.Username+")", table.MaxName)
	}
	return player
}

// Called is a player's name at this table: the latest that the dealer has seen.
func (v GameView) Called(player table.Player) string {
	others := slices.Concat(v.members, v.Players[table.First], v.Players[table.Second])
	for _, offer := range v.Offers {
		others = append(others, offer.To)
	}
	for i := range others {
		others[i] = others[slices.IndexFunc(others, func(o table.Player) bool { return o.ID == others[i].ID })]
		if others[i].ID == player.ID && player.ID != "" {
			player = others[i]
		}
	}
	return NameAmong(v.Printer, player, others)
}

// noteName picks up a new nickname. A DM has none, so it only fills in a missing name.
func (p *PlayerRequest) noteName() {
	for i, member := range p.Game.Members {
		if member.ID == p.Player().ID && p.User.Name != "" && (p.Guild == p.Game.Server || member.Name == "") {
			p.Game.Members[i] = Beside(p.User, p.Game.Members...)
		}
	}
}
