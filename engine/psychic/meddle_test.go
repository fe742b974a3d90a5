package psychic

import (
	"fmt"
	"slices"
	"sync"

	"pgregory.net/rapid"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/resolve"
	"warpdealer/engine/table"
)

// meddling lists one of each action that no view offers, with values that are
// often legal and often not.
func (w walk) meddling(g *game, side table.Side) []table.Action {
	id := PsykerID(w.IntN(int(g.LastID) + 2))
	if len(g.Psykers) > 0 && w.IntN(8) > 0 {
		id = oneOf(w, g.Psykers...).ID
	}
	power := PowerID{id, w.IntN(3)}
	if inPlay := g.inPlay(); len(inPlay) > 0 && w.IntN(2) == 0 {
		power = oneOf(w, inPlay...).Power.ID
	}
	return slices.Concat(w.edits(g, side, power), w.tools(g, side, power), w.reminders(g, id), []table.Action{w.roll(g, power)})
}

func (w walk) edits(g *game, side table.Side, power PowerID) []table.Action {
	id, profile := power.Psyker, Profile{}
	if p := g.psyker(id); p != nil {
		profile = g.sheet(p).Profile()
	}
	profile.Mastery = Mastery(w.IntN(MaxMastery + 1))
	return []table.Action{
		SetState{Psyker: id, State: oneOf(w, States()...)}, SetState{Psyker: id, State: Able},
		SetStunned{Psyker: id, Stunned: true}, SetModels{Psyker: id, Models: w.IntN(4)},
		SetFlux{Dice: w.IntN(5)}, UsePreset(oneOf(w, Rulebook, Reference)),
		Redeclare{Power: power, Values: Values{Duration: oneOf(w, cards.Durations()...)}},
		w.recruit(g, oneOf(w, g.Cards.Types()...)), EditPsyker{Psyker: id, Profile: profile}, RemovePsyker{Psyker: id},
		LoadRoster{Psykers: []AddPsyker{w.recruit(g, oneOf(w, g.Cards.Types()...))}},
		SetPrimary{Psyker: id, Deck: oneOf[cards.DisciplineID](w, "adeptus", "librarian")},
		SetGear{Psyker: id, Gear: w.gear()}, FillFirst{Psyker: id}, SpendStored{Stored: Stored{id, w.IntN(3)}},
		SetTarget{Power: power, Target: w.text()}, SetReminder{Psyker: id, Text: w.text()},
		SetOwner{Psyker: id, Owner: oneOf(w, "", userOf(side), "carol")}, PassAhead{On: w.IntN(4) > 0},
		LetAllThrough{On: w.IntN(4) > 0}, SetTraits{Psyker: id, Traits: w.traits(w.IntN(3))},
	}
}

func (w walk) tools(g *game, side table.Side, power PowerID) []table.Action {
	id, why, whose := power.Psyker, Why{w.text()}, oneOf(w, side, side, side.Other())
	pick := Pick{id, oneOf(w, nil, &power.Slot)}
	warp := oneOf(w, noCard, cards.Force, oneOf(w, cards.Warps()...))
	bent := Cast{
		Power: power, Cost: w.IntN(2), Duration: oneOf(w, "", cards.Stays), Payment: Payment{Force: w.IntN(2)},
		Stored: oneOf(w, nil, nil, []Stored{{id, 1}}), Bend: Bend{w.IntN(4) > 0, w.IntN(2) == 0, why},
	}
	return []table.Action{
		DrawWarp{Count: oneOf(w, 0, 1, 3, MaxDraw), Why: why}, DiscardWarp{From: whose, Card: warp, Count: w.IntN(3), Why: why},
		ShowWarp{Side: whose, Card: warp, Why: why}, LookAtHand{Why: why},
		EndPower{Power: power, Why: why}, RemovePower{Pick: pick, Why: why}, RevealPower{Pick: pick, Why: why},
		PeekAtPower{Psyker: id, Why: why}, GivePower{Psyker: id, Deck: oneOf(w, g.Cards.Disciplines()...).ID, Why: why},
		GivePower{Psyker: id, Card: oneOf(w, scan, scream, scream, "doom", "destructor", "nothing"), Why: why},
		StopCast{Needs: oneOf(w, 0, 1, 4, 6), Why: why}, bent,
	}
}

func (w walk) text() string { return oneOf(w, "", "", "Waaagh!", "the left flank", "two\nlines") }

func (w walk) gear() Gear {
	gear := Gear{Weapon: oneOf(w, append(Weapons(), "", OtherWeapon)...), Hood: w.IntN(3) == 0, Runes: w.IntN(4) == 0, Stone: w.IntN(4) == 0}
	if gear.Weapon == OtherWeapon {
		gear.Holds = 1 + w.IntN(MaxDraw)
	}
	return gear
}

var builtinTraits = sync.OnceValue(armies.Traits)

// traits is n different built-in traits. Each mechanism is as likely as another, however many rows it has.
func (w walk) traits(n int) (picked []armies.Trait) {
	var mechanisms []armies.Mechanism
	having := map[armies.Mechanism][]armies.Trait{}
	for _, t := range builtinTraits() {
		t.Aliases = nil // a game does not store them
		for _, r := range t.Rules {
			if having[r.Mechanism] = append(having[r.Mechanism], t); len(having[r.Mechanism]) == 1 {
				mechanisms = append(mechanisms, r.Mechanism)
			}
		}
	}
	for len(picked) < n {
		if t := oneOf(w, having[oneOf(w, mechanisms...)]...); !slices.ContainsFunc(picked, func(o armies.Trait) bool { return o.ID == t.ID }) {
			picked = append(picked, t)
		}
	}
	return picked
}

// recruit is a legal psyker of a type or, now and then, a bearer of traits that is no psyker.
func (w walk) recruit(g *game, kind cards.Type) AddPsyker {
	profile := Profile{Name: fmt.Sprint(g.LastID), Type: kind.ID, Mastery: Mastery(1 + w.IntN(MaxMastery)), Models: w.IntN(3)}
	if w.IntN(6) == 0 {
		return AddPsyker{Profile: Profile{Name: profile.Name, Models: profile.Models}, Traits: w.traits(1 + w.IntN(3))}
	}
	if kind.Worship == cards.GodRequired || kind.Worship == cards.GodOptional && w.IntN(2) == 0 {
		profile.God = oneOf[cards.DisciplineID](w, "nurgle", "tzeentch")
	}
	return AddPsyker{Profile: profile, Gear: w.gear(), Traits: w.traits(oneOf(w, 0, 0, 1, 2, 4))}
}

func (w walk) procedure() table.Action {
	damage, _ := dice.Parse("D3+1")
	return oneOf[table.Action](w,
		table.Roll{Dice: damage}, table.RollOff{}, table.RollScatter{}, table.RollArtillery{},
		resolve.Effect{Effect: cards.Effect{Hits: "D3", Strength: "5", Damage: "D3"}, Target: resolve.Target{Toughness: w.IntN(8), Armour: 3}},
		resolve.ModelHit{Strength: w.IntN(8), Armour: 3, ArmourDice: 1, Field: 4},
		resolve.VehicleHit{Strength: w.IntN(8), Damage: damage, Armour: 15, Attack: resolve.Line, Locations: 2},
		resolve.CharacteristicTest{Characteristic: w.IntN(8), Dice: 2, Pass: resolve.Under},
	)
}

// clubCards is the built-in cards, with a cost of 2 for all that lacked one.
func clubCards(t rapid.TB) *cards.Set {
	contents := cards.Builtin().Contents()
	for i := range contents.Cards {
		if card := &contents.Cards[i]; !card.Cost.Known() {
			card.Cost = cards.Cost{Min: 2, Max: 2}
		}
	}
	set, err := cards.NewSet(contents)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// roll is mostly for a power that can be rolled, if there is one.
func (w walk) roll(g *game, power PowerID) RollEffect {
	a := RollEffect{
		Power: power, Given: cards.Effect{Hits: "D3", Strength: "4", Test: cards.Test{Dice: w.IntN(4), Pass: cards.Under}},
		Figures: oneOf(w, Figures{}, Figures{Vehicle: 15}, Figures{Toughness: 4, Initiative: 3, Leadership: 8, Armour: 3, Field: NoSave}),
	}
	if len(g.Rollable) > 0 && w.IntN(4) > 0 {
		a.Power = oneOf(w, g.Rollable...).Power.ID
	}
	if w.IntN(2) == 0 {
		a.Psyker = power.Psyker
	} else {
		a.Name = w.text()
	}
	return a
}
