package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// powerCommands are the tools for powers (T2, T3).
func powerCommands() []dealer.Command {
	power, psyker := dealer.Suggested("power"), dealer.Suggested("psyker")
	picking := map[string]suggester{"power": from(player.visiblePowers), "psyker": from(player.allPsykers)}
	return []dealer.Command{
		toolCommand("power end", []dealer.Param{power.Needed()}, map[string]suggester{"power": from(player.powersInPlay)},
			func(p player, why psychic.Why) (table.Action, error) {
				id, err := named(p, "power", p.powersInPlay(), "refusal.not-in-play")
				return psychic.EndPower{Power: id, Why: why}, err
			}),
		toolCommand("power destroy", []dealer.Param{power, psyker}, picking, func(p player, why psychic.Why) (table.Action, error) {
			picked, err := p.picked()
			return psychic.RemovePower{Pick: picked, Why: why}, err
		}),
		toolCommand("power reveal", []dealer.Param{power, psyker}, picking, func(p player, why psychic.Why) (table.Action, error) {
			picked, err := p.picked()
			return psychic.RevealPower{Pick: picked, Why: why}, err
		}),
		toolCommand("power look", []dealer.Param{psyker.Needed()}, map[string]suggester{"psyker": from(player.enemyPsykers)},
			func(p player, why psychic.Why) (table.Action, error) {
				enemy, err := named(p, "psyker", p.enemyPsykers(), "refusal.no-enemy")
				return psychic.PeekAtPower{Psyker: enemy.ID, Why: why}, err
			}),
		toolCommand("power give", []dealer.Param{dealer.Suggested("name").Needed(), dealer.Suggested("deck"), power},
			map[string]suggester{"name": from(player.ownPsykers), "deck": from(player.decks), "power": from(player.allCards)}, givePower),
		toolCommand("power stop", []dealer.Param{dealer.Number("needs", 2, 6)}, nil, func(p player, why psychic.Why) (table.Action, error) {
			return psychic.StopCast{Needs: p.sitting.Number("needs", 0), Why: why}, nil
		}),
		toolCommand("power cast", []dealer.Param{
			power.Needed(), dealer.Number("pay", 0, cards.MaxCost).Needed(), dealer.Flag("unstoppable"),
			dealer.Number("force", 1, cards.MaxCost), durationParam(), dealer.Text("target", table.MaxText),
		}, map[string]suggester{"power": from(player.ownPowers)}, bentCast),
	}
}

func (h hand) ownPowers() []pick.Candidate[psychic.PowerID] {
	return h.powerCandidates(refs(h.own.Powers))
}

// visiblePowers lists the side's own, and the enemy's public ones.
func (h hand) visiblePowers() []pick.Candidate[psychic.PowerID] {
	powers := slices.Clone(h.own.Powers)
	for _, enemy := range h.view.Psykers[h.own.Side.Other()] {
		powers = append(powers, kit.Only(enemy.Known, func(p psychic.PowerView) bool { return !p.Lost })...)
	}
	return h.powerCandidates(refs(powers))
}

func (b board) powersInPlay() []pick.Candidate[psychic.PowerID] {
	return b.powerCandidates(kit.Each(b.view.InPlay, func(l psychic.Lasting) psychic.PowerRef { return l.Power }))
}

func (b board) allPsykers() []pick.Candidate[psychic.PsykerView] {
	return psykerCandidates(slices.Concat(b.view.Psykers[:]...))
}

func (h hand) enemyPsykers() []pick.Candidate[psychic.PsykerView] {
	return psykerCandidates(h.view.Psykers[h.own.Side.Other()])
}

// picked is the power that the options name, or a random one of their psyker.
func (p player) picked() (psychic.Pick, error) {
	switch byName, atRandom := p.sitting.Option("power") != "", p.sitting.Option("psyker") != ""; {
	case byName == atRandom:
		return psychic.Pick{}, p.sitting.Refuse("refusal.power-or-psyker")
	case byName:
		id, err := named(p, "power", p.visiblePowers(), "refusal.no-visible-power")
		return psychic.Pick{Psyker: id.Psyker, Slot: &id.Slot}, err
	}
	psyker, err := named(p, "psyker", p.allPsykers(), "refusal.nobody")
	return psychic.Pick{Psyker: psyker.ID}, err
}

func givePower(p player, why psychic.Why) (table.Action, error) {
	psyker, err := p.namedPsyker()
	a := psychic.GivePower{Psyker: psyker.ID, Why: why}
	switch deck, power := p.sitting.Option("deck") != "", p.sitting.Option("power") != ""; {
	case err != nil:
	case deck && power:
		err = p.sitting.Refuse("refusal.deck-or-power")
	case power:
		a.Card, err = named(p, "power", p.allCards(), "refusal.no-card")
	case deck:
		a.Deck, err = named(p, "deck", p.decks(), "refusal.no-deck")
	default:
		a.Deck = psyker.Split[0].Deck.ID
	}
	return a, err
}

func bentCast(p player, why psychic.Why) (table.Action, error) {
	power, err := p.namedPower()
	if err != nil {
		return nil, err
	}
	c := typedCast(p.sitting, power)
	c.Force = p.sitting.Number("pay", 0)
	c.Bend = psychic.Bend{Cost: true, Unstoppable: p.sitting.Flag("unstoppable"), Why: why}
	if ways := p.own.Sources(c); len(ways) > 0 {
		c = ways[0]
	}
	return p.remembering(c)
}
