package table

// Side is one of a game's two sides.
type Side uint8

// First is the side of whoever opened the table.
const (
	First Side = iota
	Second
)

// Sides lists both sides, for ranging over.
func Sides() [2]Side { return [2]Side{First, Second} }

// Other is the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// BySide holds one of a thing per side, indexed by Side.
type BySide[T any] [2]T

// UserID identifies a person. The dealer's own actions have none.
type UserID string

// Player is a person, with the name that they went by when they sat down.
type Player struct {
	ID   UserID `json:"id"`
	Name string `json:"name"`
}
