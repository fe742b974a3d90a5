package bot

import "warpdealer/bot/internal/app"

// Verify checks a game record offline, and returns its seals, cuts and public
// plays, and which checks were made. The error names the first thing that is wrong.
func Verify(record []byte) (string, error) { return app.Verify(record) }
