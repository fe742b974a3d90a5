package bot_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/cards"
	"warpdealer/engine/hulk"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// The samples stand for what hosts have stored, so they are never made again.
const (
	format1 = "testdata/format1/"
	format2 = "testdata/format2/"
)

func TestARecordOfFormat1Verifies(t *testing.T) {
	t.Parallel()
	record, err := os.ReadFile(format1 + "record.json")
	check(t, err)
	if report, err := bot.Verify(record); err != nil || !strings.Contains(report, "was replayed") || !strings.Contains(report, "Turn 1, alice.") {
		t.Errorf("%v\n%s", err, report)
	}
}

func TestAReleasedD66KeepsIts66Sides(t *testing.T) {
	t.Parallel()
	record, err := os.ReadFile(format1 + "d66.json")
	check(t, err)
	if report, err := bot.Verify(record); err != nil || !strings.Contains(report, "was replayed") || !strings.Contains(report, "2D66+1: 62 + 57 + 1 = 120") {
		t.Errorf("%v\n%s", err, report)
	}
}

func TestADatabaseOfFormat1OpensWhole(t *testing.T) {
	t.Parallel()
	c := openSample(t, format1)
	c.expect("alice /card name:smite", "Club wording")
	c.expect("alice /roster list", "**Ultra**: Tigurius (3)")
	c.expect("alice /seal list", "Hold the bridge")
	c.expect("alice /trader robots", "Turn 1: 12 o'clock")
	c.expect("gina #league /league standings", "9 VP")
	c.expect("frank #hulk /hand", "Blip 3")
	c.expect("dave #open /hand", "Force, Psychic Duel, Energy Drain")
	c.expect("dave [Let it through]", "Hypnotic Gaze")
	c.expect("dave /game end result:concede", "game-2.json")
	c.expect("alice /game record game:1", "game-1.json")
	record, err := os.ReadFile(format1 + "record.json")
	check(t, err)
	if !bytes.Equal(lastFile(t, c.Table, "alice", ".json"), record) {
		t.Error("the finished game's record has changed")
	}
	c.Do("alice /game record game:2")
	if report, err := bot.Verify(lastFile(t, c.Table, "alice", ".json")); err != nil || !strings.Contains(report, "was replayed") {
		t.Errorf("the game that was carried on: %v\n%s", err, report)
	}

	c.Do("mod #league /league round")
	league, _ := c.Discord.Channel(c.ChannelID("league"))
	thread := slices.MaxFunc(c.Discord.Threads(league.GuildID), func(a, b standin.Channel) int { return strings.Compare(a.ID, b.ID) })
	check(t, c.Stop())
	db, err := store.Open(c.App().DB, psychic.Ruleset(), hulk.Ruleset())
	check(t, err)
	defer func() { check(t, db.Close()) }()
	check(t, db.View(func(tx *store.Tx) error {
		g, err := tx.GameIn(thread.ID)
		check(t, err)
		record, err := tx.Record(g)
		if !bytes.Contains(record, []byte(`"rules_version":1`)) {
			t.Errorf("the league's next game left the league's rules:\n%s", record)
		}
		return err
	}))
}

func TestAnOpenGameOfFormat1GoesOnUnderItsOwnRules(t *testing.T) {
	t.Parallel()
	db, err := store.Open(unpacked(t, format1+"warpdealer.db.gz"), psychic.Ruleset(), hulk.Ruleset())
	check(t, err)
	defer func() { check(t, db.Close()) }()
	check(t, db.Update(func(tx *store.Tx) error {
		g, err := tx.Game(2)
		check(t, err)
		do := func(side table.Side, a table.Action) {
			t.Helper()
			_, err := tx.Apply(g, table.Input{Side: side, User: g.Table.View().Players[side][0].ID, Action: a}, time.Time{})
			check(t, err)
		}
		do(table.Second, psychic.DiscardWarp{From: table.Second, Count: psychic.Public(g.Table).Hands[table.Second]})
		if !psychic.Public(g.Table).Asked[table.Second] || psychic.Public(g.Table).Stage != psychic.StageAnswer {
			t.Error("the released rules ask a defender whose hand is empty")
		}
		do(table.Second, psychic.SkipTargets{On: true})
		do(table.Second, psychic.LetAllThrough{On: true})
		do(table.Second, psychic.StopCast{})
		do(table.Second, table.Concede{})
		record, err := tx.Record(g)
		check(t, err)
		if report, err := table.Verify(record, psychic.Ruleset()); err != nil || !report.Replayed || !bytes.Contains(record, []byte(`"rules_version":1`)) {
			t.Errorf("replayed %t, error %v", report.Replayed, err)
		}
		return nil
	}))
}

func TestACardSetOfFormat1KeepsItsDigest(t *testing.T) {
	t.Parallel()
	record, err := os.ReadFile(format1 + "record.json")
	check(t, err)
	log, err := table.NewCodec(psychic.Ruleset()).ReadRecord(record)
	check(t, err)
	var first struct{ Cards json.RawMessage }
	check(t, json.Unmarshal(log[0].Action.(table.Opening).Game, &first))
	var set cards.Set
	check(t, json.Unmarshal(first.Cards, &set))
	if want := fmt.Sprintf("%x", sha256.Sum256(first.Cards)); set.Digest() != want {
		t.Errorf("the digest is %s, want %s", set.Digest(), want)
	}
}

func TestRecordsOfEdition2Verify(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"game-1.json": "Leadership test, 7 or under: 5+3 = 8", "game-3.json": "needs 2+ and rolls 1: miss. 5 shots left"} {
		record, err := os.ReadFile(format2 + name)
		check(t, err)
		if report, replayed, err := bot.CheckRecord(record); err != nil || !replayed || !strings.Contains(report, want) {
			t.Errorf("%s: replayed %t, error %v\n%s", name, replayed, err, report)
		}
	}
}

func TestADatabaseOfFormat2OpensWhole(t *testing.T) {
	t.Parallel()
	c := openSample(t, format2)
	c.expect("mod /card name:smite", "hits D3; Strength 4/5; save −2")
	c.expect("mod /card name:smite", "cards.jpeg")
	c.expect("mod /card name:Bone Amulet", "roll: 5+, once a game")
	c.expect("mod /roster list", "**Ultra**: Tigurius (1)")
	c.expect("alice /seal list", "2D6: 5 + 5 = 10")
	c.expect("alice /hulk missions", "reinforcements of 3, 3 then 1")
	c.expect("gina #league /league status", "gina claims: gina wins, 9 to 4")
	c.expect("frank #hulk /hand", "Blip 2: 3 Genestealers")
	c.expect("erin #hulk /hand", "Command points: **6** left of 6")
	c.expect("erin [Bolter]", "Storm bolter at Genestealer needs 6")
	c.expect("erin /game end result:concede", "game-4.json")
	c.expect("carol #open /hand", "Warp cards: Force, Nullify.")
	c.expect("carol /cast power:Glass Needle target:Zogwort", "casts **Glass Needle**")
	c.expect("carol /game end result:concede", "game-2.json")
	for player, game := range map[string]int{"bob": 1, "carol": 2, "frank": 3, "erin": 4} {
		c.Do(fmt.Sprintf("%s #table-1 /game record game:%d", player, game))
		record := lastFile(t, c.Table, player, ".json")
		if _, replayed, err := bot.CheckRecord(record); err != nil || !replayed {
			t.Errorf("game %d: replayed %t, error %v", game, replayed, err)
		}
		if game%2 == 0 {
			continue // open in the sample
		}
		kept, err := os.ReadFile(fmt.Sprintf("%sgame-%d.json", format2, game))
		check(t, err)
		if !bytes.Equal(record, kept) {
			t.Errorf("the record of game %d has changed", game)
		}
	}
}

func TestEachReleasedDeckFileReads(t *testing.T) {
	t.Parallel()
	for folder, want := range map[string][]string{
		format1: {"Force unknown → 1–2", `range unknown → 12"`, "“Club wording”"},
		format2: {"hits not given → D3", "Strength not given → 4/5", "save not given → −2", "Bone Amulet", "roll: 5+, once a game"},
	} {
		file, err := os.ReadFile(folder + "deck.csv")
		check(t, err)
		_, changes, err := bot.CheckDeck(bytes.NewReader(file))
		check(t, err)
		for _, change := range want {
			if !strings.Contains(strings.Join(changes, "\n"), change) {
				t.Errorf("%s: no %q in %q", folder, change, changes)
			}
		}
	}
}

// openSample starts the bot on a copy of a folder's database.
func openSample(t *testing.T, folder string) night {
	t.Helper()
	table := transcript.Open(t, local.Options{DB: unpacked(t, folder+"warpdealer.db.gz")})
	// The stand-in numbers people and channels as they come, as it did for the sample.
	for _, name := range []string{"carol", "dave", "erin", "frank", "gina", "hugo"} {
		table.UserID(name)
	}
	for _, name := range []string{"open", "hulk", "league"} {
		table.ChannelID(name)
	}
	return night{table, t}
}

// unpacked is the path of a temporary copy of a gzipped file's content.
func unpacked(t *testing.T, path string) string {
	t.Helper()
	packed, err := os.ReadFile(path)
	check(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	check(t, err)
	data, err := io.ReadAll(reader)
	check(t, err)
	path = filepath.Join(t.TempDir(), "sample.db")
	check(t, os.WriteFile(path, data, 0o600))
	return path
}
