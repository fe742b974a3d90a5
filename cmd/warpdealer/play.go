package main

import (
	"context"

	"github.com/rs/zerolog"

	"warpdealer/bot/play"
)

// tableFlags set up a local table, which reads no other setting.
type tableFlags struct {
	DB   string `help:"Keep the games in this database, to go on with later. The default is a temporary file." placeholder:"FILE"`
	Seed uint64 `help:"Deal the same cards and dice on every run with this number, from 1 up." placeholder:"N"`
	Save string `help:"Write the files that the dealer posts, such as a game's record, into this folder. Files of the same name are replaced." placeholder:"DIR"`
}

func (f tableFlags) options(p process) play.Options {
	return play.Options{DB: f.DB, Seed: f.Seed, Save: f.Save, Out: p.stdout, Log: p.logger(zerolog.ErrorLevel)}
}

type playCommand struct {
	Table tableFlags `embed:""`
}

func (c playCommand) Run(ctx context.Context, p process) error {
	return play.Play(ctx, p.stdin, c.Table.options(p))
}
