package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheDatabaseFollowsItsFolder(t *testing.T) {
	for _, c := range []struct{ name, named, files, want string }{
		{"default", "", "", "new/warpdealer.db"},
		{"relative", "data/a.db", "", "new/data/a.db"},
		{"moved", "ROOT/old/a.db", "new/a.db", "new/a.db"},
		{"moved with a subfolder", "ROOT/old/data/a.db", "new/a.db new/data/a.db", "new/data/a.db"},
		{"moved from Windows", `C:\old\data\a.db`, "new/data/a.db", "new/data/a.db"},
		{"moved and lost", "ROOT/old/a.db", "new/a.db.snapshots/2026-01-01.db", "new/a.db"},
		{"copied", "ROOT/old/a.db", "old/.env old/a.db new/a.db", "new/a.db"},
		{"only the settings copied", "ROOT/old/a.db", "old/.env old/a.db", "old/a.db"},
		{"kept elsewhere", "ROOT/old/a.db", "old/a.db new/a.db", "old/a.db"},
		{"lost where it was", "ROOT/new/data/a.db", "new/a.db", "new/data/a.db"},
	} {
		root := t.TempDir()
		named := filepath.FromSlash(strings.Replace(c.named, "ROOT", root, 1))
		for file := range strings.FieldsSeq("new/.env " + c.files) {
			path := filepath.Join(root, file)
			if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, []byte("WARPDEALER_DB="+named), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		dotenv, want := filepath.Join(root, "new", ".env"), filepath.Join(root, c.want)
		if got, err := Database("", noEnv, dotenv); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", c.name, got, err, want)
		}
		if got := Warnings("", nil, dotenv); (got != nil) != (fullPath.MatchString(named) && named != want) {
			t.Errorf("%s: the warnings are %q", c.name, got)
		}
	}
}
