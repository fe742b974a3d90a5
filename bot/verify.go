package bot

import "warpdealer/bot/internal/app"

// Verify checks a game record offline, and returns its seals, cuts and public
// plays, and which checks were made. The error names the first thing that is wrong.
func Verify(record []byte) (string, error) {
	report, _, err := CheckRecord(record)
	return report, err
}

// CheckRecord is Verify that also says whether the game was replayed. If it was
// not, only the draws were checked, and the plays may have been changed.
func CheckRecord(record []byte) (report string, replayed bool, err error) { return app.Verify(record) }
