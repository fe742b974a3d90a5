package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

func (h host) privacy(args ...string) result {
	var stdout, stderr strings.Builder
	p := process{stdout: &stdout, stderr: &stderr, getenv: func(name string) string { return h.env[name] }, dotenv: h.dotenv}
	code := p.execute(h.t.Context(), append([]string{"privacy"}, args...))
	return result{code, stdout.String(), stderr.String()}
}

func TestPrivacyPrintsThisHostsPolicy(t *testing.T) {
	t.Parallel()
	h := newHost(t, "")
	if page, err := os.ReadFile("../../docs/privacy.md"); err != nil || h.privacy().stdout != string(page) {
		t.Errorf("with no settings, it does not print docs/privacy.md (%v)", err)
	}
	h.setup(token, "--db", h.db, "--contact", "Ann O'Neil, ann@club.example", "--keep-days", "90").expect(t, 0, "encrypted disk", "for good")
	h.privacy().expect(t, 0, "Ann O'Neil, ann@club.example", "deleted after 90 days")
	h.privacy("--language", "fr", "--keep-days", "1").expect(t, 0, "ann@club.example", "après 1 jour,")
	h.privacy("--keep-days", "0").expect(t, 0, "are kept until")
	h.privacy("--language", "xx").expect(t, exitFailed, "en, fr")
}

func TestBadPrivacySettingsAreRefused(t *testing.T) {
	t.Parallel()
	for name, values := range map[string][]string{
		"WARPDEALER_KEEP_DAYS":   {"-1", "1.5", "30d", "36501", "99999999999999999999"},
		"WARPDEALER_CONTACT":     {"a\nb", "a`b", strings.Repeat("é", 201)},
		"WARPDEALER_PRIVACY_URL": {"club.example", "ftp://club.example", "https://", "https://club.example/a> b"},
	} {
		for _, value := range values {
			h := newHost(t, "")
			h.env[name] = value
			h.privacy().expect(t, exitFailed, name)
			h.setup(token, "--db", h.db).expect(t, exitFailed, name)
		}
	}
}

func TestSetupWarnsOfThePortalsSettings(t *testing.T) {
	t.Parallel()
	const commands, withBot = `{"scopes":["applications.commands"],"permissions":"0"}`, `{"scopes":["applications.commands","bot"],"permissions":"0"}`
	contexts := func(guild string) string {
		return `"integration_types_config":{` + guild + `"1":{"oauth2_install_params":` + commands + `}}`
	}
	for fields, want := range map[string]string{
		`"bot_public":true`:             "turn Public Bot off",
		`"bot_require_code_grant":true`: "Code Grant is on",
		`"install_params":` + commands:  "no bot user",
		contexts(""):                    "Guild Install is off",
		contexts(`"0":{"oauth2_install_params":` + commands + `},`): "no bot user",
		contexts(`"0":{"oauth2_install_params":` + withBot + `},`):  "",
		contexts(`"0":{},`): "",
		`"bot_public":false,"install_params":null,"integration_types_config":null`: "",
	} {
		discord := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"id":"42","name":"Dealer","privacy_policy_url":"https://club.example",%s}`, fields)
		}))
		h := newHost(t, "")
		got := h.setup(token, "--db", h.db, "--discord-api", discord.URL)
		discord.Close()
		got.expect(t, 0, want)
		if strings.Count(got.stdout, "WARNING") != min(len(want), 1) || strings.Contains(got.stdout, "Privacy Policy URL") {
			t.Errorf("%s:\n%s", fields, got.stdout)
		}
	}
}
