package web

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

const enter = "\r"

// deal goes from an empty table to the first warp cards.
func (b tab) deal(alicesPsyker string) {
	b.t.Helper()
	b.tap(".hint button", "/game new")
	b.tap("#alice form button", "Send")
	b.sees("#channel .ephemeral", "only you, alice")
	b.posted("alice against bob")
	b.write("alice", "/psyker add name:"+alicesPsyker+" type:librarian mastery:3", enter)
	b.posted(alicesPsyker)
	b.write("bob", "/psyker add name:Gobzag type:weirdboy mastery:2", enter)
	b.posted("Gobzag")
	b.choose("#tapper", "Tap as alice") // the second tap is for the side still asked
	for _, then := range []string{"Waiting for bob", "Powers are dealt"} {
		b.tap("#channel article:not(.ephemeral) button", "Ready")
		b.posted(then)
	}
	b.tap("#alice button", "Keep")
	b.posted("alice has decided")
	b.tap("#bob summary", "Exchange")
	b.tap("#bob label:nth-of-type(1)", "Gobzag")
	b.tap("#bob label:nth-of-type(2)", "Gobzag")
	b.await(`document.querySelectorAll("#bob details input:checked").length === 2`)
	b.tap("#bob details button", "Done")
	b.tap("#channel button", "Start phase: alice")
	b.posted("Turn 1")
}

func (b tab) cast() {
	b.t.Helper()
	b.tap("#alice summary", "Target first")
	b.tap("#alice details[open] button:first-of-type", "")
	b.sees("#alice article", "Which power at")
	b.tap("#alice button", "The Salamander…")
	b.tap("#alice button", "1 Force, stays in play")
	b.posted("casts")
	b.sees("#alice article", "Waiting for bob")
	b.await(`document.querySelectorAll("#alice article").length === 1`)
}

func TestPhaseInBrowser(t *testing.T) {
	t.Parallel()
	const hostile = "<img src=x onerror=alert(1)>"
	b := openTab(t)
	b.deal(hostile)
	b.cast()
	b.sees("#bob article img", "")
	b.await(`[...document.querySelectorAll("article img")].every(p => p.src.includes("/files/") && p.alt && p.naturalWidth)`)
	b.tap("#channel button", "My hand")
	b.sees("#channel .ephemeral.bob button", "Let it through")
	b.tap("#bob button", "Let it through")
	b.tap("#bob button", "Pass")
	b.posted("bob passes")
	b.choose("#tapper", "Tap as bob")
	b.tap("#channel button", "My hand")
	b.await(`document.querySelector("#channel article:last-child").matches(".bob")`)
	b.tap("#alice button", "Pass")
	b.posted("The phase is over")

	b.sees("#channel article", hostile)

	const boxes = `["#alice", "#channel", "#bob"].map(id => document.querySelector(id).getBoundingClientRect())`
	b.await(`(([a, c, b]) => a.right <= c.left && c.right <= b.left)(` + boxes + `)`)
	b.phone()
	b.await(`[...document.querySelectorAll("html, .log")].every(e => e.scrollWidth <= e.clientWidth)`)
}

func TestPageInBrowser(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	b.checkMarkdown()

	b.write("alice", "/game new opponent", ":")
	b.tap("#alice [role=option]", "bob")
	b.tap("#alice form button", "Send")
	b.posted("alice against bob")
	b.write("alice", "/psyker a", "d")
	b.tap("#alice [role=option]", "/psyker add")
	b.tap("#alice [role=option]", "type:")
	b.tap("#alice [role=option]", "Librarian")
	b.await(`/^.psyker add type:.*librarian.* $/i.test(document.querySelector("#alice [type=text]").value)`)
	b.do(chromedp.KeyEvent("name:Tigurius mastery:3" + enter))
	b.sees("#channel article", "Tigurius (3), Librarian")

	b.write("alice", "/deck edit card:Quickening", enter)
	b.holds(`document.querySelector("dialog input").value = "Haste"`)
	b.tap("dialog button", "Submit")
	b.sees("#channel article", "Haste")

	path := filepath.Join(t.TempDir(), "cards.csv")
	if err := os.WriteFile(path, []byte("not a deck\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	b.write("alice", "/deck import file:"+path, enter)
	b.sees("#alice .error", "A path is not read")
	b.write("alice", "/deck import file", ":")
	b.tap("#alice [role=option]", "Choose a file")
	b.do(chromedp.SetUploadFiles("#alice [type=file]", []string{path}))
	b.await(`document.querySelector("#alice [type=text]").value.includes("cards.csv")`)
	b.tap("#alice form button", "Send")
	b.sees("#channel .ephemeral", "column")

	b.write("bob", "/game new opponent:alice", enter)
	b.tap("#channel button", "new thread")
	b.await(`document.querySelector("#chooser:not([hidden])")?.selectedIndex === 1`)
	b.sees("#channel article", "bob against alice")

	b.holds(`document.querySelector("#bob .language").focus()`)
	b.do(chromedp.KeyEvent("F"))
	b.settle()
	if bob, _ := b.table.Discord.User(b.table.UserID("bob")); bob.Locale != "fr" {
		t.Errorf("bob's locale is %q after the switch", bob.Locale)
	}
}

func (b tab) checkMarkdown() {
	for text, want := range map[string]string{
		"**a \\*\\* b** `*c*`": "<p><strong>a ** b</strong> <code>*c*</code></p>",
		"> - a\n> - *b*\nc":    "<blockquote><ul><li>a</li><li><em>b</em></li></ul></blockquote><p>c</p>",
		"-# <@1> \\<@1>":       `<p class="small"><span class="mention">@al</span> &lt;@1&gt;</p>`,
		"\\- a_b_c <b>":        "<p>- a_b_c &lt;b&gt;</p>",
		"<t:0:R>":              " years ago</time>",
	} {
		if !b.holds(fmt.Sprintf(`import("/page/markdown.js").then(m =>
			m.markdown(%q, new Map([["1", "al"]])).map(e => e.outerHTML).join("").includes(%q))`, text, want)) {
			b.t.Errorf("%q is not drawn as %s", text, want)
		}
	}
}
