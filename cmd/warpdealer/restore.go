package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"warpdealer/config"
	"warpdealer/store"
)

type restoreCommand struct {
	File     string       `arg:"" optional:"" help:"A backup or a snapshot. Without one, they are listed and nothing is changed."`
	Database databaseFlag `embed:""`
	Copies   string       `name:"copy-snapshots-to" help:"List the copies in this folder too (WARPDEALER_COPY_SNAPSHOTS_TO)." placeholder:"DIR"`
}

func (c restoreCommand) Run(ctx context.Context, p process) error {
	p, err := p.inGamesFolder(c.Database.DB)
	if err != nil {
		return err
	}
	db, err := c.Database.path(p)
	if err != nil {
		return err
	}
	if c.File == "" {
		return c.list(p, db)
	}
	aside, err := store.Restore(ctx, db, c.File, time.Now())
	if err != nil {
		return err
	}
	report := fmt.Sprintf("Restored %s from %s.\n", db, c.File)
	if aside != "" {
		report += fmt.Sprintf("The database that it replaces is kept as %s.\n", aside)
	}
	_, err = fmt.Fprintln(p.stdout, report+"When the bot next starts, each open game gets a new seal and a notice in its channel.")
	return err
}

// list prints what db can be restored from, each file with its command.
func (c restoreCommand) list(p process, db string) error {
	place, err := config.Copies(c.Copies, p.getenv, p.dotenv)
	if err != nil {
		return err
	}
	command := "warpdealer restore "
	if c.Database.DB != "" {
		command += "--db " + shellWord(c.Database.DB) + " "
	}
	list := section("Daily snapshots", command, store.Snapshots(db, "")) +
		section("Backups beside the database", command, store.Backups(db, filepath.Dir(db)))
	if place != "" {
		if problem := checkPlace(place); problem != nil {
			p.note("warning: " + problem.Error())
		}
		list += section("Copies in "+place, command, slices.Concat(store.Snapshots(db, place), store.Backups(db, place)))
	}
	if list == "" {
		return fmt.Errorf("found no snapshot or backup of %s. The bot writes a snapshot each day, once it has a game. "+
			"For a backup that is somewhere else, run: %sFILE", db, command)
	}
	_, err = fmt.Fprintf(p.stdout, "%sNothing was changed. To take %s back, stop the bot and type one of these commands.\n"+
		"What was played after that time is lost.\n", list, db)
	return err
}

// section lists files with the times at which they were written, the latest first.
func section(title, command string, files []string) string {
	var lines []string
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			lines = append(lines, fmt.Sprintf("  %s   %s%s\n", info.ModTime().UTC().Format("2006-01-02 15:04 UTC"), command, shellWord(file)))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	slices.Sort(lines)
	slices.Reverse(lines)
	return title + ":\n" + strings.Join(lines, "") + "\n"
}

var plainWord = regexp.MustCompile(`^[\w./:-]+$`)

// shellWord quotes a path for this system's shell, if it must.
func shellWord(path string) string {
	switch {
	case plainWord.MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
