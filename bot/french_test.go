package bot_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/script"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// catalogTexts lists every form of every message in a language.
func catalogTexts(t *testing.T, language string) []string {
	t.Helper()
	var texts []string
	var walk func(node any)
	walk = func(node any) {
		switch n := node.(type) {
		case string:
			texts = append(texts, n)
		case map[string]any:
			for _, child := range n {
				walk(child)
			}
		}
	}
	paths, err := filepath.Glob("internal/ui/text/catalog/*." + language + ".toml")
	check(t, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		check(t, err)
		var tree map[string]any
		check(t, toml.Unmarshal(data, &tree))
		walk(tree)
	}
	return texts
}

var (
	// A run of words stops at a placeholder, a number or punctuation.
	runEnd   = regexp.MustCompile(`\{[^}]*\}|[^\pL' ]+`)
	numbered = regexp.MustCompile(`(\d+) \[([^\]]*)\]`)
)

// runs lists each word of a text, and each run of up to four.
func runs(s string) []string {
	var all []string
	for _, clause := range runEnd.Split(strings.ToLower(s), -1) {
		words := strings.Fields(clause)
		for i := range words {
			for end := i + 1; end <= min(i+4, len(words)); end++ {
				all = append(all, strings.Join(words[i:end], " "))
			}
		}
	}
	return all
}

// englishOnly is the words and runs of the English catalog, and the cards' English
// names, that nothing in French has. A single letter says nothing of its language.
func englishOnly(t *testing.T) map[string]bool {
	t.Helper()
	english, french := map[string]bool{}, catalogTexts(t, "fr")
	for _, run := range runs(strings.Join(catalogTexts(t, "en"), "\n")) {
		english[run] = len(run) > 1
	}
	named := func(n cards.Name) {
		english[strings.Trim(strings.ToLower(n.English), "!")] = true
		french = append(french, cmp.Or(n.French, n.English))
	}
	builtin := cards.Builtin().Contents()
	for _, c := range builtin.Cards {
		named(c.Name)
	}
	for _, d := range builtin.Disciplines {
		named(d.Name)
	}
	for _, p := range builtin.Types {
		named(p.Name)
	}
	for _, run := range runs(strings.Join(french, "\n")) {
		delete(english, run)
	}
	return english
}

// shownTexts is all that a French reader could have seen.
func shownTexts(discord *standin.Server) []string {
	var shown []string
	for _, change := range discord.Changes(0) {
		m := change.Message
		shown = append(shown, m.Content)
		for _, c := range m.Controls() {
			shown = append(shown, c.Label, c.Placeholder)
			for _, o := range c.Options {
				shown = append(shown, o.Label, o.Description)
			}
		}
		for _, f := range m.Files {
			if shown = append(shown, f.AltText); strings.HasSuffix(f.Name, ".txt") {
				shown = append(shown, string(f.Data))
			}
		}
	}
	for _, c := range discord.Commands() {
		shown = append(shown, inFrench(standin.Option{
			Name: c.Name, NameLocalizations: c.NameLocalizations,
			Description: c.Description, DescriptionLocalizations: c.DescriptionLocalizations, Options: c.Options,
		})...)
	}
	return shown
}

func inFrench(o standin.Option) []string {
	shown := []string{cmp.Or(o.NameLocalizations["fr"], o.Name), cmp.Or(o.DescriptionLocalizations["fr"], o.Description)}
	for _, c := range o.Choices {
		if o.Name != "language" { // each language goes by its own name
			shown = append(shown, cmp.Or(c.NameLocalizations["fr"], c.Name))
		}
	}
	for _, inner := range o.Options {
		shown = append(shown, inFrench(inner)...)
	}
	return shown
}

// tapAtRandom has the players tap what their panels offer, until enough phases have started.
func tapAtRandom(t *testing.T, table *transcript.Table, french text.Printer, phases int) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 0))
	more := french.T("button.more")
	for range 400 {
		who := []string{"alice", "bob"}[random.IntN(2)]
		out := table.Do(who + " /hand")
		for range 3 {
			offered := numbered.FindAllStringSubmatch(out, -1)
			if len(offered) == 0 {
				break
			}
			picked := offered[random.IntN(len(offered))]
			var err error
			out, err = table.Run(t.Context(), who+" "+picked[1])
			if _, unseen := errors.AsType[*script.BadLineError](err); err != nil && !unseen {
				t.Fatal(err)
			}
			if picked[2] == more {
				break // it is read, but what it holds would stall the game
			}
		}
		if random.IntN(4) == 0 {
			table.Do(who+" /pass", who+" /phase")
		}
		if strings.Contains(table.Do(who+" /game status"), fmt.Sprint("Tour ", phases)) {
			return
		}
	}
	t.Fatalf("the game is stuck at:\n%s", table.Do("alice /game status"))
}

// notProse is a fingerprint, the command to type at a terminal, or a command's
// mention, which Discord does not translate.
var notProse = regexp.MustCompile(`\b[0-9a-f]{16,}\b|warpdealer \w+|</[^>]+>`)

func TestAFrenchGameShowsNoEnglish(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	check(t, err)
	table := transcript.Open(t, local.Options{})
	table.Do("locale alice fr", "locale bob fr", "alice /game new opponent:bob flux:3 language:fr",
		"alice /psyker add name:Tigurius type:librarian mastery:3", "alice /psyker add name:Ozmo type:adeptus mastery:2",
		"bob /psyker add name:Gobzag type:weirdboy mastery:2", "bob /psyker add name:Zoltar type:hive-tyrant mastery:3",
		"alice /roster save name:Ultima", "alice /roster list",
		"alice [Prêt]", "bob [Prêt]", "alice [Garder]", "bob [Garder]")
	tapAtRandom(t, table, catalog.For("fr"), 3)
	table.Do("alice /help", "alice /card name:rebond", "alice /card name:catalyseur", "alice /rule topic:W1",
		"alice /privacy", "bob /game end result:concede")
	if account := string(lastFile(t, table, "alice", ".txt")); !strings.Contains(account, " lance ") {
		t.Errorf("nobody cast a power:\n%s", account)
	}

	english := englishOnly(t)
	if !english["psychic shield"] || !english["waiting for"] || english["force"] {
		t.Fatal("English is not told apart from French")
	}
	// A card's sheet gives its English name on purpose.
	englishName := "- " + catalog.For("fr").T("club.field.name")
	for line := range strings.Lines(strings.Join(shownTexts(table.Discord), "\n")) {
		for _, run := range runs(notProse.ReplaceAllString(line, "…")) {
			if english[run] && !strings.HasPrefix(line, englishName) {
				t.Errorf("%q is English, in: %s", run, line)
				delete(english, run)
			}
		}
	}
}
