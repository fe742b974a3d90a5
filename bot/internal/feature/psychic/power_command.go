package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// powerOptions holds what the tools for powers can name, as typed.
type powerOptions struct{ power, psyker, deck string }

// powerCommands are the tools for powers (T2, T3).
func powerCommands() []dealer.Route {
	picking := func(o *powerOptions) []dealer.Param {
		return []dealer.Param{suggested("power", &o.power, player.visiblePowers), suggested("psyker", &o.psyker, player.allPsykers)}
	}
	return []dealer.Route{
		toolCommand("power end", func(power *string) []dealer.Param {
			return []dealer.Param{suggested("power", power, player.powersInPlay).Needed()}
		}, func(p player, power string, why psychic.Why) (table.Action, error) {
			id, err := named(p, power, p.powersInPlay(), "refusal.not-in-play")
			return psychic.EndPower{Power: id, Why: why}, err
		}),
		toolCommand("power destroy", picking, func(p player, o powerOptions, why psychic.Why) (table.Action, error) {
			picked, err := p.picked(o)
			return psychic.RemovePower{Pick: picked, Why: why}, err
		}),
		toolCommand("power reveal", picking, func(p player, o powerOptions, why psychic.Why) (table.Action, error) {
			picked, err := p.picked(o)
			return psychic.RevealPower{Pick: picked, Why: why}, err
		}),
		toolCommand("power look", func(psyker *string) []dealer.Param {
			return []dealer.Param{suggested("psyker", psyker, player.enemyPsykers).Needed()}
		}, func(p player, psyker string, why psychic.Why) (table.Action, error) {
			enemy, err := named(p, psyker, p.enemyPsykers(), "refusal.no-enemy")
			return psychic.PeekAtPower{Psyker: enemy.ID, Why: why}, err
		}),
		toolCommand("power give", func(o *powerOptions) []dealer.Param {
			return []dealer.Param{psykerParam(&o.psyker), suggested("deck", &o.deck, player.decks), suggested("power", &o.power, player.allCards)}
		}, givePower),
		toolCommand("power stop", func(needs *int) []dealer.Param { return []dealer.Param{dealer.Number("needs", needs, 2, 6)} },
			func(_ player, needs int, why psychic.Why) (table.Action, error) {
				return psychic.StopCast{Needs: needs, Why: why}, nil
			}),
		toolCommand("power cast", func(o *bendOptions) []dealer.Param {
			return []dealer.Param{
				suggested("power", &o.power, player.ownPowers).Needed(), dealer.Number("pay", &o.pay, 0, cards.MaxCost).Needed(),
				dealer.Flag("unstoppable", &o.unstoppable), dealer.Number("force", &o.force, 1, cards.MaxCost),
				durationParam(&o.duration), targetParam(&o.target),
			}
		}, bentCast),
	}
}

func (h private) ownPowers() []pick.Candidate[psychic.PowerID] {
	return h.powerCandidates(refs(h.own.Powers))
}

// visiblePowers lists the side's own, and the enemy's public ones.
func (h private) visiblePowers() []pick.Candidate[psychic.PowerID] {
	powers := slices.Clone(h.own.Powers)
	for _, enemy := range h.view.Psykers[h.own.Side.Other()] {
		powers = append(powers, kit.Only(enemy.Known, func(p psychic.PowerView) bool { return !p.Lost })...)
	}
	return h.powerCandidates(refs(powers))
}

func (b public) powersInPlay() []pick.Candidate[psychic.PowerID] {
	return b.powerCandidates(kit.Each(b.view.InPlay, func(l psychic.Lasting) psychic.PowerRef { return l.Power }))
}

func (b public) allPsykers() []pick.Candidate[psychic.PsykerView] {
	return psykerCandidates(slices.Concat(b.view.Psykers[:]...))
}

func (h private) enemyPsykers() []pick.Candidate[psychic.PsykerView] {
	return psykerCandidates(h.view.Psykers[h.own.Side.Other()])
}

// picked is the power that the options name, or a random one of their psyker.
func (p player) picked(o powerOptions) (psychic.Pick, error) {
	switch byName, atRandom := o.power != "", o.psyker != ""; {
	case byName == atRandom:
		return psychic.Pick{}, p.req.Refuse("refusal.power-or-psyker")
	case byName:
		id, err := named(p, o.power, p.visiblePowers(), "refusal.no-visible-power")
		return psychic.Pick{Psyker: id.Psyker, Slot: &id.Slot}, err
	}
	psyker, err := named(p, o.psyker, p.allPsykers(), "refusal.nobody")
	return psychic.Pick{Psyker: psyker.ID}, err
}

func givePower(p player, o powerOptions, why psychic.Why) (table.Action, error) {
	psyker, err := p.namedPsyker(o.psyker)
	a := psychic.GivePower{Psyker: psyker.ID, Why: why}
	switch deck, power := o.deck != "", o.power != ""; {
	case err != nil:
	case deck && power:
		err = p.req.Refuse("refusal.deck-or-power")
	case power:
		if fixed := p.fixedPowers(o.power); len(fixed) == 1 && !hasTrait(psyker.Traits, fixed[0].Thing.ID) {
			return psychic.SetTraits{Psyker: psyker.ID, Traits: append(slices.Clone(psyker.Traits), fixed[0].Thing), Why: why}, nil
		}
		a.Card, err = named(p, o.power, p.allCards(), "refusal.no-card")
	case deck:
		a.Deck, err = named(p, o.deck, p.decks(), "refusal.no-deck")
	case len(psyker.Split) > 0:
		a.Deck = psyker.Split[0].Deck.ID
	}
	return a, err
}

// fixedPowers finds the traits that are the power typed, if no card is.
func (p player) fixedPowers(typed string) []pick.Candidate[armies.Trait] {
	if len(pick.Matching(p.allCards(), typed)) > 0 {
		return nil
	}
	return pick.Matching(kit.Only(p.traits(), func(c pick.Candidate[armies.Trait]) bool {
		return slices.ContainsFunc(c.Thing.Rules, func(r armies.Rule) bool { return r.Mechanism == armies.FixedPower })
	}), typed)
}

type bendOptions struct {
	castOptions
	pay         int
	unstoppable bool
}

func bentCast(p player, o bendOptions, why psychic.Why) (table.Action, error) {
	power, err := p.namedPower(o.power)
	if err != nil {
		return nil, err
	}
	c := o.cast(power)
	c.Force = o.pay
	c.Bend = psychic.Bend{Cost: true, Unstoppable: o.unstoppable, Why: why}
	if ways := p.own.Sources(c); len(ways) > 0 {
		c = ways[0]
	}
	return p.remembering(c)
}
