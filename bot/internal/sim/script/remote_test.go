package script

import (
	"context"
	"errors"
	"time"

	"warpdealer/bot/internal/sim/standin"
)

// Remote is a [Bot] that cannot be asked whether it has finished, such as another
// process. It counts as settled once the stand-in has had no message for Quiet.
// That can be too soon: when nobody has a move, call [Room.Catchup] and look again.
type Remote struct {
	Discord *standin.Server
	Quiet   time.Duration
}

// Settle waits for a quiet spell.
func (r Remote) Settle(ctx context.Context, _ string) error {
	for {
		spell, cancel := context.WithTimeout(ctx, r.Quiet)
		_, err := r.Discord.WaitChanges(spell, r.Discord.Cursor())
		cancel()
		if errors.Is(err, context.DeadlineExceeded) {
			return ctx.Err()
		}
		if err != nil {
			return err
		}
	}
}

// Restart refuses: that is for whoever started the bot.
func (Remote) Restart(context.Context) error {
	return bad("this bot cannot be restarted from the table")
}
