package bot

import (
	"context"
	"io"
	"time"

	"warpdealer/bot/internal/app"
)

// SelfTest tries in a channel what the bot does on Discord, removes what it posted, and
// writes a report that holds no token or id. It waits so long for a tap and again for a
// form, or with 0 asks for neither. It opens no database and logs nothing. It returns an
// error if a check failed, or if ctx ended first.
func SelfTest(ctx context.Context, o Options, channel string, wait time.Duration, report io.Writer) error {
	return app.SelfTest(ctx, app.Options{Token: o.Token, API: o.API, PerSecond: o.PerSecond}, channel, wait, report)
}
