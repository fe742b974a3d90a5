package table

// Versioned is a Game whose state says which version of the rules it follows,
// from its start to its end. Its package plays them all, up to Ruleset.Version.
type Versioned interface {
	Version() int
}

func (r Ruleset) versionOf(g Game) int {
	if v, ok := g.(Versioned); ok {
		return v.Version()
	}
	return r.Version
}

// plays reports whether the ruleset can follow a version of the rules exactly.
func (r Ruleset) plays(version int) bool {
	if version < 1 || version >= r.Version {
		return version == r.Version
	}
	_, keepsEarlier := r.Empty().(Versioned)
	return keepsEarlier
}
