package game

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// tellEntry is the lines for the events of an entry that a reader may see.
func tellEntry(t *dealer.Transaction, g *store.Game, v dealer.GameView, entry table.Entry, reader table.Audience) ([]string, error) {
	var lines []string
	for _, event := range entry.Events {
		if !event.VisibleTo(reader) {
			continue
		}
		lines = append(lines, t.Features.Tell(v, event.Fact)...)
		quoted, err := quote(t, g, v, takenBack(event.Fact))
		if err != nil {
			return nil, err
		}
		lines = append(lines, quoted...)
	}
	return lines, nil
}

// quote repeats what the table was told of some earlier entries.
func quote(t *dealer.Transaction, g *store.Game, v dealer.GameView, entries []table.Seq) ([]string, error) {
	var quoted []string
	for _, seq := range entries {
		entry, err := t.Tx.Entry(g, seq)
		if err != nil {
			return nil, err
		}
		lines, err := tellEntry(t, g, v, entry, table.Everyone)
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			quoted = append(quoted, "> "+line)
		}
	}
	return quoted, nil
}

// tell is the lines for one of the table's own facts.
func tell(v dealer.GameView, fact table.Fact) []string {
	var line string
	switch f := fact.(type) {
	case table.Opened:
		lines := []string{"**" + v.Title() + "**", v.T("told.sealed"), v.T("told.seal", "seal", f.Seal), v.T("told.setup", "digest", f.Setup)}
		return kit.Either(v.OpenHands, append(lines, v.T("told.open-hands")), lines)
	case table.Resealed:
		return []string{v.T("told.resealed"), v.T("told.seal", "seal", f.Seal)}
	case table.Joined:
		line = v.T("told.joined", "name", v.Called(f.Player), "title", v.Title())
	case table.Left:
		line = v.T("seat.left", "name", v.Called(f.Player))
	case table.SeatOffered:
		line = tellOffer(v, f)
	case table.OfferDropped:
		line = v.T(kit.Either(f.Declined, "seat.declined", "seat.withdrawn"), "name", v.Called(f.To))
	case table.Readied:
		line = v.T(kit.Either(chosen(f.Cut), "told.readied-cut", "told.readied"), "side", v.SideName(f.Side), "cut", text.User(f.Cut))
	case table.Unreadied:
		line = v.T("told.unreadied")
	case table.Agreed:
		line = v.T(kit.Either(f.Always, "told.agreed-always", "told.agreed"), "side", v.SideName(f.Side))
	case table.Declined:
		line = v.T(kit.Either(f.Withdrawn, "told.withdrawn", "told.declined"), "side", v.SideName(f.Side))
	case table.Lapsed:
		line = v.T("told.lapsed")
	case table.UndoAsked:
		line = undoRequest(v, f)
	case table.Undone:
		line = v.T("undo.done", "side", v.SideName(f.Side))
	case table.EndAsked:
		line = v.T("told.end-asked", "side", v.SideName(f.Side), "outcome", outcome(v, f.Outcome))
	case table.Ended:
		line = v.T("told.ended", "outcome", outcome(v, f.Outcome))
	default:
		return append(tellRoll(v, fact), tellClock(v, fact)...)
	}
	return []string{line}
}
