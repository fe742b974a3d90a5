//go:build unix

package crash

import (
	"context"
	"time"
)

// loseLink silences the gateway while the players tap on, and waits for the bot to be
// back. It cuts the link itself, since the bot would take seconds to give it up.
func (h host) loseLink(ctx context.Context, silence time.Duration) error {
	h.discord.SilenceGateway()
	time.Sleep(silence)
	h.discord.DropGateway()
	ctx, cancel := context.WithTimeout(ctx, stuckTimeout)
	defer cancel()
	return h.discord.WaitReadyAfter(ctx, 0)
}
