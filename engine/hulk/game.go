// Package hulk is the referee's part of Space Hulk, as a table.Game: the secret
// command points and blips, the Marines' clock, psi points and close combat. The
// board stays with the players. Rule numbers are those of docs/other-games.md.
//
// The state is not exported: read it through [Public] and [Private].
package hulk

import (
	"maps"
	"slices"

	"warpdealer/engine/internal/kind"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

// The two sides (S1).
const (
	Marines      = table.First
	Genestealers = table.Second
)

// Stage is how far a turn has come.
type Stage string

// The stages.
const (
	StageSetup Stage = "setup"
	// StageBetween follows the end phase: either side may start the next turn.
	StageBetween      Stage = "between"
	StageMarines      Stage = "marines"
	StageGenestealers Stage = "genestealers"
)

// The purposes of this game's draws.
const (
	forCommand table.Purpose = "command"
	forBlips   table.Purpose = "blips"
	forTerrain table.Purpose = "terrain"
	forStorm   table.Purpose = "storm"
	forCombat  table.Purpose = "combat"
)

type game struct {
	Edition edition `json:"edition,omitempty"`
	Mission Mission `json:"mission"`
	// Fixed says that a league set the mission.
	Fixed bool  `json:"fixed,omitempty"`
	Stage Stage `json:"stage"`
	Turn  int   `json:"turn,omitempty"`
	// Round rises with each new question.
	Round int `json:"round,omitempty"`

	Forces   Forces    `json:"forces"`
	Psykers  []Psyker  `json:"psykers,omitempty"`
	Counters []Counter `json:"counters,omitempty"`

	// Command is the secret counter of this turn, and Points what is public of it.
	Command int    `json:"command,omitempty"`
	Points  Points `json:"points,omitzero"`
	Timer   Timer  `json:"timer,omitzero"`
	Barrier bool   `json:"barrier,omitempty"`

	Blips      []Face `json:"blips,omitempty"`
	LastBlip   int    `json:"last_blip,omitempty"`
	Bag        bag    `json:"bag,omitzero"`
	AmbushBag  bag    `json:"ambush_bag,omitzero"`
	AmbushTurn bool   `json:"ambush_turn,omitempty"`
	// BlipDue says that one of this turn's reinforcements is still to be drawn.
	BlipDue bool `json:"blip_due,omitempty"`

	Tally  tally  `json:"tally,omitzero"`
	Combat Combat `json:"combat,omitzero"`
	// Squads is never changed in place.
	Squads []Model `json:"squads,omitempty"`
}

// New returns a game in setup, with two sergeants and the basic bag.
func New() table.Game {
	return &game{Edition: latestEdition, Stage: StageSetup, Mission: UsualMission()}
}

// Ruleset describes this game to the table, for storage and replay.
func Ruleset() table.Ruleset {
	names := kind.Names{
		"SetMission": SetMission{}, "SetForces": SetForces{}, "SetCounter": SetCounter{}, "SetPsi": SetPsi{},
		"StartTurn": StartTurn{}, "EndPart": EndPart{}, "Spend": Spend{}, "StartTimer": StartTimer{}, "PauseTimer": PauseTimer{},
		"CallTime": CallTime{}, "DrawBlips": DrawBlips{}, "Convert": Convert{}, "RemoveBlip": RemoveBlip{}, "UsePower": UsePower{},
		"Attack": Attack{}, "Channel": Channel{}, "Reroll": Reroll{},
		"SetSquads": SetSquads{}, "SquadsSet": SquadsSet{}, "AttackDoor": AttackDoor{}, "DoorAttacked": DoorAttacked{},
		"MissionSet": MissionSet{}, "Begun": Begun{}, "ForcesSet": ForcesSet{}, "CounterSet": CounterSet{}, "PsiSet": PsiSet{},
		"TurnStarted": TurnStarted{}, "CommandDrawn": CommandDrawn{}, "PartEnded": PartEnded{}, "TurnEnded": TurnEnded{},
		"Spent": Spent{}, "TimerSet": TimerSet{}, "TimeCalled": TimeCalled{}, "BlipsDrawn": BlipsDrawn{}, "BlipsSeen": BlipsSeen{},
		"BlipAsked": BlipAsked{}, "Converted": Converted{}, "BlipRemoved": BlipRemoved{}, "PowerUsed": PowerUsed{},
		"Attacked": Attacked{}, "Channelled": Channelled{}, "CombatRolled": CombatRolled{}, "Rerolled": Rerolled{},
		"CombatEnded": CombatEnded{},
	}
	maps.Copy(names, missionNames())
	maps.Copy(names, trader.Names())
	return table.Ruleset{
		Name: "hulk", Version: int(latestEdition),
		Empty:    func() table.Game { return &game{} },
		Unplayed: unplayed,
		Actions:  kind.All[table.Action](names), Facts: kind.All[table.Fact](names), Names: names,
	}
}

func (g *game) Clone() table.Game {
	c := *g
	c.Psykers, c.Counters, c.Blips = slices.Clone(g.Psykers), slices.Clone(g.Counters), slices.Clone(g.Blips)
	return &c
}

// referee is a game while one action is being made.
type referee struct {
	*game
	table.Play
}

// action is what every action of this package implements. It checks before it
// draws, rolls or asks for consent.
type action interface {
	apply(r referee) error
}

func (g *game) Apply(p table.Play, a table.Action) error {
	act, ok := a.(action)
	if !ok {
		return errUnknownAction
	}
	switch a.(type) {
	case SetMission, SetSquads, SetCounter, Channel, Reroll, PauseTimer, CallTime:
	default:
		if err := g.checkFree(); err != nil {
			return err
		}
	}
	return act.apply(referee{g, p})
}

// checkFree refuses play before the mission has begun, and while a combat waits for an answer.
func (g *game) checkFree() error {
	switch {
	case g.Stage == StageSetup:
		return errNotBegun
	case g.Combat.Step != "":
		return errCombatOpen
	}
	return nil
}

func (g *game) Question(s table.Side) table.Question {
	asked, topic := g.Stage == StageBetween || s == g.active(), table.Topic(g.Stage)
	if g.Combat.Step != "" {
		asked, topic = s == g.Combat.Asked(), table.Topic(g.Combat.Step)
	}
	if !asked {
		return table.Question{}
	}
	return table.Question{Topic: topic, Round: g.Round}
}

// Fallback lets the table's clock settle a combat. The parts of a turn are played
// on the board, and have their own timer (S3).
func (g *game) Fallback(table.Side) (table.Action, bool) {
	switch g.Combat.Step {
	case stepPsi:
		return Channel{}, true
	case StepReroll, stepParry:
		return Reroll{}, true
	}
	return nil, false
}

// active is the side whose part it is.
func (g *game) active() table.Side {
	if g.Stage == StageGenestealers {
		return Genestealers
	}
	return Marines
}

func (g *game) inTurn() bool { return g.Stage == StageMarines || g.Stage == StageGenestealers }

func (g *game) enter(stage Stage) {
	g.Stage = stage
	g.Round++
}

// only refuses an action by any side but one.
func (r referee) only(side table.Side) error {
	switch {
	case r.Side() == side:
		return nil
	case side == Marines:
		return errMarinesOnly
	}
	return errGenestealersOnly
}
