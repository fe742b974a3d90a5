package dealer

import (
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/engine/table"
)

const verbUndo Verb = "undo"

func undoCommand() Command { return Command{Name: "undo", Seated: true, Handler: Plays(undo)} }

func undo(*Sitting) (table.Action, error) { return table.Undo{}, nil }

// UndoButton takes back the last step, or asks to. It is stale once anything else
// has happened, so a second tap cannot take back a second step.
func (s Scene) UndoButton(side table.Side) discord.Button {
	return s.Once(side).Button(s.T("button.undo"), verbUndo.With())
}

// undoRequest says what the other side is asked to forget.
func undoRequest(s Scene, f table.UndoAsked) string {
	said := []string{s.T("undo.asked", "side", s.SideName(f.Side))}
	if f.Sealed {
		said = append(said, s.T("undo.sealed"))
	}
	if f.Drew {
		said = append(said, s.T("undo.drew"))
	}
	if f.Rolled {
		said = append(said, s.T("undo.rolled"))
	}
	if !f.Drew && !f.Rolled {
		said = append(said, s.T("undo.no-chance"))
	}
	return strings.Join(said, " ")
}

// takenBack lists the entries that a fact undoes, or asks to.
func takenBack(fact table.Fact) []table.Seq {
	switch f := fact.(type) {
	case table.UndoAsked:
		return f.Entries
	case table.Undone:
		return f.Entries
	}
	return nil
}
