package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Limits on a roster.
const (
	maxPsykers = 20
	MaxModels  = 99
	MaxMastery = 4
)

// Mastery is a psyker's level, 1 to MaxMastery (P1). A bearer of traits that is no
// psyker has 0.
type Mastery int

// PsykerID numbers a game's psykers from 1, in order of registration.
type PsykerID int

// PsykerRef names a psyker in a fact or a view. The zero value is nobody.
type PsykerRef struct {
	ID      PsykerID   `json:"id"`
	Side    table.Side `json:"side"`
	Name    string     `json:"name"`
	Mastery Mastery    `json:"mastery"`
}

// Share is a number of cards from one deck.
type Share struct {
	Deck  cards.Discipline `json:"deck"`
	Count int              `json:"count"`
}

// Sheet is a psyker as its owner entered it.
type Sheet struct {
	PsykerRef
	Type     cards.TypeID       `json:"type"`
	TypeName cards.Name         `json:"type_name"`
	God      cards.DisciplineID `json:"god,omitempty"`
	Models   int                `json:"models"`
	// Split lists every deck that the psyker may draw from, primary first, and
	// how many cards it asks of each (P4).
	Split    []Share        `json:"split"`
	Gear     Gear           `json:"gear,omitzero"`
	Traits   []armies.Trait `json:"traits,omitempty"`
	Reminder string         `json:"reminder,omitempty"`
	Owner    table.UserID   `json:"owner,omitempty"`
}

// Profile is the sheet as EditPsyker takes it.
func (s Sheet) Profile() Profile {
	return Profile{Name: s.Name, Type: s.Type, Mastery: s.Mastery, God: s.God, Models: s.Models}
}

type psyker struct {
	PsykerRef
	Type   cards.TypeID       `json:"type"`
	God    cards.DisciplineID `json:"god,omitempty"`
	Models int                `json:"models"`
	// Decks, primary first, and Split run in parallel. Clones share them, so
	// they are never changed in place.
	Decks []cards.DisciplineID `json:"decks"`
	Split []int                `json:"split"`

	State   State `json:"state"`
	Stunned bool  `json:"stunned,omitempty"`
	// Clones share Shutdowns, so it is never changed in place.
	Shutdowns []Shutdown `json:"shutdowns,omitempty"`
	// Forfeits is how many powers a pack is to lose once its cast is over (G18).
	Forfeits int `json:"forfeits,omitempty"`
	// Powers is indexed by slot, so a lost power stays in it.
	Powers []power `json:"powers,omitempty"`
	// Fixed is the powers that traits give, by slot from firstFixedSlot.
	Fixed []power `json:"fixed,omitempty"`
	// Undecided is set until its side has chosen its exchange.
	Undecided bool `json:"undecided,omitempty"`

	Gear Gear `json:"gear,omitzero"`
	// Clones share Traits and Spent, so they are never changed in place.
	Traits []armies.Trait `json:"traits,omitempty"`
	Spent  []spent        `json:"spent,omitempty"`
	// Stored is the Force cards in its weapon. The highest FillRank is filled first.
	Stored    int  `json:"stored,omitempty"`
	FillRank  int  `json:"fill_rank,omitempty"`
	RunesUsed bool `json:"runes_used,omitempty"`
	StoneUsed bool `json:"stone_used,omitempty"`

	Reminder string       `json:"reminder,omitempty"`
	Owner    table.UserID `json:"owner,omitempty"`
	// AddedBy is recorded from edition2 on, until a SetOwner.
	AddedBy table.UserID `json:"added_by,omitempty"`
	// Figures is what was last given for a roll against it, Psychic Scream's included.
	Figures Figures `json:"nerve,omitzero"`
}

func (p *psyker) able() bool {
	return p.State == Able && !p.Stunned && p.Mastery > 0 && len(p.Shutdowns) == 0
}

func (p *psyker) checkAble() Refusal {
	switch {
	case p.State != Able:
		return Refusal{Reason: notAble, Psyker: p.PsykerRef, State: p.State}
	case len(p.Shutdowns) > 0:
		return Refusal{Reason: isShutDown, Psyker: p.PsykerRef, Card: p.Shutdowns[0].Name}
	case p.Stunned:
		return Refusal{Reason: isStunned, Psyker: p.PsykerRef}
	case p.Mastery == 0:
		return Refusal{Reason: notAble, Psyker: p.PsykerRef, State: stateUnable}
	}
	return Refusal{}
}

// psyker returns nil for an unknown id.
func (g *game) psyker(id PsykerID) *psyker {
	for i := range g.Psykers {
		if g.Psykers[i].ID == id {
			return &g.Psykers[i]
		}
	}
	return nil
}

func (g *game) ownPsyker(side table.Side, id PsykerID) (*psyker, Refusal) {
	p := g.psyker(id)
	switch {
	case p == nil:
		return nil, Refusal{Reason: noSuchPsyker}
	case p.Side != side:
		return nil, Refusal{Reason: notYourPsyker, Psyker: p.PsykerRef}
	}
	return p, Refusal{}
}

// count returns how many of a side's psykers match.
func (g *game) count(side table.Side, match func(*psyker) bool) int {
	n := 0
	for i := range g.Psykers {
		if p := &g.Psykers[i]; p.Side == side && match(p) {
			n++
		}
	}
	return n
}

func (g *game) hasAble(side table.Side) bool { return g.count(side, (*psyker).able) > 0 }

// strongest lists a side's able psykers by mastery, then by registration (W1).
func (g *game) strongest(side table.Side) []*psyker {
	var able []*psyker
	for i := range g.Psykers {
		if p := &g.Psykers[i]; p.Side == side && p.able() {
			able = append(able, p)
		}
	}
	slices.SortStableFunc(able, func(a, b *psyker) int { return int(b.Mastery - a.Mastery) })
	return able
}

func (g *game) share(deck cards.DisciplineID, count int) Share {
	discipline, _ := g.Cards.Discipline(deck)
	return Share{discipline, count}
}

func (g *game) typeOf(p *psyker) cards.Type {
	t, _ := g.Cards.Type(p.Type)
	return t
}

func (g *game) sheet(p *psyker) Sheet {
	split := make([]Share, len(p.Decks))
	for i, deck := range p.Decks {
		split[i] = g.share(deck, p.Split[i])
	}
	return Sheet{p.PsykerRef, p.Type, g.typeOf(p).Name, p.God, p.Models, split, p.Gear, p.Traits, p.Reminder, p.Owner}
}
