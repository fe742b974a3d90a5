package web

import (
	"flag"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"warpdealer/bot/internal/sim/local"
)

var screenshots = flag.String("screenshots", "", "write screenshots into this folder")

// TestScreenshots takes the manual's pictures, and three at a phone's width to look over.
func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("give -screenshots a folder to take them")
	}
	const latestPost = "#channel article:last-child"
	setup := []string{"alice /game new opponent:bob deck:starter", "alice /psyker add name:Tigurius", "bob /psyker add name:Eldrad"}
	b := openTabWith(t, "en-GB", local.Options{Seed: 4})
	shoot := func(file string, picture chromedp.Action[[]byte]) {
		b.shoot(filepath.Join(*screenshots, file), picture)
	}
	step := func(selector, text, file string, lines ...string) {
		b.table.Do(lines...)
		b.sees(selector, text)
		shoot(file, chromedp.Screenshot(selector))
	}
	page := chromedp.FullScreenshot(100)

	b.do(chromedp.EmulateViewport(1360, 1300))
	b.table.Do(setup...)
	b.sees("#channel article", "Eldrad")
	step("#channel article:not(.ephemeral):has(button)", "Eldrad", "first-setup.png")
	step("#alice article", "Your move", "first-move.png",
		"alice channel [Ready]", "bob channel [Ready]", "alice dm [Keep]", "bob dm [Keep]", "alice channel [Start phase: alice]")
	step("#bob article", "Let it through", "first-answer.png", "alice dm [Turning Page]")
	b.do(chromedp.EmulateViewport(1360, 1100))
	b.holds(`document.querySelector("#channel article:last-child").scrollIntoView()`)
	shoot("web.png", page)
	step(latestPost, "Nullify", "first-post.png", "bob [Nullify]")

	b.phone()
	b.tap("#tabs button", "bob")
	shoot("phone.png", page)
	b.tap("#bob .picture", "")
	shoot("picture.png", page)

	b = openTabWith(t, "fr-FR", local.Options{})
	b.phone()
	b.table.Do(append(setup, "alice [Prêt]", "bob [Prêt]")...)
	b.write("alice", "/partie nouvelle adversaire:zoé", enter)
	shoot("phone-fr.png", page)
}
