package armies

// Reading is what a reminder's dice stand for. The zero Reading is a plain total.
type Reading string

// The readings.
const (
	ReadWounds Reading = "wounds"
	ReadPoints Reading = "points"
	ReadModels Reading = "models"
	// ReadScatter rolls a scatter die first. The dice are the inches of an arrow.
	ReadScatter Reading = "scatter"
	// ReadOverStrength passes on more than the Strength of a hit.
	ReadOverStrength Reading = "over-strength"
	// ReadContest rolls for the bearer and for its victim, who wins a tie.
	ReadContest Reading = "contest"
)

// Pass is the totals that pass a test: Total or more, or with OrLess that or less.
// With the zero Pass the players judge the roll.
type Pass struct {
	Total  int  `json:"total,omitempty"`
	OrLess bool `json:"or_less,omitempty"`
}

// Known reports whether a roll can be judged.
func (p Pass) Known() bool { return p.Total > 0 }

// On reports whether a total is known to pass.
func (p Pass) On(total int) bool {
	return p.Known() && (total == p.Total || total < p.Total == p.OrLess)
}

// Tally is the points for the Force paid in a phase.
type Tally struct {
	// PerForce is for each Force card, and Marked for each that a bearer of the god's Mark paid.
	PerForce int `json:"per_force,omitempty"`
	Marked   int `json:"marked,omitempty"`
	Ultimate int `json:"ultimate,omitempty"`
}

// Rolls reports whether a reminder has a roll, be it one that its owner has yet to give.
func (r Rule) Rolls() bool { return r.AsksRoll || r.Dice != "" }

// given is the dice that an owner supplied for a roll that is asked of them.
func given() Figure {
	f := rolled(-100, 100)
	f.write = func(r Rule) string {
		if !r.AsksRoll {
			return ""
		}
		return string(r.Dice)
	}
	return f
}

// passes is one of the two ways to pass a test.
func passes(orLess bool) Figure {
	number := whole(func(r *Rule) *int { return &r.Pass.Total }, 1, 100)
	f := number
	f.read = func(r *Rule, value string) bool {
		r.Pass.OrLess = orLess
		return number.read(r, value)
	}
	f.write = func(r Rule) string {
		if r.Pass.OrLess != orLess {
			return ""
		}
		return number.write(r)
	}
	return f
}
