package script

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

// fixture is a room in which the test writes the bot's messages.
type fixture struct {
	*Room
	t *testing.T
}

func newFixture(t *testing.T) fixture {
	t.Parallel()
	discord, err := standin.Start(standin.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(discord.Close)
	return fixture{New(discord, Remote{discord, time.Millisecond}), t}
}

// send posts to a channel, or edits "channel/messages/id", and returns the latter.
func (s fixture) send(to, content string, controls ...string) string {
	s.t.Helper()
	method, path := http.MethodPost, to+"/messages"
	if strings.Contains(to, "/") {
		method, path = http.MethodPatch, to
	}
	rows := kit.Each(controls, func(c string) string { return `{"type":1,"components":[` + c + `]}` })
	body := fmt.Sprintf(`{"content":%q,"components":[%s],"allowed_mentions":{"parse":[],"users":[%q]}}`,
		content, strings.Join(rows, ","), s.UserID("bob"))
	req, err := http.NewRequestWithContext(s.t.Context(), method, s.discord.URL()+"/api/v10/channels/"+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	req.Header = http.Header{
		"Authorization": {"Bot " + s.discord.Token()}, "Content-Type": {"application/json"}, "User-Agent": {"DiscordBot (test, 1)"},
	}
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		s.t.Fatal(err)
	}
	defer res.Body.Close()
	var sent struct{ ID string }
	if err := json.NewDecoder(res.Body).Decode(&sent); err != nil || res.StatusCode != http.StatusOK {
		s.t.Fatalf("%s: %v %v", res.Status, err, s.discord.Violations())
	}
	return path + "/" + sent.ID
}

func (s fixture) catchup() string {
	s.t.Helper()
	out, err := s.Catchup(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	return out
}

func button(label, id string) string {
	return fmt.Sprintf(`{"type":2,"style":2,"label":%q,"custom_id":%q}`, label, id)
}

func menu(placeholder string, labels ...string) string {
	options := kit.Each(labels, func(l string) string { return fmt.Sprintf(`{"label":%q,"value":%[1]q}`, l) })
	return fmt.Sprintf(`{"type":3,"placeholder":%q,"custom_id":%[1]q,"options":[%s]}`, placeholder, strings.Join(options, ","))
}

func TestPrintingIgnoresTheOrderOfArrival(t *testing.T) {
	s := newFixture(t)
	alice, bob := s.UserID("alice"), s.UserID("bob")
	s.send(s.send(s.discord.DM(bob), "first form"), "last form", menu("cast…", "Smite", "Vortex"))
	s.send(s.discord.DM(alice), "**Force** \\*\\*x\\*\\* \\<@1\\>\n\n<t:86400:R>")
	post := s.send(s.ChannelID("table-1"), "<@"+alice+"> against <@"+bob+">", button("Pass", "p"))
	want := `#table-1    @alice against @bob
            (pings bob)
            1 [Pass]
DM alice    **Force** **x** <@1>
            1970-01-02 00:00 UTC
DM bob      last form
            cast… ▾  2 [Smite]  3 [Vortex]
#table-1    (controls removed) @alice against @bob
`
	got := s.catchup()
	s.send(post, "<@"+alice+"> against <@"+bob+">")
	if diff := cmp.Diff(want, got+s.catchup()); diff != "" {
		t.Error(diff)
	}
	for line, want := range map[string]string{"alice 2": "sees no control", "alice 1": "no longer", "alice [Smite]": "sees no [Smite]"} {
		if _, err := s.Run(t.Context(), line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestLabelsFindTheNewestAndClosestControl(t *testing.T) {
	s := newFixture(t)
	s.send(s.ChannelID("table-1"), "old", button("Pass", "old"), button("Ready", "ready"))
	s.catchup()
	s.send(s.discord.DM(s.UserID("bob")), "panel", menu("cast…", "Smite again", "Smite", "Vortex"),
		button("Nullify (5+, 33%)", "nullify"), button("Pass", "panel"))
	s.send(s.ChannelID("table-1"), "new", button("Pass", "new"))
	s.catchup()
	for _, c := range []struct{ place, label, want string }{
		{"", "pass", "panel"}, {placeChannel, "Pass", "new"}, {"", "Ready", "ready"}, {placeDM, "Ready", ""},
		{"", "smite", "cast… Smite"}, {"", "tex", "cast… Vortex"}, {"", "Nullify (5+, 33%)", "nullify"},
		{"", "Smite, vor", "cast… Smite cast… Vortex"}, {"", "Smite, Pass", ""},
	} {
		keys := kit.Each(s.find(s.person("bob"), c.place, c.label), control.key)
		if got := strings.Join(strings.Fields(strings.Join(keys, " ")), " "); got != c.want {
			t.Errorf("%s [%s]: got %q, want %q", c.place, c.label, got, c.want)
		}
	}
}

func TestAutoplayerPlaysRatherThanPasses(t *testing.T) {
	s := newFixture(t)
	expect := func(name, want string) {
		t.Helper()
		s.catchup()
		if got, _ := s.Next(name, rand.New(rand.NewPCG(1, 0))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	s.send(s.ChannelID("table-1"), "<@"+s.UserID("bob")+"> to move", button("My hand", "hand"), button("Pass", "pass"))
	expect("alice", "")
	expect("bob", "bob [My hand]")
	panel := s.send(s.discord.DM(s.UserID("bob")), "panel", menu("cast…", "Smite"), button("Pass", "pass"), button("More…", "more"))
	expect("bob", "bob [Smite]")
	s.send(panel, "panel", menu("mark a casualty…", "Gobzag"), button("Pass", "pass"), button("More…", "more"))
	expect("bob", "bob [Pass]")
}
