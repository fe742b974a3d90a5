package psychic

import (
	"fmt"
	"strings"

	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
)

// splitsOf lists the ways in which a new psyker can draw its powers (P3, P4).
func (p player) splitsOf(profile psychic.Profile, traits []armies.Trait) []pick.Candidate[[]psychic.Share] {
	return kit.Each(p.view.SplitsWith(profile, traits), func(split []psychic.Share) pick.Candidate[[]psychic.Share] {
		var value, english, french []string
		for _, s := range kit.Only(split, func(s psychic.Share) bool { return s.Count > 0 }) {
			value = append(value, fmt.Sprint(s.Count, " ", s.Deck.ID))
			english, french = append(english, fmt.Sprint(s.Count, " ", s.Deck.Name.English)), append(french, fmt.Sprint(s.Count, " ", s.Deck.Name.French))
		}
		return pick.Candidate[[]psychic.Share]{
			Thing: split, Value: strings.Join(value, ", "), Label: p.shares(split), Names: []string{commas(english), commas(french)},
		}
	})
}

// typedSplits is splitsOf the psyker that the options describe so far.
func (o *psykerOptions) typedSplits(p player) []pick.Candidate[[]psychic.Share] {
	d, err := p.draftOf(*o)
	if err != nil {
		return nil
	}
	a, _ := p.filled(d)
	return p.splitsOf(a.Profile, a.Traits)
}

// withSplit gives a new psyker the split that the option names, if any. A
// reinforcement has no other chance to choose, since it is dealt on arrival.
func (p player) withSplit(typed string, a psychic.AddPsyker) (psychic.AddPsyker, error) {
	if typed == "" {
		return a, nil
	}
	splits := p.splitsOf(a.Profile, a.Traits)
	if len(splits) == 0 { // the engine names the profile's fault
		return a, nil
	}
	split, err := named(p, typed, splits, "refusal.no-split")
	if err != nil {
		return a, err
	}
	a.Split = kit.Each(split, func(s psychic.Share) int { return s.Count })
	if primary := split[0].Deck.ID; primary != splits[0].Thing[0].Deck.ID {
		a.Primary = primary
	}
	return a, nil
}
