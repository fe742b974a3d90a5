package dealer

import (
	"slices"

	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// PlayerRequest is a request from a player of an open game, who acts for a side.
type PlayerRequest struct {
	*Request
	Game *store.Game
	// View is the game in the user's language.
	View GameView
	Side table.Side
}

// AsPlayer finds the user's game and side. It refuses an onlooker, and a control
// that is stale or meant for the other side.
func (r *Request) AsPlayer() (*PlayerRequest, error) {
	p, err := r.findPlayer()
	if err != nil {
		return nil, err
	}
	c := r.i.control
	switch prompt := c.prompts[p.Side]; {
	case c.side != "" && c.side != letter(p.Side):
		return nil, r.Refuse("refusal.other-side", "side", p.View.SideName(p.Side.Other()))
	case prompt == 0 && c.prompts[p.Side.Other()] != 0:
		return nil, r.Refuse("refusal.already-answered")
	case prompt != 0 && prompt != p.View.Prompts[p.Side].ID, c.after != 0 && c.after != p.View.Seq:
		return nil, table.ErrStale
	}
	return p, nil
}

func (r *Request) findPlayer() (*PlayerRequest, error) {
	g, err := r.FindGame()
	if err != nil {
		return nil, err
	}
	return r.PlayerIn(g)
}

// PlayerIn finds the user's side in a game. It refuses an onlooker, and a game that is over.
func (r *Request) PlayerIn(g *store.Game) (*PlayerRequest, error) {
	p := &PlayerRequest{Request: r, Game: g}
	p.updateView()
	var seated bool
	switch p.Side, seated = r.sideAt(p.View.View); {
	case p.View.Stage == table.Over:
		return nil, r.Refuse("refusal.ended", "game", g.ID)
	case !seated:
		return nil, r.refuseWithAdvice(r.T("refusal.onlooker", "title", p.View.Title()))
	}
	return p, nil
}

func (p *PlayerRequest) updateView() {
	p.View = p.Request.View(p.Game, p.Printer)
	p.View.Reader, p.i.seq = p.Player().ID, p.View.Seq
}

// Own is the wording of what the side knows: the game's own type of [Private].
func (p *PlayerRequest) Own() Private { return p.Private(p.Game, p.View, p.Side) }

// SideNamed reports whether a command's side option was given.
func (p *PlayerRequest) SideNamed() bool { return p.i.side != "" }

// ActFor lets someone who plays both sides act for the one that can.
func (p *PlayerRequest) ActFor(side table.Side) {
	if p.View.Practice {
		p.Side = side
	}
}

// Do makes an action for the side, and queues all that it owes.
func (p *PlayerRequest) Do(a table.Action) error {
	me, c := p.Player().ID, p.i.control
	if err := p.Tx.EditProfile(me, func(profile *store.Profile) { profile.Language = p.Language }); err != nil {
		return err
	}
	defer p.updateView()
	p.noteName()
	return p.Apply(p.Game, table.Input{Side: p.Side, User: me, Action: a, Prompt: c.prompts[p.Side], After: c.after})
}

// Play is Do, and then the usual private reply.
func (p *PlayerRequest) Play(a table.Action) (render.Screen, error) {
	if err := p.Do(a); err != nil {
		return render.Screen{}, err
	}
	asked := p.View.Asked()
	if len(asked) == 1 {
		p.ActFor(asked[0])
	}
	// A tap on a post is answered by the post itself, unless there is no DM panel to
	// make the next choice on.
	if p.i.onPost() && (p.hasPanel() || !slices.Equal(asked, []table.Side{p.Side}) || p.View.Stage != table.Playing) {
		return render.Screen{}, nil
	}
	return p.Panel()
}

// Panel is the side's panel as it stands, under some notes.
func (p *PlayerRequest) Panel(notes ...string) (render.Screen, error) { return p.Page(0, notes...) }

// Page is a page of Panel, counted from 0.
func (p *PlayerRequest) Page(n int, notes ...string) (render.Screen, error) {
	p.i.found = p.Game.ID
	return render.Screen{Panel: &render.PanelRef{Side: p.Side, Page: n, Notes: notes, InDM: p.InDM() && p.hasPanel()}}, nil
}

// hasPanel reports whether the user has the game's panel in their DMs.
func (p *PlayerRequest) hasPanel() bool {
	return !p.Game.Guided && p.View.Stage != table.SettingUp && !slices.Contains(p.Game.NoDMs, p.Player().ID)
}
