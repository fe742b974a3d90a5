package armylist

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

var rewrite = flag.Bool("rewrite", false, "accept the previews of the lists in testdata")

func english() text.Printer { return must(text.Load()).For(text.English) }

// TestLists reads each outline in testdata, in every container. Its preview follows "----".
func TestLists(t *testing.T) {
	t.Parallel()
	p, set := english(), cards.Builtin()
	for _, path := range must(filepath.Glob("testdata/*.txt")) {
		outline, want, _ := strings.Cut(string(must(os.ReadFile(path))), "----\n")
		for container, data := range generate(outline).containers() {
			list, err := Read(data)
			if err != nil || list.Name != "Test list" {
				t.Fatalf("%s as %s: name %q, error %v", path, container, list.Name, err)
			}
			got := text.Bare(strings.Join(list.Preview(p, set), "\n")) + "\n"
			if *rewrite {
				must(0, os.WriteFile(path, []byte(outline+"----\n"+got), 0o600))
			} else if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s as %s:\n%s", path, container, diff)
			}
		}
	}
}

func TestEveryKnownPsykerIsFound(t *testing.T) {
	t.Parallel()
	for _, row := range armies.Psykers() {
		list := must(Read(generate("Army\n" + row.Name + "\n Psyker\n  Level 2").ros("UTF-8")))
		if a := list.Entries[0].Add; len(list.Entries) != 1 || len(list.Notes) > 0 || a.Type != row.Type || a.Mastery != 2 || len(a.Traits) != len(row.Traits) {
			t.Errorf("%s is read as %+v", row.Name, list)
		}
	}
}

func TestEveryTraitIsFoundByEachOfItsNames(t *testing.T) {
	t.Parallel()
	for _, trait := range armies.Traits() {
		for _, name := range append(trait.Aliases, trait.Name.English) {
			list := must(Read(generate("Codex - Assassins\nAbaddon | level 1\n " + strings.ToUpper(name) + " ").ros("UTF-8")))
			if !slices.ContainsFunc(list.Entries, func(e Entry) bool { return holds(e.Add.Traits, trait) }) {
				t.Errorf("%s is not found", name)
			}
		}
	}
}

func TestAFullSideKeepsItsPsykersAndSaysWhatIsLeftOut(t *testing.T) {
	t.Parallel()
	list := must(Read(generate("Army\nCarnifex\n Null Zone\nZoanthropes | number 9999").ros("UTF-8")))
	want := []Note{{Message: noteFull, Name: "Zoanthropes"}, {Message: noteFull, Name: "Carnifex"}}
	if len(list.Entries) != maxEntries || list.Entries[maxEntries-1].Add.Name != "Zoanthropes 20" || !slices.Equal(list.Notes, want) {
		t.Errorf("%d entries, notes %v", len(list.Entries), list.Notes)
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	const open = `<roster gameSystemId="9ea8-c89d-9104-ed03"><forces><force>`
	nested := func(n int) []byte {
		return []byte(open + strings.Repeat("<selections><selection>", n) + strings.Repeat("</selection></selections>", n) + "</force></forces></roster>")
	}
	p, good := english(), generate("Army\nFarseer").containers()
	other := generate("Army")
	other.attrs["gameSystemId"], other.attrs["gameSystemName"] = "1", "Age of Sigmar 4.0"
	for want, files := range map[string][][]byte{
		"“Age of Sigmar 4.0”": {other.containers()["ros"], other.containers()["rosz"], other.containers()["json"]},
		"not an army list":    {nil, []byte("Farseer, 170 points"), []byte("<html><p>"), []byte(`{"cards":[]}`), zipped(map[string][]byte{"a.png": {1}, "b.png": {1}})},
		"a game's catalogue":  {[]byte("<catalogue/>"), zipped(map[string][]byte{"a.gst": []byte("<gameSystem/>")})},
		"limit is 5 MB":       {make([]byte, MaxSize+1)},
		"limit is 20 MB":      {zipped(map[string][]byte{"a.ros": make([]byte, maxUnpacked+1)})},
		"far more entries":    {[]byte(open + strings.Repeat("a", maxPart+1)), generate("Army" + strings.Repeat("\nA", maxSelections+1)).ros("UTF-8"), []byte(open + strings.Repeat("<a/>", maxParts)), []byte(`{"roster":{"forces":[` + strings.Repeat("0,", maxParts))},
		"32 levels deep":      {nested(maxDepth), nested(20_000), []byte(`{"a":` + strings.Repeat("[", 20_000))},
		"zip is damaged":      {good["rosz"][:40]},
		"holds 2 lists":       {zipped(map[string][]byte{"a.ros": good["ros"], "b.ros": good["ros"]}), bytes.Repeat(good["ros"], 2)},
		"not UTF-8":           {[]byte("{\"roster\":{\"name\":\"\xe9\"}}")},
		"at line 4":           {good["ros"][:len(good["ros"])-20], []byte("{\n\n\n,"), []byte("{\n\n\n\"roster\":{\"forces\":1}}")},
	} {
		for i, data := range files {
			if _, err := Read(data); !strings.Contains(text.Bare(Explain(p, err)), want) {
				t.Errorf("file %d: want %q, got %v", i, want, err)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, path := range []string{"testdata/odd.txt", "testdata/imperial-agents.txt"} {
		outline, _, _ := strings.Cut(string(must(os.ReadFile(path))), "----\n")
		for _, container := range []string{"ros", "rosz", "json"} {
			f.Add(generate(outline).containers()[container])
		}
	}
	p, set := english(), cards.Builtin()
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := Read(data)
		if said := Explain(p, err) + strings.Join(list.Preview(p, set), ""); strings.Contains(said, text.Missing) || err != nil && Explain(p, err) == "" {
			t.Fatalf("error %v, words %q", err, said)
		}
		for i, e := range list.Entries {
			a := e.Add
			repeated := slices.ContainsFunc(list.Entries[:i], func(o Entry) bool { return strings.EqualFold(o.Add.Name, a.Name) })
			if a.Name == "" || !table.IsLine(a.Name, table.MaxName) || repeated || i >= maxEntries || len(a.Traits) > maxTraits || !e.IsPsyker && len(a.Traits) == 0 {
				t.Fatalf("entry %d cannot be fielded: %+v", i, e)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	outline, _, _ := strings.Cut(string(must(os.ReadFile("testdata/chaos-marines.txt"))), "----\n")
	data := generate(outline).containers()["rosz"]
	for b.Loop() {
		must(Read(data))
	}
}
