package script

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// markup matches an escape, a user, channel or command mention, or a timestamp.
var markup = regexp.MustCompile(`\\[[:punct:]]|<[@#]\d+>|</[^:<>]+:\d+>|<t:\d+(:[a-zA-Z])?>`)

// readable writes a message's text as Discord would show it, but for emphasis,
// which keeps its marks.
func (r *Room) readable(text string) string {
	return markup.ReplaceAllStringFunc(text, func(found string) string {
		if found[0] == '\\' {
			return found[1:]
		}
		inside := found[2 : len(found)-1]
		switch found[1] {
		case '@':
			return "@" + r.userName(inside)
		case '/':
			name, _, _ := strings.Cut(inside, ":")
			return "/" + name
		case '#':
			return "#" + r.channelName(inside)
		}
		digits, _, _ := strings.Cut(inside[1:], ":")
		seconds, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return found
		}
		return time.Unix(seconds, 0).UTC().Format("2006-01-02 15:04 UTC")
	})
}

func (r *Room) userName(id string) string {
	if u, ok := r.discord.User(id); ok {
		return u.Name
	}
	return id
}

func (r *Room) channelName(id string) string {
	if c, ok := r.discord.Channel(id); ok {
		return slug(c.Name)
	}
	return id
}

// printable keeps users' text from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
