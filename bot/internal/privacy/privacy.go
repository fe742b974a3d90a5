// Package privacy writes the privacy policy, from the list of what is stored and the
// host's settings.
package privacy

import (
	"fmt"
	"slices"
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
)

// Settings is the host's part of the policy.
type Settings struct {
	// Contact is how players reach the host, and URL where the policy is published. Either may be empty.
	Contact, URL string
	// KeepDays is how long a finished game is kept, or 0 for no limit.
	KeepDays int
}

// Policy is the privacy policy in one of the bot's languages, as Markdown.
func (s Settings) Policy(language string) (string, error) {
	catalog, err := text.Load()
	if err != nil {
		return "", err
	}
	if !slices.Contains(catalog.Languages(), language) {
		return "", fmt.Errorf("the policy's language must be one of: %s", strings.Join(catalog.Languages(), ", "))
	}
	p := catalog.For(language)
	rows := kit.Each(stored(), func(i item) string {
		return fmt.Sprintf("| %s | %s | %s |", p.T(i.what), p.T(i.until), strings.Join(slices.Concat(i.buckets, i.shelves), ", "))
	})
	contact := p.T("policy.no-contact")
	if s.Contact != "" {
		contact = s.contact(p)
	}
	return p.T("policy.page", "contact", contact, "rows", strings.Join(rows, "\n"), "retention", s.Retention(p)), nil
}

// Retention says how long finished games are kept.
func (s Settings) Retention(p text.Printer) string {
	if s.KeepDays == 0 {
		return p.T("policy.kept")
	}
	return p.T("policy.deleted", "count", s.KeepDays)
}

// SmallPrint gives the contact and the policy's link, for the foot of a message.
func (s Settings) SmallPrint(p text.Printer) []string {
	var lines []string
	if s.Contact != "" {
		lines = append(lines, "-# "+s.contact(p))
	}
	if s.URL != "" {
		lines = append(lines, "-# "+p.T("policy.link", "link", "<"+s.URL+">")) // the brackets keep Discord from showing a preview
	}
	return lines
}

// contact shows a link as one, and anything else as code, which keeps an address's underscores.
func (s Settings) contact(p text.Printer) string {
	link := strings.HasPrefix(s.Contact, "https://") && !strings.ContainsAny(s.Contact, " <>")
	return p.T("policy.contact", "contact", kit.Either(link, "<"+s.Contact+">", "`"+s.Contact+"`"))
}
