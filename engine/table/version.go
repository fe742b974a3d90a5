package table

import "fmt"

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

// checkVersion refuses a record that could escape the replay by naming another version
// than its first state does.
func (c *Codec) checkVersion(r record) error {
	opening, opens := c.loadKnown(r.Entries[0].storedEntry).Action.(Opening)
	if !opens || c.rules.Empty == nil {
		return nil
	}
	game, _ := c.DecodeGame(opening.Game) // the state of later rules may fit only in part
	first, ok := game.(Versioned)
	if !ok || first.Version() == r.RulesVersion || r.RulesVersion == 0 && !c.rules.plays(first.Version()) {
		return nil
	}
	return fmt.Errorf("the record claims version %d of the rules, but the game was opened under version %d", r.RulesVersion, first.Version())
}
