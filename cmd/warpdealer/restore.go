package main

import (
	"context"
	"fmt"
	"time"

	"warpdealer/store"
)

type restoreCommand struct {
	File     string       `arg:"" help:"A backup or a snapshot."`
	Database databaseFlag `embed:""`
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
