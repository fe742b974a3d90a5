package game

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Post tells an entry's public events, if it has any.
func (Layout) Post(t *dealer.Transaction, g *store.Game, entry table.Entry, before table.View) (render.Screen, error) {
	v := t.PublicView(g)
	lines, err := tellEntry(t, g, v, entry, table.Everyone)
	if err != nil || len(lines) == 0 {
		return render.Screen{}, err
	}
	post, public := render.Screen{Lines: lines}, t.Public(g, v)
	for _, event := range entry.Events {
		if post.Picture == nil && event.Audience == table.Everyone {
			post.Picture = public.Picture(event.Fact)
		}
	}
	if name := v.NameOf(entry.User); name != "" && entry.Seq > 1 {
		post.Head = []string{v.T("post.by", "game", g.ID, "name", name)}
	}
	if slices.ContainsFunc(entry.Events, needsStatus) {
		if v.Seal == before.Seal { // a new seal's notice says this itself
			post.Lines = append(post.Lines, v.T("told.stands"))
		}
		post.Lines = append(post.Lines, public.Status()...)
	}
	if v.Stage == table.Over {
		record, err := record(t, g, v)
		if err != nil {
			return render.Screen{}, err
		}
		post.Add(record)
	}
	if end, offered := invitation(v, entry); offered {
		post.Lines = append(post.Lines, openHands(t, g, v)...)
		post.Add(end)
		return post, nil
	}
	post.Add(footer(t, g, v))
	post.Mentions = pinged(post, v, func(side table.Side) bool {
		newProposal := v.Proposal != nil && (before.Proposal == nil || before.Proposal.ID != v.Proposal.ID)
		return v.Prompts[side].ID != before.Prompts[side].ID || newProposal || reminds(entry, side)
	})
	return post, nil
}

// needsStatus reports whether players need the whole state again after an event.
func needsStatus(e table.Event) bool {
	switch e.Fact.(type) {
	case table.Undone, table.Resealed:
		return true
	}
	return false
}

// pinged lists whom a post pings: those that its foot mentions, on a side whose
// question is news.
func pinged(post render.Screen, v dealer.GameView, news func(table.Side) bool) []discord.ID {
	var users []discord.ID
	foot := strings.Join(post.Foot, "\n")
	for _, side := range table.Sides() {
		for _, p := range v.Players[side] {
			if news(side) && strings.Contains(foot, render.Mention(p.ID)) {
				users = append(users, discord.ID(p.ID))
			}
		}
	}
	return users
}

// Footer ends a post that tells no entry.
func (Layout) Footer(t *dealer.Transaction, g *store.Game) render.Screen {
	return footer(t, g, t.PublicView(g))
}

// footer is how every post of a game ends: what happens next, and the controls.
func footer(t *dealer.Transaction, g *store.Game, v dealer.GameView) render.Screen {
	if v.Stage == table.Over {
		return render.Screen{Foot: []string{v.T("next.new-game")}}
	}
	end := t.Public(g, v).Footer()
	end.Lines = append(end.Lines, openHands(t, g, v)...)
	clock := clockLine(v)
	end.Lines, end.Buttons = append(end.Lines, clock.Lines...), append(clock.Buttons, end.Buttons...)
	if v.Stage == table.SettingUp {
		end.Add(readiness(v))
	}
	if p := v.Proposal; p != nil {
		end.Foot = []string{v.T("next.consent", "side", v.Mention(p.By.Other()))}
		end.Buttons = append([][]discord.Button{consentButtons(v, v.Anyone())}, end.Buttons...)
	}
	return end
}

// openHands is what both sides hold, at a table that chose to show it.
func openHands(t *dealer.Transaction, g *store.Game, v dealer.GameView) []string {
	if !v.OpenHands || v.Stage != table.Playing {
		return nil
	}
	var lines []string
	for _, side := range table.Sides() {
		if held := t.Private(g, v, side).Secrets(); len(held) > 0 {
			lines = append(append(lines, v.T("told.open-hand", "side", v.SideName(side))), held...)
		}
	}
	return lines
}
