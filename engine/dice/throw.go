package dice

import "strconv"

// Limits on the throws of one roll, besides those on an expression.
const (
	MaxThrows = 10
	MaxTimes  = 1000
)

// The errors of CheckThrows.
const (
	errThrows    Error = "throws"
	errManyDraws Error = "many-draws"
	errTimes     Error = "times"
	errScore     Error = "score"
)

// Special is a die whose faces are not 1 to 6.
type Special string

// The special dice. Each reads 0 for its face that has no number.
const (
	// Scatter reads 0 for a hit, or else a direction as the hour on a clock.
	Scatter Special = "scatter"
	// Artillery reads 0 for a misfire, or else 2, 4, 6, 8 or 10.
	Artillery Special = "artillery"
	// SustainedFire reads 0 for a jam, or else 1, 2 or 3 shots (R8).
	SustainedFire Special = "sustained"
)

// Roll reads s from a D6. A scatter die hits on 5 or 6, and rolls a D12 for an arrow.
func (s Special) Roll(die func(sides int) int) int {
	switch face := die(6); {
	case face == 6, s == Scatter && face == 5:
		return 0
	case s == Scatter:
		return die(12)
	case s == Artillery:
		return 2 * face
	default:
		return (face + 1) / 2
	}
}

// Hundredths is a number with two decimal places: 250 is 2.5.
type Hundredths int64

// Throw is dice that are read together: a sum, a pool or some special dice. In a throw,
// unlike a bare Expr, a D66 or D666 is a D6 for each digit.
type Throw struct {
	Dice Expr `json:"dice,omitzero"`
	// Times, if set, multiplies the sum, and Plus is then added.
	Times Hundredths `json:"times,omitempty"`
	Plus  int        `json:"plus,omitempty"`
	// Needs, if set, makes Dice a pool: those that roll as much are counted.
	Needs int `json:"needs,omitempty"`
	// Special, if set, is rolled Count times in place of Dice.
	Special Special `json:"special,omitempty"`
	Count   int     `json:"count,omitempty"`
}

// Pool is the throw of some dice that each need a score.
func Pool(count, sides, needs int) Throw {
	return Throw{Dice: Expr{Groups: []Group{{Count: count, Sides: sides}}}, Needs: needs}
}

// digits is how many dice make one of some size.
func digits(sides int) int {
	if sides == 66 || sides == 666 {
		return len(strconv.Itoa(sides))
	}
	return 1
}

// IsSum reports whether t rolls just as its Dice would by themselves.
func (t Throw) IsSum() bool {
	for _, g := range t.Dice.Groups {
		if digits(g.Sides) > 1 {
			return false
		}
	}
	return t.Times == 0 && t.Needs == 0 && t.Special == ""
}

// CheckThrows reports whether some throws are within the limits of one roll.
func CheckThrows(throws []Throw) error {
	switch {
	case len(throws) == 0:
		return ErrNoDice
	case len(throws) > MaxThrows:
		return errThrows
	}
	dice, draws := 0, 0
	for _, t := range throws {
		if err := t.check(); err != nil {
			return err
		}
		dice, draws = dice+t.Count, draws+t.Count
		if t.Special == Scatter {
			draws += t.Count
		}
		for _, g := range t.Dice.Groups {
			dice, draws = dice+g.Count, draws+g.Count*digits(g.Sides)
		}
	}
	switch {
	case dice > MaxDice:
		return errTooMany
	case draws > MaxDice:
		return errManyDraws
	}
	return nil
}

func (t Throw) check() error {
	groups := t.Dice.Groups
	if err := t.Dice.Check(); err != nil {
		return err
	}
	switch t.Special {
	case Scatter, Artillery, SustainedFire:
		if len(groups) > 0 || t.Needs != 0 || t.Times != 0 {
			return errUnreadable
		}
		return Expr{Groups: []Group{{Count: t.Count, Sides: 6}}}.Check()
	}
	switch {
	case t.Special != "" || t.Count != 0:
		return errUnreadable
	case len(groups) == 0:
		return ErrNoDice
	case t.Times < 0 || t.Times > 100*MaxTimes:
		return errTimes
	case t.Plus > MaxBonus || t.Plus < -MaxBonus:
		return errBonus
	case t.Needs == 0:
		return nil
	case len(groups) > 1 || groups[0].Minus || t.Dice.Bonus != 0 || t.Times != 0:
		return errUnreadable
	case t.Needs < 0 || t.Needs > groups[0].Sides:
		return errScore
	}
	return nil
}

// Fall is a throw as it fell.
type Fall struct {
	Throw Throw `json:"throw"`
	// Faces has a list for each group of Dice, or one of what the special dice read.
	Faces [][]int `json:"faces"`
	// Total is a pool's successes, or else the sum before it is multiplied.
	Total int `json:"total"`
}

// Roll rolls a throw that has been checked with die, which returns 1 to sides.
func (t Throw) Roll(die func(sides int) int) Fall {
	if t.Special != "" {
		r := Expr{Groups: []Group{{Count: t.Count}}}.Roll(func(int) int { return t.Special.Roll(die) })
		return Fall{t, r.Faces, r.Total}
	}
	r := t.Dice.Roll(func(sides int) (face int) {
		if digits(sides) == 1 {
			return die(sides)
		}
		for range digits(sides) {
			face = 10*face + die(6)
		}
		return face
	})
	if t.Needs == 0 {
		return Fall{t, r.Faces, r.Total}
	}
	successes := 0
	for _, face := range r.Faces[0] {
		if face >= t.Needs {
			successes++
		}
	}
	return Fall{t, r.Faces, successes}
}

// Product is the result of a throw that is multiplied. It is not rounded.
func (f Fall) Product() Hundredths {
	return Hundredths(f.Total)*f.Throw.Times + 100*Hundredths(f.Throw.Plus)
}
