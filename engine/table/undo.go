package table

import (
	"fmt"
	"slices"
)

// undoDepth is how many steps can be taken back in a row.
const undoDepth = 20

// Past returns the game as an earlier entry left it, one that Kept named.
type Past func(Seq) (Game, error)

// checkpoint is one step that undo can take back.
type checkpoint struct {
	// Game, Stage and Trusted are what came before the step.
	Game    Seq          `json:"game"`
	Stage   Stage        `json:"stage"`
	Trusted BySide[bool] `json:"trusted,omitzero"`

	Entries []Seq  `json:"entries"`
	FreeFor UserID `json:"free_for,omitempty"`
	Sealed  bool   `json:"sealed,omitempty"`
	Unseen  bool   `json:"unseen,omitempty"`
	Drew    bool   `json:"drew,omitempty"`
	Rolled  bool   `json:"rolled,omitempty"`
}

// Undo takes back the last step. What is drawn or rolled afterwards is fresh.
type Undo struct{ IsAction }

// UndoAsked requests an undo, and says what chance has shown since.
type UndoAsked struct {
	IsFact
	Side    Side  `json:"side"`
	Entries []Seq `json:"entries"`
	// Sealed says that the step is a choice that has not been revealed.
	Sealed bool `json:"sealed,omitempty"`
	Drew   bool `json:"drew,omitempty"`
	Rolled bool `json:"rolled,omitempty"`
}

// Undone names the entries that no longer count.
type Undone struct {
	IsFact
	Side    Side  `json:"side"`
	Entries []Seq `json:"entries"`
}

// Kept lists the entries whose game states must be kept: the current one, then
// those that undo can go back to.
func (t Table) Kept() []Seq {
	kept := []Seq{t.s.GameSeq}
	for _, c := range t.s.History {
		kept = append(kept, c.Game)
	}
	return kept
}

// remember adds the step being made to the history.
func (p *play) remember() {
	s := &p.t.s
	c := checkpoint{Game: s.GameSeq, Stage: s.Stage, Trusted: p.trusted, Entries: []Seq{s.Seq}, Sealed: p.sealed && !p.resolves, Unseen: p.unseen()}
	for _, d := range p.draws {
		c.Drew, c.Rolled = c.Drew || d.DieOf == nil, c.Rolled || d.DieOf != nil
	}
	if p.retractable && !p.resolves && !p.agreed && len(p.draws) == 0 {
		c.FreeFor = p.user
	}

	history := s.History
	opened := slices.IndexFunc(history, func(c checkpoint) bool { return c.Sealed })
	if p.resolves && opened >= 0 {
		for _, earlier := range slices.Backward(history[opened:]) {
			c.Game, c.Stage, c.Trusted, c.Entries = earlier.Game, earlier.Stage, earlier.Trusted, slices.Concat(earlier.Entries, c.Entries)
			c.Drew, c.Rolled = c.Drew || earlier.Drew, c.Rolled || earlier.Rolled
		}
		history, opened = history[:opened], -1
	}
	// The checkpoints of an open simultaneous step will be merged, so they do not count towards undoDepth.
	if opened < 0 && len(history) >= undoDepth {
		history = history[len(history)-undoDepth+1:]
	}
	s.History = with(history, c)
}

func (Undo) apply(p *play) error {
	s := &p.t.s
	if len(s.History) == 0 {
		return errNothingToUndo
	}
	from := len(s.History) - 1
	last := s.History[from]
	if p.agreed || last.FreeFor != p.user || last.Entries[0] != s.Seq-1 {
		// The request names the last step that both sides know of. Later, unseen steps are undone with it.
		for last.Unseen && from > 0 && !s.Practice {
			from--
			last = s.History[from]
		}
		ask := UndoAsked{Side: p.side, Entries: last.Entries, Sealed: last.Sealed && s.Stage == Playing, Drew: last.Drew, Rolled: last.Rolled}
		if err := p.Consent(ask); err != nil {
			return err
		}
	}
	game, err := p.past(last.Game)
	if err != nil {
		return fmt.Errorf("load the game before entry %d: %w", last.Entries[0], err)
	}
	p.lapse()
	p.t.game, s.GameSeq, s.Stage, s.Trusted = game, last.Game, last.Stage, last.Trusted
	undone := Undone{Side: p.side}
	for _, c := range s.History[from:] {
		undone.Entries = append(undone.Entries, c.Entries...)
	}
	s.History = s.History[:from]
	p.Tell(undone)
	if s.Stage == SettingUp {
		p.unready()
	}
	return nil
}
