package main

import (
	"context"
	"errors"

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
	Web   bool       `help:"Play in a browser on this computer, with the channel and both players' DMs side by side."`
	Port  uint16     `help:"With --web, the port on 127.0.0.1. The default is any free one." placeholder:"N"`
}

func (c playCommand) Run(ctx context.Context, p process) error {
	switch {
	case c.Web:
		return play.Web(ctx, c.Port, c.Table.options(p))
	case c.Port != 0:
		return errors.New("--port needs --web")
	}
	return play.Play(ctx, p.stdin, c.Table.options(p))
}
