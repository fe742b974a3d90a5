package game

import (
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/engine/table"
)

const verbUndo dealer.Verb[table.Undo] = "undo"

func undoCommand() dealer.Route {
	return dealer.Command[table.Undo]{Name: "undo", Options: dealer.OnlySide[table.Undo], Handler: dealer.Play[table.Undo]}
}

// UndoButton takes back the last step, or asks to. It is stale once anything else
// has happened, so a second tap cannot take back a second step.
func UndoButton(v dealer.GameView, side table.Side) discord.Button {
	return v.Once(side).Button(v.T("button.undo"), verbUndo.Call())
}

// undoRequest says what the other side is asked to forget.
func undoRequest(v dealer.GameView, f table.UndoAsked) string {
	said := []string{v.T("undo.asked", "side", v.SideName(f.Side))}
	if f.Sealed {
		said = append(said, v.T("undo.sealed"))
	}
	if f.Drew {
		said = append(said, v.T("undo.drew"))
	}
	if f.Rolled {
		said = append(said, v.T("undo.rolled"))
	}
	if !f.Drew && !f.Rolled {
		said = append(said, v.T("undo.no-chance"))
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
