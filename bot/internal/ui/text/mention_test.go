package text

import (
	"slices"
	"strings"
	"testing"
)

func TestACommandIsAMentionInAMessageAlone(t *testing.T) {
	t.Parallel()
	catalog, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	en, fr := catalog.For("en"), catalog.For("fr")
	typed := User("`/game record`")
	say := func(p Printer) string { return p.T("league.table.record", "thread", typed, "game", 7) }
	before := say(en)
	if got := Markdown(before); strings.Contains(got, "</") || !strings.Contains(got, "`/game record game:7`") {
		t.Errorf("with no ids: %q", got)
	}
	catalog.MentionCommands("en", []Command{{"game record", "game record", "11"}, {"hulk psi", "hulk psi", "12"}})
	catalog.MentionCommands("fr", []Command{{"game record", "partie compte-rendu", "11"}, {"hulk psi", "hulk psi", "12"}})
	for _, c := range []struct{ said, want string }{
		{say(en), " </game record:11> `game:7`"},
		{say(en), " \\`/game record\\`,"},
		{say(fr), " `/partie compte-rendu` (</game record:11>) `partie:7`"},
		{fr.T("hulk.ask.more"), " et </hulk psi:12> "},
		{en.T("hulk.ask.more"), " `/hulk counter` "},
		{en.List([]string{say(en), "x"}), " </game record:11> `game:7` and x"},
		{Redacted(say(en)), "…, or </game record:11>"},
	} {
		if got := Markdown(c.said); !strings.Contains(got, c.want) {
			t.Errorf("no %q in %q", c.want, got)
		}
	}
	for name, finish := range map[string]func(string) string{"Plain": Plain, "Bare": Bare, "Fold": Fold} {
		if got, want := finish(say(en)), finish(before); got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}
	if words := Words(say(en)); !slices.ContainsFunc(words, func(w string) bool { return Markdown(w) == "</game record:11> `game:7`" }) {
		t.Errorf("a mention is cut: %q", words)
	}
}
