// Package dice reads dice expressions, rolls them with dice that the caller
// supplies, and works out exact odds.
package dice

import (
	"strconv"
	"strings"
)

// Limits on one expression.
const (
	MaxDice  = 100
	MaxSides = 1000
	MaxBonus = 10000
)

// Error says why a text is not a dice expression.
type Error string

// The errors of Parse.
const (
	errUnreadable Error = "unreadable"
	ErrNoDice     Error = "no-dice"
	errTooMany    Error = "too-many"
	ErrSides      Error = "sides"
	errBonus      Error = "bonus"
)

func (e Error) Error() string { return "dice: " + string(e) }

// Group is some dice of one size, such as the 2D6 of 2D6+1.
type Group struct {
	Count int  `json:"count"`
	Sides int  `json:"sides"`
	Minus bool `json:"minus,omitempty"`
}

// Expr is a sum of dice and a number.
type Expr struct {
	Groups []Group `json:"groups,omitempty"`
	Bonus  int     `json:"bonus,omitempty"`
}

// Parse reads an expression such as "2d6+1", "D3" or "d6 + d12 - 2".
// A bare number is an expression too, with no dice.
func Parse(text string) (Expr, error) {
	var e Expr
	text = strings.NewReplacer("−", "-", "–", "-").Replace(strings.ToLower(text))
	terms := strings.Split(strings.ReplaceAll(text, "-", "+-"), "+")
	if len(terms) > 1 && strings.TrimSpace(terms[0]) == "" {
		terms = terms[1:]
	}
	for _, term := range terms {
		if err := e.add(term); err != nil {
			return Expr{}, err
		}
	}
	if err := e.Check(); err != nil {
		return Expr{}, err
	}
	return e, nil
}

func (e *Expr) add(term string) error {
	term, minus := strings.CutPrefix(term, "-")
	count, sides, isDice := strings.Cut(term, "d")
	if isDice && strings.TrimSpace(count) == "" {
		count = "1"
	}
	n, err := number(count)
	switch {
	case err != nil:
		return err
	case isDice:
		size, err := number(sides)
		e.Groups = append(e.Groups, Group{Count: n, Sides: size, Minus: minus})
		return err
	case n > MaxBonus:
		return errBonus
	case minus:
		n = -n
	}
	e.Bonus += n
	return nil
}

// number reads digits. A huge number comes back merely large, so that the
// caller names the limit that it breaks.
func number(text string) (int, error) {
	text = strings.TrimSpace(text)
	if text == "" || strings.Trim(text, "0123456789") != "" {
		return 0, errUnreadable
	}
	n, _ := strconv.ParseInt(text, 10, 24)
	return int(n), nil
}

// Check reports whether e is within the limits.
func (e Expr) Check() error {
	dice := 0
	for _, g := range e.Groups {
		dice += g.Count
		switch {
		case g.Count < 1:
			return ErrNoDice
		case g.Count > MaxDice || dice > MaxDice:
			return errTooMany
		case g.Sides < 2 || g.Sides > MaxSides:
			return ErrSides
		}
	}
	if e.Bonus > MaxBonus || e.Bonus < -MaxBonus {
		return errBonus
	}
	return nil
}

// String writes e as Parse reads it.
func (e Expr) String() string {
	var b strings.Builder
	for _, g := range e.Groups {
		if g.Minus {
			b.WriteByte('-')
		} else {
			b.WriteByte('+')
		}
		if g.Count > 1 {
			b.WriteString(strconv.Itoa(g.Count))
		}
		b.WriteString("D" + strconv.Itoa(g.Sides))
	}
	if e.Bonus > 0 {
		b.WriteByte('+')
	}
	if e.Bonus != 0 || len(e.Groups) == 0 {
		b.WriteString(strconv.Itoa(e.Bonus))
	}
	return strings.TrimPrefix(b.String(), "+")
}

// Result is an expression as it fell: one list of faces per group.
type Result struct {
	Expr  Expr    `json:"expr"`
	Faces [][]int `json:"faces,omitempty"`
	Total int     `json:"total"`
}

// Roll rolls e with die, which returns 1 to sides.
func (e Expr) Roll(die func(sides int) int) Result {
	r := Result{Expr: e, Total: e.Bonus}
	for _, g := range e.Groups {
		faces := make([]int, g.Count)
		for i := range faces {
			faces[i] = die(g.Sides)
			if g.Minus {
				r.Total -= faces[i]
			} else {
				r.Total += faces[i]
			}
		}
		r.Faces = append(r.Faces, faces)
	}
	return r
}

// Least is the lowest total that e can roll.
func (e Expr) Least() int {
	least := e.Bonus
	for _, g := range e.Groups {
		if g.Minus {
			least -= g.Count * g.Sides
		} else {
			least += g.Count
		}
	}
	return least
}
