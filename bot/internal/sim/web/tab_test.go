package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

// tab is a fresh table, open in headless Chromium.
type tab struct {
	t     *testing.T
	ctx   context.Context
	table *transcript.Table
}

func openTab(t *testing.T) tab {
	t.Helper()
	return openTabWith(t, "en-GB", local.Options{})
}

// openTabWith opens a table in a browser that reads a language.
func openTabWith(t *testing.T, language string, o local.Options) tab {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH, so the page is not tried in a browser")
	}
	site, table := serveWith(t, o)
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.Flag("accept-lang", language),
		chromedp.ExecPath(path), chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	for _, name := range []string{
		"disable-background-networking", "disable-component-update", "disable-sync", "disable-quic", "no-first-run",
	} {
		options = append(options, chromedp.Flag(name, true))
	}
	ctx, stop := chromedp.NewExecAllocator(t.Context(), options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	b := tab{t, ctx, table}
	b.do(chromedp.EmulateViewport(1360, 860), chromedp.Navigate(site.URL()))
	b.loaded()
	return b
}

// loaded waits for a new page, and stops its clock until b.wait.
func (b tab) loaded() {
	b.t.Helper()
	b.settle()
	b.holds(`(window.clock = performance.now(), performance.now = () => window.clock)`)
}

func (b tab) wait(milliseconds int) {
	b.t.Helper()
	b.holds(fmt.Sprintf("window.clock = Math.ceil(window.clock) + %d", milliseconds))
}

func (b tab) phone() {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(390, 780))
}

// choose picks the option of a select that holds a text.
func (b tab) choose(selector, text string) {
	b.t.Helper()
	b.holds(fmt.Sprintf(`(o => (o.selected = true, o.parentNode.dispatchEvent(new Event("change"))))(%s)`, last(selector+" option", text)))
}

// inView waits until the top of an element is on the screen, with nothing over it.
func (b tab) inView(selector, text string) {
	b.t.Helper()
	b.await(`(e => {
		const box = e?.getBoundingClientRect();
		return box && e.contains(document.elementFromPoint(box.left + box.width / 2, box.top + 8));
	})(` + last(selector, text) + `)`)
}

// dealer calls the stand-in's route for the channel's messages as the bot would, and
// gives the message's id.
func (b tab) dealer(method, id, body string) string {
	b.t.Helper()
	url := strings.TrimSuffix(b.table.Discord.URL()+"/api/v10/channels/"+b.table.Home().ID+"/messages/"+id, "/")
	r, err := http.NewRequestWithContext(b.t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		b.t.Fatal(err)
	}
	r.Header.Set("Authorization", "Bot "+b.table.Discord.Token())
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("User-Agent", "DiscordBot (test, 1)")
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(r)
	if err != nil {
		b.t.Fatal(err)
	}
	defer response.Body.Close()
	var m struct{ ID string }
	if err := json.NewDecoder(response.Body).Decode(&m); err != nil || m.ID == "" {
		b.t.Fatalf("%s %s: %s %v", method, body, response.Status, err)
	}
	b.settle()
	return m.ID
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) holds(script string) bool {
	b.t.Helper()
	ok, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Promise.resolve("+script+").then(Boolean)", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return ok
}

// await polls from outside the page, whose policy forbids evaluating strings.
func (b tab) await(script string) {
	b.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !b.holds(script); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			text, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`[...document.querySelectorAll("article:last-child, form")].map(e => e.innerText).join("\n")`))
			b.t.Fatalf("never true: %s\nthe page says:\n%s", script, text)
		}
	}
}

// settle waits until the page shows all that the bot has queued. A handler may
// queue more after its first response, so a step that needs its post calls posted.
func (b tab) settle() {
	b.t.Helper()
	b.await(`document.body.dataset.pending === "0"`)
	if _, err := b.table.Catchup(b.t.Context()); err != nil {
		b.t.Fatal(err)
	}
	b.await(fmt.Sprintf("document.body.dataset.cursor >= %d", b.table.Discord.Cursor()))
}

// last is a script for the last element that matches and holds a text.
func last(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].findLast(e => e.textContent.includes(%q))", selector, text)
}

func (b tab) sees(selector, text string) {
	b.t.Helper()
	b.await(last(selector, text))
}

// posted waits for a public post, and for the panels that go with it.
func (b tab) posted(text string) {
	b.t.Helper()
	b.sees("#channel article:not(.ephemeral)", text)
	b.settle()
}

func (b tab) tap(selector, text string) {
	b.t.Helper()
	b.sees(selector, text)
	b.holds("(window.clock += 401, " + last(selector, text) + ".click())")
	b.settle()
}

// write puts a text in a player's box, and presses keys after it.
func (b tab) write(who, text, keys string) {
	b.t.Helper()
	b.holds(fmt.Sprintf(`Object.assign(document.querySelector("#%s [type=text]"), {value: %q}).focus()`, who, text))
	b.do(chromedp.KeyEvent(keys))
	b.settle()
}

func (b tab) shoot(path string, take chromedp.Action[[]byte]) {
	b.t.Helper()
	b.await("[...document.images].every(picture => picture.complete)")
	picture, err := chromedp.Run(b.ctx, take)
	if err == nil {
		err = os.WriteFile(path, picture, 0o644)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
