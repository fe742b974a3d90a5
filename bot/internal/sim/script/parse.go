package script

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

type verb int

const (
	verbNothing verb = iota
	verbHelp
	verbQuit
	verbRestart
	verbAgain
	verbDMs
	verbLocale
	verbMove
	verbCommand
	verbSubmit
	verbLabel
	verbNumbers
)

// The places that have no name of their own.
const (
	placeDM      = "dm"
	placeChannel = "channel"
)

// line is one line of a script.
type line struct {
	verb    verb
	who     string
	place   string // empty, placeDM, placeChannel or "#name"
	rest    string // a command, a form's fields, a label or a setting
	numbers []int
}

var (
	namePattern   = regexp.MustCompile(`^\p{L}[\p{L}\p{N}_.-]*$`)
	localePattern = regexp.MustCompile(`^[a-z]{2}(-[A-Z0-9]{2,3})?$`)
)

func parse(text string) (line, error) {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if text == "" || text[0] == '#' {
		return line{}, nil
	}
	first, rest := word(text)
	alone := map[string]verb{"help": verbHelp, "quit": verbQuit, "exit": verbQuit, "restart": verbRestart, "again": verbAgain}
	switch first = strings.ToLower(first); {
	case alone[first] != verbNothing && rest != "":
		return line{}, bad("%s takes nothing after it", first)
	case alone[first] != verbNothing:
		return line{verb: alone[first]}, nil
	case first == "dms" || first == "locale":
		return parseSetting(first, rest)
	case strings.ContainsAny(text[:1], "/[0123456789"):
		return line{}, bad("say who does it first: alice %s", text)
	}
	who, err := parseName(first)
	if err != nil {
		return line{}, err
	}
	return parseAction(line{who: who}, rest)
}

func parseSetting(setting, text string) (line, error) {
	name, value := word(text)
	l := line{verb: verbLocale, rest: value}
	if setting == "dms" {
		if l.verb = verbDMs; value != "open" && value != "closed" {
			return line{}, bad("write: dms bob closed, or dms bob open")
		}
	} else if !localePattern.MatchString(value) {
		return line{}, bad("write a name and a Discord locale: locale bob fr, or locale bob en-US")
	}
	var err error
	l.who, err = parseName(name)
	return l, err
}

func parseName(text string) (string, error) {
	name := strings.ToLower(strings.TrimPrefix(text, "@"))
	if !namePattern.MatchString(name) || len([]rune(name)) > 32 {
		return "", bad("%q is not a person's name, which is one word such as alice", text)
	}
	return name, nil
}

func parseAction(l line, text string) (line, error) {
	first, rest := word(text)
	if place := strings.ToLower(first); place == placeDM || place == placeChannel || len(place) > 1 && place[0] == '#' {
		l.place, text = place, rest
		first, rest = word(text)
	}
	switch {
	case text == "" && l.place != "":
		l.verb = verbMove
	case strings.HasPrefix(text, "/"):
		l.verb, l.rest = verbCommand, text[1:]
	case strings.EqualFold(first, "submit"):
		l.verb, l.rest = verbSubmit, rest
	case strings.HasPrefix(text, "["):
		label, closed := strings.CutSuffix(text[1:], "]")
		if l.verb, l.rest = verbLabel, strings.TrimSpace(label); !closed || l.rest == "" {
			return line{}, bad("put a label between [ and ], and nothing after: %s [Ready]", l.who)
		}
	case text != "" && unicode.IsDigit(rune(text[0])):
		return parseNumbers(l, text)
	default:
		return line{}, bad("after the name %q comes a /command, a [label] or a number; type help", l.who)
	}
	return l, nil
}

func parseNumbers(l line, text string) (line, error) {
	l.verb = verbNumbers
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return line{}, bad("%q is not the number of a control", field)
		}
		l.numbers = append(l.numbers, n)
	}
	return l, nil
}

// word cuts the first word off a text that starts with one.
func word(text string) (first, rest string) {
	at := strings.IndexFunc(text, unicode.IsSpace)
	if at < 0 {
		return text, ""
	}
	return text[:at], strings.TrimSpace(text[at:])
}
