package cards

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
)

// Contents is everything in a Set, in order. To derive a changed set, edit the
// copy that Set.Contents returns and pass it to NewSet.
type Contents struct {
	Disciplines []Discipline `json:"disciplines"`
	Cards       []Card       `json:"cards"`
	Types       []Type       `json:"types"`
}

func (c Contents) clone() Contents {
	c = Contents{slices.Clone(c.Disciplines), slices.Clone(c.Cards), slices.Clone(c.Types)}
	for i := range c.Types {
		c.Types[i].Secondary = slices.Clone(c.Types[i].Secondary)
	}
	return c
}

// Set is the power cards and psyker types that a game is played with. It never
// changes, so games and goroutines can share one.
type Set struct {
	contents Contents
	index    map[ID]int
	digest   string
}

// NewSet returns a set of a copy of contents. It fails if an ID is empty or
// repeated, a reference leads nowhere, or a value is out of range.
func NewSet(contents Contents) (*Set, error) {
	s := &Set{contents: contents.clone(), index: make(map[ID]int, len(contents.Cards))}
	if err := s.check(); err != nil {
		return nil, err
	}
	data, err := s.MarshalJSON()
	sum := sha256.Sum256(data)
	s.digest = hex.EncodeToString(sum[:])
	return s, err
}

// Contents returns a copy of everything in the set.
func (s *Set) Contents() Contents { return s.contents.clone() }

// Disciplines lists the disciplines in order.
func (s *Set) Disciplines() []Discipline { return slices.Clone(s.contents.Disciplines) }

// Types lists the psyker types in order.
func (s *Set) Types() []Type { return s.Contents().Types }

// Deck lists a discipline's cards in order.
func (s *Set) Deck(id DisciplineID) []Card {
	var deck []Card
	for i := range s.contents.Cards {
		if s.contents.Cards[i].Discipline == id {
			deck = append(deck, s.contents.Cards[i])
		}
	}
	return deck
}

// Card finds a card.
func (s *Set) Card(id ID) (Card, bool) {
	i, ok := s.index[id]
	if !ok {
		return Card{}, false
	}
	return s.contents.Cards[i], true
}

// Discipline finds a discipline.
func (s *Set) Discipline(id DisciplineID) (Discipline, bool) {
	for _, d := range s.contents.Disciplines {
		if d.ID == id {
			return d, true
		}
	}
	return Discipline{}, false
}

// Type finds a psyker type.
func (s *Set) Type(id TypeID) (Type, bool) {
	for _, t := range s.contents.Types {
		if t.ID == id {
			t.Secondary = slices.Clone(t.Secondary)
			return t, true
		}
	}
	return Type{}, false
}

// Digest is the same for two sets only if their contents are.
func (s *Set) Digest() string { return s.digest }

// MarshalJSON writes the whole set, so that a stored game keeps its own data
// whatever a later release builds in (K4).
func (s *Set) MarshalJSON() ([]byte, error) { return json.Marshal(s.contents) }

// UnmarshalJSON reads what MarshalJSON wrote into a zero Set.
func (s *Set) UnmarshalJSON(data []byte) error {
	var contents Contents
	if err := json.Unmarshal(data, &contents); err != nil {
		return fmt.Errorf("read card set: %w", err)
	}
	read, err := NewSet(contents)
	if err != nil {
		return fmt.Errorf("read card set: %w", err)
	}
	*s = *read
	return nil
}

// check validates the contents and fills the index.
func (s *Set) check() error {
	for i, d := range s.contents.Disciplines {
		if d.ID == "" || slices.ContainsFunc(s.contents.Disciplines[:i], func(o Discipline) bool { return o.ID == d.ID }) {
			return fmt.Errorf("discipline %q: empty or repeated id", d.ID)
		}
	}
	for i, t := range s.contents.Types {
		if t.ID == "" || slices.ContainsFunc(s.contents.Types[:i], func(o Type) bool { return o.ID == t.ID }) {
			return fmt.Errorf("type %q: empty or repeated id", t.ID)
		}
		if err := s.checkType(t); err != nil {
			return fmt.Errorf("type %q: %w", t.ID, err)
		}
	}
	for i, c := range s.contents.Cards {
		if _, repeated := s.index[c.ID]; repeated || c.ID == "" {
			return fmt.Errorf("card %q: empty or repeated id", c.ID)
		}
		if err := s.checkCard(c); err != nil {
			return fmt.Errorf("card %q: %w", c.ID, err)
		}
		s.index[c.ID] = i
	}
	return nil
}

func (s *Set) checkType(t Type) error {
	decks := t.Secondary
	switch {
	case t.Worship == NoGod:
		decks = append([]DisciplineID{t.Primary}, decks...)
	case t.Worship != GodRequired && t.Worship != GodOptional:
		return fmt.Errorf("unknown kind of worship %q", t.Worship)
	case t.Primary != "":
		return fmt.Errorf("has the primary %q as well as its god's", t.Primary)
	}
	for i, id := range decks {
		if _, ok := s.Discipline(id); !ok || slices.Contains(decks[:i], id) {
			return fmt.Errorf("unknown or repeated discipline %q", id)
		}
	}
	return nil
}

func (s *Set) checkCard(c Card) error {
	if _, ok := s.Discipline(c.Discipline); !ok {
		return fmt.Errorf("unknown discipline %q", c.Discipline)
	}
	if c.Only != "" {
		if _, ok := s.Type(c.Only); !ok {
			return fmt.Errorf("unknown type %q", c.Only)
		}
	}
	if c.Cost.Known() && (c.Free || c.Cost.Min < 0 || c.Cost.Min > c.Cost.Max || c.Cost.Max > MaxCost) {
		return fmt.Errorf("cost %d-%d is not within 0-%d", c.Cost.Min, c.Cost.Max, MaxCost)
	}
	if (c.Duration != "" || c.DurationConfirmed) && !c.Duration.Valid() {
		return fmt.Errorf("unknown duration %q", c.Duration)
	}
	if c.Target != "" && !c.Target.valid() {
		return fmt.Errorf("unknown target %q", c.Target)
	}
	return c.checkEffect()
}
