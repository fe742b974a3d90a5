package play

import (
	"context"
	"errors"

	"warpdealer/bot/internal/sim/web"
)

// Web serves the table to a browser on a loopback port, or on any free one for 0,
// until ctx ends.
func Web(ctx context.Context, port uint16, o Options) error {
	return withSession(ctx, o, func(s *session) error {
		site, err := web.Listen(s.Table, port)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithCancel(ctx)
		served := make(chan error)
		go func() {
			err := site.Serve(ctx)
			cancel()
			served <- err
		}()
		if err = s.say("The local table is at " + site.URL() + "\nOpen it in a browser. Press Ctrl+C to leave.\n"); err == nil {
			err = s.files.follow(ctx, s.Discord)
		}
		cancel()
		return errors.Join(err, <-served)
	})
}
