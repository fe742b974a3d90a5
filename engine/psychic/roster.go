package psychic

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Profile is what an owner says about a psyker (P1, P3, P11).
type Profile struct {
	Name    string             `json:"name"`
	Type    cards.TypeID       `json:"type"`
	Mastery Mastery            `json:"mastery"`
	God     cards.DisciplineID `json:"god,omitempty"`
	// Models may be left 0 for a lone psyker.
	Models int `json:"models,omitempty"`
}

// AddPsyker registers a psyker. After the deal it is a tool (T4).
type AddPsyker struct {
	table.IsAction
	Profile
	// Primary and Split are optional, and as in SetPrimary and SetSplit.
	Primary cards.DisciplineID `json:"primary,omitempty"`
	Split   []int              `json:"split,omitempty"`
	Gear    Gear               `json:"gear,omitzero"`
	Traits  []armies.Trait     `json:"traits,omitempty"`
	// Figures is what is known of its profile, such as Toughness and Leadership.
	Figures  Figures      `json:"figures,omitzero"`
	Reminder string       `json:"reminder,omitempty"`
	Owner    table.UserID `json:"owner,omitempty"`
	Why
}

// EditPsyker replaces a psyker's profile. A new type or god resets its decks and
// split, and a new mastery its split. After the deal it is a tool (T4), which
// changes neither the type nor the powers held.
type EditPsyker struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	Profile
	Why
}

// RemovePsyker strikes a psyker off during setup.
type RemovePsyker struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
}

// PsykerAdded is a new psyker.
type PsykerAdded struct {
	table.IsFact
	Psyker Sheet `json:"psyker"`
}

// PsykerEdited is a change to a psyker's profile, primary or split.
type PsykerEdited struct {
	table.IsFact
	Was    Sheet `json:"was"`
	Psyker Sheet `json:"psyker"`
}

// PsykerRemoved is a psyker struck off.
type PsykerRemoved struct {
	table.IsFact
	Psyker PsykerRef `json:"psyker"`
}

func (a AddPsyker) check(g *game, side table.Side) Refusal {
	if r := firstOf(g.checkArrival(), a.Gear.check(), checkTraits(a.Traits), a.Why.check(), checkText(a.Reminder)); r.refused() {
		return r
	}
	if g.count(side, func(*psyker) bool { return true }) >= maxPsykers {
		return Refusal{Reason: tooManyPsykers, Max: maxPsykers}
	}
	if r := a.Profile.check(g, side, 0, a.Traits); r.refused() {
		return r
	}
	p := a.psyker(g, side)
	if a.Primary != "" && !slices.Contains(g.primaries(&p), a.Primary) {
		return Refusal{Reason: badPrimary}
	}
	return p.checkSplit(p.Split)
}

func (a AddPsyker) psyker(g *game, side table.Side) psyker {
	p := psyker{PsykerRef: PsykerRef{ID: g.LastID + 1, Side: side}, State: Able, Gear: a.Gear, Traits: a.Traits, Figures: a.Figures, Owner: a.Owner}
	p.Reminder = strings.TrimSpace(a.Reminder)
	g.setProfile(&p, a.following(a.Traits))
	if a.Primary != "" {
		p.Decks = g.decks(&p, a.Primary)
	}
	if len(a.Split) > 0 {
		p.Split = slices.Clone(a.Split)
	}
	return p
}

func (g *game) register(a AddPsyker, side table.Side) *psyker {
	g.Psykers = append(g.Psykers, a.psyker(g, side))
	g.LastID++
	g.psyker(g.LastID).addFixed()
	return g.psyker(g.LastID)
}

func (a AddPsyker) apply(d dealer) {
	p := d.register(a, d.Side())
	if d.Edition >= edition2 {
		p.AddedBy = d.User()
	}
	d.Tell(PsykerAdded{Psyker: d.sheet(p)})
	if d.Stage != StageSetup {
		d.reinforce(p)
	}
}

func (a EditPsyker) check(g *game, side table.Side) Refusal {
	if r := g.checkChange(side, a.Psyker, func(p *psyker) bool { return a.normalized() == g.sheet(p).Profile().normalized() }); r.refused() {
		return r
	}
	if p := g.psyker(a.Psyker); g.Stage != StageSetup && (p.Type != a.Type || p.God != a.God) {
		return Refusal{Reason: typeFixed}
	}
	return firstOf(a.Profile.check(g, side, a.Psyker, g.psyker(a.Psyker).Traits), a.checkPack(g.psyker(a.Psyker)), a.Why.check())
}

func (a EditPsyker) apply(d dealer) {
	if d.Stage != StageSetup {
		d.reprofile(d.psyker(a.Psyker), a.Profile)
		return
	}
	d.edit(a.Psyker, func(p *psyker) { d.setProfile(p, a.following(p.Traits)) })
}

func (a RemovePsyker) check(g *game, side table.Side) Refusal {
	_, r := g.editable(side, a.Psyker)
	return r
}

func (a RemovePsyker) apply(d dealer) {
	d.Tell(PsykerRemoved{Psyker: d.psyker(a.Psyker).PsykerRef})
	d.Psykers = slices.DeleteFunc(d.Psykers, func(p psyker) bool { return p.ID == a.Psyker })
}

func (g *game) editable(side table.Side, id PsykerID) (*psyker, Refusal) {
	if r := g.checkStage(StageSetup); r.refused() {
		return nil, r
	}
	return g.ownPsyker(side, id)
}

func (d dealer) edit(id PsykerID, change func(*psyker)) {
	p := d.psyker(id)
	was := d.sheet(p)
	change(p)
	d.Tell(PsykerEdited{Was: was, Psyker: d.sheet(p)})
}

func (g *game) setProfile(p *psyker, to Profile) {
	to = to.normalized()
	newDecks := p.Type != to.Type || p.God != to.God
	newSplit := newDecks || p.Mastery != to.Mastery
	p.Name, p.Type, p.Mastery, p.God, p.Models = to.Name, to.Type, to.Mastery, to.God, to.Models
	if newDecks {
		p.Decks = g.decks(p, "")
	}
	if newSplit {
		p.resetSplit()
	}
}

func (p Profile) normalized() Profile {
	p.Name, p.Models = strings.TrimSpace(p.Name), cmp.Or(p.Models, 1)
	return p
}

// check vets the profile for the psyker self, or for a new one if self is 0.
func (p Profile) check(g *game, side table.Side, self PsykerID, traits []armies.Trait) Refusal {
	p = p.normalized().following(traits)
	if p.Name == "" || !table.IsLine(p.Name, table.MaxName) {
		return Refusal{Reason: badName, Min: 1, Max: table.MaxName}
	}
	for i := range g.Psykers {
		if other := &g.Psykers[i]; other.Side == side && other.ID != self && strings.EqualFold(other.Name, p.Name) {
			return Refusal{Reason: nameTaken, Psyker: other.PsykerRef}
		}
	}
	// A bearer of traits may be no psyker, and one that is dealt nothing needs no type.
	kind, least := p.checkType(g.Cards), 1
	if g.Edition >= edition2 && p.Models > 1 { // a squad may have too few models for a level (G18)
		least = 0
	}
	if len(traits) > 0 {
		least = 0
		if dealt := (&psyker{PsykerRef: PsykerRef{Mastery: p.Mastery}, Traits: traits}).powerCount(); dealt == 0 && p.Type == "" && p.God == "" {
			kind = Refusal{}
		}
	}
	return cmp.Or(
		kind,
		checkRange(badMastery, int(p.Mastery), least, MaxMastery),
		checkRange(badModels, p.Models, 1, MaxModels),
	)
}

func (p Profile) checkType(set *cards.Set) Refusal {
	t, known := set.Type(p.Type)
	god, _ := set.Discipline(p.God)
	switch {
	case !known:
		return Refusal{Reason: badType}
	case p.God != "" && t.Worship == cards.NoGod:
		return Refusal{Reason: servesNoGod}
	case !god.God && (p.God != "" || t.Primary == "" && len(primariesOf(t)) == 0):
		return Refusal{Reason: needsGod}
	}
	return Refusal{}
}
