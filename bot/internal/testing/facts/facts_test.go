// Package facts_test plays seeded random games, and holds every fact and action
// that they give to the lists in testdata.
package facts_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpdealer/engine/table"
)

// sighting is what the games showed of one kind of fact.
type sighting struct {
	rules     string
	audiences map[string]bool
	// samples has one fact for each set of traits that it was seen with.
	samples []table.Fact
	shapes  map[string]bool
}

// observed is what the games showed, by stored kind.
type observed struct {
	facts map[string]*sighting
	// undo is the easiest undo of an action, and under "ACTION TRAIT" of one that has a trait.
	undo map[string]undoing
}

func TestEveryFactHasItsAudienceAndItsWording(t *testing.T) {
	t.Parallel()
	games := []game{psychicGame(), hulkGame()}
	o := observed{map[string]*sighting{}, map[string]undoing{}}
	var facts, actions []string
	for _, g := range games {
		codec := table.NewCodec(g.rules)
		for seed := range g.games {
			for _, s := range g.play(t, uint64(seed)) { //nolint:gosec // not negative
				o.add(t, codec, s)
			}
		}
		f, a := knownKinds(t, codec)
		facts, actions = append(facts, f...), append(actions, a...)
	}
	slices.Sort(facts)
	slices.Sort(actions)
	facts, actions = slices.Compact(facts), slices.Compact(actions)
	for _, kind := range facts {
		if o.facts[kind] == nil {
			t.Errorf("no game gave a %s: teach the random players to bring one about", kind)
		}
	}
	if t.Failed() {
		return
	}
	listed := readList(t, "testdata/facts.txt", facts)
	t.Run("audience", func(t *testing.T) { checkAudiences(t, o, facts, listed) })
	t.Run("wording", func(t *testing.T) { checkWording(t, games, o, facts, listed) })
	t.Run("undo", func(t *testing.T) { checkUndo(t, o, actions) })
}

func checkAudiences(t *testing.T, o observed, kinds []string, listed map[string][]string) {
	t.Helper()
	for _, kind := range kinds {
		got := strings.Join(slices.Sorted(maps.Keys(o.facts[kind].audiences)), " or ")
		if row := listed[kind]; row == nil {
			t.Errorf("if this is right, add it to facts.txt: %s | %s", kind, got)
		} else if got != row[0] {
			t.Errorf("%s is for %s, but was shown to %s", kind, row[0], got)
		}
	}
}

func checkUndo(t *testing.T, o observed, kinds []string) {
	t.Helper()
	listed := readList(t, "testdata/undo.txt", kinds)
	for _, kind := range kinds {
		got, made := o.undo[kind]
		switch row := listed[kind]; {
		case !made:
			t.Errorf("no game made a %s: teach the random players to", kind)
		case row == nil:
			t.Errorf("if this is right, add it to undo.txt: %s | %s", kind, got)
		case got.String() != row[0]:
			t.Errorf("%s is undone %s, but was undone %s", kind, row[0], got)
		default:
			for _, exception := range row[1:] {
				trait := strings.TrimPrefix(exception, "not with ")
				if got, made := o.undo[kind+" "+trait]; !made {
					t.Errorf("no game made a %s with %s", kind, trait)
				} else if got > byConsent {
					t.Errorf("a %s with %s was undone without consent", kind, trait)
				}
			}
		}
	}
}

// stored is an action or a fact as a log holds it.
type stored struct {
	Kind string
	Data map[string]any
}

func encode(t *testing.T, codec *table.Codec, e table.Entry) (action stored, facts []stored) {
	t.Helper()
	var entry struct {
		Action stored
		Events []stored
	}
	data, err := codec.EncodeEntry(e)
	if err == nil {
		err = json.Unmarshal(data, &entry)
	}
	if err != nil {
		t.Fatal(err)
	}
	return entry.Action, entry.Events
}

func (o observed) add(t *testing.T, codec *table.Codec, s step) {
	t.Helper()
	action, facts := encode(t, codec, s.entry)
	traits := []string{""}
	for i, f := range facts {
		seen := o.facts[f.Kind]
		if seen == nil {
			seen = &sighting{rules: codec.Ruleset().Name, audiences: map[string]bool{}, shapes: map[string]bool{}}
			o.facts[f.Kind] = seen
		}
		seen.audiences[audience(s.entry.Events[i].Audience, f.Data)] = true
		own := traitsOf(" "+f.Kind, f.Data)
		if shape := fmt.Sprint(own); !seen.shapes[shape] {
			seen.shapes[shape], seen.samples = true, append(seen.samples, s.entry.Events[i].Fact)
		}
		traits = append(traits, own...)
	}
	kinds := []string{action.Kind}
	if s.agreed != nil {
		agreed, _ := encode(t, codec, table.Entry{Action: s.agreed})
		kinds = append(kinds, agreed.Kind)
	}
	for _, kind := range kinds {
		for _, trait := range traits {
			o.undo[kind+trait] = max(o.undo[kind+trait], s.undo)
		}
	}
}

// traitsOf lists the paths to all that is not zero in some JSON, as in "PowerCast.payment.ultimate".
func traitsOf(path string, data map[string]any) []string {
	paths := []string{path}
	for _, key := range slices.Sorted(maps.Keys(data)) {
		if value := data[key]; value != nil && !reflect.ValueOf(value).IsZero() {
			inner, _ := value.(map[string]any)
			paths = append(paths, traitsOf(path+"."+key, inner)...)
		}
	}
	return paths
}

// audience names who saw a fact. One side is named by its part in the fact, if it has one.
func audience(a table.Audience, data map[string]any) string {
	if a == table.Everyone {
		return "everyone"
	}
	for _, key := range []string{"power", "psyker"} {
		if inner, ok := data[key].(map[string]any); ok {
			data = inner
		}
	}
	switch side, named := data["side"].(float64); {
	case !named && a == table.Only(table.First):
		return "the first side"
	case !named:
		return "the second side"
	case a == table.Only(table.Side(side)):
		return "its side"
	}
	return "the other side"
}

// knownKinds lists the facts and the actions that a codec reads. It does not list
// those of engine/table itself, so it is asked about each word of that source.
func knownKinds(t *testing.T, codec *table.Codec) (facts, actions []string) {
	t.Helper()
	for _, f := range codec.Ruleset().Facts {
		_, stored := encode(t, codec, table.Entry{Action: table.Undo{}, Events: []table.Event{{Fact: f}}})
		facts = append(facts, stored[0].Kind)
	}
	for _, a := range codec.Ruleset().Actions {
		stored, _ := encode(t, codec, table.Entry{Action: a})
		actions = append(actions, stored.Kind)
	}
	paths, err := filepath.Glob("../../../../engine/table/*.go")
	if err != nil {
		t.Fatal(err)
	}
	words := map[string]bool{}
	for _, path := range paths {
		for _, word := range regexp.MustCompile(`\w+(-\w+)*`).FindAllString(readFile(t, path), -1) {
			words[word] = true
		}
	}
	reads := func(format, word string) bool {
		_, err := codec.DecodeEntry(fmt.Appendf(nil, format, word))
		return err == nil
	}
	for word := range words {
		if reads(`{"action":{"kind":"Undo","data":{}},"events":[{"kind":%q,"data":{}}]}`, word) {
			facts = append(facts, word)
		}
		if reads(`{"action":{"kind":%q,"data":{}}}`, word) {
			actions = append(actions, word)
		}
	}
	return facts, actions
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// readList reads lines of the form "KIND | COLUMN | ...", each for one of some kinds.
func readList(t *testing.T, path string, kinds []string) map[string][]string {
	t.Helper()
	rows := map[string][]string{}
	for line := range strings.Lines(readFile(t, path)) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		row := strings.Split(line, " | ")
		if len(row) < 2 || rows[row[0]] != nil || !slices.Contains(kinds, row[0]) {
			t.Fatalf("%s: %q is not the one line of a known kind", path, line)
		}
		rows[row[0]] = row[1:]
	}
	return rows
}
