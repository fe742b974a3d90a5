package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"warpdealer/config"
	"warpdealer/store"
)

// newDatabase reports whether the bot would begin an empty database. It fails if
// there are signs that the database is lost, and not new.
func newDatabase(settings config.Config) (bool, error) {
	db := settings.DB
	if info, err := os.Stat(db); !errors.Is(err, fs.ErrNotExist) && (err != nil || info.Size() > 0) {
		return false, nil
	}
	for _, place := range []string{"", settings.Copies} {
		if kept := store.Snapshots(db, place); len(kept) > 0 {
			latest := kept[len(kept)-1]
			return false, fmt.Errorf("the database %s is missing, but its snapshots are still there. "+
				"To start afresh, move %s away. To go back to the latest, run: warpdealer restore --db %s %s",
				db, filepath.Dir(latest), shellWord(db), shellWord(latest))
		}
	}
	return exists(filepath.Dir(db)), nil // with no folder, the store says so
}

// checkPlace looks for the folder to which snapshots are copied.
func checkPlace(place string) error {
	if info, err := os.Stat(place); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot find %s, the folder for copies of the snapshots: connect its drive, or make it", place)
	}
	return nil
}

// reportFiles adds to setup's report what does not stop the bot.
func (p process) reportFiles(settings config.Config, fresh bool) {
	if fresh {
		fmt.Fprintln(p.stdout, "note     the database will be a new, empty one. If you have games already, run warpdealer setup in their folder")
	}
	if settings.Copies == "" {
		return
	}
	text := "ok       each day's snapshot will be copied to " + settings.Copies
	if err := checkPlace(settings.Copies); err != nil {
		text = "warning  " + err.Error()
	}
	fmt.Fprintln(p.stdout, tokenPattern.ReplaceAllString(text, "[token]"))
}
