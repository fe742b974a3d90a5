package hulk

import "warpdealer/engine/table"

// BlipDue leaves a turn's last reinforcement for the Genestealer side to draw, since
// it may take an ambush blip instead (S22).
type BlipDue struct{ table.IsFact }

// ExtraBlipsAsked requests blips beyond those that the mission gives.
type ExtraBlipsAsked struct {
	table.IsFact
	Count int `json:"count"`
}

func (g *game) starting() bool { return g.Turn == 0 }

// checkDraw keeps blips to the start and the Genestealers' part, and ambush blips to
// that part (S22).
func (g *game) checkDraw(ambush bool) error {
	if g.Edition < edition2 || g.Stage == StageGenestealers || g.starting() && !ambush {
		return nil
	}
	return errNoReinforcements
}

// dealt reports whether the dealer has drawn all the blips that the mission gives for now.
func (g *game) dealt() bool {
	if g.starting() {
		return g.Mission.Blips > 0
	}
	return len(g.Mission.Reinforcements) > 0 && !g.BlipDue
}

// draws is the most blips that can now be drawn without consent.
func (g *game) draws() int {
	switch {
	case g.checkDraw(false) != nil || g.dealt():
		return 0
	case g.BlipDue:
		return min(1, g.Bag.size())
	}
	return g.Bag.size()
}

// allowDraw asks the Marine side about any blips beyond the mission's.
func (r referee) allowDraw(count int) error {
	switch {
	case r.dealt():
		return r.Consent(ExtraBlipsAsked{Count: count})
	case r.BlipDue && count > 1:
		return r.Consent(ExtraBlipsAsked{Count: count - 1})
	}
	return nil
}

// reinforce draws the mission's blips for this turn, or as many as are off the board.
func (r referee) reinforce() {
	turns := r.Mission.Reinforcements
	if len(turns) == 0 {
		return
	}
	count := turns[min(r.Turn, len(turns))-1]
	if r.BlipDue = count > 0 && r.checkAmbush() == nil; r.BlipDue {
		count--
	}
	r.drawBlips(min(count, r.Bag.size()), false)
	if r.BlipDue {
		r.Tell(BlipDue{})
	}
}
