package text

import (
	"strings"
	"testing"
)

func TestUsersTextStaysText(t *testing.T) {
	for typed, want := range map[string]string{
		"@everyone **x**":       `\@everyone \*\*x\*\*`,
		"<@1> <#2> :smile:":     `\<\@1\> \<\#2\> \:smile\:`,
		"[a](https://b.c)":      `\[a\](https\://b.c)`,
		"- item":                `\- item`,
		"12. item-one":          `12\. item-one`,
		"a\n# b\u202e\x03*c*\\": `a \# b \*c\*\\`,
	} {
		if got := Markdown("**" + User(typed) + "**"); got != "**"+want+"**" {
			t.Errorf("%q became %q, want %q in bold", typed, got, want)
		}
	}
	marked := "by " + User("a*b") + "."
	if Plain(marked) != "by a*b." || Redacted(marked) != "by …." {
		t.Errorf("plain %q, redacted %q", Plain(marked), Redacted(marked))
	}
}

func TestPrinter(t *testing.T) {
	catalog, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	p := catalog.For("", "tlh", "en-GB")
	for got, want := range map[string]string{
		p.T("status.cards", "count", 1):             "1 warp card",
		p.T("status.cards", "count", 0):             "0 warp cards",
		p.List([]string{"a", "{last}", "c"}):        "a, {last} and c",
		p.Find(strings.ToUpper("nothing")) + "none": "none",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := p.T("panel.waiting"); !strings.Contains(got, Missing) {
		t.Errorf("a missing value gave %q", got)
	}
}

func TestSearchIgnoresCaseAccentsAndPunctuation(t *testing.T) {
	if !Matches("DRAIN D’ENER", "Energy Drain", "Drain d'énergie") || Matches("rebond", "Energy Drain") {
		t.Error("Matches is wrong")
	}
}
