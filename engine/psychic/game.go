package psychic

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"warpdealer/engine/cards"
	"warpdealer/engine/internal/kind"
	"warpdealer/engine/resolve"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

// Stage is what a game is waiting for.
type Stage string

// The stages. After setup, each is also the topic of the question that is asked.
const (
	StageSetup    Stage = "setup"
	StageExchange Stage = "exchange"
	// StageBetween lies between two phases: either side may start the next.
	StageBetween Stage = "between"
	StageMove    Stage = "move"
	StageAnswer  Stage = "answer"
	StageBid     Stage = "bid"
	// StageRange asks who is in range of Scan or Psychic Scream, and StageScream
	// for each one's roll (T5).
	StageRange  Stage = "range"
	StageScream Stage = "scream"
)

// Setup is how a game starts. The zero Setup is the built-in cards, a flux of
// DefaultFlux and the rulebook.
type Setup struct {
	Cards      *cards.Set
	Flux       int
	HouseRules HouseRules
	// Fixed keeps the three from being changed, as a league does.
	Fixed bool
}

type game struct {
	Edition edition `json:"edition,omitempty"`

	Cards *cards.Set `json:"cards,omitempty"`
	Flux  int        `json:"flux"`
	Rules HouseRules `json:"rules,omitempty"`
	Fixed bool       `json:"fixed,omitempty"`
	// DeckSwitches counts the changes to and from the starter deck.
	DeckSwitches int `json:"deck_switches,omitempty"`

	// Psykers holds both sides', in order of registration.
	Psykers []psyker `json:"psykers,omitempty"`
	LastID  PsykerID `json:"last_id,omitempty"`
	// Order is P5's. Clones share it, so it is never changed in place.
	Order []PsykerID `json:"order,omitempty"`

	Stage Stage              `json:"stage"`
	Asked table.BySide[bool] `json:"asked"`
	Round int                `json:"round,omitempty"`

	// Phase counts the phases started, and Turn is whose turn the last one ended.
	Phase int        `json:"phase,omitempty"`
	Turn  table.Side `json:"turn,omitempty"`
	// Passed is set while the last move was a pass.
	Passed bool     `json:"passed,omitempty"`
	Cast   openCast `json:"cast,omitzero"`
	// Ahead marks a side that passes unless the other acts (C5).
	Ahead table.BySide[bool] `json:"ahead,omitzero"`
	// LetsThrough marks a side that answers no cast for the rest of the phase (C5).
	LetsThrough table.BySide[bool] `json:"lets_through,omitzero"`
	// Unasked is the power that last worked without its defender being asked. T3
	// can stop it until the next play (C5).
	Unasked PowerID `json:"unasked,omitzero"`
	// Targets is what each side last cast at, newest first. Clones share the lists.
	Targets table.BySide[[]string] `json:"targets,omitzero"`
	// Screaming lists who has yet to face Psychic Scream. Clones share it.
	Screaming []PsykerID `json:"screaming,omitempty"`
	Paused    paused     `json:"paused,omitzero"`
	// Defended lists the rules that have failed against the open cast. Clones share it, and Saves.
	Defended []RuleID                `json:"defended,omitempty"`
	Saves    table.BySide[*openSave] `json:"saves,omitzero"`
	// JustDealt marks a side that may still use StoreDealt.
	JustDealt table.BySide[bool] `json:"just_dealt,omitzero"`

	// Glimpses is what each side last saw of the other's hand in this phase.
	Glimpses table.BySide[*cards.Pile] `json:"glimpses,omitzero"`

	// Rollable is newest first, and Rolls counts the game's RollEffects.
	Rollable []Rollable `json:"rollable,omitempty"`
	Rolls    int        `json:"rolls,omitempty"`
	// Known is newest first. Clones share it, and Given.
	Known []KnownTarget `json:"known,omitempty"`
	Given []givenEffect `json:"given,omitempty"`

	// Reminders can be rolled, and Paid is this phase's, for a tally. Clones share both.
	Reminders    []OpenReminder `json:"reminders,omitempty"`
	LastReminder int            `json:"last_reminder,omitempty"`
	Paid         []Paid         `json:"paid,omitempty"`

	Deck     cards.Pile               `json:"deck"`
	Discards cards.Pile               `json:"discards"`
	Hands    table.BySide[cards.Pile] `json:"hands"`
}

// New returns a game in setup, under the latest rules.
// It refuses a flux or house rules out of range.
func New(s Setup) (table.Game, error) {
	g := &game{
		Edition: latestEdition, Cards: s.Cards, Flux: cmp.Or(s.Flux, DefaultFlux), Rules: s.HouseRules, Fixed: s.Fixed, Stage: StageSetup,
	}
	if r := checkFlux(g.Flux); r.refused() {
		return nil, r
	}
	if !allSwitches.Has(g.Rules) {
		return nil, Refusal{Reason: badRules}
	}
	if g.Cards == nil {
		g.Cards = cards.Builtin()
	}
	return g, nil
}

func unplayed(stored table.Game) bool {
	g := stored.(*game)
	fresh, err := New(Setup{g.Cards, g.Flux, g.Rules, g.Fixed})
	if err != nil || !g.Edition.known() {
		return false
	}
	fresh.(*game).Edition = g.Edition
	return reflect.DeepEqual(fresh, stored)
}

// Ruleset describes this game to the table, for storage and replay.
func Ruleset() table.Ruleset {
	names := kind.Names{
		"AddPsyker": AddPsyker{}, "EditPsyker": EditPsyker{}, "RemovePsyker": RemovePsyker{}, "SetPrimary": SetPrimary{},
		"SetSplit": SetSplit{}, "SetState": SetState{}, "SetStunned": SetStunned{}, "SetModels": SetModels{}, "SetFlux": SetFlux{},
		"ChangeRules": ChangeRules{}, "Exchange": Exchange{}, "Keep": Keep{}, "StartPhase": StartPhase{}, "Pass": Pass{},
		"Cast": Cast{}, "Redeclare": Redeclare{}, "LetThrough": LetThrough{}, "Answer": Answer{}, "Bid": Bid{},
		"NullifyPower": NullifyPower{}, "ReflectPower": ReflectPower{}, "Drain": Drain{}, "Duel": Duel{}, "Drop": Drop{},
		"PassAhead": PassAhead{}, "LoadRoster": LoadRoster{}, "UseCards": UseCards{}, "SetTarget": SetTarget{},
		"SetReminder": SetReminder{}, "SetOwner": SetOwner{}, "SetGear": SetGear{}, "UseRunes": UseRunes{}, "UseStone": UseStone{},
		"SpendStored": SpendStored{}, "FillFirst": FillFirst{}, "DrawWarp": DrawWarp{}, "DiscardWarp": DiscardWarp{},
		"ShowWarp": ShowWarp{}, "LookAtHand": LookAtHand{}, "StopCast": StopCast{}, "MarkInRange": MarkInRange{},
		"FaceScream": FaceScream{}, "EndPower": EndPower{}, "RemovePower": RemovePower{}, "RevealPower": RevealPower{},
		"PeekAtPower": PeekAtPower{}, "GivePower": GivePower{}, "LetAllThrough": LetAllThrough{},
		"SetTraits": SetTraits{}, "SkipTargets": SkipTargets{},
		"RollRisk": RollRisk{}, "RiskRolled": RiskRolled{}, "CostChanged": CostChanged{}, "MadeUnstoppable": MadeUnstoppable{}, "WentFirst": WentFirst{},

		"Defend": Defend{}, "Defended": Defended{}, "RollSave": RollSave{}, "SaveRolled": SaveRolled{}, "DrawExtra": DrawExtra{},
		"ExtraDrawn": ExtraDrawn{}, "StoreDealt": StoreDealt{}, "StoreStarted": StoreStarted{},
		"PsykerAdded": PsykerAdded{}, "PsykerEdited": PsykerEdited{}, "PsykerRemoved": PsykerRemoved{}, "StateSet": StateSet{},
		"StunSet": StunSet{}, "ModelsSet": ModelsSet{}, "ModelLost": ModelLost{}, "RevivalAsked": RevivalAsked{},
		"FluxAsked": FluxAsked{}, "FluxSet": FluxSet{}, "RulesAsked": RulesAsked{}, "RulesChanged": RulesChanged{},
		"RolledOff": RolledOff{}, "PowersDealt": PowersDealt{}, "PowersReceived": PowersReceived{},
		"ExchangeChosen": ExchangeChosen{}, "Decided": Decided{}, "PowersExchanged": PowersExchanged{},
		"PowersReplaced": PowersReplaced{}, "PhaseStarted": PhaseStarted{}, "FluxRolled": FluxRolled{},
		"WarpReceived": WarpReceived{}, "Upkeep": Upkeep{}, "Passed": Passed{}, "PhaseEnded": PhaseEnded{},
		"PowerCast": PowerCast{}, "RedeclareAsked": RedeclareAsked{}, "Redeclared": Redeclared{}, "Unopposed": Unopposed{},
		"PowerWorked": PowerWorked{}, "PowerStopped": PowerStopped{}, "PowerEnded": PowerEnded{}, "PowerLost": PowerLost{},
		"NullifyRolled": NullifyRolled{}, "Reflected": Reflected{}, "Drained": Drained{}, "DaemonsAttacked": DaemonsAttacked{},
		"Duelled": Duelled{}, "DestroyPlayed": DestroyPlayed{}, "DestroyDieRolled": DestroyDieRolled{}, "BidSealed": BidSealed{},
		"BidsRevealed": BidsRevealed{}, "PassedAhead": PassedAhead{}, "CardsChanged": CardsChanged{}, "TargetSet": TargetSet{},
		"ReminderSet": ReminderSet{}, "OwnerSet": OwnerSet{}, "RunesUsed": RunesUsed{}, "StoneUsed": StoneUsed{},
		"ForceStored": ForceStored{}, "StoredSpent": StoredSpent{}, "StoredLost": StoredLost{}, "FillOrderSet": FillOrderSet{},
		"RollReminder": RollReminder{}, "GiveRoll": GiveRoll{}, "ShutDown": ShutDown{}, "LiftShutdown": LiftShutdown{},
		"TraitReminded": TraitReminded{}, "ReminderRolled": ReminderRolled{}, "RollGiven": RollGiven{}, "MasteryFollowed": MasteryFollowed{},
		"ShutdownSet": ShutdownSet{}, "ShutdownAsked": ShutdownAsked{}, "ShutdownLifted": ShutdownLifted{},
		"ToolAsked": ToolAsked{}, "ToolUsed": ToolUsed{}, "WarpDrawn": WarpDrawn{}, "WarpDiscarded": WarpDiscarded{},
		"WarpShown": WarpShown{}, "HandSeen": HandSeen{}, "StopRolled": StopRolled{}, "PowerRevealed": PowerRevealed{},
		"PowerSeen": PowerSeen{}, "DeckEmpty": DeckEmpty{}, "RangeMarked": RangeMarked{}, "ScreamRolled": ScreamRolled{},
		"LetsThroughSet": LetsThroughSet{}, "RollEffect": RollEffect{}, "PowerRolled": PowerRolled{},
	}
	maps.Copy(names, resolve.Names())
	maps.Copy(names, trader.Names())
	return table.Ruleset{
		Name: "psychic", Version: int(latestEdition), Empty: func() table.Game { return &game{} }, ReadBox: readBox, Unplayed: unplayed,
		Actions: kind.All[table.Action](names), Facts: kind.All[table.Fact](names), Names: names,
	}
}

func (g *game) Unbox() (table.Box, table.Game) {
	rest := *g
	rest.Cards = nil
	return g.Cards, &rest
}

func (g *game) Rebox(box table.Box) { g.Cards = box.(*cards.Set) }

func readBox(data []byte) (table.Box, error) {
	set := &cards.Set{}
	return set, set.UnmarshalJSON(data)
}

func (g *game) Clone() table.Game {
	c := *g
	c.Psykers, c.Rollable = slices.Clone(g.Psykers), slices.Clone(g.Rollable)
	for i := range c.Psykers {
		c.Psykers[i].Powers = slices.Clone(c.Psykers[i].Powers)
		c.Psykers[i].Fixed = slices.Clone(c.Psykers[i].Fixed)
	}
	return &c
}

// dealer is a game while one action is being made.
type dealer struct {
	*game
	table.Play
}

// action is what every action of this package implements.
type action interface {
	check(g *game, side table.Side) Refusal
	apply(d dealer)
}

// needsConsent is an action that may need the other side's consent.
type needsConsent interface {
	// request returns nil when it does not.
	request(g *game, side table.Side) table.Fact
}

// personal is an action that depends on who makes it, and not only on their side.
type personal interface {
	checkUser(d dealer) Refusal
}

func (g *game) Apply(p table.Play, a table.Action) error {
	act, ok := a.(action)
	if !ok {
		return Refusal{Reason: unknownAction}
	}
	if _, bid := a.(Bid); g.Stage == StageBid && !bid {
		return Refusal{Reason: bidOpen}
	}
	switch a.(type) {
	case SetFlux, ChangeRules, UseCards:
		if g.Fixed {
			return Refusal{Reason: fixed}
		}
	}
	if r := act.check(g, p.Side()); r.refused() {
		return r
	}
	d := dealer{g, p}
	if who, ok := a.(personal); ok {
		if r := who.checkUser(d); r.refused() {
			return r
		}
	}
	if t, ok := a.(tool); ok {
		if err := d.announceTool(t); err != nil {
			return err
		}
	}
	if n, ok := a.(needsConsent); ok {
		if request := n.request(g, p.Side()); request != nil {
			if err := p.Consent(request); err != nil {
				return err
			}
		}
	}
	if acts(a) {
		g.Ahead[p.Side().Other()] = false
	}
	if isPlay(a) {
		g.Unasked = PowerID{}
		g.Saves[p.Side()], g.JustDealt[p.Side()] = nil, false
	}
	act.apply(d)
	return nil
}

func (g *game) Question(s table.Side) table.Question {
	if !g.Asked[s] {
		return table.Question{}
	}
	return table.Question{Topic: table.Topic(g.Stage), Round: g.Round, Urgent: g.Stage == StageBid}
}

// ask puts a new question to some sides.
func (g *game) ask(stage Stage, sides ...table.Side) {
	g.Stage, g.Asked = stage, table.BySide[bool]{}
	for _, side := range sides {
		g.Asked[side] = true
	}
	g.Round++
}

func (g *game) checkStage(stage Stage) Refusal {
	if g.Stage != stage {
		return Refusal{Reason: WrongStage, Stage: g.Stage}
	}
	return Refusal{}
}

func (g *game) checkAsked(stage Stage, side table.Side) Refusal {
	if g.Stage == stage && !g.Asked[side] {
		return Refusal{Reason: notAsked, Stage: stage}
	}
	return g.checkStage(stage)
}

// Decided says that a side has made its secret choice in a simultaneous step,
// StageExchange or StageBid.
type Decided struct {
	table.IsFact
	Side  table.Side `json:"side"`
	Stage Stage      `json:"stage"`
}

// seal records the acting side's part in a simultaneous step, and reports
// whether it was the last that the step waited for.
func (d dealer) seal() bool {
	d.Asked[d.Side()] = false
	d.Tell(Decided{Side: d.Side(), Stage: d.Stage})
	if d.Asked[d.Side().Other()] {
		d.Sealed()
		return false
	}
	d.Resolves()
	return true
}

// The purposes of this game's draws.
const (
	forRollOff table.Purpose = "roll-off"
	forPowers  table.Purpose = "powers"
	forFlux    table.Purpose = "flux"
	forWarp    table.Purpose = "warp"
	forNullify table.Purpose = "nullify"
	forDestroy table.Purpose = "destroy"
	forReflect table.Purpose = "reflect"
	forDaemons table.Purpose = "daemons"
	forDuel    table.Purpose = "duel"
	forTools   table.Purpose = "tools"
	forScream  table.Purpose = "scream"
	forEffect  table.Purpose = "effect"
	forLoss    table.Purpose = "loss"
)

func (d dealer) d6(why table.Purpose, by table.Side) int { return d.Roll(why, by, 6) }

func (d dealer) rollDice(why table.Purpose, by table.Side, n int) (faces []int, total int) {
	for range n {
		face := d.d6(why, by)
		faces, total = append(faces, face), total+face
	}
	return faces, total
}
