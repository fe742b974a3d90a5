package dealer

import (
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Sitting is a request from a player of an open game, acting for a side.
type Sitting struct {
	*Request
	// Scene is the table in the reader's language.
	Scene Scene
	Side  table.Side

	g *store.Game
}

// Plays is a handler that makes one action for the user's side.
func Plays(choose func(s *Sitting) (table.Action, error)) Handler {
	return Acts(func(s *Sitting) (render.Screen, error) {
		action, err := choose(s)
		if err != nil {
			return render.Screen{}, err
		}
		return s.Play(action)
	})
}

// Acts is a handler for a player that may change something.
func Acts(act func(s *Sitting) (render.Screen, error)) Handler { return Handler{Act: seated(act)} }

// Shows is a handler for a player that only reads.
func Shows(show func(s *Sitting) (render.Screen, error)) Handler { return Handler{Look: seated(show)} }

// Always is a handler that makes the same action each time.
func Always(a table.Action) Handler {
	return Plays(func(*Sitting) (table.Action, error) { return a, nil })
}

// PlaysAs is Plays for a game whose handlers work from what view makes of a sitting.
func PlaysAs[P any](view func(*Sitting) P, choose func(P) (table.Action, error)) Handler {
	return Plays(func(s *Sitting) (table.Action, error) { return choose(view(s)) })
}

// ActsAs is to Acts as PlaysAs is to Plays.
func ActsAs[P any](view func(*Sitting) P, act func(P) (render.Screen, error)) Handler {
	return Acts(func(s *Sitting) (render.Screen, error) { return act(view(s)) })
}

// ShowsAs is to Shows as PlaysAs is to Plays.
func ShowsAs[P any](view func(*Sitting) P, show func(P) (render.Screen, error)) Handler {
	return Shows(func(s *Sitting) (render.Screen, error) { return show(view(s)) })
}

func seated(fn func(s *Sitting) (render.Screen, error)) func(*Request) (render.Screen, error) {
	return func(r *Request) (render.Screen, error) {
		s, err := r.Sit()
		if err != nil {
			return render.Screen{}, err
		}
		return fn(s)
	}
}

// Sit finds the user's game and side. It refuses an onlooker, and a control that
// is stale or meant for the other side.
func (r *Request) Sit() (*Sitting, error) {
	s, err := r.sitAnywhere()
	if err != nil {
		return nil, err
	}
	c, prompt := r.control, r.control.prompts[s.Side]
	switch {
	case c.side != "" && c.side != letter(s.Side):
		return nil, r.Refuse("refusal.other-side", "side", s.Scene.SideName(s.Side.Other()))
	case prompt == 0 && c.prompts[s.Side.Other()] != 0:
		return nil, r.Refuse("refusal.already-answered")
	case prompt != 0 && prompt != s.Scene.Prompts[s.Side].ID, c.after != 0 && c.after != s.Scene.Seq:
		return nil, table.ErrStale
	}
	return s, nil
}

func (r *Request) sitAnywhere() (*Sitting, error) {
	g, err := r.Find()
	if err != nil {
		return nil, err
	}
	return r.sitAt(g)
}

func (r *Request) sitAt(g *store.Game) (*Sitting, error) {
	at := r.scene(g, r.Printer)
	at.Reader = r.Player().ID
	side, ok := r.sideAt(at.View)
	switch {
	case at.Stage == table.Over:
		return nil, r.Refuse("refusal.ended", "game", g.ID)
	case !ok:
		return nil, r.Refuse("refusal.onlooker", "title", at.Title())
	}
	return &Sitting{Request: r, Scene: at, Side: side, g: g}, nil
}

// Server is the game's server, which a request from a DM does not name.
func (s *Sitting) Server() discord.ID { return s.g.Server }

// Table is for taking this side's view of.
func (s *Sitting) Table() table.Table { return s.g.Table }

// Do makes an action for the side, and queues all that it owes.
func (s *Sitting) Do(a table.Action) error {
	me := s.Player().ID
	if err := s.Tx.EditProfile(me, func(p *store.Profile) { p.Language = s.Language }); err != nil {
		return err
	}
	in := table.Input{Side: s.Side, User: me, Action: a, Prompt: s.control.prompts[s.Side], After: s.control.after}
	if err := s.Apply(s.Tx, s.g, in); err != nil {
		return err
	}
	s.Scene = s.scene(s.g, s.Printer)
	s.Scene.Reader = me
	return nil
}

// Play is Do, and then the usual private reply.
func (s *Sitting) Play(a table.Action) (render.Screen, error) {
	if err := s.Do(a); err != nil {
		return render.Screen{}, err
	}
	if s.Scene.Practice && len(s.Scene.Asked()) == 1 {
		s.Side = s.Scene.Asked()[0]
	}
	// A tap on a post or a DM panel is answered by the next post and the panel's
	// own edit, unless there is no DM panel to make the next choice on.
	needsHand := (s.g.Guided || slices.Contains(s.g.NoDMs, s.Player().ID)) && slices.Equal(s.Scene.Asked(), []table.Side{s.Side})
	if s.tapped() && !s.Ephemeral && !needsHand {
		return render.Screen{}, nil
	}
	return s.Panel()
}

// Panel is the side's panel as it stands, under some lines of the caller's.
func (s *Sitting) Panel(notes ...string) (render.Screen, error) { return s.page(0, notes) }

func (s *Sitting) page(n int, notes []string) (render.Screen, error) {
	panel, _, err := s.panel(s.Tx, s.g, s.Scene, s.Side)
	panel.Head = slices.Concat(notes, panel.Head)
	return onePage(panel, s.Scene, s.Side, n), err
}
