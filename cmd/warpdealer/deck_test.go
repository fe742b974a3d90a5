package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDeckCheck(t *testing.T) {
	t.Parallel()
	check := func(content string) result {
		path := filepath.Join(t.TempDir(), "club.csv")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return invoke(t, nil, "", "deck", "check", path)
	}
	good := check("nom;coût\nFrappe Psychique;1–3\n")
	good.expect(t, 0, "card,smite,librarian,Smite,Frappe Psychique,yes,1 to 3,")
	if !strings.HasPrefix(good.stdout, "kind,id,") || good.stderr != "Smite: Force unknown → 1–3\n" {
		t.Errorf("stdout starts %.20q, stderr is %q", good.stdout, good.stderr)
	}
	bad := check("name,force\nSmite,03-Jan\n")
	bad.expect(t, exitFailed, "Row 2", "is a date")
	if bad.stdout != "" {
		t.Errorf("a refused file printed %q", bad.stdout)
	}
}
