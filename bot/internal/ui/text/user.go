package text

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/unicode/bidi"
)

// What a user typed travels between two marks, so that the last step can escape
// it for a message, leave it bare in a label, or take it out.
const (
	opens  = "\x02"
	closes = "\x03"
)

// User marks text that a user typed. It loses whatever could end its line or
// turn the rest of it around.
func User(typed string) string {
	return opens + strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r), r == '\u2028', r == '\u2029':
			return ' '
		}
		return r
	}, typed)) + closes
}

// Markdown finishes a text for a message, where users' text must read as typed.
func Markdown(marked string) string {
	return finish(marked, asMention, func(typed string) string { return isolate(escape(typed)) })
}

// Plain finishes a text for a place with no formatting, such as a label.
func Plain(marked string) string { return finish(marked, asCode, same) }

// Label is Plain for a text that is only shown, and never read back.
func Label(marked string) string { return finish(marked, asCode, isolate) }

// isolate keeps right-to-left text from reordering the line around it, in which the
// wrong player could seem to win.
func isolate(typed string) string {
	if strings.ContainsFunc(typed, func(r rune) bool {
		p, _ := bidi.LookupRune(r)
		return p.Class() == bidi.R || p.Class() == bidi.AL || p.Class() == bidi.AN
	}) {
		return "\u2068" + typed + "\u2069"
	}
	return typed
}

// Length counts UTF-16 units, which is never less than Discord's count.
func Length(s string) (n int) {
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	return n
}

// Clip shortens a text to a Length, and ends it with "…" if it had to.
func Clip(s string, most int) string {
	if Length(s) <= most {
		return s
	}
	for i, r := range s {
		if most -= utf16.RuneLen(r); most < 1 {
			return s[:i] + "…"
		}
	}
	return s
}

// Bare finishes a text for a file or a terminal, without the dealer's own formatting.
func Bare(marked string) string {
	return finish(asCode(marked), strings.NewReplacer("**", "", "`", "", "-# ", "").Replace, isolate)
}

func same(s string) string { return s }

// Redacted takes out all that users typed.
func Redacted(marked string) string {
	return finish(marked, same, func(string) string { return "…" })
}

func finish(marked string, ours, theirs func(string) string) string {
	if !strings.Contains(marked, opens) {
		return ours(marked)
	}
	var b strings.Builder
	for marked != "" {
		own, rest, found := strings.Cut(marked, opens)
		b.WriteString(ours(own))
		if !found {
			break
		}
		var typed string
		typed, marked, _ = strings.Cut(rest, closes)
		b.WriteString(theirs(typed))
	}
	return b.String()
}

// escape puts a backslash before whatever Discord could take for formatting, a
// mention, a link or an emoji.
func escape(typed string) string {
	var b strings.Builder
	atStart := true // so far only digits, which could begin a list
	dotted := false // this word could be a host: an invite needs no https://
	for _, r := range typed {
		if strings.ContainsRune("\\*_~`|<>@#[]:", r) || atStart && strings.ContainsRune("-+.", r) || dotted && r == '/' {
			b.WriteByte('\\')
		}
		atStart = atStart && unicode.IsDigit(r)
		dotted = r == '.' || dotted && !unicode.IsSpace(r)
		b.WriteRune(r)
	}
	return b.String()
}

// Words cuts a marked text after each space or line break of the dealer's own,
// but not within a command's name.
func Words(marked string) []string {
	var words []string
	start, inside := 0, false
	for i := range len(marked) {
		switch c := marked[i : i+1]; {
		case c == opens || c == commandOpens:
			inside = true
		case c == closes || c == mentionEnds:
			inside = false
		case !inside && (c == " " || c == "\n"):
			words, start = append(words, marked[start:i+1]), i+1
		}
	}
	return append(words, marked[start:])
}
