// Package posted_test holds the bot to the commands and controls that it has
// released. Its lists in testdata only grow, and no flag rewrites them.
package posted_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func verbScripts(t *testing.T) map[string][]step {
	t.Helper()
	paths, err := filepath.Glob("testdata/verbs/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scripts (%v)", err)
	}
	scripts := map[string][]step{}
	for _, path := range paths {
		scripts[strings.TrimSuffix(filepath.Base(path), ".txt")] = readSteps(t, path)
	}
	return scripts
}

func TestReleasedControlsStillDoTheSame(t *testing.T) {
	t.Parallel()
	for name, steps := range verbScripts(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRunner(t)
			for _, s := range steps {
				r.run(s)
			}
		})
	}
}

var declaration = regexp.MustCompile(`\bVerb(?:\[.*\])?(?:\s*=\s*|\()"([^"]+)"`)

func TestEveryVerbIsListed(t *testing.T) {
	t.Parallel()
	listed := map[string]bool{}
	for _, steps := range verbScripts(t) {
		for _, s := range steps {
			if c, ok := parseControl(s.line); ok {
				listed[c.verb()] = true
			}
		}
	}
	declared := map[string]bool{}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range declaration.FindAllStringSubmatch(string(source), -1) {
			if declared[match[1]] = true; !listed[match[1]] {
				t.Errorf("%s declares the verb %q: append an id with it to a script in testdata/verbs", path, match[1])
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	// This also fails if verbs come to be declared in a way that the search misses.
	for verb := range listed {
		if !declared[verb] {
			t.Errorf("found no declaration of the released verb %q", verb)
		}
	}
}
