// Package play runs the real bot with no Discord account, against a stand-in on
// loopback.
package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
)

// Options sets up a local table.
type Options struct {
	// DB is a database to keep. The default is a temporary file.
	DB string
	// Seed fixes every card and die. Zero leaves them to chance.
	Seed uint64
	// Save is a folder for the files that the dealer posts, other than pictures.
	Save string
	// Out gets the game, and Log the bot's own messages.
	Out io.Writer
	Log zerolog.Logger
}

// opening sets up the game that Demo plays and that Play suggests.
func opening() []string {
	return []string{
		"alice /game new opponent:bob deck:starter",
		"alice /psyker add name:Tigurius type:librarian mastery:3",
		"bob /psyker add name:Gobzag type:weirdboy mastery:2",
	}
}

// session is a local table and the random source for its suggested moves.
type session struct {
	*local.Table
	out    io.Writer
	random *rand.Rand
	files  *saver
}

// withSession opens a table, calls use, and closes the table.
func withSession(ctx context.Context, o Options, use func(*session) error) (err error) {
	files, err := newSaver(o.Save)
	if err != nil {
		return err
	}
	keep := o.DB != ""
	if !keep {
		dir, mkErr := os.MkdirTemp("", "warpdealer-")
		if mkErr != nil {
			return fmt.Errorf("make a temporary database: %w", mkErr)
		}
		defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
		o.DB = filepath.Join(dir, "table.db")
	}
	// A busy computer should slow the table down, not fail its taps.
	discord := standin.Options{AckWindow: 30 * time.Second}
	table, err := local.Open(ctx, local.Options{DB: o.DB, Keep: keep, Seed: o.Seed, Log: o.Log, Discord: discord})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, table.Close()) }()
	return use(&session{Table: table, out: o.Out, random: rand.New(rand.NewPCG(o.Seed, 0)), files: files})
}

// run carries out a line, and saves any file that it brought about.
func (s *session) run(ctx context.Context, line string) (string, error) {
	out, err := s.Run(ctx, line)
	if err != nil {
		return out, err
	}
	return out, s.files.save(s.Discord)
}

// next is the autoplayer's line for the first of the two players who has one.
func (s *session) next() (string, bool) {
	for _, name := range []string{"alice", "bob"} {
		if line, ok := s.Next(name, s.random); ok {
			return line, true
		}
	}
	return "", false
}

func (s *session) say(text string) error {
	_, err := io.WriteString(s.out, text)
	return err
}
