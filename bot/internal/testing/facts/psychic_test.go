package facts_test

import (
	"fmt"
	"slices"

	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/resolve"
	"warpdealer/engine/table"
)

func psychicGame() game {
	return game{
		rules: psychic.Ruleset(), act: psychicAction, games: 60, steps: 500,
		start: func(c chooser) (table.Game, error) {
			return psychic.New(psychic.Setup{Flux: oneOf(c, 1, 3, 6), HouseRules: oneOf(c, psychic.Rulebook, psychic.Reference)})
		},
	}
}

func isDealers(a table.Action) bool {
	_, is := a.(psychic.UseCards)
	return is
}

func psychicAction(c chooser, t table.Table, side table.Side) table.Action {
	view := psychic.Public(t)
	if view.Stage == psychic.StageSetup && len(view.Psykers[side]) < 2 {
		return recruit(c)
	}
	if plays := offered(c, view, psychic.Private(t, side)); len(plays) > 0 && c.often() {
		return oneOf(c, plays...)
	}
	return meddle(c, view, side)
}

func recruit(c chooser) psychic.AddPsyker {
	kind := oneOf(c, psychic.Profile{Type: "farseer", Models: 2}, psychic.Profile{Type: "weirdboy"}, psychic.Profile{Type: "hive-tyrant"},
		psychic.Profile{Type: "chaos-sorcerer", Models: 2}, psychic.Profile{Type: "grey-knights", Models: 3})
	kind.Name, kind.Mastery = fmt.Sprint("Psyker ", c.IntN(100)), psychic.Mastery(1+c.IntN(psychic.MaxMastery))
	return psychic.AddPsyker{Profile: kind, Gear: gear(c), Traits: traits(c)}
}

func gear(c chooser) psychic.Gear {
	return psychic.Gear{Weapon: oneOf(c, append(psychic.Weapons(), "")...), Hood: !c.often(), Runes: !c.often(), Stone: !c.often()}
}

// offered lists one play of each kind that a side's views allow.
func offered(c chooser, view psychic.PublicView, own psychic.SideView) []table.Action {
	var plays []table.Action
	switch {
	case own.Moves != nil:
		plays = moves(c, own)
	case own.Answers != nil:
		plays = append(plays, psychic.LetThrough{}, psychic.LetThrough{})
		for _, risk := range own.Answers.Risks {
			plays = append(plays, psychic.RollRisk{Source: risk.Source.ID})
		}
		for _, card := range own.Answers.Cards {
			plays = append(plays, psychic.Answer{Card: card})
		}
		for _, bearer := range own.Answers.Runes {
			plays = append(plays, psychic.UseRunes{Psyker: bearer.ID})
		}
	case own.Bid != nil:
		plays = append(plays, psychic.Bid{Force: c.IntN(own.Bid.Max + 1)})
	case own.Exchange != nil && len(own.Powers) > 0:
		power := oneOf(c, own.Powers...).ID
		plays = append(plays, psychic.Keep{}, psychic.Exchange{Psykers: []psychic.PsykerID{power.Psyker}, Return: []psychic.PowerID{power}})
	case view.Stage == psychic.StageBetween:
		plays = append(plays, psychic.StartPhase{})
	case view.Scream != nil:
		plays = append(plays, psychic.FaceScream{Nerve: psychic.Nerve{Toughness: 5, Leadership: 10}})
	case view.Stage == psychic.StageRange:
		plays = append(plays, psychic.MarkInRange{})
		for _, p := range view.Psykers[own.Side] {
			plays = append(plays, psychic.MarkInRange{Psykers: []psychic.PsykerID{p.ID}})
		}
	}
	if len(view.Rollable) > 0 && !c.often() {
		plays = append(plays, psychic.RollEffect{
			Power: view.Rollable[0].Power.ID, Given: cards.Effect{Hits: "D3", Test: cards.Test{Dice: 2, Pass: cards.Under}}, Name: oneOf(c, "", "the left flank"),
			Figures: oneOf(c, psychic.Figures{Vehicle: 18}, psychic.Figures{Toughness: 4, Initiative: 4, Leadership: 8, Armour: 3, Field: 5}),
		})
	}
	plays = append(plays, defences(view, own)...)
	for _, bearer := range own.Stones {
		plays = append(plays, psychic.UseStone{Psyker: bearer.ID})
	}
	return plays
}

func moves(c chooser, own psychic.SideView) []table.Action {
	m, plays := own.Moves, []table.Action{psychic.Pass{}}
	for _, option := range m.Casts {
		cast := oneOf(c, own.Sources(oneOf(c, option.Plays()...))...)
		cast.Protected = option.Protector != nil && c.often()
		plays = append(plays, cast)
	}
	for _, option := range m.Nullify {
		plays = append(plays, psychic.NullifyPower{Power: option.Power.ID})
	}
	for _, power := range m.Reflect {
		plays = append(plays, psychic.ReflectPower{Power: power.ID})
	}
	for _, power := range m.Drop {
		plays = append(plays, psychic.Drop{Power: power.ID})
	}
	if len(m.Duels) > 0 {
		duel := oneOf(c, m.Duels...)
		plays = append(plays, psychic.Duel{Challenger: duel.Challenger.ID, Enemy: duel.Enemy.ID})
	}
	if m.Drain {
		plays = append(plays, psychic.Drain{})
	}
	return plays
}

// meddle is an edit, a tool or a roll, which no view offers.
func meddle(c chooser, view psychic.PublicView, side table.Side) table.Action {
	psykers := slices.Concat(view.Psykers[side], view.Psykers[side], view.Psykers[side.Other()])
	if len(psykers) == 0 {
		return recruit(c)
	}
	p := oneOf(c, psykers...)
	if c.IntN(8) == 0 {
		return remindersAction(c, view, p)
	}
	id, profile, power := p.ID, p.Profile(), psychic.PowerID{Psyker: p.ID, Slot: c.IntN(3)}
	if len(view.InPlay) > 0 && c.often() {
		power = oneOf(c, view.InPlay...).Power.ID
	}
	profile.Mastery = psychic.Mastery(1 + c.IntN(psychic.MaxMastery))
	pick := psychic.Pick{Psyker: id, Slot: oneOf(c, nil, &power.Slot)}
	return oneOf[table.Action](c,
		psychic.SetState{Psyker: id, State: oneOf(c, psychic.States()...)}, psychic.SetState{Psyker: id, State: psychic.Able},
		psychic.SetStunned{Psyker: id, Stunned: !p.Stunned}, psychic.SetModels{Psyker: id, Models: c.IntN(4)},
		psychic.SetFlux{Dice: 2 + c.IntN(4)}, psychic.UsePreset(oneOf(c, psychic.Rulebook, psychic.Reference)),
		psychic.Redeclare{Power: power, Values: psychic.Values{Duration: oneOf(c, cards.Durations()...)}},
		recruit(c), psychic.EditPsyker{Psyker: id, Profile: profile}, psychic.RemovePsyker{Psyker: id},
		psychic.LoadRoster{Psykers: []psychic.AddPsyker{recruit(c)}}, psychic.UseCards{Cards: clubCards(c, view)},
		psychic.SetPrimary{Psyker: id, Deck: "adeptus"}, psychic.SetSplit{Psyker: id, Split: oneOf(c, append(slices.Clone(p.Splits), nil)...)},
		psychic.SetGear{Psyker: id, Gear: gear(c)}, psychic.FillFirst{Psyker: id}, psychic.SpendStored{Stored: psychic.Stored{Psyker: id, Cards: 1}},
		psychic.SetTraits{Psyker: id, Traits: traits(c)},
		psychic.SetTarget{Power: power, Target: "the left flank"}, psychic.SetReminder{Psyker: id, Text: "Test first"},
		psychic.SetOwner{Psyker: id, Owner: players()[side].ID}, psychic.PassAhead{On: c.often()},
		psychic.LetAllThrough{On: c.often()}, psychic.SkipTargets{On: c.often()},
		psychic.DrawWarp{Count: 3}, psychic.DiscardWarp{From: side, Card: oneOf(c, 0, cards.Force), Count: 1},
		psychic.ShowWarp{Side: side}, psychic.LookAtHand{}, psychic.StopCast{Needs: oneOf(c, 0, 4)},
		psychic.EndPower{Power: power}, psychic.RemovePower{Pick: pick}, psychic.RevealPower{Pick: pick}, psychic.PeekAtPower{Psyker: id},
		psychic.GivePower{Psyker: id, Deck: "tyranid"}, psychic.GivePower{Psyker: id, Card: oneOf[cards.ID](c, "scan", "destructor")},
		resolve.Effect{Effect: cards.Effect{Hits: "D6", Strength: "5", Damage: "D3"}, Target: resolve.Target{Toughness: 4, Armour: 3, Field: 4}},
		resolve.ModelHit{Strength: 5, Armour: 3, ArmourDice: 1, Field: 4},
		resolve.VehicleHit{Strength: 6, Damage: d3(), Armour: 15, Attack: resolve.Line, Locations: 2},
		resolve.CharacteristicTest{Characteristic: 7, Dice: 2, Pass: resolve.Under},
	)
}

// clubCards is the game's cards, and in setup with a cost for one that may have lacked it.
func clubCards(c chooser, view psychic.PublicView) *cards.Set {
	if view.Stage != psychic.StageSetup {
		return view.Cards
	}
	contents, cost := view.Cards.Contents(), 1+c.IntN(3)
	contents.Cards[0].Cost = cards.Cost{Min: cost, Max: cost}
	set, _ := cards.NewSet(contents) // the rules refuse nil
	return set
}
