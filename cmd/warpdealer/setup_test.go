package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// host is a folder with a .env, and a Discord that knows one token.
type host struct {
	t          *testing.T
	dotenv, db string
	env        map[string]string
}

func newHost(t *testing.T, endpoint string) host {
	t.Helper()
	discord := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+token {
			http.Error(w, `{"code":0,"message":"401: Unauthorized"}`, http.StatusUnauthorized)
			return
		}
		fmt.Fprintf(w, `{"id":"42","name":"Dealer","interactions_endpoint_url":%q}`, endpoint)
	}))
	t.Cleanup(discord.Close)
	dir := t.TempDir()
	return host{t, filepath.Join(dir, ".env"), filepath.Join(dir, "club.db"), map[string]string{"WARPDEALER_DISCORD_API": discord.URL}}
}

func (h host) setup(stdin string, args ...string) result {
	var stdout, stderr strings.Builder
	p := process{stdin: strings.NewReader(stdin), stdout: &stdout, stderr: &stderr, getenv: func(name string) string { return h.env[name] }, dotenv: h.dotenv}
	code := p.execute(h.t.Context(), append([]string{"setup"}, args...))
	return result{code, stdout.String(), stderr.String()}
}

func (h host) saved() string {
	data, _ := os.ReadFile(h.dotenv) // a missing file is empty
	return string(data)
}

func TestSetupSavesAndThenDiagnoses(t *testing.T) {
	t.Parallel()
	h := newHost(t, "")
	h.setup(token+"\r\n").expect(t, 0, "Reset Token", "client_id=42&scope=bot+applications.commands&permissions=309237681152")
	db, _ := filepath.Abs("warpdealer.db")
	first := h.saved()
	if !strings.HasPrefix(first, "DISCORD_TOKEN="+token+"\n") || !strings.Contains(first, db) {
		t.Errorf("saved %q", first)
	}
	if info, err := os.Stat(h.dotenv); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is not private: %v, %v", info, err)
	}
	again := h.setup("")
	again.expect(t, 0, "client_id=42")
	h.setup("", "--token", "wrong").expect(t, exitFailed, "token is wrong")
	h.setup("", "--check", "--db", h.db).expect(t, 0, h.db)
	if strings.Contains(again.stdout, "Paste") || strings.Contains(again.stdout, "Wrote") || h.saved() != first {
		t.Errorf("a later run asked or wrote:\n%s", again.stdout)
	}
}

func TestSetupAsksAgainForATokenThatWasReset(t *testing.T) {
	t.Parallel()
	h := newHost(t, "")
	const old = "DISCORD_TOKEN=old\n"
	if err := os.WriteFile(h.dotenv, []byte(old), 0o600); err != nil {
		t.Fatal(err)
	}
	h.setup("", "--db", h.db).expect(t, exitFailed, "token is wrong")
	h.setup(token, "--db", h.db, "--check").expect(t, exitFailed, "token is wrong")
	if h.saved() != old {
		t.Errorf("saved %q", h.saved())
	}
	h.setup(token, "--db", h.db).expect(t, 0, "client_id=42")
	if saved := h.saved(); !strings.HasPrefix(saved, "DISCORD_TOKEN="+token+"\n") || strings.Contains(saved, old) {
		t.Errorf("saved %q", saved)
	}
}

func TestSetupSavesNothingThatCannotWork(t *testing.T) {
	t.Parallel()
	h := newHost(t, "")
	h.setup("").expect(t, exitFailed, "no token was given")
	h.setup(token, "--check").expect(t, exitFailed, "no Discord token")
	h.setup("wrong", "--db", h.db).expect(t, exitFailed, "token is wrong")
	h.setup(token, "--db", filepath.Join(h.db, token, "a.db")).expect(t, exitFailed, "cannot write the database")
	h.setup(token, "--db", h.db, "--discord-api", "http://127.0.0.1:0").expect(t, exitFailed, "cannot reach Discord")
	if left, _ := os.ReadDir(filepath.Dir(h.db)); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestSetupKeepsATokenFileDespiteAnEndpoint(t *testing.T) {
	t.Parallel()
	h := newHost(t, "https://example.invalid/hook")
	h.env["DISCORD_TOKEN_FILE"] = h.db + ".token"
	if err := os.WriteFile(h.db+".token", []byte(token), 0o600); err != nil {
		t.Fatal(err)
	}
	h.setup("", "--db", h.db).expect(t, exitFailed, "Interactions Endpoint URL", "clear it")
	if saved := h.saved(); strings.Contains(saved, token) || !strings.Contains(saved, "DISCORD_TOKEN_FILE=") {
		t.Errorf("saved %q", saved)
	}
}
