package psychic

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/engine/cards"
	"warpdealer/engine/resolve"
	"warpdealer/engine/table"
)

// RollEffect rolls a Rollable power against one target. Either side may, as often as
// there are targets. It is no move, and nothing waits for it.
type RollEffect struct {
	table.Aside
	Power PowerID `json:"power"`
	// Given is the hits, Strength, and test's dice and pass, where the card lacks them.
	Given cards.Effect `json:"given,omitzero"`
	// The target is a Psyker, or has a Name, or neither. What was last given for it
	// stands in for the Figures that are left out.
	Psyker  PsykerID `json:"psyker,omitempty"`
	Name    string   `json:"name,omitempty"`
	Figures Figures  `json:"figures,omitzero"`
}

// PowerRolled is a RollEffect's arithmetic.
type PowerRolled struct {
	table.IsFact
	Power  PowerRef             `json:"power"`
	Psyker PsykerRef            `json:"psyker,omitzero"`
	Name   string               `json:"name,omitempty"`
	Roll   resolve.EffectRolled `json:"roll"`
}

// Rollable is a power with an effect, which has worked or was kept up in this phase. It
// lapses at the next phase or, once it has been rolled, at the next cast.
type Rollable struct {
	Power PowerRef `json:"power"`
	// Effect is the card's, at the Force paid.
	Effect cards.Effect `json:"effect"`
	Target string       `json:"target,omitempty"`
	// Given is what the players last supplied for the card at that Force. Only a view has it.
	Given cards.Effect `json:"-"`

	Level     int  `json:"level,omitempty"`
	Upkeep    bool `json:"upkeep,omitempty"`
	Reflected bool `json:"reflected,omitempty"`
	Rolled    bool `json:"rolled,omitempty"`
	// Earlier says that there has been a cast since.
	Earlier bool `json:"earlier,omitempty"`
}

// With is the effect, with what it lacks taken from given. A card's own figure always
// stands, and its damage and save modifier are never supplied.
func (r Rollable) With(given cards.Effect) cards.Effect {
	e := r.Effect
	if e.Strikes() {
		e.Hits, e.Strength = cmp.Or(e.Hits, given.Hits), cmp.Or(e.Strength, given.Strength)
	}
	if e.Test != (cards.Test{}) {
		e.Test.Dice, e.Test.Pass = cmp.Or(e.Test.Dice, given.Test.Dice), cmp.Or(e.Test.Pass, given.Test.Pass)
	}
	return e
}

// givenEffect is a card's effect at some Force, as the players last completed it.
type givenEffect struct {
	Card   cards.ID     `json:"card"`
	Level  int          `json:"level,omitempty"`
	Effect cards.Effect `json:"effect"`
}

func (r Rollable) completedBy(g givenEffect) bool {
	return g.Card == r.Power.Card && g.Level == r.Level
}

// openRoll makes a power Rollable, if it has something to roll.
func (g *game) openRoll(h held, r Rollable) {
	if r.Power, r.Effect = g.ref(h), g.card(h).EffectAt(r.Level); r.Effect.Rolls() {
		g.Rollable = append([]Rollable{r}, g.Rollable...)
	}
}

func (g *game) openUpkeepRolls() {
	g.Rollable = nil
	for h := range g.powers() {
		if h.InPlay {
			g.openRoll(h, Rollable{Level: h.Level, Target: h.Target, Upkeep: true})
		}
	}
}

func (g *game) closeRolls(closes func(Rollable) bool) {
	g.Rollable = slices.DeleteFunc(g.Rollable, closes)
}

// ageRolls is for a new cast.
func (g *game) ageRolls() {
	g.closeRolls(func(r Rollable) bool { return r.Rolled })
	for i := range g.Rollable {
		g.Rollable[i].Earlier = true
	}
}

// rollable is what can be rolled now, newest first.
func (g *game) rollable() []Rollable {
	if g.Stage == StageBid {
		return nil
	}
	var list []Rollable
	for _, r := range g.Rollable {
		if h := g.find(r.Power.ID); h.power != nil && h.InPlay && !r.Reflected {
			r.Target = h.Target
		}
		if i := slices.IndexFunc(g.Given, r.completedBy); i >= 0 {
			r.Given = g.Given[i].Effect
		}
		list = append(list, r)
	}
	return list
}

func (a RollEffect) open(g *game) int {
	return slices.IndexFunc(g.Rollable, func(r Rollable) bool { return r.Power.ID == a.Power })
}

func (a RollEffect) figures(g *game) Figures {
	return a.Figures.or(g.figuresOf(a.Psyker, strings.TrimSpace(a.Name)))
}

func (a RollEffect) procedure(g *game) resolve.Effect {
	e := g.Rollable[a.open(g)].With(a.Given)
	return resolve.Effect{Effect: e, Target: a.figures(g).target(e.Test)}
}

func (a RollEffect) check(g *game, _ table.Side) Refusal {
	switch {
	case a.open(g) < 0:
		return Refusal{Reason: NotRollable}
	case a.Psyker != 0 && g.psyker(a.Psyker) == nil:
		return Refusal{Reason: noSuchPsyker}
	}
	p := a.procedure(g)
	if p.Check() != nil || !a.figures(g).serve(p.Effect) || a.Psyker != 0 && (a.Name != "" || a.Figures.Vehicle != 0) {
		return Refusal{Reason: badFigures}
	}
	return checkText(a.Name)
}

func (a RollEffect) apply(d dealer) {
	r, procedure, figures := &d.Rollable[a.open(d.game)], a.procedure(d.game), a.figures(d.game)
	told := PowerRolled{Power: r.Power, Name: strings.TrimSpace(a.Name)}
	told.Roll = procedure.Roll(d.Side(), func(by table.Side, sides int) int { return d.Roll(forEffect, by, sides) })
	if p := d.psyker(a.Psyker); p != nil {
		told.Psyker, p.Figures = p.PsykerRef, figures
	} else {
		d.rememberFigures(KnownTarget{told.Name, figures})
	}
	if procedure.Effect != r.Effect {
		d.Given = append(slices.DeleteFunc(slices.Clone(d.Given), r.completedBy), givenEffect{r.Power.Card, r.Level, procedure.Effect})
	}
	r.Rolled = true
	d.Rolls++
	d.Tell(told)
}
