package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"warpdealer/bot"
)

type deckCommand struct {
	Check deckCheckCommand `cmd:"" help:"Read a file of card data as /deck import does. Print the resulting deck, and the changes on standard error."`
}

type deckCheckCommand struct {
	File string `arg:"" help:"A CSV or .xlsx file."`
}

func (c deckCheckCommand) Run(p process) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // nothing was written
	deck, changes, err := bot.CheckDeck(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	fmt.Fprintln(p.stderr, cmp.Or(strings.Join(changes, "\n"), "No changes."))
	_, err = p.stdout.Write(deck)
	return err
}
