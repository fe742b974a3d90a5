package dealer

import (
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// tell is the lines for the events of an entry that a reader may see.
func (d *Dealer) tell(tx *store.Tx, g *store.Game, s Scene, entry table.Entry, reader table.Audience) ([]string, error) {
	var lines []string
	for _, event := range entry.Events {
		if !event.VisibleTo(reader) {
			continue
		}
		lines = append(lines, d.tellFact(s, event.Fact)...)
		quoted, err := d.quote(tx, g, s, takenBack(event.Fact))
		if err != nil {
			return nil, err
		}
		lines = append(lines, quoted...)
	}
	return lines, nil
}

// quote repeats what the table was told of some earlier entries.
func (d *Dealer) quote(tx *store.Tx, g *store.Game, s Scene, entries []table.Seq) ([]string, error) {
	var quoted []string
	for _, seq := range entries {
		entry, err := tx.Entry(g, seq)
		if err != nil {
			return nil, err
		}
		lines, err := d.tell(tx, g, s, entry, table.Everyone)
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			quoted = append(quoted, "> "+line)
		}
	}
	return quoted, nil
}

func (d *Dealer) tellFact(s Scene, fact table.Fact) []string {
	var line string
	switch f := fact.(type) {
	case table.Opened:
		lines := []string{"**" + s.Title() + "**", s.T("told.seal", "seal", f.Seal), s.T("told.setup", "digest", f.Setup)}
		return kit.Either(s.OpenHands, append(lines, s.T("told.open-hands")), lines)
	case table.Resealed:
		return []string{s.T("told.resealed"), s.T("told.seal", "seal", f.Seal)}
	case table.Joined:
		line = s.T("told.joined", "name", text.User(f.Player.Name), "title", s.Title())
	case table.Left:
		line = s.T("seat.left", "name", text.User(f.Player.Name))
	case table.SeatOffered:
		line = tellOffer(s, f)
	case table.OfferDropped:
		line = s.T(kit.Either(f.Declined, "seat.declined", "seat.withdrawn"), "name", text.User(f.To.Name))
	case table.Readied:
		line = s.T("told.readied", "side", s.SideName(f.Side), "cut", text.User(f.Cut))
	case table.Unreadied:
		line = s.T("told.unreadied")
	case table.Agreed:
		line = s.T(kit.Either(f.Always, "told.agreed-always", "told.agreed"), "side", s.SideName(f.Side))
	case table.Declined:
		line = s.T(kit.Either(f.Withdrawn, "told.withdrawn", "told.declined"), "side", s.SideName(f.Side))
	case table.Lapsed:
		line = s.T("told.lapsed")
	case table.UndoAsked:
		line = undoRequest(s, f)
	case table.Undone:
		line = s.T("undo.done", "side", s.SideName(f.Side))
	case table.EndAsked:
		line = s.T("told.end-asked", "side", s.SideName(f.Side), "outcome", outcome(s, f.Outcome))
	case table.Ended:
		line = s.T("told.ended", "outcome", outcome(s, f.Outcome))
	default:
		return d.tellOthers(s, fact)
	}
	return []string{line}
}

func (d *Dealer) tellOthers(s Scene, fact table.Fact) []string {
	for _, f := range d.features {
		if f.Tell == nil {
			continue
		}
		if lines := f.Tell(s, fact); lines != nil {
			return lines
		}
	}
	if presenter := d.presenters[s.Rules]; presenter != nil {
		return presenter.Tell(s, fact)
	}
	return nil
}
