package table

import "testing"

func TestUndo(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct {
		start  func(*testing.T) *rig
		inputs []Input
		free   bool
		step   UndoAsked
		want   toy
	}{
		"own edit":      {seated, []Input{ann("edit")}, true, UndoAsked{Entries: []Seq{2}}, toy{}},
		"their edit":    {seated, []Input{bob("edit")}, false, UndoAsked{Entries: []Seq{2}}, toy{}},
		"own ready":     {seated, []Input{as(First, Ready{Cut: "a"})}, true, UndoAsked{Entries: []Seq{2}}, toy{}},
		"deal":          {dealt, nil, false, UndoAsked{Entries: []Seq{2, 3}, Drew: true}, toy{}},
		"own move":      {dealt, []Input{ann("quiet")}, true, UndoAsked{Entries: []Seq{4}}, toy{Round: 1}},
		"their move":    {dealt, []Input{bob("quiet")}, false, UndoAsked{Entries: []Seq{4}}, toy{Round: 1}},
		"answer":        {dealt, []Input{ann("loud")}, false, UndoAsked{Entries: []Seq{4}}, toy{Round: 1}},
		"drew":          {dealt, []Input{ann("draw")}, false, UndoAsked{Entries: []Seq{4}, Drew: true}, toy{Round: 1}},
		"logged after":  {dealt, []Input{ann("quiet"), as(Second, d6())}, false, UndoAsked{Entries: []Seq{4}}, toy{Round: 1}},
		"sealed choice": {dealt, []Input{ann("bid")}, true, UndoAsked{Entries: []Seq{4}}, toy{Round: 1}},
		"resolved step": {dealt, []Input{bob("bid"), ann("bid")}, false, UndoAsked{Entries: []Seq{4, 5}, Rolled: true}, toy{Round: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			r := tt.start(t).do(tt.inputs...).do(as(First, Undo{}))
			equal(r, "immediate", !r.asking(), tt.free)
			if !tt.free {
				r.told(tt.step)
				equal[Fact](r, "undone", r.agree(Second).last.Events[1].Fact, Undone{Entries: tt.step.Entries})
			}
			equal(r, "game", r.toy(), tt.want)
			equal(r, "asked", r.table.View().Asked(), []Side{First, Second})
		})
	}
}

func TestUndoGoesTwentyDeep(t *testing.T) {
	t.Parallel()
	for _, step := range [][]Input{{ann("loud")}, {ann("bid"), bob("bid")}} {
		r := dealt(t)
		for range 25 {
			r.do(step...)
		}
		for left := 24; left >= 5; left-- {
			equal(r, "score", r.undo().toy().Score, left*len(step))
		}
		r.refuse(as(First, Undo{}), errNothingToUndo)
	}
}

func TestDrawAfterUndoIsFresh(t *testing.T) {
	t.Parallel()
	r := dealt(t).do(ann("draw"))
	seen := r.last.Draws[0].Got
	equal(r, "same card", r.undo().do(ann("draw")).last.Draws[0].Got == seen, false)
}
