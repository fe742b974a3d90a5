package psychic

import (
	"encoding/json"
	"slices"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// LoadRoster registers several psykers during setup: all of them, or none.
type LoadRoster struct {
	table.IsAction
	Psykers []AddPsyker `json:"psykers"`
}

// UseCards brings a game in setup up to date with its club's card data, or switches it
// to or from the starter deck (K4).
type UseCards struct {
	table.ByDealer
	Cards *cards.Set `json:"cards"`
}

// CardsChanged binds the dealer to a game's new card data.
type CardsChanged struct {
	table.IsFact
	Digest table.Digest `json:"digest"`
	// Switched marks a change to or from the starter deck, and Starter the first.
	Switched bool `json:"switched,omitempty"`
	Starter  bool `json:"starter,omitempty"`
}

// maxDeckSwitches keeps a record small, since each switch logs a whole set of cards.
const maxDeckSwitches = 10

// Entry is the action that would register this psyker in another game.
func (p PsykerView) Entry() AddPsyker {
	a := AddPsyker{Profile: p.Profile(), Gear: p.Gear, Traits: p.Traits, Figures: p.Figures, Reminder: p.Reminder}
	for _, share := range p.Split {
		a.Split = append(a.Split, share.Count)
	}
	if p.God == "" && p.PicksPrimary {
		a.Primary = p.Split[0].Deck.ID
	}
	return a
}

func (a LoadRoster) check(g *game, side table.Side) Refusal {
	if len(a.Psykers) == 0 {
		return Refusal{Reason: unchanged}
	}
	trial := g.Clone().(*game)
	for _, add := range a.Psykers {
		if r := firstOf(g.checkStage(StageSetup), add.check(trial, side)); r.refused() {
			return r
		}
		trial.register(add, side)
	}
	return Refusal{}
}

func (a LoadRoster) checkUser(d dealer) Refusal {
	for _, add := range a.Psykers {
		if r := add.checkUser(d); r.refused() {
			return r
		}
	}
	return Refusal{}
}

func (a LoadRoster) apply(d dealer) {
	for _, add := range a.Psykers {
		add.apply(d)
	}
}

func (a UseCards) check(g *game, _ table.Side) Refusal {
	if r := g.checkStage(StageSetup); r.refused() {
		return r
	}
	if a.Cards == nil || a.Cards.Digest() == g.Cards.Digest() {
		return Refusal{Reason: unchanged}
	}
	if a.switches(g) && g.DeckSwitches >= maxDeckSwitches {
		return Refusal{Reason: deckSwitches}
	}
	for i := range g.Psykers {
		sheet := g.sheet(&g.Psykers[i])
		if sheet.Type == "" {
			continue
		}
		if r := sheet.Profile().checkType(a.Cards); r.refused() && a.switches(g) {
			return Refusal{Reason: deckLacksType, Psyker: sheet.PsykerRef}
		} else if r.refused() {
			return r
		}
	}
	return Refusal{}
}

func (a UseCards) switches(g *game) bool { return a.Cards.Invented() != g.Cards.Invented() }

func (a UseCards) apply(d dealer) {
	switched := a.switches(d.game)
	if switched {
		d.DeckSwitches++
	}
	d.Cards = a.Cards
	for i := range d.Psykers {
		p, picked := &d.Psykers[i], cards.DisciplineID("")
		if len(p.Decks) > 0 && slices.Contains(d.primaries(p), p.Decks[0]) {
			picked = p.Decks[0]
		}
		if decks := d.decks(p, picked); !slices.Equal(decks, p.Decks) {
			p.Decks = decks
			p.resetSplit()
		}
	}
	data, _ := json.Marshal(a.Cards) // a Set is plain data
	d.Tell(CardsChanged{Digest: table.DigestOf(data), Switched: switched, Starter: a.Cards.Invented()})
}

// lacking counts the cards, in the decks that psykers ask for, that a caster
// would have to declare (K4).
func (g *game) lacking(demands []Demand) int {
	n := 0
	for _, demand := range demands {
		n += len(slices.DeleteFunc(g.Cards.Deck(demand.Deck.ID), cards.Card.Complete))
	}
	return n
}
