package dealer

import (
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// Verify checks a record, and describes it for comparing with its channel. It
// needs only the dealer's catalog.
func (d *Dealer) Verify(data []byte) (string, error) {
	var rules []table.Ruleset
	for _, p := range d.presenters {
		rules = append(rules, p.Ruleset())
	}
	report, err := table.Verify(data, rules...)
	if err != nil {
		return "", err
	}
	s := Scene{Printer: d.Catalog.For()}
	var lines []string
	for _, seal := range report.Seals {
		lines = append(lines, s.T("told.seal", "seal", seal))
	}
	lines = append(lines, s.T("verify.cuts", "first", text.User(report.Cuts[0]), "second", text.User(report.Cuts[1])), "")
	lines = append(lines, d.retell(s, report)...)
	lines = append(lines, "", s.T("verify.draws", "count", report.Draws, "entries", len(report.Log)),
		s.T(kit.Either(report.Replayed, "verify.replayed", "verify.not-replayed")), s.T("verify.compare"))
	return text.Bare(strings.Join(lines, "\n")) + "\n", nil
}

// retell lists a record's public plays. Facts that were not replayed are
// unchecked, and may make no sense to these rules.
func (d *Dealer) retell(s Scene, report table.Report) (lines []string) {
	if d.presenters[report.Rules] == nil {
		return nil
	}
	s.Rules = report.Rules
	if opening, ok := report.Log[0].Action.(table.Opening); ok {
		s.OpenHands = opening.OpenHands
	}
	if err := guarded(func() error { lines = d.account(s, report.Log); return nil }); err != nil {
		return []string{s.T("verify.unreadable")}
	}
	return lines
}
