package table

// Box is a large part of a game that play never changes, such as the list of its
// cards. Many games have the same one, so a store can keep it once.
type Box interface {
	// Digest is the same for two boxes only if their JSON is.
	Digest() string
	MarshalJSON() ([]byte, error)
}

// Boxed is a Game that has a Box. Its Ruleset has a ReadBox.
type Boxed interface {
	// Unbox returns the box, and a copy of the game whose JSON leaves it out.
	Unbox() (Box, Game)
	// Rebox puts the box back in a game that was read from such JSON.
	Rebox(Box)
}
