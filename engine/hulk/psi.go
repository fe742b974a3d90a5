package hulk

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/engine/table"
)

// Psi points (S7).
const (
	psiPerLevel  = 10
	patriarchPsi = 40
)

// Limits on named counters, and on the targets of one storm.
const (
	maxCounters = 20
	MaxCount    = 999
	MaxTargets  = 20
)

// PsykerID numbers a game's psykers from 1.
type PsykerID int

// Psyker is a Librarian, a Grey Knight or the Patriarch.
type Psyker struct {
	ID     PsykerID `json:"id"`
	Figure Figure   `json:"figure"`
	Psi    int      `json:"psi"`
	// Used says that a Librarian has had its power for this turn.
	Used bool `json:"used,omitempty"`
	// Dead is not used for the Patriarch, whose death is recorded in Forces.
	Dead bool `json:"dead,omitempty"`
}

// Counter is a named public number, such as a flamer's shots.
type Counter struct {
	Side  table.Side `json:"side"`
	Name  string     `json:"name"`
	Value int        `json:"value"`
}

// SetCounter sets one of the acting side's counters, or with Remove drops it.
type SetCounter struct {
	table.IsAction
	Name   string `json:"name"`
	Value  int    `json:"value"`
	Remove bool   `json:"remove,omitempty"`
}

// SetPsi corrects an own psyker's points, or marks a Marine psyker as Dead or alive.
type SetPsi struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	Psi    int      `json:"psi"`
	Dead   bool     `json:"dead,omitempty"`
}

// Power is one of a Librarian's three (S8).
type Power string

// The powers.
const (
	powerPrescience   Power = "prescience"
	powerForceBarrier Power = "barrier"
	PsychicStorm      Power = "storm"
)

// powers lists them, cheapest first.
func powers() []Power { return []Power{powerPrescience, powerForceBarrier, PsychicStorm} }

// Cost is in psi points, or 0 for no power.
func (p Power) Cost() int { return 1 + slices.Index(powers(), p) }

// UsePower is a Librarian's one power of the turn.
type UsePower struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	Power  Power    `json:"power"`
	// Section is how many Genestealers and blips a storm on a whole section can
	// harm, or 0 for a storm on one of them.
	Section int `json:"section,omitempty"`
}

// CounterSet is a change to a counter.
type CounterSet struct {
	table.IsFact
	Counter
	Removed bool `json:"removed,omitempty"`
}

// PsiSet is a psyker after a correction.
type PsiSet struct {
	table.IsFact
	Psyker Psyker `json:"psyker"`
}

// PowerUsed is a power, and its Librarian afterwards. A storm rolls a die for
// each target, and kills on Needs or more.
type PowerUsed struct {
	table.IsFact
	Psyker Psyker `json:"psyker"`
	Power  Power  `json:"power"`
	Needs  int    `json:"needs,omitempty"`
	Dice   []int  `json:"dice,omitempty"`
}

func (m Mission) psykers() []Psyker {
	var all []Psyker
	add := func(f Figure, psi int) { all = append(all, Psyker{ID: PsykerID(len(all) + 1), Figure: f, Psi: psi}) }
	for _, mastery := range m.Librarians {
		add(figureLibrarian, psiPerLevel*mastery)
	}
	for _, psi := range m.Knights {
		add(figureGreyKnight, psi)
	}
	if m.Patriarch {
		add(Patriarch, patriarchPsi)
	}
	return all
}

// psyker returns nil for an unknown id.
func (g *game) psyker(id PsykerID) *Psyker {
	if id < 1 || int(id) > len(g.Psykers) {
		return nil
	}
	return &g.Psykers[id-1]
}

func (a SetCounter) apply(r referee) error {
	c := Counter{r.Side(), strings.TrimSpace(a.Name), a.Value}
	i := slices.IndexFunc(r.Counters, func(have Counter) bool { return have.Side == c.Side && strings.EqualFold(have.Name, c.Name) })
	switch {
	case c.Name == "" || !table.IsLine(c.Name, table.MaxName):
		return errBadName
	case i < 0 && a.Remove, i >= 0 && !a.Remove && r.Counters[i].Value == c.Value:
		return errUnchanged
	case a.Remove:
		r.Counters = slices.Delete(r.Counters, i, i+1)
	case i < 0:
		r.Counters = append(r.Counters, c)
	default:
		r.Counters[i] = c
	}
	r.Tell(CounterSet{Counter: c, Removed: a.Remove})
	r.Retractable()
	return cmp.Or(within(c.Value, 0, MaxCount), within(len(r.Counters), 0, maxCounters))
}

func (a SetPsi) apply(r referee) error {
	p := r.psyker(a.Psyker)
	switch {
	case p == nil || a.Dead && p.Figure == Patriarch:
		return errNoPsyker
	case p.Psi == a.Psi && p.Dead == a.Dead:
		return errUnchanged
	}
	p.Psi, p.Dead = a.Psi, a.Dead
	r.Tell(PsiSet{Psyker: *p})
	r.Retractable()
	return cmp.Or(r.only(p.Figure.Side()), within(a.Psi, 0, MaxPsi))
}

func (a UsePower) check(g *game) error {
	switch p := g.psyker(a.Psyker); {
	case p == nil || p.Figure != figureLibrarian || p.Dead:
		return errNoPsyker
	case g.Stage != StageMarines:
		return errNotYourPart
	case p.Used:
		return errPowerUsed
	case a.Power.Cost() == 0 || a.Section != 0 && a.Power != PsychicStorm:
		return errOutOfRange
	case p.Psi < a.Power.Cost():
		return ErrNoPsi
	case a.Power == powerPrescience && g.Points.Spent == 0:
		return errNothingSpent
	}
	return within(a.Section, 0, MaxTargets)
}

func (a UsePower) apply(r referee) error {
	if err := cmp.Or(r.only(Marines), a.check(r.game)); err != nil {
		return err
	}
	p := r.psyker(a.Psyker)
	p.Psi, p.Used = p.Psi-a.Power.Cost(), true
	used := PowerUsed{Psyker: *p, Power: a.Power}
	switch a.Power {
	case powerPrescience:
		r.Points.Spent--
	case powerForceBarrier:
		r.Barrier = true
	case PsychicStorm:
		if used.Needs = 2; a.Section > 0 {
			used.Needs = 4
		}
		for range max(a.Section, 1) {
			used.Dice = append(used.Dice, r.Roll(forStorm, Marines, 6))
		}
	}
	r.Tell(used)
	for _, die := range used.Dice {
		if die >= used.Needs {
			r.countKill(modelsOrBlips)
		}
	}
	r.Retractable()
	return nil
}
