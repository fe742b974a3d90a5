// Load is the load benchmark. It plays real games through the real binary against
// the stand-in for Discord, on loopback, and prints figures beside their targets.
// Some scenarios add Discord's latency and limits; the rest time the bot alone.
// A missed target is only printed. A logged error, a breach of Discord's contract
// or a lost message fails the run. Memory and processor time need Linux.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// bench is one run: its sizes, its folder and its figures so far.
type bench struct {
	binary, dir, only                        string
	plays, tables, interactions, games, busy int
	length, every, limit                     time.Duration
	phases, rollCount, together              int

	out     io.Writer
	began   time.Time
	figures []figure
}

type scenario struct {
	name string
	run  func(context.Context, *host) error
	// remote turns on Discord's latency and rate limits, and the bot's own limit.
	remote bool
}

func (b *bench) scenarios() []scenario {
	return []scenario{
		{"play", b.play, true}, {"rolls", b.rolls, true}, {"ready", b.ready, true}, {"ceiling", b.ceiling, true},
		{"overhead", b.overhead, false}, {"tables", b.manyTables, false}, {"soak", b.soak, false}, {"stored", b.stored, false},
	}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if os.Getenv(floorVariable) != "" {
		err = serveFloor(ctx)
	} else {
		err = run(ctx, os.Args[1:], os.Stdout)
	}
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func (b *bench) parse(args []string) error {
	f := flag.NewFlagSet("load", flag.ContinueOnError)
	f.StringVar(&b.only, "only", "play,rolls,ready,ceiling,overhead,tables,soak,stored", "the scenarios to run")
	f.StringVar(&b.binary, "binary", "", "the bot to run, in place of a fresh build")
	f.IntVar(&b.phases, "phases", 8, "how many phases a game lasts")
	f.IntVar(&b.plays, "plays", 80, "play, overhead, stored: how many plays to time")
	f.IntVar(&b.rollCount, "rolls", 16, "rolls: how many to make")
	f.IntVar(&b.together, "ready-tables", 32, "ready: how many tables are ready at once")
	f.IntVar(&b.tables, "tables", 1000, "tables: how many play at once")
	f.DurationVar(&b.every, "every", 5*time.Second, "tables: the time between a table's taps; ceiling: between its plays")
	f.DurationVar(&b.length, "for", 20*time.Second, "tables, ceiling: how long the taps go on")
	f.IntVar(&b.interactions, "interactions", 20_000, "soak: how many to make")
	f.IntVar(&b.games, "games", 100_000, "stored: how many finished games the database holds")
	f.IntVar(&b.busy, "ceiling-tables", 75, "ceiling: how many tables play at once")
	f.DurationVar(&b.limit, "timeout", 2*time.Hour, "the longest that the run may take")
	if err := f.Parse(args); err != nil {
		return err
	}
	if min(b.phases, b.plays, b.tables, b.interactions, b.games, b.busy, b.rollCount, b.together) < 1 || min(b.every, b.length, b.limit) <= 0 {
		return errors.New("every size and time must be more than zero")
	}
	for name := range strings.SplitSeq(b.only, ",") {
		if !slices.ContainsFunc(b.scenarios(), func(s scenario) bool { return s.name == name }) {
			return fmt.Errorf("there is no scenario %q: choose among %s", name, f.Lookup("only").DefValue)
		}
	}
	return nil
}

func run(ctx context.Context, args []string, out io.Writer) (err error) {
	b := &bench{out: out, began: time.Now()}
	if err := b.parse(args); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, b.limit)
	defer cancel()
	if b.dir, err = os.MkdirTemp("", "warpdealer-load-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	if err := b.build(ctx); err != nil {
		return err
	}
	for _, s := range b.scenarios() {
		if slices.Contains(strings.Split(b.only, ","), s.name) && ctx.Err() == nil {
			if failure := b.perform(ctx, s); failure != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", s.name, failure))
			}
		}
	}
	return errors.Join(err, b.print())
}

func (b *bench) build(ctx context.Context) (err error) {
	if b.binary != "" {
		b.binary, err = filepath.Abs(b.binary)
		return err
	}
	b.announce("building the bot")
	b.binary = filepath.Join(b.dir, "warpdealer.exe") // Windows needs the ending, and the rest ignore it
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-o", b.binary, "warpdealer/cmd/warpdealer")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("build the bot: %w\n%s", err, out)
	}
	return nil
}

func (b *bench) perform(ctx context.Context, s scenario) error {
	b.announce("%s", s.name)
	b.note(strings.ToUpper(s.name), "", "")
	h, err := newHost(b.binary, filepath.Join(b.dir, s.name+".db"), s.remote)
	if err != nil {
		return err
	}
	h.gameLength = b.phases
	if _, err = h.start(ctx); err == nil {
		err = s.run(ctx, h)
	}
	return errors.Join(err, h.close())
}

func (b *bench) announce(format string, args ...any) {
	_, _ = fmt.Fprintf(b.out, "%5.0fs  %s\n", time.Since(b.began).Seconds(), fmt.Sprintf(format, args...))
}
