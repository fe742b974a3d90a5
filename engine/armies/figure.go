package armies

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
)

// Figure is one key of a mechanism, with the values that it takes.
type Figure struct {
	Key string
	// Needed says that the mechanism cannot work without it.
	Needed bool
	// Words are the values that are no number.
	Words []string
	// Shape is that of any other value, which lies within Least and Most.
	Shape       Shape
	Least, Most int
	// Stepped lets a fixed power have a value for each amount of Force, as in 4/5/6.
	Stepped bool

	read  func(r *Rule, value string) bool
	write func(r Rule) string
}

// In is the figure's value in a rule, or "" if it has none.
func (f Figure) In(r Rule) string { return f.write(r) }

// Shape is a kind of value. A figure with the zero Shape takes only its words.
type Shape string

// The shapes.
const (
	Number Shape = "number"
	// Dice is a number too.
	Dice Shape = "dice"
	// Roll is the least that a D6 must show, as in 4+.
	Roll Shape = "roll"
	// Span is a number or two, as in 1-3.
	Span Shape = "span"
	// Inches is a number or dice, which may end in +Ld.
	Inches Shape = "inches"
)

const (
	maxInches = 200
	// maxDice keeps a roll, and the working out of its odds, small.
	maxDice = 10
)

func needed(f Figure) Figure {
	f.Needed = true
	return f
}

func whole(field func(*Rule) *int, least, most int) Figure {
	return Figure{
		Shape: Number, Least: least, Most: most,
		read: func(r *Rule, value string) bool {
			n, err := strconv.Atoi(value)
			*field(r) = n
			return err == nil && least <= n && n <= most
		},
		write: func(r Rule) string { return strings.TrimPrefix(strconv.Itoa(*field(&r)), "0") },
	}
}

// powers is one of the two ways to change the powers dealt. A rule has only one.
func powers(replaces bool, least, most int) Figure {
	f := whole(func(r *Rule) *int { return &r.Change }, least, most)
	number := f
	f.read = func(r *Rule, value string) bool {
		first := !r.Replaces && r.Change == 0
		r.Replaces = replaces
		return first && number.read(r, value)
	}
	f.write = func(r Rule) string {
		if r.Replaces != replaces || !replaces && r.Change == 0 {
			return ""
		}
		return strconv.Itoa(r.Change)
	}
	return f
}

func needs(field func(*Rule) *Needs) Figure {
	return Figure{
		Words: []string{"auto"}, Shape: Roll, Least: 2, Most: 6,
		read: func(r *Rule, value string) bool {
			n, _ := strconv.Atoi(strings.TrimSuffix(value, "+"))
			if *field(r) = Needs(n); value == "auto" {
				*field(r) = NoRoll
			}
			return NoRoll <= *field(r) && *field(r) <= 6
		},
		write: func(r Rule) string {
			switch *field(&r) {
			case 0:
				return ""
			case NoRoll:
				return "auto"
			}
			return fmt.Sprintf("%d+", *field(&r))
		},
	}
}

// onRoll is the flat roll that nullifies a fixed power.
func onRoll(roll Figure) Figure {
	f := roll
	f.read = func(r *Rule, value string) bool {
		r.Answered = AnsweredOnRoll
		return roll.read(r, value)
	}
	return f
}

func oneOf[T ~string](field func(*Rule) *T, values ...T) Figure {
	var all []Figure
	for _, value := range values {
		all = append(all, word(string(value), func(r *Rule) { *field(r) = value }))
	}
	return either(all...)
}

// flag is set by its first word, and left off by the others.
func flag(field func(*Rule) *bool, words ...string) Figure {
	var all []Figure
	for i, w := range words {
		all = append(all, word(w, func(r *Rule) { *field(r) = i == 0 }))
	}
	return either(all...)
}

// either takes what any of its parts takes. Only the last may have a shape.
func either(parts ...Figure) Figure {
	f := parts[len(parts)-1]
	f.Words = nil
	for _, part := range parts {
		f.Words = append(f.Words, part.Words...)
	}
	f.read = func(r *Rule, value string) bool {
		for _, part := range parts {
			if try := *r; part.read(&try, value) {
				*r = try
				return true
			}
		}
		return false
	}
	f.write = func(r Rule) (value string) {
		for _, part := range parts {
			value = cmp.Or(value, part.write(r))
		}
		return value
	}
	return f
}

func word(is string, set func(*Rule)) Figure {
	return Figure{
		Words: []string{is},
		read: func(r *Rule, value string) bool {
			set(r)
			return value == is
		},
		write: func(r Rule) string {
			was := r
			if set(&r); r != was {
				return ""
			}
			return is
		},
	}
}

// readDice gives the usual spelling of a number or dice whose every total is within bounds.
func readDice(value string, least, most int) (string, bool) {
	expr, err := dice.Parse(value)
	count := 0
	highest := expr.Bonus
	for _, g := range expr.Groups {
		if g.Minus {
			return "", false
		}
		count, highest = count+g.Count, highest+g.Count*g.Sides
	}
	// 1-3 is meant as a span, and never as a sum.
	sum := count == 0 && strings.LastIndexAny(value, "+-") > 0
	return expr.String(), err == nil && !sum && len(expr.Groups) <= 2 && count <= maxDice && least <= expr.Least() && highest <= most
}

func rolled(least, most int) Figure {
	return Figure{
		Shape: Dice, Least: least, Most: most,
		read: func(r *Rule, value string) bool {
			value, ok := readDice(value, least, most)
			r.Dice = cards.Figure(value)
			return ok
		},
		write: func(r Rule) string { return string(r.Dice) },
	}
}

func readRange(value string) (string, bool) {
	const leadership = "+Ld"
	inches, adds := strings.CutSuffix(value, leadership)
	inches, ok := readDice(inches, 1, maxInches)
	if adds {
		inches += leadership
	}
	return inches, ok
}

// stepped reads each step of a figure. Rule.Check counts them.
func stepped(shape Shape, field func(*Rule) *cards.Figure, readStep func(string) (string, bool)) Figure {
	return Figure{
		Shape: shape, Least: 1, Most: maxInches, Stepped: true,
		read: func(r *Rule, value string) (ok bool) {
			steps := strings.Split(value, "/")
			for i := range steps {
				if steps[i], ok = readStep(steps[i]); !ok {
					return false
				}
			}
			*field(r) = cards.Figure(strings.Join(steps, "/"))
			return true
		},
		write: func(r Rule) string { return string(*field(&r)) },
	}
}

// effect is a part of a fixed power's effect, which must be one that a card could have.
func effect(shape Shape, in func(*cards.Effect) *cards.Figure, least, most int, words ...cards.Figure) Figure {
	f := stepped(shape, func(r *Rule) *cards.Figure { return in(&r.Effect) }, func(step string) (string, bool) {
		if slices.Contains(words, cards.Figure(step)) {
			return step, true
		}
		step, ok := readDice(step, least, most)
		var e cards.Effect
		*in(&e) = cards.Figure(step)
		return step, ok && e.Check() == nil
	})
	f.Least, f.Most = least, most
	for _, w := range words {
		f.Words = append(f.Words, string(w))
	}
	return f
}

func force() Figure {
	return Figure{
		Shape: Span, Most: cards.MaxCost,
		read: func(r *Rule, value string) bool {
			least, most, _ := strings.Cut(value, "-")
			low, errLow := strconv.Atoi(least)
			high, errHigh := strconv.Atoi(cmp.Or(most, least))
			r.Force, r.Free = cards.Cost{Min: low, Max: high}, high == 0
			return errLow == nil && errHigh == nil && 0 <= low && low <= high && high <= cards.MaxCost
		},
		write: func(r Rule) string {
			switch {
			case r.Force.Min != r.Force.Max:
				return fmt.Sprintf("%d-%d", r.Force.Min, r.Force.Max)
			case r.Force.Known() || r.Free:
				return strconv.Itoa(r.Force.Min)
			}
			return ""
		},
	}
}
