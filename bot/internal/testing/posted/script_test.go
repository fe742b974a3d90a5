package posted_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// step is a line of a script and the indented checks below it. A line is one of
// package script, or sends a literal id:
//
//	alice tap ID
//	alice pick ID | VALUE | VALUE
//	alice send ID | FIELD=TEXT      as the form that she has open; @PATH uploads a file
//
// The checks are those of [runner.holds]. $alice is a user's id. Any other $name
// is a value that chance decides, which an earlier "offers" has read.
type step struct {
	place, line string
	checks      []string
}

func readSteps(t *testing.T, path string) []step {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var steps []step
	for i, line := range strings.Split(string(data), "\n") {
		switch text := strings.TrimSpace(line); {
		case text == "" || text[0] == '#':
		case line[0] == ' ' && len(steps) > 0:
			last := &steps[len(steps)-1]
			last.checks = append(last.checks, text)
		default:
			steps = append(steps, step{place: fmt.Sprint(path, ":", i+1), line: text})
		}
	}
	return steps
}

// control is a line that sends a literal id.
type control struct {
	who, how, id string
	values       []string
}

func parseControl(line string) (control, bool) {
	parts := strings.Split(line, " | ")
	words := strings.SplitN(parts[0], " ", 3)
	if len(words) < 3 || words[1] != "tap" && words[1] != "pick" && words[1] != "send" {
		return control{}, false
	}
	return control{words[0], words[1], words[2], parts[1:]}, true
}

func (c control) verb() string {
	call := callOf(c.id)
	if c.how == "pick" {
		call += strings.Join(c.values, "")
	}
	verb, _, _ := strings.Cut(call, ".")
	return verb
}

// callOf is the verb and arguments in an id, "game:side:prompt:prompt:after:call#slot".
func callOf(id string) string {
	id, _, _ = strings.Cut(id, "#")
	fields := strings.SplitN(id, ":", 6)
	return fields[len(fields)-1]
}
