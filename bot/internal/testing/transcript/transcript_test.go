package transcript

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParseSteps(t *testing.T) {
	steps := parseSteps("# seed 7\nalice /a\nalice /b\r\n----\n#table-1  x\n  y\n\nbob 1\n----\nbob 2\n----\nz")
	want := []step{
		{number: 1, line: "# seed 7"},
		{number: 2, line: "alice /a"},
		{number: 3, line: "alice /b", want: "#table-1  x\n  y\n", checked: true},
		{number: 7},
		{number: 8, line: "bob 1", checked: true},
		{},
		{number: 10, line: "bob 2", want: "z\n", checked: true},
	}
	if diff := cmp.Diff(want, steps, cmp.AllowUnexported(step{})); diff != "" {
		t.Error(diff)
	}
	if seed := seedOf(steps); seed != 7 {
		t.Errorf("seed %d", seed)
	}
}
