package psychic

import (
	"slices"
	"sync"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Gear is the wargear that a psyker can have without naming a trait (G1 to G4). Each item
// stands for a built-in trait, and is run as that is.
type Gear struct {
	Weapon Weapon `json:"weapon,omitempty"`
	// Holds is how many cards an OtherWeapon stores.
	Holds int  `json:"holds,omitempty"`
	Hood  bool `json:"hood,omitempty"`
	Runes bool `json:"runes,omitempty"`
	Stone bool `json:"stone,omitempty"`
}

// SetGear replaces an own psyker's gear. After the deal it is a tool (T4).
type SetGear struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	Gear   Gear     `json:"gear"`
	Why
}

// UseRunes is the answer that stops a power with no card and no roll (G3).
type UseRunes struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
}

// UseStone draws a card for each level of the bearer's mastery (G4).
type UseStone struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
}

// RunesUsed is a psyker's one use of its runes. PowerStopped follows.
type RunesUsed struct {
	table.IsFact
	Psyker PsykerRef `json:"psyker"`
}

// StoneUsed is a psyker's one use of its spirit stone. WarpDrawn follows.
type StoneUsed RunesUsed

// The places of Gear's items in a RuleID, which come before a bearer's own traits.
const (
	weaponSlot = iota - 4
	hoodSlot
	runesSlot
	stoneSlot
)

// gearTraits is the built-in trait for each Weapon and for the other three items.
var gearTraits = sync.OnceValue(func() map[string]*armies.Trait {
	items := map[armies.TraitID]string{
		"force-sword": string(sword), "force-axe": string(axe), "witch-blade": string(witchBlade), "singing-spear": string(singingSpear),
		"force-rod": string(rod), "force-weapon": string(OtherWeapon), "psychic-hood": "hood", "seer-runes": "runes", "eldar-spirit-stone": "stone",
	}
	traits := map[string]*armies.Trait{}
	for _, t := range armies.Traits() {
		if item, is := items[t.ID]; is {
			traits[item] = &t
		}
	}
	return traits
})

// trait is the item in a slot, or nil.
func (gear Gear) trait(slot int) *armies.Trait {
	switch {
	case slot == weaponSlot && gear.Weapon == OtherWeapon:
		own := *gearTraits()[string(OtherWeapon)]
		own.Rules = slices.Clone(own.Rules)
		own.Rules[0].Capacity = gear.Holds
		return &own
	case slot == weaponSlot && slices.Contains(Weapons(), gear.Weapon):
		return gearTraits()[string(gear.Weapon)]
	case slot == hoodSlot && gear.Hood:
		return gearTraits()["hood"]
	case slot == runesSlot && gear.Runes:
		return gearTraits()["runes"]
	case slot == stoneSlot && gear.Stone:
		return gearTraits()["stone"]
	}
	return nil
}

// Traits is what the gear stands for: its weapon, hood, runes and stone, in that order.
func (gear Gear) Traits() (traits []armies.Trait) {
	for slot := weaponSlot; slot < 0; slot++ {
		if t := gear.trait(slot); t != nil {
			traits = append(traits, *t)
			traits[len(traits)-1].Rules, traits[len(traits)-1].Aliases = slices.Clone(t.Rules), nil
		}
	}
	return traits
}

// usedMark is the field that records the use of an item of Gear, or nil.
func (b borne) usedMark() *bool {
	switch b.id.Trait {
	case runesSlot:
		return &b.bearer.RunesUsed
	case stoneSlot:
		return &b.bearer.StoneUsed
	}
	return nil
}

// tellUse tells a rule's use: by its own fact for an item of Gear that has one.
func (d dealer) tellUse(b borne, fact table.Fact) {
	switch b.id.Trait {
	case runesSlot:
		fact = RunesUsed{Psyker: b.bearer.PsykerRef}
	case stoneSlot:
		fact = StoneUsed{Psyker: b.bearer.PsykerRef}
	}
	d.Tell(fact)
}

// bearersOf lists who has those of the rules that are one item of Gear.
func bearersOf(rules []TraitRef, slot int) (refs []PsykerRef) {
	for _, r := range rules {
		if r.ID.Trait == slot {
			refs = append(refs, r.Bearer)
		}
	}
	return refs
}

func (a UseRunes) rule() Defend { return Defend{Rule: RuleID{Bearer: a.Psyker, Trait: runesSlot}} }

func (a UseRunes) check(g *game, side table.Side) Refusal { return a.rule().check(g, side) }

func (a UseRunes) apply(d dealer) { a.rule().apply(d) }

func (a UseStone) rule() DrawExtra {
	return DrawExtra{Rule: RuleID{Bearer: a.Psyker, Trait: stoneSlot}}
}

func (a UseStone) check(g *game, side table.Side) Refusal { return a.rule().check(g, side) }

func (a UseStone) apply(d dealer) { a.rule().apply(d) }

func (gear Gear) check() Refusal {
	if gear.Weapon == OtherWeapon {
		return checkRange(badGear, gear.Holds, 1, MaxDraw)
	}
	if gear.Holds != 0 || gear.Weapon != "" && gear.Capacity() == 0 {
		return Refusal{Reason: badGear, Min: 1, Max: MaxDraw}
	}
	return Refusal{}
}

func (a SetGear) check(g *game, side table.Side) Refusal {
	return firstOf(a.Gear.check(), a.Why.check(), g.checkChange(side, a.Psyker, func(p *psyker) bool { return p.Gear == a.Gear }))
}

func (a SetGear) use(g *game) ToolUse {
	if g.Stage == StageSetup {
		return ToolUse{}
	}
	return ToolUse{Tool: toolGear, Why: a.Why, Psyker: g.psyker(a.Psyker).PsykerRef, Gear: a.Gear, Traits: traitNames(g.psyker(a.Psyker).Traits)}
}

func (a SetGear) apply(d dealer) {
	if d.Stage == StageSetup {
		d.edit(a.Psyker, func(p *psyker) { p.Gear = a.Gear })
		return
	}
	p := d.psyker(a.Psyker)
	if a.Gear.Weapon != p.Gear.Weapon {
		p.Gear.Weapon = ""
		d.discardExcess(p, p.capacity()) // the cards go with the weapon that held them (G1)
	}
	p.Gear = a.Gear
	d.discardExcess(p, p.capacity())
	d.recheckMover()
}

// noCard is the cause of what wargear or a tool does.
const noCard cards.Warp = 0
