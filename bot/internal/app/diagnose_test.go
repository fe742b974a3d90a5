package app_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/store"
)

func TestDiagnoseAcceptsARunningBot(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	d := app.Diagnose(t.Context(), table.App())
	must(t, errors.Join(d.Token, d.Portal, d.Database))
	if !d.Running || !strings.Contains(d.Invite, table.Discord.AppID()) || !strings.HasSuffix(d.Invite, fmt.Sprint("=", uint64(standin.Invited))) {
		t.Errorf("got %+v", d)
	}
}

func TestDiagnoseNamesEachProblem(t *testing.T) {
	t.Parallel()
	discord, err := standin.Start(standin.Options{InteractionsEndpoint: "https://example.invalid/hook"})
	must(t, err)
	defer discord.Close()
	o := app.Options{Token: discord.Token(), API: discord.URL(), DB: filepath.Join(t.TempDir(), "a.db"), Local: true}
	db, err := store.Open(o.DB)
	must(t, err)
	must(t, errors.Join(db.Claim("1"), db.Close()))
	want := func(problem error, text string) {
		t.Helper()
		if !strings.Contains(fmt.Sprint(problem), text) {
			t.Errorf("got %v, want %q", problem, text)
		}
	}

	d := app.Diagnose(t.Context(), o)
	must(t, d.Token)
	want(d.Portal, "Interactions Endpoint URL")
	want(d.Database, "another Discord application")

	o.Token, o.DB = "wrong", filepath.Join(o.DB, "a.db")
	d = app.Diagnose(t.Context(), o)
	want(d.Token, "Reset Token")
	want(d.Database, "cannot write the database")

	o.API = "http://127.0.0.1:0"
	want(app.Diagnose(t.Context(), o).Token, "cannot reach Discord")
}
