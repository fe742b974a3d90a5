package cards

// DisciplineID identifies a discipline, and so its deck of power cards.
type DisciplineID string

// Discipline is one deck of power cards (P2).
type Discipline struct {
	ID   DisciplineID `json:"id"`
	Name Name         `json:"name"`
	// God marks the discipline of a Chaos god, whose ID also names the god.
	God bool `json:"god,omitempty"`
}

// TypeID identifies a psyker type.
type TypeID string

// Worship says whether a type serves a god, whose deck is then its primary.
type Worship string

// The kinds of worship.
const (
	NoGod       Worship = ""
	GodRequired Worship = "required"
	// GodOptional lets a godless psyker pick a secondary deck as its primary.
	GodOptional Worship = "optional"
)

// Type is a kind of psyker, with the decks that it draws from (P3).
type Type struct {
	ID   TypeID `json:"id"`
	Name Name   `json:"name"`
	// Primary is empty unless Worship is NoGod.
	Primary   DisciplineID   `json:"primary,omitempty"`
	Secondary []DisciplineID `json:"secondary,omitempty"`
	Worship   Worship        `json:"god,omitempty"`
	// ResistsDaemons means that Daemonic Attack strikes only on a 6 (W6).
	ResistsDaemons bool `json:"resists,omitempty"`
}
