package play

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"warpdealer/bot/internal/sim/script"
)

const (
	prompt = "> "
	intro  = `A table on this computer: the real bot, with a stand-in for Discord. You are everyone,
so you see every DM. Type a name, then a /command, a [label] or a control's number.
Enter alone takes the suggested line. Type help for more, and quit to leave.
`
	maxLine = 1 << 20
)

// Play runs the lines that it reads, until they end or one is "quit". At a
// terminal it suggests each next line. Otherwise it echoes the script, goes on
// past bad lines, and ends with an error if there were any.
func Play(ctx context.Context, in io.Reader, o Options) error {
	return withSession(ctx, o, func(s *session) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		backlog, err := s.Catchup(ctx)
		if err != nil {
			return err
		}
		if err := s.files.save(s.Discord); err != nil {
			return err
		}
		if f, ok := in.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
			return s.interact(ctx, read(ctx, in), backlog)
		}
		if err := s.say(backlog); err != nil {
			return err
		}
		return s.script(ctx, read(ctx, in))
	})
}

func (s *session) script(ctx context.Context, next func() (string, error)) error {
	var first error
	bad := 0
	for n := 1; ; n++ {
		line, err := next()
		if err == nil && strings.TrimSpace(line) != "" {
			if err = s.say(prompt + line + "\n"); err == nil {
				err = s.step(ctx, line)
			}
		}
		switch {
		case isBadLine(err):
			if bad++; first == nil {
				first = fmt.Errorf("line %d: %w", n, err)
			}
		case isEnd(err) && bad > 1:
			return fmt.Errorf("%d lines of the script were bad; the first was %w", bad, first)
		case isEnd(err):
			return first
		case err != nil:
			return fmt.Errorf("line %d: %w", n, err)
		}
	}
}

func (s *session) interact(ctx context.Context, next func() (string, error), backlog string) error {
	todo := opening()
	if s.Resumed {
		todo = []string{"alice /game status"}
	}
	err := s.say(intro + "\n" + backlog)
	for err == nil || isBadLine(err) {
		var line string
		if line, err = s.ask(next, todo); err != nil {
			break
		}
		if err = s.step(ctx, line); err == nil {
			todo = slices.DeleteFunc(todo, func(planned string) bool { return sameCommand(planned, line) })
		}
	}
	if isEnd(err) || ctx.Err() != nil {
		return s.say("\n")
	}
	return err
}

// ask suggests a line, and returns the one that is chosen.
func (s *session) ask(next func() (string, error), todo []string) (string, error) {
	suggested, ok := s.next()
	switch {
	case len(todo) > 0 && s.Count().Taps == 0:
		suggested = todo[0]
	case !ok:
		suggested = "alice /help"
	}
	if err := s.say("Try: " + suggested + "\n" + prompt); err != nil {
		return "", err
	}
	line, err := next()
	if err == nil && strings.TrimSpace(line) == "" {
		return suggested, s.say(prompt + suggested + "\n")
	}
	return line, err
}

// sameCommand reports whether a line does what a planned one would, with any options.
func sameCommand(planned, line string) bool {
	want, got := strings.Fields(planned)[:3], strings.Fields(strings.ToLower(line))
	if want[1] == "/game" { // it does not matter who asks
		want = want[1:]
	}
	return !slices.ContainsFunc(want, func(w string) bool { return !slices.Contains(got, w) })
}

// step runs a line and prints its output, or why it was bad.
func (s *session) step(ctx context.Context, line string) error {
	out, err := s.run(ctx, line)
	if isBadLine(err) {
		out = "error: " + err.Error() + "\n"
	}
	if out != "" {
		if err := s.say(out + "\n"); err != nil {
			return err
		}
	}
	return err
}

func isBadLine(err error) bool {
	_, ok := errors.AsType[*script.BadLineError](err)
	return ok
}

func isEnd(err error) bool { return errors.Is(err, errNoMoreLines) || errors.Is(err, script.ErrQuit) }

var errNoMoreLines = errors.New("no more lines")

// read gives a reader's lines one by one. It reads in a goroutine, so that a
// signal can end a wait for the keyboard.
func read(ctx context.Context, in io.Reader) func() (string, error) {
	lines := make(chan string)
	scanner := bufio.NewScanner(in)
	scanner.Buffer(nil, maxLine)
	go func() {
		for scanner.Scan() {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
		close(lines)
	}()
	return func() (string, error) {
		select {
		case line, ok := <-lines:
			switch {
			case ok:
				return line, nil
			case scanner.Err() != nil:
				return "", fmt.Errorf("read the script: %w", scanner.Err())
			}
			return "", errNoMoreLines
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}
