package text

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

type messages = map[string]*i18n.Message

func mustRead(t *testing.T, dir fs.FS) map[string]messages {
	t.Helper()
	all, err := readAll(dir)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

// placeholders leaves {count} out, since a language may spell a number or imply it.
func placeholders(form string) []string {
	found := slices.DeleteFunc(placeholder.FindAllString(form, -1), func(p string) bool { return p == "{count}" })
	slices.Sort(found)
	return slices.Compact(found)
}

// samePlaceholders holds each form of a translation to its English form.
func samePlaceholders(english, m *i18n.Message) bool {
	fits := func(form, original string) bool { return slices.Equal(placeholders(form), placeholders(original)) }
	for _, form := range []string{m.Zero, m.One, m.Two, m.Few, m.Many} {
		if form != "" && !fits(form, english.Other) && (english.One == "" || !fits(form, english.One)) {
			return false
		}
	}
	return fits(m.Other, english.Other)
}

// translationFaults says how each language differs from the English, and what to do.
func translationFaults(all map[string]messages) []string {
	var faults []string
	for code, translated := range all {
		for id, english := range all[English] {
			switch m := translated[id]; {
			case m == nil:
				faults = append(faults, fmt.Sprintf("%s lacks %s: translate %q in catalog/TOPIC.%[1]s.toml or catalog/%[1]s.toml", code, id, english.Other))
			case !samePlaceholders(english, m):
				faults = append(faults, fmt.Sprintf("%s has other placeholders in %s: use exactly %v in each form", code, id, placeholders(english.Other)))
			}
		}
		for id := range translated {
			if all[English][id] == nil && !strings.HasPrefix(id, "word.") {
				faults = append(faults, fmt.Sprintf("%s has an extra %s: delete it, correct its id or add the English", code, id))
			}
		}
	}
	slices.Sort(faults)
	return faults
}

func TestEveryLanguageMatchesTheEnglish(t *testing.T) {
	t.Parallel()
	for _, fault := range translationFaults(mustRead(t, files)) {
		t.Error(fault)
	}
}

func wantFaults(t *testing.T, got []string, starts ...string) {
	t.Helper()
	if !slices.EqualFunc(got, starts, strings.HasPrefix) {
		t.Errorf("the faults are:\n%s\nwant those that start %q", strings.Join(got, "\n"), starts)
	}
}

func TestAFaultyTranslationIsNamed(t *testing.T) {
	t.Parallel()
	wantFaults(t, translationFaults(mustRead(t, fstest.MapFS{
		"catalog/a.en.toml": {Data: []byte(`a = { lost = "x", named = "{who}", n = { one = "1 {of}", other = "{count} {of}" }, fine = "{count}" }`)},
		"catalog/a.fr.toml": {Data: []byte(`a = { more = "x", named = "{qui}", n = { one = "1", other = "{count} {of}" }, fine = "des" }`)},
		"catalog/w.fr.toml": {Data: []byte(`word.game = "partie"`)},
	})), "fr has an extra a.more:", "fr has other placeholders in a.n:", "fr has other placeholders in a.named:", "fr lacks a.lost:")
}

func TestOneFileAddsALanguage(t *testing.T) {
	t.Parallel()
	dir := fstest.MapFS{}
	names, err := fs.Glob(files, "catalog/*.en.toml")
	for _, name := range names {
		dir[name] = &fstest.MapFile{}
		if dir[name].Data, err = files.ReadFile(name); err != nil {
			break
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	var german strings.Builder
	english := mustRead(t, dir)[English]
	for _, id := range slices.Sorted(maps.Keys(english)) {
		fmt.Fprintf(&german, "%s = %q\n", id, "Deutsch "+english[id].Other)
	}
	dir["catalog/de.toml"] = &fstest.MapFile{Data: []byte(german.String())}
	all := mustRead(t, dir)
	wantFaults(t, translationFaults(all))
	if m := all["de"]["list.and"]; m == nil || m.Other != "Deutsch {first} and {last}" {
		t.Errorf("list.and in German is %+v", m)
	}
}
