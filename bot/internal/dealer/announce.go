package dealer

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Apply makes an input in a game, and queues the post and the panels that it owes.
func (d *Dealer) Apply(tx *store.Tx, g *store.Game, in table.Input) error {
	before := g.Table.View()
	entry, err := tx.Apply(g, in, d.Now())
	if err != nil {
		return err
	}
	if err := tx.Wind(g, d.reading()); err != nil {
		return err
	}
	if err := d.announce(tx, g, entry, before); err != nil {
		return err
	}
	if err := d.blankPanels(tx, g, entry); err != nil {
		return err
	}
	if err := d.after(tx, g, entry); err != nil {
		return err
	}
	// A learner gets the panel in the channel, beside the lesson.
	if g.Guided || before.Stage == table.SettingUp && g.Table.View().Stage == table.SettingUp {
		return nil
	}
	return d.refresh(tx, g)
}

func (d *Dealer) after(tx *store.Tx, g *store.Game, entry table.Entry) error {
	for _, f := range d.features {
		if f.After == nil {
			continue
		}
		if err := f.After(d, tx, g, entry); err != nil {
			return err
		}
	}
	return nil
}

func (d *Dealer) publicScene(g *store.Game) Scene { return d.scene(g, d.Catalog.For(g.Language)) }

// announce posts an entry's public events, if it has any.
func (d *Dealer) announce(tx *store.Tx, g *store.Game, entry table.Entry, before table.View) error {
	s := d.publicScene(g)
	lines, err := d.tell(tx, g, s, entry, table.Everyone)
	if err != nil || len(lines) == 0 {
		return err
	}
	post := render.Screen{Lines: lines}
	for _, event := range entry.Events {
		if post.Picture == nil && event.Audience == table.Everyone {
			post.Picture = d.presenters[g.Rules].Face(s, g.Table, event.Fact)
		}
	}
	if name := s.NameOf(entry.User); name != "" && entry.Seq > 1 {
		post.Head = []string{s.T("post.by", "game", g.ID, "name", name)}
	}
	if slices.ContainsFunc(entry.Events, rewinds) {
		if s.Seal == before.Seal { // a new seal's notice says this itself
			post.Lines = append(post.Lines, s.T("told.stands"))
		}
		post.Lines = append(post.Lines, d.presenters[g.Rules].Status(s, g.Table)...)
	}
	if s.Stage == table.Over {
		record, err := d.record(tx, g, s)
		if err != nil {
			return err
		}
		post.Add(record)
	}
	if board, offered := invitation(s, entry); offered {
		post.Lines = append(post.Lines, d.openHands(g, s)...)
		post.Add(board)
		post.Mentions = board.Mentions
		return d.Outbox.Post(tx, outbox.Post{Channel: g.Channel, Game: g.ID, Screen: post})
	}
	post.Add(d.board(g, s))
	post.Mentions = summoned(post, s, func(side table.Side) bool {
		newProposal := s.Proposal != nil && (before.Proposal == nil || before.Proposal.ID != s.Proposal.ID)
		return s.Prompts[side].ID != before.Prompts[side].ID || newProposal || reminds(entry, side)
	})
	return d.Outbox.Post(tx, outbox.Post{Channel: g.Channel, Game: g.ID, Seal: s.Seal != before.Seal, Screen: post})
}

// rewinds reports whether players need the whole state again after an event.
func rewinds(e table.Event) bool {
	switch e.Fact.(type) {
	case table.Undone, table.Resealed:
		return true
	}
	return false
}

// summoned lists whom a post pings: those that its foot mentions, on a side whose
// question is news.
func summoned(post render.Screen, s Scene, news func(table.Side) bool) []discord.ID {
	var users []discord.ID
	foot := strings.Join(post.Foot, "\n")
	for _, side := range table.Sides() {
		for _, p := range s.Players[side] {
			if news(side) && strings.Contains(foot, Mention(p.ID)) {
				users = append(users, discord.ID(p.ID))
			}
		}
	}
	return users
}

// board is how every post of a game ends: what happens next, and the controls.
func (d *Dealer) board(g *store.Game, s Scene) render.Screen {
	if s.Stage == table.Over {
		return render.Screen{Foot: []string{s.T("next.new-game")}}
	}
	board := d.presenters[g.Rules].Board(s, g.Table)
	board.Lines = append(board.Lines, d.openHands(g, s)...)
	clock := clockFace(s)
	board.Lines, board.Buttons = append(board.Lines, clock.Lines...), append(clock.Buttons, board.Buttons...)
	if s.Stage == table.SettingUp {
		board.Add(readiness(s))
	}
	if p := s.Proposal; p != nil {
		board.Foot = []string{s.T("next.consent", "side", s.Summon(p.By.Other()))}
		board.Buttons = append([][]discord.Button{consentButtons(s, s.Anyone())}, board.Buttons...)
	}
	return board
}

// openHands is what both sides hold, at a table that chose to show it.
func (d *Dealer) openHands(g *store.Game, s Scene) []string {
	if !s.OpenHands || s.Stage != table.Playing {
		return nil
	}
	var lines []string
	for _, side := range table.Sides() {
		if held := d.presenters[g.Rules].Secrets(s, g.Table, side); len(held) > 0 {
			lines = append(append(lines, s.T("told.open-hand", "side", s.SideName(side))), held...)
		}
	}
	return lines
}

// refresh marks every player's panel. Which of them has news may be a secret, so
// none is left out.
func (d *Dealer) refresh(tx *store.Tx, g *store.Game) error {
	for side, players := range g.Table.View().Players {
		for _, p := range players {
			if err := d.Outbox.Refresh(tx, store.Seat{User: p.ID, Game: g.ID, Side: table.Side(side)}, g.Channel); err != nil {
				return err
			}
		}
	}
	return nil
}
