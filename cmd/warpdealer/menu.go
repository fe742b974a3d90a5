package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/term"

	"warpdealer/config"
)

// newGamesFolder is made in the home folder by the menu's first setup.
const newGamesFolder = "warpdealer-games"

// choice is a line of the menu.
type choice struct{ command, label string }

func choices() []choice {
	return []choice{
		{"play", "Try the local table, with no Discord account"},
		{"setup", "Set up the bot for your Discord server"},
		{"run", "Run the bot, while this window is open"},
		{"service install", "Keep the bot running in the background, as a service"},
	}
}

// atTerminal says whether someone is there to read and to type.
func (p process) atTerminal() bool {
	in, isIn := p.stdin.(*os.File)
	out, isOut := p.stdout.(*os.File)
	return isIn && isOut && term.IsTerminal(int(in.Fd())) && term.IsTerminal(int(out.Fd()))
}

// menu runs the commands that are chosen, and returns the last one's exit code. It
// asks again after an error, since the window of a double click closes with the program.
func (p process) menu(ctx context.Context) (code int) {
	fmt.Fprintln(p.stdout, "warpdealer, a Discord dealer for Warhammer 40,000. For every command, run warpdealer --help.")
	next := ""
	for ctx.Err() == nil {
		command, ok := p.choose(ctx, next)
		if !ok {
			break
		}
		if err := p.prepare(command); err != nil {
			p.printError(err)
			code = exitFailed
		} else if code = p.execute(ctx, strings.Fields(command)); code == 0 && command == "play" {
			break // the table is still reading the keyboard
		}
		if next = ""; code == 0 && command == "setup" {
			next = "run"
		}
	}
	return code
}

// choose asks for a command, by its number or its name. Enter alone takes next, if there is one.
func (p process) choose(ctx context.Context, next string) (command string, ok bool) {
	all := choices()
	prompt := "Type a number and press Enter: "
	fmt.Fprintln(p.stdout)
	for i, c := range all {
		fmt.Fprintf(p.stdout, "  %d  %s\n", i+1, c.label)
		if c.command == next {
			prompt = fmt.Sprintf("Press Enter for %d, or type another number: ", i+1)
		}
	}
	fmt.Fprint(p.stdout, "  q  Quit\n\n")
	for {
		fmt.Fprint(p.stdout, prompt)
		line, err := await(ctx, p.readLine)
		answer := cmp.Or(strings.ToLower(strings.TrimSpace(line)), next)
		if err != nil || answer == "q" || answer == "quit" {
			fmt.Fprintln(p.stdout)
			return "", false
		}
		for i, c := range all {
			if answer == strconv.Itoa(i+1) || answer == c.command {
				fmt.Fprintln(p.stdout)
				return c.command, true
			}
		}
		fmt.Fprintf(p.stdout, "The choices are 1 to %d, and q.\n", len(all))
	}
}

// prepare moves to a folder fit for the games if none is known, since a double click
// starts wherever the system likes: the program's, if it has settings, or else a new one.
func (p process) prepare(command string) error {
	if command == "service install" {
		p = p.behindSudo()
	}
	_, found, lost := p.gamesFolder()
	if found || command == "play" || p.getenv("WARPDEALER_DB") != "" {
		return nil
	}
	program, err := os.Executable()
	if err != nil {
		return err
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return err
	}
	folder := filepath.Join(home, newGamesFolder)
	for _, old := range []string{filepath.Dir(program), folder} {
		if exists(filepath.Join(old, p.dotenv)) {
			fmt.Fprintf(p.stdout, "The games' folder is %s.\n\n", old)
			return os.Chdir(old)
		}
	}
	if lost != nil {
		return lost
	}
	if _, err := config.Load(config.Flags{}, p.getenv, p.dotenv); command != "setup" && errors.Is(err, config.ErrNoToken) {
		return errors.New("the bot is not set up yet: choose 2 first")
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "The settings and games will be kept in %s.\n\n", folder)
	return os.Chdir(folder)
}
