package psychic

import (
	"warpdealer/engine/cards"
)

// availableForce is what a side can pay a cast with.
type availableForce struct {
	hand    cards.Pile
	charges []Charge
	stored  int
	// reserved is as in SideView.
	reserved []PsykerID
}

// payments appends the ways to pay a cost.
func (p *availableForce) payments(list []Payment, cost cards.Cost) []Payment {
	for _, ultimate := range [...]bool{false, true} {
		due := forceFor(cost, ultimate)
		for force := due.Min; force <= due.Max; force++ {
			if pay := (Payment{force, ultimate}); !pay.check(cost, &p.hand, p.stored).refused() {
				list = append(list, pay)
			}
		}
	}
	return list
}

func (p *availableForce) affords(cost cards.Cost) bool {
	return len(p.payments(make([]Payment, 0, 2*cards.MaxCost), cost)) > 0
}

// Plays is every legal way to declare and pay for the power, at least one, ordered
// by cost, then duration, then payment with Ultimate Force last. Any of them may be
// given a Target. Each takes what it can from the hand: SideView.Sources has the
// other ways.
func (o CastOption) Plays() []Cast {
	settled := o.Power.Values
	costs, durations := []int{0}, []cards.Duration{""}
	if !settled.Priced() {
		costs = []int{1, 2, 3, 4, 5, cards.MaxCost}
	}
	if settled.Duration == "" {
		durations = cards.Durations()
	}
	var plays []Cast
	for _, cost := range costs {
		pays := o.force.payments(nil, o.price.of(settled.Or(Cast{Cost: cost}.declared()).Cost))
		for _, duration := range durations {
			for _, pay := range pays {
				stored := fromWeapons(o.force.charges, pay.Force-o.force.hand.Count(cards.Force))
				plays = append(plays, Cast{Power: o.Power.ID, Cost: cost, Duration: duration, Payment: pay, Stored: stored})
			}
		}
	}
	return plays
}
