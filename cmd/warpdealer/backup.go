package main

import (
	"cmp"
	"context"
	"fmt"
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
	File     string       `arg:"" optional:"" help:"The new file. The default is beside the database, named with the time."`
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
	file := cmp.Or(c.File, db+".backup-"+time.Now().UTC().Format("2006-01-02-150405"))
	if err := store.Backup(ctx, db, file); err != nil {
		return err
	}
	_, err = fmt.Fprintf(p.stdout, "Wrote and checked %s.\nIt holds the hands and secrets of open games: keep it from the players.\n", file)
	return err
}
