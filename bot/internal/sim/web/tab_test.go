package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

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
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH, so the page is not tried in a browser")
	}
	site, table := serve(t)
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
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
	b.settle()
	return b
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
	b.holds(last(selector, text) + ".click()")
	b.settle()
}

// write puts a text in a player's box, and presses keys after it.
func (b tab) write(who, text, keys string) {
	b.t.Helper()
	b.holds(fmt.Sprintf(`Object.assign(document.querySelector("#%s [type=text]"), {value: %q}).focus()`, who, text))
	b.do(chromedp.KeyEvent(keys))
	b.settle()
}

func (b tab) shoot(path string) {
	b.t.Helper()
	b.await("[...document.images].every(picture => picture.complete)")
	picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
	if err == nil {
		err = os.WriteFile(path, picture, 0o644)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
