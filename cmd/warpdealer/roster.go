package main

import (
	"fmt"
	"os"
	"strings"

	"warpdealer/bot"
)

type rosterCommand struct {
	Check rosterCheckCommand `cmd:"" help:"Read an army list as /roster import does. Print its psykers and traits, and what was not understood."`
}

type rosterCheckCommand struct {
	File string `arg:"" help:"A .ros, .rosz or .json file from BattleScribe or New Recruit."`
}

func (c rosterCheckCommand) Run(p process) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // nothing was written
	lines, err := bot.CheckRoster(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	_, err = fmt.Fprintln(p.stdout, strings.Join(lines, "\n"))
	return err
}
