package main

import (
	"context"

	"warpdealer/bot/play"
)

type demoCommand struct {
	Table tableFlags `embed:""`
}

func (c demoCommand) Run(ctx context.Context, p process) error {
	return play.Demo(ctx, c.Table.options(p))
}
