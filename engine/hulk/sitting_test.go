package hulk

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"warpdealer/engine/table"
)

var users = table.BySide[table.UserID]{"alice", "bob"}

// sitting is a real table, with its log and every state that it has been in.
type sitting struct {
	table.Table
	log    []table.Entry
	states map[table.Seq]table.Game
}

func sitDown(t rapid.TB, secret table.Secret) *sitting {
	opening := table.Opening{Players: table.BySide[table.Player]{{ID: users[0], Name: "A"}, {ID: users[1], Name: "B"}}, Clock: 60}
	opened, entry, err := table.Open(Ruleset(), New(), opening, secret)
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{states: map[table.Seq]table.Game{}}
	s.keep(opened, entry)
	return s
}

func by(side table.Side, a table.Action) table.Input {
	return table.Input{Side: side, User: users[side], Action: a}
}

func (s *sitting) state() *game                         { return s.Game().(*game) }
func (s *sitting) past(n table.Seq) (table.Game, error) { return s.states[n], nil }

func (s *sitting) keep(next table.Table, e table.Entry) {
	s.Table, s.log, s.states[e.Seq] = next, append(s.log, e), next.Game()
}

func (s *sitting) must(t rapid.TB, in table.Input) {
	t.Helper()
	next, entry, err := s.Apply(in, s.past)
	if err != nil {
		t.Fatalf("%T%+v: %v", in.Action, in.Action, err)
	}
	s.keep(next, entry)
}

// walk makes the choices of a random game.
type walk struct{ *rand.Rand }

func newWalk(seed uint64) walk { return walk{rand.New(rand.NewPCG(seed, 0))} } //nolint:gosec // seeded on purpose

func oneOf[T any](w walk, options ...T) T { return options[w.IntN(len(options))] }

func (w walk) often() bool { return w.IntN(4) > 0 }

func (w walk) mission() Mission {
	return Mission{
		Sergeants: w.IntN(3), Captains: w.IntN(2), Novice: w.often(), Librarians: []int{2, 1}[:w.IntN(3)], Knights: []int{9}[:w.IntN(2)],
		LargeBlips: w.often(), Hybrids: w.often(), Weapons: []string{"club", ""}[:w.IntN(3)],
		Ambush: w.often(), Broodlord: w.often(), Patriarch: w.often(), Magus: w.often(),
		Plan: Plan{Blips: w.IntN(3), Reinforcements: []int{0, 2}[:w.IntN(3)], Turns: w.IntN(3), Kills: w.IntN(4)},
	}
}

// next is an input that is often legal and often not, chosen from what is public.
func (w walk) next(s *sitting) table.Input {
	side, v, alarms := oneOf(w, Marines, Genestealers), s.View(), s.Alarms()
	switch {
	case v.Stage == table.SettingUp && w.often():
		return by(side, oneOf[table.Action](w, table.Ready{Cut: "x"}, table.Ready{Cut: "y"}, SetMission{Mission: w.mission()}))
	case v.Proposal != nil && w.often():
		if w.often() {
			return by(v.Proposal.By.Other(), table.Agree{Proposal: v.Proposal.ID})
		}
		return by(side, table.Decline{Proposal: v.Proposal.ID})
	case len(alarms) > 0 && w.IntN(8) == 0:
		return table.Input{Action: oneOf(w, alarms...).Action}
	case s.state().Combat.Step != "" && w.often():
		return by(s.state().Combat.Asked(), oneOf[table.Action](w, Channel{Psi: w.IntN(4) - 1}, Reroll{Chance: oneOf(w, "", parry, hybridParry, guard, "dodge")}))
	}
	return by(side, w.action(Public(s.Table)))
}

func (w walk) action(v PublicView) table.Action {
	id, forces, blip := PsykerID(w.IntN(len(v.Psykers)+2)), v.Forces, oneOf(w, append(v.Blips, Blip{})...).Number
	if w.IntN(2) == 0 {
		forces.Captains = w.IntN(4) - 1
	} else {
		*oneOf(w, &forces.Broodlord, &forces.Patriarch, &forces.Magus) = oneOf(w, "", InPlay, InPlay, Dead, "lost")
	}
	attack := duel(oneOf(w, v.Fighters[Marines]...), oneOf(w, v.Fighters[Genestealers]...))
	attack.Fighters[w.IntN(2)].Dice = oneOf(w, 0, 0, 0, 1, -1, -6)
	enemy := &attack.Fighters[Genestealers]
	enemy.Arms = oneOf(w, append(enemy.Figure.Arms(), "", oneOf(w, "", "", armsClaws))...)
	attack.Covered = w.IntN(8) == 0
	return oneOf[table.Action](w,
		table.Undo{}, table.RollOff{}, SetMission{Mission: w.mission()}, SetForces{Forces: forces},
		SetCounter{Name: oneOf(w, "flamer", "Flamer", "two\nlines"), Value: w.IntN(4) - 1, Remove: !w.often()},
		SetPsi{Psyker: id, Psi: w.IntN(12) - 1, Dead: !w.often()},
		StartTurn{}, StartTurn{}, EndPart{}, Spend{Points: w.IntN(4)}, Spend{Points: 1}, StartTimer{}, StartTimer{}, PauseTimer{Paused: w.often()},
		DrawBlips{Count: oneOf(w, 0, 1, 3, 11)}, DrawBlips{Count: 1, Ambush: true},
		Convert{Number: blip, As: oneOf(w, "", "", "", Broodlord, Patriarch, figureMarine)}, RemoveBlip{Number: blip},
		UsePower{Psyker: oneOf(w, 1, id), Power: oneOf(w, append(powers(), "")...), Section: oneOf(w, 0, 0, 2)},
		SetKills{Kills: w.IntN(4) - 1}, oneOf(w, append(TerrainRolls(2), RollTerrain{})...), Teleport{Fighter: attack.Fighters[Marines]}, fromVent(attack),
		attack.with(0, !w.often(), false), attack.with(w.IntN(4)-1, !w.often(), !w.often()), Channel{}, Reroll{},
		SetSquads{Models: []Model{oneOf(w, Models()...), oneOf(w, Models()...), {Sergeant, oneOf(w, armsShield, armsLaspistol)}}[:w.IntN(4)]},
		AttackDoor{Fighter: attack.Fighters[w.IntN(2)], Psi: oneOf(w, 0, 0, 1, -1)},
	)
}

// offered lists what the views say can be done now.
func offered(s *sitting) (all []table.Input) {
	v, free := Public(s.Table), s.state().checkFree() == nil
	for _, power := range v.Powers {
		all = append(all, by(Marines, power))
	}
	for _, alarm := range s.Alarms() {
		if !alarm.Paused {
			all = append(all, table.Input{Action: alarm.Action})
		}
	}
	if v.Ambush {
		all = append(all, by(Genestealers, DrawBlips{Count: 1, Ambush: true}))
	}
	if v.Combat.Step != "" && v.Combat.Step != stepPsi {
		for _, chance := range append(v.Combat.Chances(), "") {
			all = append(all, by(v.Combat.Asked(), Reroll{Chance: chance}))
		}
	}
	if !free {
		return all
	}
	if v.Draws > 0 {
		all = append(all, by(Genestealers, DrawBlips{Count: v.Draws}))
	}
	if left := Private(s.Table, Marines).PointsLeft; left > 0 {
		all = append(all, by(Marines, Spend{Points: left}))
	}
	for _, b := range Private(s.Table, Genestealers).Blips {
		all = append(all, by(Genestealers, Convert{Number: b.Number, As: b.Lord}))
	}
	for i, enemy := 0, v.Fighters[Genestealers]; s.state().inTurn() && i < len(v.Fighters[Marines]); i++ {
		all = append(all, by(Marines, duel(v.Fighters[Marines][i], enemy[i%len(enemy)])), by(Marines, AttackDoor{Fighter: v.Fighters[Marines][i]}))
	}
	return all
}
