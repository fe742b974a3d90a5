package play

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

const (
	demoPhases = 4
	// demoLines is far more than the phases can take.
	demoLines = 1000
)

// Demo plays a whole game by itself, and prints it.
func Demo(ctx context.Context, o Options) error {
	return withSession(ctx, o, func(s *session) error {
		if err := s.say("# Both players choose at random.\n\n"); err != nil {
			return err
		}
		if err := s.show(ctx, opening()...); err != nil {
			return err
		}
		if err := s.playPhases(ctx); err != nil {
			return err
		}
		return s.show(ctx, "alice channel /game end", "bob [Agree]")
	})
}

func (s *session) playPhases(ctx context.Context) error {
	phases := 0
	for range demoLines {
		line, ok := s.next()
		if !ok {
			return errors.New("the demo is stuck: neither player has a move")
		}
		if strings.Contains(line, "[Start phase") {
			if phases++; phases > demoPhases {
				return nil
			}
		}
		if err := s.show(ctx, line); err != nil {
			return err
		}
	}
	return fmt.Errorf("the demo is stuck: %d moves did not finish %d phases", demoLines, demoPhases)
}

// show runs lines, and prints each with what it brought about.
func (s *session) show(ctx context.Context, lines ...string) error {
	for _, line := range lines {
		out, err := s.run(ctx, line)
		if err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
		if err := s.say(prompt + line + "\n" + out + "\n"); err != nil {
			return err
		}
	}
	return nil
}
