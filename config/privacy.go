package config

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxContact, maxPolicyURL, maxKeepDays = 200, 300, 36500

// Privacy is the host's part of the privacy policy.
type Privacy struct {
	// Contact is how players reach the host, and URL where the policy is published. Either may be empty.
	Contact, URL string
	// KeepDays is how long a finished game is kept, or 0 for no limit.
	KeepDays int
}

// LoadPrivacy finds those settings as [Load] does, and needs no other.
func LoadPrivacy(flags Flags, getenv func(string) string, dotenv string) (Privacy, error) {
	file, err := readSettings(dotenv)
	if err != nil {
		return Privacy{}, err
	}
	return parsePrivacy(flags, variables(getenv), file)
}

func parsePrivacy(flags, env, file Flags) (Privacy, error) {
	p := Privacy{
		Contact: strings.TrimSpace(cmp.Or(flags.Contact, env.Contact, file.Contact)),
		URL:     cmp.Or(flags.PrivacyURL, env.PrivacyURL, file.PrivacyURL),
	}
	// It is shown between backticks, so that an address reads as it was typed.
	if utf8.RuneCountInString(p.Contact) > maxContact || strings.ContainsFunc(p.Contact, func(r rune) bool { return r == '`' || unicode.IsControl(r) }) {
		return Privacy{}, errors.New("WARPDEALER_CONTACT (--contact) must be one line of up to 200 characters with no backtick, " +
			"such as an email address or a Discord name")
	}
	if p.URL != "" && !isLink(p.URL) {
		return Privacy{}, errors.New("WARPDEALER_PRIVACY_URL (--privacy-url) must be a link of up to 300 characters that starts with https:// or http://")
	}
	var err error
	if p.KeepDays, err = strconv.Atoi(cmp.Or(flags.KeepDays, env.KeepDays, file.KeepDays, "0")); err != nil || p.KeepDays < 0 || p.KeepDays > maxKeepDays {
		return Privacy{}, errors.New("WARPDEALER_KEEP_DAYS (--keep-days) must be a whole number of days up to 36500, or 0 to keep finished games")
	}
	return p, nil
}

func isLink(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Hostname() != "" &&
		len(address) <= maxPolicyURL && !strings.ContainsAny(address, " <>")
}
