package table

// lostPrompts is how many prompt ids a restored game skips: more than it can have used since its backup.
const lostPrompts = 10 * MaxActions

// Reseal is the dealer's own action, for a game restored from a backup: under
// its old secret it would repeat dice that the players have seen.
type Reseal struct {
	ByDealer
	Secret Secret `json:"secret"`
}

// Resealed announces the seal of all that is drawn from now on.
type Resealed struct {
	IsFact
	Seal Seal `json:"seal"`
}

func (r Reseal) apply(p *play) error { //nolint:unparam // the signature of every tableAction
	s := &p.t.s
	s.Stream.Secrets = with(s.Stream.Secrets, sealed{r.Secret, s.Seq})
	// Buttons from the part of the game that was lost must match nothing.
	s.LastID, s.Prompts = s.LastID+lostPrompts, BySide[Prompt]{}
	p.Tell(Resealed{Seal: r.Secret.Seal()})
	p.lapse()
	if s.Stage == SettingUp {
		p.unready()
	}
	return nil
}
