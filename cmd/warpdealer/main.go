// Warpdealer is a Discord bot that deals the psychic phase of Warhammer 40,000,
// second edition.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"github.com/rs/zerolog"
	"golang.org/x/term"
)

type commands struct {
	Setup    setupCommand    `cmd:"" help:"Ask for the token, check it, write .env and print the invite link. Run it again to diagnose."`
	Run      runCommand      `cmd:"" help:"Run the bot on Discord. Settings come from flags, then the environment, then .env."`
	Selftest selftestCommand `cmd:"" help:"Try the bot on Discord, in a channel, and report what works. The exit code is 0 if nothing failed, and 1 otherwise."`
	Service  serviceCommand  `cmd:"" help:"Keep the bot running in the background, on Linux, Windows or macOS."`
	Health   healthCommand   `cmd:"" help:"Ask a running bot whether it is healthy. The exit code is 0 if it is, and 1 if not."`
	Play     playCommand     `cmd:"" help:"Play in this terminal or a browser with no Discord account, or run a script from standard input."`
	Demo     demoCommand     `cmd:"" help:"Play a whole game with no Discord account, and print it."`
	Verify   verifyCommand   `cmd:"" help:"Check a game record offline. The exit code is 0 if it is sound, 1 if not, and 2 if it could not be replayed."`
	Deck     deckCommand     `cmd:"" help:"Work with a file of card data."`
	Roster   rosterCommand   `cmd:"" help:"Work with an army list."`
	Backup   backupCommand   `cmd:"" help:"Copy the database to a new file or into a folder, whether or not the bot is running."`
	Restore  restoreCommand  `cmd:"" help:"List the backups and snapshots, or replace the database with one. Stop the bot first."`
	Privacy  privacyCommand  `cmd:"" help:"Print the privacy policy for you to publish, with your contact and how long you keep games."`
	Version  versionCommand  `cmd:"" help:"Print the version."`
}

// process is a command's streams and environment.
type process struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	dotenv         string
	// environ is the whole environment, as NAME=value.
	environ []string
	// folderRecord is the file in which setup remembers the games' folder, or empty for none.
	folderRecord string
}

const (
	exitFailed = 1
	exitUsage  = 2
	// exitNotReplayed is for a record that passed only the check of its draws.
	exitNotReplayed = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	p := process{
		stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr,
		getenv: os.Getenv, environ: os.Environ(), dotenv: ".env", folderRecord: folderRecord(),
	}
	os.Exit(p.execute(ctx, os.Args[1:]))
}

// execute runs a command line, and returns the exit code.
func (p process) execute(ctx context.Context, args []string) int {
	if len(args) == 0 && p.atTerminal() {
		return p.menu(ctx)
	}
	if len(args) == 0 || args[0] == "help" {
		args = append([]string{"--help"}, args[min(len(args), 1):]...)
	}
	helped := false
	command, err := kong.Must(&commands{},
		kong.Name("warpdealer"),
		kong.Description("A Discord dealer for the psychic phase of Warhammer 40,000, second edition."),
		kong.Writers(p.stdout, p.stderr),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
	).Parse(args)
	switch {
	case helped:
		return 0
	case err != nil:
		p.printError(fmt.Errorf("%w (see warpdealer --help)", err))
		return exitUsage
	}
	if err := command.Run(p); err != nil {
		if !errors.Is(err, errLogged) {
			p.printError(err)
		}
		if errors.Is(err, errNotReplayed) {
			return exitNotReplayed
		}
		return exitFailed
	}
	return 0
}

// tokenPattern finds a Discord token given where something else belongs.
var tokenPattern = regexp.MustCompile(`[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}`)

func (p process) printError(err error) { p.note(err.Error()) }

// note tells the host something that is no part of a command's output.
func (p process) note(text string) {
	fmt.Fprintln(p.stderr, "warpdealer:", tokenPattern.ReplaceAllString(text, "[token]"))
}

// logger writes for a person at a terminal, and JSON anywhere else.
func (p process) logger(level zerolog.Level) zerolog.Logger {
	out := p.stderr
	if f, ok := out.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		out = zerolog.ConsoleWriter{Out: f, TimeFormat: time.TimeOnly}
	}
	return zerolog.New(zerolog.SyncWriter(out)).Level(level).With().Timestamp().Logger()
}
