package script

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]line{
		"  # alice /hand":            {},
		"\ufeffHelp\r":               {verb: verbHelp},
		"again":                      {verb: verbAgain},
		"dms Bob closed":             {verb: verbDMs, who: "bob", rest: "closed"},
		"locale bob en-GB":           {verb: verbLocale, who: "bob", rest: "en-GB"},
		"@Alice  /game new flux:2d6": {verb: verbCommand, who: "alice", rest: "game new flux:2d6"},
		"bob #table-2 /game status":  {verb: verbCommand, who: "bob", place: "#table-2", rest: "game status"},
		"bob DM [ Pass ]":            {verb: verbLabel, who: "bob", place: placeDM, rest: "Pass"},
		"bob [Smite [2], Vortex]":    {verb: verbLabel, who: "bob", rest: "Smite [2], Vortex"},
		"zoé channel 3, 4":           {verb: verbNumbers, who: "zoé", place: placeChannel, numbers: []int{3, 4}},
		"bob submit cost:2":          {verb: verbSubmit, who: "bob", rest: "cost:2"},
		"bob #table-2":               {verb: verbMove, who: "bob", place: "#table-2"},
	} {
		got, err := parse(text)
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(line{})); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestBadLinesNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"/game new":         "say who",
		"3":                 "say who",
		"bob":               "a /command, a [label] or a number",
		"bob Ready":         "a /command, a [label] or a number",
		"bob [Ready":        "between [ and ]",
		"bob []":            "between [ and ]",
		"bob 3,x":           `"x" is not the number`,
		"b!b /hand":         "not a person's name",
		"quit now":          "takes nothing",
		"dms bob":           "dms bob closed",
		"locale bob French": "Discord locale",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestOptions(t *testing.T) {
	names := []string{"name", "type"}
	for text, want := range map[string][]arg{
		"psyker add": nil,
		"Psyker add name:Old One: Eye  Type: seer":   {{"name", "Old One: Eye", false}, {"type", "seer", false}},
		"psyker add name:prototype:9 type:":          {{"name", "prototype:9", false}, {"type", "", false}},
		`psyker add name:"a type:\"b\"\n\*" type:c?`: {{"name", "a type:\"b\"\n\\*", true}, {"type", "c?", false}},
	} {
		path, options := splitCommand(text)
		got, err := parseArgs(options, names)
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(arg{})); err != nil || diff != "" || path != "psyker add" {
			t.Errorf("%q: %q, %v\n%s", text, path, err, diff)
		}
	}
	for text, want := range map[string]string{
		"nom:x": "options: name, type", "name:a name:b": "twice", `name:"a`: "closing quote", `name:"a" b`: `"b" does not`,
	} {
		if _, err := parseArgs(text, names); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
