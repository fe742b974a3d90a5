package web

import (
	"fmt"
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestFrenchOnAPhone(t *testing.T) {
	t.Parallel()
	b := openTabWith(t, "fr-CA", local.Options{})
	b.phone()
	b.await(`fetch("/page/words.json").then(r => r.json()).then(words => Object.entries(words["en-US"]).every(([id, english]) =>
		english === words.fr[id] || english.length < 8 || !document.documentElement.outerHTML.includes(english)))`)
	for line, want := range map[string]string{
		"bonjour":                         "pas une commande",
		"/partie nouvelle adversaire:zoé": "pas de «\u00a0zoé",
		"/psyker ajouter":                 "est obligatoire",
		"/psyker add name:A type:librarian mastery:x":  "prend un nombre",
		"/psyker add name:A type:librarian mastery:99": "au plus",
		"/partie nouvelle thread:oui":                  "vrai ou faux",
	} {
		b.write("alice", line, enter)
		b.inView("#alice .error", want)
	}
	b.tap(".hint button", "/partie nouvelle adversaire:bob")
	b.tap("#alice form button", "Envoyer")
	b.posted("alice contre bob")

	b.tap("#tabs button", "bob")
	b.write("bob", "/aide", enter)
	b.inView("#channel .ephemeral.bob", "pour vous, bob")
	b.choose("#bob .where", "en MP")
	b.write("bob", "/aide", enter)
	b.inView("#bob .ephemeral", "Donneur")
	b.write("bob", "/partie nouvelle", enter)
	b.inView("#bob .ephemeral", "pas en MP")
	b.await(`(e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight)(document.documentElement)`)

	b.holds(`window.old = true`)
	b.choose("#language", "English")
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(5 * time.Millisecond) { // a script fails while the page reloads
		if ok, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`!window.old && !!document.body?.dataset.cursor`)); ok || time.Now().After(deadline) {
			break
		}
	}
	b.sees("#bob form button", "Send")
	b.await(`document.querySelector("#bob .language").value === "en-US"`)
}

func TestSavedGameInBrowser(t *testing.T) {
	t.Parallel()
	o := local.Options{DB: filepath.Join(t.TempDir(), "table.db"), Keep: true}
	earlier := transcript.Open(t, o)
	earlier.Do("alice /game new opponent:bob thread:true", "alice /psyker add name:Tigurius type:librarian mastery:3",
		"bob /psyker add name:Gobzag type:weirdboy mastery:2", "alice [Ready]", "bob [Ready]")
	if err := earlier.Stop(); err != nil {
		t.Fatal(err)
	}

	b := openTabWith(t, "en", o)
	b.phone()
	b.sees("#chooser :checked", "bob")
	b.sees("#channel article", "Tigurius")
	b.tap("#alice .picture", "")
	b.await(`document.querySelector("dialog img").width === innerWidth && document.querySelector("#alice img").width < innerWidth`)
	b.tap("dialog button", "Close")
	b.await(`!document.querySelector("dialog")`)
	b.tap("#alice button", "Keep")
	b.tap("#bob button", "Keep")
	b.tap("#channel button", "Start phase: alice")
	b.posted("Turn 1")
}

func TestRedraws(t *testing.T) {
	t.Parallel()
	b := openTab(t)
	post := func(content string, labels ...string) string {
		buttons := `{"type":2,"style":2,"custom_id":"spacer","label":"·","disabled":true}`
		for _, label := range labels {
			buttons += fmt.Sprintf(`,{"type":2,"style":2,"custom_id":%q,"label":%q}`, content+label, label)
		}
		return fmt.Sprintf(`{"content":%q,"components":[{"type":1,"components":[%s]},{"type":1,"components":[{"type":3,"custom_id":"m",
			"max_values":2,"options":[{"label":"A","value":"a"},{"label":"B","value":"b"}]}]}]}`, content, buttons)
	}
	other := b.dealer(http.MethodPost, "", `{"content":"-# Try </game new:1>"}`)
	id := b.dealer(http.MethodPost, "", post("one", "Pass"))
	b.tap("#channel summary", "")
	b.tap("#channel label", "B")
	b.holds(last("#channel button", "Pass") + ".focus()")
	b.dealer(http.MethodPatch, id, post("two", "Roll", "Pass"))
	b.await(`document.activeElement === ` + last("#channel button", "Pass"))
	b.await(`document.querySelector("#channel details[open] :checked").value === "b"`)

	// Only the redrawn message ignores clicks, and only for 400 ms.
	sent := func(selector, text string) bool {
		return b.holds("(" + last(selector, text) + `.click(), document.body.dataset.pending > 0)`)
	}
	b.wait(398)
	if sent("#channel button", "Pass") {
		t.Error("a click just after a redraw was sent")
	}
	b.holds(last("#channel .small button", "/game new") + ".click()")
	b.await(`document.activeElement.closest("#alice [type=text]")?.value === "/game new "`)
	b.wait(2)
	if !sent("#channel button", "Pass") {
		t.Error("a click 400 ms after a redraw was ignored")
	}
	b.settle()

	id = b.dealer(http.MethodPost, "", post("three", "Nullify"))
	b.holds(last("#channel button", "Nullify") + ".focus()")
	b.dealer(http.MethodPatch, id, post("four", "Cast"))
	b.await(`document.activeElement === ` + last("#channel article", "four"))
	b.table.Discord.DeleteMessage(id)
	b.table.Discord.DeleteMessage(other)
	b.settle()
	b.await(`!/four|Try/.test(document.querySelector("#channel .log").innerText) && document.activeElement.matches("#channel article")`)

	b.holds(`import("/page/form.js").then(m => m.openForm({title: "Add", inputs: [
		{type: 3, custom_id: "type", label: "Type", options: [{label: "A", value: "a"}, {label: "B", value: "b", default: true}]},
		{type: 3, custom_id: "god", label: "God", required: false, options: [{label: "C", value: "c"}]},
		{type: 3, custom_id: "level", label: "Level", options: [{label: "Two", value: "2"}]},
	]}, async values => { window.submitted = JSON.stringify(values); }))`)
	b.choose("dialog", "Two")
	b.tap("dialog button", "Submit")
	b.await(`window.submitted === '{"type":"b","god":"","level":"2"}'`)
}
