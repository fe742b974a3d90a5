package dealer

import (
	"fmt"
	"time"

	"warpdealer/bot/internal/discord/outbox"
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

func nudgeCommand() Command { return Command{Name: "game nudge", Handler: Acts(nudge)} }

func nudge(s *Sitting) (render.Screen, error) {
	other := s.Side.Other()
	question := s.Scene.Prompts[other].ID
	if p := s.Scene.Proposal; p != nil && p.By == s.Side {
		question = p.ID
	}
	switch {
	case s.Scene.Joinable:
		return render.Screen{}, table.ErrNoOpponent
	case question == 0 || s.Scene.Practice:
		return render.Screen{}, s.Refuse("nudge.your-turn")
	}
	last, err := nudges().GetOrZero(s.Tx, s.g.Server, fmt.Sprint(s.g.ID))
	if err != nil {
		return render.Screen{}, err
	}
	if next := last[other].At.Add(nudgeEvery); last[other].Question == question && s.Time.Before(next) {
		return render.Screen{}, s.Refuse("nudge.too-soon", "side", s.Scene.SideName(other), "when", Relative(next))
	}
	last[other] = nudged{question, s.Time}
	if err := nudges().Put(s.Tx, s.g.Server, fmt.Sprint(s.g.ID), last); err != nil {
		return render.Screen{}, err
	}
	post := s.reminder(s.g, other)
	return render.Say(s.T("nudge.done", "side", s.Scene.SideName(other))),
		s.Outbox.Post(s.Tx, outbox.Post{Channel: s.g.Channel, Game: s.g.ID, Screen: post})
}

// reminder is a post that pings one side, with the current buttons.
func (d *Dealer) reminder(g *store.Game, side table.Side) render.Screen {
	s := d.publicScene(g)
	post := render.Screen{Foot: []string{s.T("nudge.post", "side", s.SideName(side.Other()), "other", s.Summon(side))}}
	if s.Proposal != nil {
		post.Lines = d.tellFact(s, s.Proposal.Request)
	}
	post.Add(d.board(g, s))
	post.Mentions = summoned(post, s, func(of table.Side) bool { return of == side })
	return post
}

func forgetNudges(_ *Dealer, tx *store.Tx, g *store.Game, _ table.Entry) error {
	if g.Table.View().Stage != table.Over {
		return nil
	}
	return nudges().Delete(tx, g.Server, fmt.Sprint(g.ID))
}
