package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"warpdealer/config"
	"warpdealer/store"
)

// databaseFlag names the bot's database, for the commands that need no token.
type databaseFlag struct {
	DB string `help:"The database (WARPDEALER_DB; default warpdealer.db)." placeholder:"FILE"`
}

func (f databaseFlag) path(p process) (string, error) {
	return config.Database(f.DB, p.getenv, p.dotenv)
}

type backupCommand struct {
	File     string       `arg:"" optional:"" help:"The new file, or a folder for one that is named with the time. The default is the database's folder."`
	Database databaseFlag `embed:""`
}

func (c backupCommand) Run(ctx context.Context, p process) error {
	p, err := p.inGamesFolder(c.Database.DB)
	if err != nil {
		return err
	}
	db, err := c.Database.path(p)
	if err != nil {
		return err
	}
	file := cmp.Or(c.File, filepath.Dir(db))
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		file = filepath.Join(file, filepath.Base(db)+".backup-"+time.Now().UTC().Format("2006-01-02-150405"))
	} else if os.IsPathSeparator(file[len(file)-1]) {
		return fmt.Errorf("cannot find the folder %s: connect its drive, or make it", file)
	}
	if err := store.Backup(ctx, db, file); err != nil {
		return err
	}
	_, err = fmt.Fprintf(p.stdout, "Wrote and checked %s.\nIt holds the hands and secrets of open games: keep it from the players.\n", file)
	return err
}
