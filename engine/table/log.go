package table

// Seq numbers a game's entries, from 1.
type Seq int

// Entry is one accepted input and all that came of it. Until the game ends,
// only its events may be shown, each to its own audience.
type Entry struct {
	Seq    Seq
	Side   Side
	User   UserID
	Action Action
	Events []Event
	Draws  []Draw
}

// Event is a fact and who may see it.
type Event struct {
	Fact     Fact
	Audience Audience
}

// Audience is who may see an event.
type Audience uint8

// Everyone is the audience of public events; any other is one side alone.
const Everyone Audience = 0

// Only is the audience of one side's secrets.
func Only(s Side) Audience { return Audience(s) + 1 }

// VisibleTo reports whether a reader may see the event.
func (e Event) VisibleTo(reader Audience) bool {
	return e.Audience == Everyone || e.Audience == reader
}
