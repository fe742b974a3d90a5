package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"warpdealer/config"
)

// notepadSuffix is what Notepad adds to the name .env.
const notepadSuffix = ".txt"

// folderRecord is the file in the user's configuration that names the games'
// folder, or empty for a user who has no home.
func folderRecord() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "warpdealer", "folder")
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// gamesFolder is the full path of the folder that holds the settings and the games:
// the current one if it has either, or else the one that setup remembered. If there
// is neither, it is the current one and found is false. It fails if the remembered
// folder has gone, so that an empty database cannot take the place of its games.
func (p process) gamesFolder() (folder string, found bool, err error) {
	here, err := filepath.Abs(filepath.Dir(p.dotenv))
	if err != nil {
		return "", false, err
	}
	holds := func(folder string, names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return exists(filepath.Join(folder, name)) })
	}
	dotenv := filepath.Base(p.dotenv)
	if holds(here, dotenv, dotenv+notepadSuffix, "warpdealer.db", "warpdealer.db.snapshots") {
		return here, true, nil
	}
	if folder, err = p.rememberedFolder(); err != nil || folder == "" {
		return here, false, err
	}
	if !holds(folder, dotenv, dotenv+notepadSuffix) {
		return "", false, fmt.Errorf("the games were in %s, but that folder or its %s is gone.\n"+
			"If it is on another drive, connect that. If it has moved, run warpdealer setup in its new place.\n"+
			"To start afresh in this folder, run: warpdealer setup --db warpdealer.db", folder, dotenv)
	}
	return folder, true, nil
}

// inGamesFolder points p at the settings of the games' folder, and says so if that is
// not the current one. Every command that reads settings starts with it, and passes
// the flag by which it can name a bot, such as --db: a host who gave that has chosen.
func (p process) inGamesFolder(chosen string) (process, error) {
	if cmp.Or(chosen, p.getenv("WARPDEALER_DB")) == "" {
		folder, _, err := p.gamesFolder()
		if err != nil {
			return p, err
		}
		if here, _ := filepath.Abs(filepath.Dir(p.dotenv)); here != folder { // gamesFolder met any error
			p.note("using the settings and games in " + folder + ", since this folder has none")
			p.dotenv = filepath.Join(folder, filepath.Base(p.dotenv))
		}
	}
	switch misnamed := p.dotenv + notepadSuffix; {
	case exists(misnamed) && exists(p.dotenv):
		p.note(fmt.Sprintf("warning: %s is not read, since there is a %s: move its settings there", misnamed, p.dotenv))
	case exists(misnamed):
		p.note(fmt.Sprintf("reading %s, since there is no %s", misnamed, p.dotenv))
		p.dotenv = misnamed
	}
	for _, warning := range config.Warnings(chosen, p.environ, p.dotenv) {
		p.note("warning: " + warning)
	}
	return p, nil
}

// rememberedFolder is empty if setup has remembered none.
func (p process) rememberedFolder() (string, error) {
	data, err := os.ReadFile(p.folderRecord)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("find the games' folder: %w: run warpdealer in that folder", err)
	}
	return strings.TrimRight(string(data), "\r\n"), nil
}

// rememberFolder records the folder of p's settings. The bot works without that, so
// a failure is only a warning.
func (p process) rememberFolder() {
	before, _ := p.rememberedFolder() // one that cannot be read is replaced
	folder, err := filepath.Abs(filepath.Dir(p.dotenv))
	if p.folderRecord == "" || folder == before {
		return
	}
	if err == nil {
		err = os.MkdirAll(filepath.Dir(p.folderRecord), 0o700)
	}
	if err == nil {
		err = os.WriteFile(p.folderRecord, []byte(folder+"\n"), 0o600)
	}
	if err != nil {
		p.note(fmt.Sprintf("warning: cannot remember the games' folder (%v): always run warpdealer in %s", err, folder))
		return
	}
	fmt.Fprintf(p.stdout, "Remembered %s as the games' folder: warpdealer now finds it from any other.\n", folder)
	if before != "" {
		fmt.Fprintf(p.stdout, "Until now that was %s.\n", before)
	}
}

// withinFolder shortens a full path that leads into the folder of p's settings, so
// that it stays right when the folder moves.
func (p process) withinFolder(path string) string {
	folder, _ := filepath.Abs(filepath.Dir(p.dotenv)) // without it, Rel fails
	if short, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}
