package config_test

import (
	"os"
	"path/filepath"
	"testing"

	"warpdealer/config"
)

func TestSaveKeepsOtherLines(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), ".env")
	const before = "# ours\nexport WARPDEALER_DB=old.db\nDISCORD_TOKEN_FILE=old\nOTHER='a b' # note"
	if err := os.WriteFile(path, []byte(before), 0o600); err != nil {
		t.Fatal(err)
	}
	changed, err := config.Save(path, config.Flags{Token: "new", DB: "/a.db"})
	got, _ := os.ReadFile(path)
	if want := "# ours\nWARPDEALER_DB=/a.db\nOTHER='a b' # note\nDISCORD_TOKEN=new\n"; !changed || err != nil || string(got) != want {
		t.Errorf("got %q, %v, %v; want %q", got, changed, err, want)
	}
}

func TestSavedPathsReadBack(t *testing.T) {
	t.Parallel()
	for _, db := range []string{`C:\new folder\a.db`, "/$HOME/#1/é.db", "/o'brien/$a.db"} {
		path := filepath.Join(t.TempDir(), ".env")
		_, saving := config.Save(path, config.Flags{DB: db})
		if got, err := config.Database("", func(string) string { return "" }, path); got != db {
			t.Errorf("%q came back as %q: %v, %v", db, got, saving, err)
		}
	}
}
