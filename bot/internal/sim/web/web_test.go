package web

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

func serve(t *testing.T) (*Site, *transcript.Table) {
	t.Helper()
	return serveWith(t, local.Options{})
}

func serveWith(t *testing.T, o local.Options) (*Site, *transcript.Table) {
	t.Helper()
	table := transcript.Open(t, o)
	site, err := Listen(table.Table, 0)
	if err != nil {
		t.Fatal(err)
	}
	served := make(chan error)
	go func() { served <- site.Serve(t.Context()) }()
	t.Cleanup(func() {
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	return site, table
}

// call is a request to the site's own port, whatever Host it claims. A body makes it a POST.
type call struct{ path, host, origin, body string }

func (c call) send(t *testing.T, site *Site) (status int, header http.Header, body string) {
	t.Helper()
	method := http.MethodGet
	if c.body != "" {
		method = http.MethodPost
	}
	r, err := http.NewRequestWithContext(t.Context(), method, site.URL()+c.path, strings.NewReader(c.body))
	if err != nil {
		t.Fatal(err)
	}
	r.Host = c.host
	if c.origin != "" {
		r.Header.Set("Origin", c.origin)
	}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(r)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, response.Header, string(data)
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	site, table := serve(t)
	own := site.URL()
	port, loopback := strings.CutPrefix(own, "http://127.0.0.1:")
	if !loopback {
		t.Fatalf("the site is at %s", own)
	}
	alice := `{"player":"` + table.UserID("alice") + `","channel":"` + site.channel.ID + `",`
	help := alice + `"command":"help"}`
	for name, c := range map[string]struct {
		call
		want int
	}{
		"the page":        {call{path: "/"}, 200},
		"localhost":       {call{path: "/view", host: "localhost:" + port}, 200},
		"rebound read":    {call{path: "/view", host: "other.test:" + port}, 403},
		"rebound post":    {call{"/run", "other.test:" + port, "http://other.test:" + port, help}, 403},
		"cross-site read": {call{path: "/view", origin: "http://other.test"}, 403},
		"cross-site post": {call{"/run", "", "http://other.test", help}, 403},
		"another port":    {call{"/run", "", "http://127.0.0.1:1", help}, 403},
		"null origin":     {call{"/run", "", "null", help}, 403},
		"no origin":       {call{"/run", "", "", help}, 403},
		"not JSON":        {call{"/run", "", own, "{"}, 400},
		"a stranger":      {call{"/run", "", own, `{"player":"1","command":"help"}`}, 400},
		"no such message": {call{"/click", "", own, alice + `"message":"1"}`}, 400},
		"no form":         {call{"/submit", "", own, alice + `"control":"x"}`}, 400},
		"a path":          {call{"/run", "", own, alice + `"command":"deck import","args":{"file":"web.go"}}`}, 400},
		"no such file":    {call{path: "/files/1/1"}, 404},
	} {
		status, header, body := c.send(t, site)
		if status != c.want || !strings.Contains(header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: got %d, want %d and a policy: %v %s", name, status, c.want, header, body)
		}
	}
	if changes := table.Discord.Changes(0); len(changes) > 0 {
		t.Errorf("a refused request reached the bot: %v", changes)
	}
	if status, _, body := (call{"/run", "", own, help}).send(t, site); status != http.StatusOK {
		t.Errorf("the page's own command: %d %s", status, body)
	}
}

func TestFilesCannotRunAsPages(t *testing.T) {
	t.Parallel()
	for _, data := range []string{"<html><script></script>", `<svg xmlns="http://www.w3.org/2000/svg"/>`} {
		if isPicture(standin.File{Name: "hand.png", ContentType: "image/png", Data: []byte(data)}) {
			t.Errorf("%s passes for a picture", data)
		}
	}
	site, table := serve(t)
	table.Do("alice /deck export")
	messages := table.Discord.Messages(site.channel.ID, table.UserID("alice"))
	posted := messages[len(messages)-1]
	_, h, body := call{path: messageOf(posted).Files[0].URL}.send(t, site)
	if body != string(posted.Files[0].Data) {
		t.Error("the download is not the posted file")
	}
	for name, want := range map[string]string{
		"Content-Type": "application/octet-stream", "Content-Disposition": "attachment",
		"Content-Security-Policy": "sandbox", "X-Content-Type-Options": "nosniff",
	} {
		if !strings.Contains(h.Get(name), want) {
			t.Errorf("%s is %q, want %q", name, h.Get(name), want)
		}
	}
}

func TestEveryWordIsInBothLanguages(t *testing.T) {
	t.Parallel()
	var words map[string]map[string]string
	if data, err := page.ReadFile("page/words.json"); err != nil || json.Unmarshal(data, &words) != nil {
		t.Fatal("page/words.json cannot be read", err)
	}
	placeholders := func(s string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+\}`).FindAllString(s, -1)))
	}
	english, french := words["en-US"], words["fr"]
	for id := range english {
		if french[id] == "" || !slices.Equal(placeholders(french[id]), placeholders(english[id])) {
			t.Errorf("%s is %q in English, and %q in French", id, english[id], french[id])
		}
	}
	for files, use := range map[string]struct{ prefix, pattern string }{
		"page/*.js":       {"", `(?:say|hint)\("([\w.-]+)"`},
		"page/*.html":     {"", `data-(?:say|label)="(.*?)"`},
		"../standin/*.go": {"refused.", `badInput\("(.*?)"`},
	} {
		names, _ := filepath.Glob(files)
		for _, name := range names {
			source, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range regexp.MustCompile(use.pattern).FindAllStringSubmatch(string(source), -1) {
				if english[use.prefix+m[1]] == "" {
					t.Errorf("%s uses %s, which page/words.json lacks", name, use.prefix+m[1])
				}
			}
		}
	}
}
