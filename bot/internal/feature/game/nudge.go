package game

import (
	"fmt"
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// nudgeEvery is how long a side is left in peace after a nudge about one question.
const nudgeEvery = 5 * time.Minute

// nudged is the last nudge that a side got.
type nudged struct {
	Question table.PromptID `json:"question"`
	At       time.Time      `json:"at"`
}

// nudges is by game.
func nudges() store.Shelf[table.BySide[nudged]] {
	return store.ServerShelf[table.BySide[nudged]]("nudge")
}

func nudgeCommand() dealer.Route {
	return dealer.Command[dealer.None]{Name: "game nudge", Handler: dealer.Writes(dealer.ForPlayer(nudge))}
}

func nudge(p *dealer.PlayerRequest, _ dealer.None) (render.Screen, error) {
	other := p.Side.Other()
	question := p.View.Prompts[other].ID
	if open := p.View.Proposal; open != nil && open.By == p.Side {
		question = open.ID
	}
	switch {
	case p.View.Joinable:
		return render.Screen{}, table.ErrNoOpponent
	case question == 0 || p.View.Practice:
		return render.Screen{}, p.Refuse("nudge.your-turn")
	}
	last, err := nudges().GetOrZero(p.Tx, p.Game.Server, fmt.Sprint(p.Game.ID))
	if err != nil {
		return render.Screen{}, err
	}
	if next := last[other].At.Add(nudgeEvery); last[other].Question == question && p.Time.Before(next) {
		return render.Screen{}, p.Refuse("nudge.too-soon", "side", p.View.SideName(other), "when", render.Relative(next))
	}
	last[other] = nudged{question, p.Time}
	if err := nudges().Put(p.Tx, p.Game.Server, fmt.Sprint(p.Game.ID), last); err != nil {
		return render.Screen{}, err
	}
	post := reminder(p.Transaction, p.Game, "nudge.post", other)
	return render.Say(p.T("nudge.done", "side", p.View.SideName(other))), p.PostIn(p.Game, post)
}

// Reminder mentions the sides that have been waited for.
func (Layout) Reminder(t *dealer.Transaction, g *store.Game, sides []table.Side) outbox.Post {
	return reminder(t, g, "nudge.waited", sides...)
}

// reminder is a post that pings some sides, with the current buttons.
func reminder(t *dealer.Transaction, g *store.Game, id string, sides ...table.Side) outbox.Post {
	v := t.PublicView(g)
	post := outbox.Post{Flow: outbox.Starts, Screen: footer(t, g, v)}
	post.Story = []string{v.T(id, "side", v.SideName(sides[0].Other()), "other", v.List(kit.Each(sides, v.Mention)))}
	if v.Proposal != nil {
		post.Story = append(post.Story, t.Features.Tell(v, v.Proposal.Request)...)
	}
	post.Screen.Mentions = mentions(v, sides...)
	return post
}

func forgetNudges(t *dealer.Transaction, g *store.Game, _ table.Entry) error {
	if g.Table.View().Stage != table.Over {
		return nil
	}
	return nudges().Delete(t.Tx, g.Server, fmt.Sprint(g.ID))
}
