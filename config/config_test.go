package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rs/zerolog"
)

const secret = "s3cret.t0ken"

type env map[string]string

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, flags Flags, e env, dotenv string) (Config, error) {
	t.Helper()
	return Load(flags, func(name string) string { return e[name] }, write(t, dotenv))
}

func TestFlagsBeatEnvironmentBeatsFile(t *testing.T) {
	file := write(t, secret)
	got, err := load(t, Flags{DB: "flag.db"},
		env{"WARPDEALER_DB": "env.db", "WARPDEALER_LOG_LEVEL": "WARN", "DISCORD_TOKEN_FILE": file},
		"WARPDEALER_DB=file.db\nWARPDEALER_LOG_LEVEL=debug\nDISCORD_TOKEN=other\nWARPDEALER_DISCORD_API=http://127.0.0.1:9/\n")
	want := Config{Token: secret, TokenFile: file, DB: "flag.db", LogLevel: zerolog.WarnLevel, API: "http://127.0.0.1:9"}
	if err != nil || got != want {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestDefaultsNeedOnlyAToken(t *testing.T) {
	none, missing := func(string) string { return "" }, filepath.Join(t.TempDir(), ".env")
	if _, err := Load(Flags{}, none, missing); !errors.Is(err, ErrNoToken) {
		t.Errorf("with no token: %v", err)
	}
	got, err := Load(Flags{Token: secret}, none, missing)
	if want := (Config{Token: secret, DB: "warpdealer.db", LogLevel: zerolog.InfoLevel}); err != nil || got != want {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestTokenAsPeoplePasteIt(t *testing.T) {
	check := func(how string, e env, dotenv string) {
		t.Helper()
		if got, err := load(t, Flags{}, e, dotenv); err != nil || got.Token != secret {
			t.Errorf("%s: got %q, %v", how, string(got.Token), err)
		}
	}
	for _, text := range []string{secret, "Bot " + secret, `"Bot ` + secret + `"`, "'" + secret + "'", " " + secret + "\r\n"} {
		check("variable "+text, env{"DISCORD_TOKEN": text}, "")
		check("file "+text, env{"DISCORD_TOKEN_FILE": write(t, "\ufeff"+text)}, "")
		check(".env "+text, nil, "\ufeffDISCORD_TOKEN="+text+"\r\n")
	}
	check("UTF-16", nil, "\xff\xfe"+strings.Join(strings.Split("DISCORD_TOKEN="+secret+"\r\n", ""), "\x00")+"\x00")
}

func TestErrorsNameTheCauseAndNeverTheToken(t *testing.T) {
	for _, c := range []struct {
		env          env
		dotenv, want string
	}{
		{nil, "A=1\nDISCORD_TOKEN=\"" + secret + "\n", "line 2"},
		{nil, "A=1\n\nDISCORD-TOKEN " + secret + "\n", "line 3"},
		{nil, secret, "line 1"},
		{env{"DISCORD_TOKEN": secret + " x"}, "", "holds a space"},
		{env{"DISCORD_TOKEN": "Bot "}, "", "holds no token"},
		{env{"DISCORD_TOKEN": secret, "DISCORD_TOKEN_FILE": "f"}, "", "not both"},
		{env{"DISCORD_TOKEN_FILE": secret}, "", "DISCORD_TOKEN_FILE"},
		{env{"DISCORD_TOKEN_FILE": write(t, "\n")}, "", "holds no token"},
		{env{"WARPDEALER_LOG_LEVEL": secret}, "", "debug, info"},
		{env{"WARPDEALER_DISCORD_API": "127.0.0.1:9"}, "", "scheme and a host"},
		{env{"WARPDEALER_DISCORD_API": "http://127.0.0.1:9/api/v10"}, "", "scheme and a host"},
		{env{"WARPDEALER_DISCORD_API": "http://" + secret + "@127.0.0.1:9"}, "", "scheme and a host"},
	} {
		_, err := load(t, Flags{}, c.env, c.dotenv)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), secret) {
			t.Errorf("%v %q: got %v, want %q", c.env, c.dotenv, err, c.want)
		}
	}
}

func TestConfigPrintsNoToken(t *testing.T) {
	c := Config{Token: secret}
	data, err := json.Marshal(c)
	if text := fmt.Sprintf("%v %+v %#v %s", c, c, c, data); err != nil || strings.Contains(text, secret) {
		t.Errorf("got %s, %v", text, err)
	}
}
