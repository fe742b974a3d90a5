package game

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Posts tells an entry's public events, if it has any.
func (Layout) Posts(t *dealer.Transaction, g *store.Game, entry table.Entry, before table.View) ([]outbox.Post, error) {
	v := t.PublicView(g)
	public := t.Public(g, v)
	entry.Events = kit.Only(entry.Events, func(e table.Event) bool { return e.Audience == table.Everyone })
	if _, ready := entry.Action.(table.Ready); len(entry.Events) == 0 || ready && g.Guided && v.Stage == table.SettingUp {
		return nil, nil // a guide readies the other side at once
	}
	_, joins := entry.Events[0].Fact.(table.Joined)
	// In a team, the first line names its player if it tells what they did.
	signed := !joins && !public.InFooter(entry.Events[0].Fact) && !goesWithoutSaying(v, entry.Events[0].Fact)
	entry.Events = kit.Only(entry.Events, func(e table.Event) bool { return !public.InFooter(e.Fact) && !goesWithoutSaying(v, e.Fact) })
	story, err := storyOf(t, g, v, public, entry.Events)
	if err != nil {
		return nil, err
	}
	post := outbox.Post{Flow: outbox.Continues, Story: story, Screen: footer(t, g, v)}
	for _, event := range entry.Events {
		post.Screen.Picture = cmp.Or(post.Screen.Picture, public.Picture(event.Fact))
		if public.Starts(event.Fact) || needsStatus(event) {
			post.Flow = outbox.Starts
		}
	}
	if before.Stage != v.Stage {
		post.Flow = outbox.Follows // the closing part of setup is all that tells of it
	}
	if name := v.NameOf(entry.User); signed && name != "" && len(story) > 0 && len(v.Players[entry.Side&1]) > 1 && len(v.SidesOf(entry.User)) > 0 {
		post.Story[0] += " " + v.T("post.by", "name", name)
	}
	if slices.ContainsFunc(entry.Events, needsStatus) && v.Stage != table.SettingUp {
		if v.Seal == before.Seal { // a new seal's notice says this itself
			post.Story = append(post.Story, v.T("told.stands"))
		}
		post.Story = append(post.Story, public.Status()...)
	}
	if end, offered := invitation(v, entry); offered {
		// The post before keeps its buttons, and this one must keep its own.
		post.Flow, post.Screen = outbox.Alone, end
	}
	if remind, ok := entry.Action.(table.Remind); ok {
		post.Screen.Mentions = mentions(v, remind.Side)
	}
	switch {
	case v.Stage == table.Over:
		return []outbox.Post{{Story: post.Story, Screen: post.Screen, Record: true}}, nil
	case v.Seal != before.Seal:
		// A seal is worth nothing in a message that has been edited.
		rest := outbox.Post{Flow: outbox.Starts, Screen: post.Screen}
		if entry.Seq == 1 && !v.Joinable && g.League == "" { // a league has mentioned both players
			rest.Screen.Mentions = mentions(v, table.Second)
		}
		return []outbox.Post{{Seal: true, Story: post.Story}, rest}, nil
	}
	return []outbox.Post{post}, nil
}

// storyOf tells some public events, each with its small print.
func storyOf(t *dealer.Transaction, g *store.Game, v dealer.GameView, public dealer.Public, events []table.Event) ([]string, error) {
	var story []string
	for _, event := range events {
		lines, err := tellEntry(t, g, v, table.Entry{Events: []table.Event{event}}, table.Everyone)
		if err != nil {
			return nil, err
		}
		story = slices.Concat(story, lines, public.SmallPrint(event.Fact))
	}
	return story, nil
}

// goesWithoutSaying reports whether a fact of the table's shows in the closing line.
func goesWithoutSaying(v dealer.GameView, fact table.Fact) bool {
	switch f := fact.(type) {
	case table.Readied:
		return !chosen(f.Cut)
	case table.Unreadied:
		return true
	case table.Joined:
		return v.Stage == table.SettingUp && len(v.Players[f.Side&1]) == 1
	}
	return false
}

// needsStatus reports whether players need the whole state again after an event.
func needsStatus(e table.Event) bool {
	switch e.Fact.(type) {
	case table.Undone, table.Resealed:
		return true
	}
	return false
}

// mentions lists whom a mention of a side pings.
func mentions(v dealer.GameView, sides ...table.Side) (users []discord.ID) {
	for _, side := range sides {
		for _, p := range v.Players[side] {
			users = append(users, discord.ID(p.ID))
		}
	}
	return kit.Either(v.Practice, nil, users)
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
	end.Buttons = append(clock.Buttons, end.Buttons...)
	if v.Stage == table.SettingUp {
		end.Add(readiness(v))
	}
	if p := v.Proposal; p != nil {
		end.Foot = []string{v.T("next.consent", "side", v.SideName(p.By.Other()))}
		end.Buttons = append([][]discord.Button{consentButtons(v, v.Anyone())}, end.Buttons...)
	}
	if len(clock.Lines) > 0 && len(end.Foot) > 0 {
		end.Foot[len(end.Foot)-1] += " " + clock.Lines[0]
	}
	offerSuccesses(v, &end, v.Anyone())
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
