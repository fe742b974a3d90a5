package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// PublicView is what anyone at the table knows.
type PublicView struct {
	Cards *cards.Set
	Rules HouseRules
	// Fixed says that the cards, the rules and the flux cannot change.
	Fixed bool
	// Flux is the agreed number of dice, and FluxDice how many F4 allows now.
	Flux, FluxDice int

	Stage Stage
	// Asked is who the game waits for. In setup the table knows that instead.
	Asked table.BySide[bool]
	// Phase, Turn and Side are as in the last PhaseStarted; Phase is 0 before it.
	Phase, Turn int
	Side        table.Side
	// NextTurn is whose turn StartPhase takes by default.
	NextTurn table.Side
	// Passed says that a pass now would end the phase.
	Passed bool
	// Ahead marks a side that passes unless the other acts.
	Ahead table.BySide[bool]
	// LetsThrough marks a side that lets every cast through in this phase.
	LetsThrough table.BySide[bool]
	// Targets is each side's last few different cast targets, newest first, and
	// SkipsTargets marks a side that does not want to be asked for one.
	Targets      table.BySide[[]string]
	SkipsTargets table.BySide[bool]

	// Psykers are in order of registration.
	Psykers table.BySide[[]PsykerView]
	InPlay  []Lasting
	// Cast is the open cast, from StageAnswer to StageScream.
	Cast *Casting
	// Scream is set at StageScream.
	Scream *ScreamView
	// Rollable is what RollEffect can roll now, newest first, and Rolls counts those made.
	Rollable []Rollable
	Rolls    int
	// Reminders is what RollReminder can roll now, and Shutdowns what ShutDown can set.
	Reminders []OpenReminder
	Shutdowns []ShutdownOption
	// Known lists the targets other than psykers that were rolled against, newest first.
	Known []KnownTarget
	// Saves is what each side can try with RollSave.
	Saves table.BySide[Saves]

	Hands          table.BySide[int]
	Deck, Discards int
	// Demand lists the decks that psykers ask for, during setup only.
	Demand []Demand
	// Lacking is how many of their cards have no confirmed cost or duration (K4).
	Lacking int
}

// PsykerView is what anyone knows of a psyker.
type PsykerView struct {
	Sheet
	State   State
	Stunned bool
	// Shutdowns lists the traits that keep it from acting.
	Shutdowns []Shutdown
	// Decider makes its exchange: its owner, or else whoever added it. It is empty
	// if anyone on the side may.
	Decider table.UserID
	// Stored is the Force cards in its weapon.
	Stored               int
	RunesUsed, StoneUsed bool
	// Spent lists its Traits that have a rule used up, for the game or for the phase under way.
	Spent []armies.TraitID
	// Figures is what was last given for a roll against it.
	Figures Figures
	// PicksPrimary says that, with no god, its owner picks its primary deck.
	PicksPrimary bool
	// Holds counts its powers by deck, secret ones too and lost ones not.
	Holds []Share
	// Known lists its powers that have been shown, lost ones too.
	Known []PowerView
	// During setup, Splits lists the values for SetSplit, the default first, and
	// Primaries those for SetPrimary.
	Splits    [][]int
	Primaries []cards.DisciplineID
}

// Able reports whether the psyker can act (P10).
func (p PsykerView) Able() bool {
	return p.State == Able && !p.Stunned && p.Mastery > 0 && len(p.Shutdowns) == 0
}

// OnTable reports whether a power could reach the psyker (T5).
func (p PsykerView) OnTable() bool { return p.State != Dead && p.State != offTable }

// PowerView is a power, for a reader who may see it.
type PowerView struct {
	PowerRef
	// Data is what the game's cards say of it.
	Data cards.Card
	// Values is what is settled; a cast must declare the rest. Declared holds
	// those of them that rest on the caster's word.
	Values, Declared     Values
	Public, Lost, InPlay bool
	// Used says that it cannot be cast again in the phase under way.
	Used bool
	// Trait is what gives a fixed power, and nil for a card (G10).
	Trait *TraitRef
}

// Public returns the view of a table that was opened with this package's game.
func Public(t table.Table) PublicView {
	v := t.Game().(*game).public()
	for _, side := range table.Sides() {
		v.SkipsTargets[side] = t.Prefers(side, skipTargets)
		for i := range v.Psykers[side] {
			if p := &v.Psykers[side][i]; !t.Seated(side, p.Decider) {
				p.Decider = ""
			}
		}
	}
	return v
}

func (g *game) public() PublicView {
	v := PublicView{
		Cards: g.Cards, Rules: g.Rules, Fixed: g.Fixed, Flux: g.Flux, FluxDice: g.fluxDice(),
		Stage: g.Stage, Asked: g.Asked, Phase: g.Phase, Turn: g.gameTurn(), Side: g.Turn,
		NextTurn: g.nextTurn(), Passed: g.Passed, Ahead: g.Ahead, InPlay: g.inPlay(),
		Hands: g.handSizes(), Deck: g.Deck.Size(), Discards: g.Discards.Size(), LetsThrough: g.LetsThrough, Targets: g.Targets,
		Rollable: g.rollable(), Rolls: g.Rolls, Known: g.Known,
		Reminders: g.openReminders(), Shutdowns: g.shutdownOptions(),
	}
	v.Saves = g.saveViews()
	views := make([]PsykerView, 0, len(g.Psykers))
	for _, side := range table.Sides() {
		first := len(views)
		for i := range g.Psykers {
			if p := &g.Psykers[i]; p.Side == side {
				views = append(views, g.psykerView(p))
			}
		}
		v.Psykers[side] = slices.Clip(views[first:])
	}
	if g.castOpen() {
		v.Cast = new(g.casting())
	}
	if g.Stage == StageSetup {
		v.Demand = g.demands()
		v.Lacking = g.lacking(v.Demand)
	}
	if g.Stage == StageScream {
		p := g.psyker(g.Screaming[0])
		v.Scream = &ScreamView{p.PsykerRef, Nerve{p.Figures.Toughness, p.Figures.Leadership}}
	}
	return v
}

func (g *game) psykerView(p *psyker) PsykerView {
	v := PsykerView{
		Sheet: g.sheet(p), State: p.State, Stunned: p.Stunned, Shutdowns: p.Shutdowns, Holds: g.holding(p), Decider: p.decider(), Figures: p.Figures,
		Spent: g.spentTraits(p), Stored: p.Stored, RunesUsed: p.RunesUsed, StoneUsed: p.StoneUsed, PicksPrimary: g.typeOf(p).Worship == cards.GodOptional,
	}
	for slot := range p.Powers {
		if h := p.at(slot); h.Public {
			v.Known = append(v.Known, g.powerView(h))
		}
	}
	for _, h := range p.fixedPowers() {
		v.Known = append(v.Known, g.powerView(h))
	}
	if g.Stage == StageSetup {
		v.Splits, v.Primaries = p.splits(), g.primaries(p)
	}
	return v
}

func (g *game) powerView(h held) PowerView {
	return PowerView{
		PowerRef: g.ref(h), Data: g.card(h), Values: g.values(h), Declared: h.Declared, Trait: h.traitRef(),
		Public: h.Public, Lost: h.Lost, InPlay: h.InPlay, Used: h.Now.Used && g.Stage != StageBetween && g.Paused.Stage != StageBetween || g.exhausted(h),
	}
}
