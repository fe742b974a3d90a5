package main

import (
	"strings"
	"testing"

	"warpdealer/bot"
	"warpdealer/engine/dice"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// longestRecord goes on from the released record's deal with the largest roll, until the game is full.
func longestRecord(b *testing.B) []byte {
	b.Helper()
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	codec := table.NewCodec(psychic.Ruleset())
	released, err := codec.ReadRecord([]byte(releasedRecord(b)))
	check(err)
	opening := released[0].Action.(table.Opening)
	game, err := codec.DecodeGame(opening.Game)
	check(err)
	t, first, err := table.Open(psychic.Ruleset(), game, opening, table.Secret{})
	check(err)
	log := []table.Entry{first}
	do := func(side table.Side, action table.Action) {
		var entry table.Entry
		t, entry, err = t.Apply(table.Input{Side: side, User: opening.Players[side].ID, Action: action}, nil)
		check(err)
		log = append(log, entry)
	}
	for len(log[len(log)-1].Draws) == 0 {
		do(released[len(log)].Side, released[len(log)].Action)
	}
	roll := table.Roll{
		Dice: dice.Expr{Groups: []dice.Group{{Count: dice.MaxDice, Sides: dice.MaxSides}}},
		For:  table.Label(strings.Repeat("<", table.MaxText)),
	}
	for len(log) < table.MaxActions {
		do(table.First, roll)
	}
	do(table.First, table.Concede{})
	record, err := codec.Record(t, log)
	check(err)
	return record
}

func BenchmarkVerifyTheLongestGame(b *testing.B) {
	record := longestRecord(b)
	b.SetBytes(int64(len(record)))
	for b.Loop() {
		if _, replayed, err := bot.CheckRecord(record); err != nil || !replayed {
			b.Fatalf("replayed %t, error %v", replayed, err)
		}
	}
}
