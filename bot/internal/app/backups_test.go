package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func dealt(t *testing.T) *transcript.Table {
	t.Helper()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /game new opponent:bob",
		"alice /psyker add name:Tigurius type:librarian mastery:3", "bob /psyker add name:Gobzag type:weirdboy mastery:2",
		"alice [Ready]", "bob [Ready]", "alice [Keep]", "bob [Keep]", "restart")
	must(t, table.Stop())
	return table
}

func TestARunningBotSnapshotsAndAnswersBackup(t *testing.T) {
	t.Parallel()
	o := dealt(t).App()
	if _, err := os.Stat(o.DB + ".snapshots"); err == nil {
		t.Fatal("a local table made snapshots unasked")
	}
	o.Backups, o.Copies = true, t.TempDir()
	running, err := app.Start(t.Context(), o)
	must(t, err)
	defer func() { must(t, running.Close()) }()
	backup := filepath.Join(t.TempDir(), "copy.db")
	must(t, store.Backup(t.Context(), o.DB, backup))
	if _, err := store.Restore(t.Context(), o.DB, backup, o.Now()); !errors.Is(err, store.ErrInUse) {
		t.Errorf("restore under a running bot: %v", err)
	}
	awaitSnapshot(t, o.DB, "2026-01-01")
	for deadline := time.Now().Add(20 * time.Second); len(store.Snapshots(o.DB, o.Copies)) == 0; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the snapshot was not copied")
		}
	}
}

func awaitSnapshot(t *testing.T, db, day string) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		if _, err := os.Stat(filepath.Join(db+".snapshots", day+".db")); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func TestEachNewDayGetsASnapshotEvenOfEndedGames(t *testing.T) {
	t.Parallel()
	table := dealt(t)
	table.Do("restart", "alice /game end", "bob [Agree]")
	must(t, table.Stop())
	s, err := store.Open(table.App().DB)
	must(t, err)
	defer func() { must(t, s.Close()) }()
	day := 0
	defer app.StartFastBackups(s, func() time.Time {
		day = min(day+1, 3)
		return time.Date(2026, time.March, day, 0, 0, 0, 0, time.UTC)
	})()
	awaitSnapshot(t, table.App().DB, "2026-03-03")
}

func TestARestoredGameIsResealedAndRollsOtherDice(t *testing.T) {
	t.Parallel()
	table := dealt(t)
	db, backup := table.App().DB, filepath.Join(t.TempDir(), "copy.db")
	must(t, store.Backup(t.Context(), db, backup))
	roll := func() string {
		out := table.Do("alice /roll dice:12d6")
		dice := regexp.MustCompile(`[1-6]( \+ [1-6]){11}`).FindString(out)
		if dice == "" {
			t.Fatalf("no dice in:\n%s", out)
		}
		return dice
	}
	restart := func(change func() error) string {
		must(t, table.Stop())
		must(t, change())
		return table.Do("restart")
	}
	table.Do("restart")
	lost := roll()

	restart(func() error {
		data, err := os.ReadFile(backup)
		return errors.Join(err, os.WriteFile(db, data, 0o600))
	})
	if again := roll(); again != lost {
		t.Fatalf("a plain copy should repeat %s, and rolled %s", lost, again)
	}

	notice := restart(func() error {
		_, err := store.Restore(t.Context(), db, backup, time.Now())
		return err
	})
	if !strings.Contains(notice, "restored") || !regexp.MustCompile(`[0-9a-f]{64}`).MatchString(notice) {
		t.Errorf("no notice with a seal in:\n%s", notice)
	}
	if again := roll(); again == lost {
		t.Errorf("the lost dice came again: %s", again)
	}
	if out := table.Do("restart"); strings.Contains(out, "restored") {
		t.Errorf("resealed twice:\n%s", out)
	}
}
