package bot_test

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/dice"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// BenchmarkEndingTheLongestGame ends a game of the most actions, each of the most dice.
// It reports the longest wait of another table meanwhile, and the most memory in use.
// Run it with -benchtime 1x.
func BenchmarkEndingTheLongestGame(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(100)) // the bot's setting, not that of TestMain
	for b.Loop() {
		t := transcript.Open(b, local.Options{Discord: standin.Options{KeepChanges: 50, KeepInteractions: 50}})
		t.Do("alice /game new opponent:bob", "alice [Ready]", "bob [Ready]", "carol #table-2 /game new opponent:carol")
		if err := errors.Join(t.Stop(), lengthen(t.App().DB, table.UserID(t.UserID("alice")))); err != nil {
			b.Fatal(err)
		}
		t.Do("restart")
		debug.FreeOSMemory()
		if _, err := t.Discord.As(t.UserID("alice"), t.ChannelID("table-1")).Run("game end", standin.Args{"result": "concede"}); err != nil {
			b.Fatal(err)
		}
		var longest time.Duration
		var memory uint64
		for n := 0; !slices.ContainsFunc(t.Discord.Messages(t.ChannelID("table-1"), ""), func(m standin.Message) bool { return len(m.Files) == 2 }); n++ {
			began := time.Now()
			in, err := t.Discord.As(t.UserID("carol"), t.ChannelID("table-2")).Run("flux", standin.Args{"dice": fmt.Sprint(3 + n%2)})
			if err == nil {
				_, err = in.Wait(b.Context())
			}
			if err != nil {
				b.Fatal(err)
			}
			longest = max(longest, time.Since(began))
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			memory = max(memory, stats.Sys-stats.HeapReleased)
			time.Sleep(20 * time.Millisecond)
		}
		b.ReportMetric(float64(longest.Milliseconds()), "ms-waited")
		b.ReportMetric(float64(memory>>20), "MB")
	}
}

func lengthen(path string, user table.UserID) error {
	db, err := store.Open(path, psychic.Ruleset())
	if err != nil {
		return err
	}
	roll := table.Input{User: user, Action: table.Roll{Dice: dice.Expr{Groups: []dice.Group{{Count: dice.MaxDice, Sides: 6}}}}}
	const batch = 90 // leaves room for the setup and the ending
	for n := 0; err == nil && n+batch < table.MaxActions; n += batch {
		err = db.Update(func(tx *store.Tx) error {
			g, err := tx.Game(1)
			for i := 0; err == nil && i < batch; i++ {
				_, err = tx.Apply(g, roll, time.Now())
			}
			return err
		})
	}
	return errors.Join(err, db.Close())
}
