// Package golden holds tests to lists that only grow.
package golden

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Check fails for each line of a file that is not in lines, and each of lines that the file lacks.
func Check(t testing.TB, file string, lines []string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	report := func(what string, these, others []string) {
		if rest := slices.DeleteFunc(slices.Clone(these), func(s string) bool { return slices.Contains(others, s) }); len(rest) > 0 {
			slices.Sort(rest)
			t.Errorf("%s: %s:\n%s", file, what, strings.Join(slices.Compact(rest), "\n"))
		}
	}
	listed := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	report("these lines no longer hold, so fix the code", listed, lines)
	report("add these lines at the end", lines, listed)
}
