package facts_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"warpdealer/engine/dice"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

// game is a kind of game, and a way to play it at random.
type game struct {
	rules table.Ruleset
	start func(chooser) (table.Game, error)
	// act is an action for a side, which the rules may refuse.
	act          func(chooser, table.Table, table.Side) table.Action
	games, steps int
}

// step is an accepted input.
type step struct {
	entry table.Entry
	// agreed is the action that an Agree carried out.
	agreed table.Action
	undo   undoing
}

// undoing is what it takes to undo a step at once.
type undoing int

const (
	never undoing = iota
	byConsent
	aloneInSetup
	alone
)

func (u undoing) String() string {
	return []string{"never", "by consent", "alone in setup", "alone"}[u]
}

type chooser struct{ *rand.Rand }

func oneOf[T any](c chooser, options ...T) T { return options[c.IntN(len(options))] }

func (c chooser) often() bool { return c.IntN(4) > 0 }

func person(name string) table.Player { return table.Player{ID: table.UserID(name), Name: name} }

func players() table.BySide[table.Player] {
	return table.BySide[table.Player]{person("alice"), person("bob")}
}

func by(side table.Side, a table.Action) table.Input {
	return table.Input{Side: side, User: players()[side].ID, Action: a}
}

// match is a game in progress.
type match struct {
	table.Table
	states   map[table.Seq]table.Game
	proposed table.Action
	steps    []step
}

func (m *match) past(seq table.Seq) (table.Game, error) { return m.states[seq], nil }

func (g game) play(t *testing.T, seed uint64) []step {
	t.Helper()
	c := chooser{rand.New(rand.NewPCG(seed, 0))} //nolint:gosec // seeded on purpose
	start, err := g.start(c)
	if err != nil {
		t.Fatal(err)
	}
	opening := table.Opening{Players: table.BySide[table.Player]{players()[0]}, Clock: 60}
	opened, entry, err := table.Open(g.rules, start, opening, table.Secret{byte(seed)})
	if err != nil {
		t.Fatal(err)
	}
	m := &match{Table: opened, states: map[table.Seq]table.Game{1: start}, steps: []step{{entry: entry}}}
	m.try(by(table.Second, table.Join{Player: players()[1]}))
	for range g.steps {
		m.try(g.next(c, m.Table))
	}
	m.try(oneOf(c, by(table.First, table.Concede{}), by(table.First, table.End{}), table.Input{User: "mod", Action: table.Close{By: person("mod")}},
		table.Input{Action: table.Award{Result: table.Drawn}}))
	return m.steps
}

// try makes an input, unless it is refused.
func (m *match) try(in table.Input) {
	before := m.View()
	next, entry, err := m.Apply(in, m.past)
	if err != nil {
		return
	}
	m.Table, m.states[entry.Seq] = next, next.Game()
	s := step{entry: entry, undo: m.undoing(entry.Seq)}
	if s.undo == alone && before.Stage == table.SettingUp {
		s.undo = aloneInSetup
	}
	if _, agrees := in.Action.(table.Agree); agrees {
		s.agreed = m.proposed
	}
	if open := m.View().Proposal; open != nil && (before.Proposal == nil || before.Proposal.ID != open.ID) {
		m.proposed = in.Action
	}
	m.steps = append(m.steps, s)
}

// undoing has each side try to undo the latest entry, and leaves the table as it is.
func (m *match) undoing(seq table.Seq) undoing {
	easiest := never
	for _, side := range table.Sides() {
		_, entry, _ := m.Apply(by(side, table.Undo{}), m.past) // a refusal has no events
		for _, event := range entry.Events {
			if f, ok := event.Fact.(table.Undone); ok && slices.Contains(f.Entries, seq) {
				return alone
			}
			if f, ok := event.Fact.(table.UndoAsked); ok && slices.Contains(f.Entries, seq) {
				easiest = byConsent
			}
		}
	}
	return easiest
}

func (g game) next(c chooser, t table.Table) table.Input {
	side, v, alarms := oneOf(c, table.First, table.Second), t.View(), t.Alarms()
	switch {
	case v.Proposal != nil && c.IntN(8) > 0:
		if c.IntN(8) > 0 {
			return by(v.Proposal.By.Other(), table.Agree{Proposal: v.Proposal.ID})
		}
		return by(side, table.Decline{Proposal: v.Proposal.ID})
	case v.Stage == table.SettingUp && c.IntN(8) == 0:
		return by(side, table.Ready{Cut: "cut"})
	case len(alarms) > 0 && c.IntN(20) == 0:
		return table.Input{Action: oneOf(c, alarms...).Action}
	case c.IntN(10) == 0:
		return atAnyTable(c, v, side)
	}
	in := by(side, g.act(c, t, side))
	if isDealers(in.Action) {
		in.User = ""
	}
	return in
}

// atAnyTable is an input that engine/table or engine/trader answers.
func atAnyTable(c chooser, v table.View, side table.Side) table.Input {
	carol := person("carol")
	if len(v.Offers) > 0 {
		o := v.Offers[0]
		return table.Input{Side: o.Side, User: carol.ID, Action: oneOf[table.Action](c, table.TakeSeat{Offer: o.ID}, table.DropOffer{Offer: o.ID})}
	}
	if sides := v.SidesOf(carol.ID); len(sides) > 0 {
		return table.Input{Side: sides[0], User: carol.ID, Action: table.Leave{}}
	}
	if v.Successes.Count > 0 {
		return by(side, table.RollSuccesses{Pool: v.Successes.Pool, Needs: 4})
	}
	switch c.IntN(30) {
	case 0:
		return table.Input{Action: table.Reseal{Secret: table.Secret{1, byte(c.IntN(256))}}}
	case 1:
		refill := table.Refill{OfferSeat: table.OfferSeat{To: carol, Replacing: players()[side].ID}, By: person("mod")}
		return table.Input{Side: side, User: "mod", Action: refill}
	}
	return by(side, oneOf[table.Action](c,
		table.Undo{}, table.Undo{}, table.OfferSeat{To: carol}, table.SetClock{Seconds: oneOf(c, 60, 90)}, table.PauseClock{Paused: !c.often()},
		table.Roll{Dice: d3()}, table.RollOff{}, table.RollScatter{}, table.RollArtillery{},
		table.Throw{Throws: []dice.Throw{dice.Pool(5, 6, 3), {Special: dice.SustainedFire, Count: 2}}},
		trader.RobotAim{Intelligence: 7}, trader.RobotDamage{Points: 3, Weapons: 2}, trader.RobotMalfunction{OneIn: 2},
		trader.RandomHero{Rank: "champion"}, trader.AerialDrop{Altitude: "30"}, trader.AerialCrash{Altitude: "40", Toughness: 4},
		trader.RobotTurn{Robot: "Talos", OneIn: 2, Effects: trader.Effects{trader.Coordination, trader.Burning}}, trader.AerialRearm{},
	))
}

func d3() dice.Expr { return dice.Expr{Groups: []dice.Group{{Count: 1, Sides: 3}}} }
