package table

import (
	"math"
	"slices"
)

// Tally is how one side's dice of one size fell.
type Tally struct {
	Side Side
	// Faces counts the ones, the twos and so on. Its length is the die's size.
	Faces []int
}

// Tallies counts every die in a log, undone ones too, by side and then by size.
func Tallies(log []Entry) []Tally { return AddTallies(nil, log...) }

// AddTallies counts more entries into what Tallies gave.
func AddTallies(all []Tally, log ...Entry) []Tally {
	for _, e := range log {
		for _, d := range e.Draws {
			if d.DieOf == nil {
				continue
			}
			i := slices.IndexFunc(all, func(t Tally) bool { return t.Side == *d.DieOf && len(t.Faces) == d.Of })
			if i < 0 {
				i, all = len(all), append(all, Tally{*d.DieOf, make([]int, d.Of)})
			}
			all[i].Faces[d.Got]++
		}
	}
	slices.SortStableFunc(all, func(a, b Tally) int { return len(a.Faces) - len(b.Faces) })
	slices.SortStableFunc(all, func(a, b Tally) int { return int(a.Side) - int(b.Side) })
	return all
}

// Dice is how many were rolled.
func (t Tally) Dice() int {
	n := 0
	for _, times := range t.Faces {
		n += times
	}
	return n
}

// Mean is their average.
func (t Tally) Mean() float64 {
	total := 0
	for i, times := range t.Faces {
		total += (i + 1) * times
	}
	return float64(total) / float64(t.Dice())
}

// Expected is the average of a fair die.
func (t Tally) Expected() float64 { return float64(len(t.Faces)+1) / 2 }

// Usual is the range in which the mean of this many fair dice falls about 19
// times in 20, by the normal approximation.
func (t Tally) Usual() (low, high float64) {
	size := float64(len(t.Faces))
	margin := 1.96 * math.Sqrt((size*size-1)/12/float64(t.Dice()))
	return max(t.Expected()-margin, 1), min(t.Expected()+margin, size)
}
