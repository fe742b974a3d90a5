package dice

// Odds is an exact chance: Ways outcomes in Of, all equally likely.
type Odds struct {
	Ways, Of int
}

// OneD6 is the chance that a D6 satisfies hit.
func OneD6(hit func(die int) bool) Odds {
	return TwoD6(func(die, _ int) bool { return hit(die) })
}

// TwoD6 is the chance that a pair of D6 satisfies hit.
func TwoD6(hit func(a, b int) bool) Odds {
	ways := 0
	for a := 1; a <= 6; a++ {
		for b := 1; b <= 6; b++ {
			if hit(a, b) {
				ways++
			}
		}
	}
	return Odds{ways, 36}.reduced()
}

// InTries is the chance of at least one success in n tries.
func (o Odds) InTries(n int) Odds {
	misses, of := 1, 1
	for range n {
		misses, of = misses*(o.Of-o.Ways), of*o.Of
	}
	return Odds{of - misses, of}.reduced()
}

// Percent is the chance rounded to the nearest whole per cent.
func (o Odds) Percent() int {
	return (200*o.Ways + o.Of) / (2 * o.Of)
}

func (o Odds) reduced() Odds {
	gcd, rest := o.Of, o.Ways
	for rest != 0 {
		gcd, rest = rest, gcd%rest
	}
	return Odds{o.Ways / gcd, o.Of / gcd}
}
