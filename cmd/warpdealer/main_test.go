package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// token has the shape of a real one.
var token = strings.Repeat("a", 24) + ".bbbbbb." + strings.Repeat("c", 27)

type result struct {
	code           int
	stdout, stderr string
}

func invoke(t *testing.T, env map[string]string, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	p := process{stdin: strings.NewReader(stdin), stdout: &stdout, stderr: &stderr, getenv: func(name string) string {
		if name == "WARPDEALER_DISCORD_API" {
			return "http://127.0.0.1:0" // no test may reach Discord
		}
		return env[name]
	}, dotenv: filepath.Join(t.TempDir(), ".env")}
	code := p.execute(t.Context(), args)
	return result{code, stdout.String(), stderr.String()}
}

func (r result) expect(t *testing.T, code int, texts ...string) {
	t.Helper()
	all := r.stdout + r.stderr
	if r.code != code || strings.Contains(all, token) {
		t.Errorf("want exit code %d and no token; got %d:\n%s", code, r.code, all)
	}
	for _, text := range texts {
		if !strings.Contains(all, text) {
			t.Errorf("no %q in:\n%s", text, all)
		}
	}
}

func TestCommandLine(t *testing.T) {
	t.Parallel()
	env := map[string]string{"DISCORD_TOKEN": token}
	invoke(t, env, "").expect(t, 0, "run", "play", "demo", "version")
	invoke(t, env, "", "help", "play").expect(t, 0, "--seed")
	invoke(t, env, "", "run", "--token", token, "--help").expect(t, 0, "DISCORD_TOKEN_FILE", "--discord-api")
	invoke(t, env, "", "version").expect(t, 0, "warpdealer ", "go1.")
	invoke(t, env, "", "deal").expect(t, exitUsage, "deal", "--help")
	invoke(t, env, "", "run", token).expect(t, exitUsage, "unexpected argument")
	invoke(t, env, "", "demo", "--seed", "x").expect(t, exitUsage, "--seed")
	invoke(t, env, "", "run", "--log-level", "loud").expect(t, exitFailed, "WARPDEALER_LOG_LEVEL")
	invoke(t, nil, "", "run").expect(t, exitFailed, "no Discord token", "developers/applications", "warpdealer play")
}

func TestDemoPlaysFourPhasesAndRepeatsWithASeed(t *testing.T) {
	t.Parallel()
	unused := filepath.Join(t.TempDir(), "unused.db")
	env := map[string]string{"DISCORD_TOKEN": token, "WARPDEALER_DB": unused}
	first := invoke(t, env, "", "demo", "--seed", "1")
	first.expect(t, 0, "Tigurius", "Gobzag", "> bob [Agree]")
	if n := len(regexp.MustCompile(`(?m)^> .*\[Start phase`).FindAllString(first.stdout, -1)); n != 4 || first.stderr != "" {
		t.Errorf("%d phases, and the log:\n%s", n, first.stderr)
	}
	if second := invoke(t, env, "", "demo", "--seed", "1"); second != first {
		t.Errorf("the same seed gave another game:\n%s", second.stdout)
	}
	if _, err := os.Stat(unused); err == nil {
		t.Error("the demo used WARPDEALER_DB")
	}
}

func TestScriptGoesOnPastBadLinesAndFails(t *testing.T) {
	t.Parallel()
	invoke(t, nil, "# a comment\r\nalice [Ready]\r\nalice /nope\r\nhelp\r\nquit\r\nbad line\r\n", "play").
		expect(t, exitFailed, "> alice [Ready]\nerror: alice sees no [Ready]", "/game new", "2 lines", "line 2")
}

func TestGameGoesOnInALaterRun(t *testing.T) {
	t.Parallel()
	db := filepath.Join(t.TempDir(), "kept.db")
	invoke(t, nil, `alice /game new opponent:bob
alice /psyker add name:Tigurius type:librarian mastery:3
bob /psyker add name:Gobzag type:weirdboy mastery:2
alice [Ready]`, "play", "--db", db).expect(t, 0)
	invoke(t, nil, "bob /game status\nbob [Ready]\n", "play", "--db", db).expect(t, 0, "Tigurius", "DM alice", "[Keep]")
}
