package game

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// Verify checks a record, and describes it for comparing with its channel.
func Verify(features dealer.Features, p text.Printer, data []byte) (account string, replayed bool, err error) {
	report, err := table.Verify(data, features.Rulesets()...)
	if err != nil {
		return "", false, err
	}
	v := dealer.GameView{Printer: p}
	var lines []string
	for _, seal := range report.Seals {
		lines = append(lines, v.T("told.seal", "seal", seal))
	}
	lines = append(lines, v.T("verify.cuts", "first", text.User(report.Cuts[0]), "second", text.User(report.Cuts[1])), "")
	lines = append(lines, publicPlays(features, v, report)...)
	lines = append(lines, "", v.T("verify.draws", "count", report.Draws, "entries", len(report.Log)),
		v.T(kit.Either(report.Replayed, "verify.replayed", "verify.not-replayed")),
		v.T("record.digest", "digest", report.Digest), v.T("verify.compare"))
	return text.Bare(strings.Join(lines, "\n")) + "\n", report.Replayed, nil
}

// publicPlays retells a record. Facts that were not replayed are unchecked, and
// may be such nonsense that their wording panics.
func publicPlays(features dealer.Features, v dealer.GameView, report table.Report) (lines []string) {
	if !slices.ContainsFunc(features.Rulesets(), func(r table.Ruleset) bool { return r.Name == report.Rules }) {
		return nil
	}
	if opening, ok := report.Log[0].Action.(table.Opening); ok {
		v.OpenHands = opening.OpenHands
	}
	defer func() {
		if recover() != nil {
			lines = []string{v.T("verify.unreadable")}
		}
	}()
	undone := table.TakenBack(report.Log)
	for _, entry := range report.Log {
		lines = append(lines, retell(features, &v, entry, undone[entry.Seq])...)
	}
	return lines
}
