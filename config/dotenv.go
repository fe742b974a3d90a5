package config

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"
)

// The libraries for .env files treat \ and $ as a shell does, which ruins Windows
// paths. Here a value is what was typed, less its quotes and its comment.
var (
	blankLine  = regexp.MustCompile(`^[\pZ\t]*(?:#.*)?(?:\n|$)`)
	assignment = regexp.MustCompile(`^[\pZ\t]*(?:(?:export|set)[ \t]+)?([\pL\pN_.]+)[\pZ\t]*[=:]` +
		`(?:[\pZ\t]*(` + quoted + `)[\pZ\t]*(?:#.*)?|([\pZ\t]*(?:[^\pZ\t\n"'“‘].*)?))(?:\n|$)`)
	comment = regexp.MustCompile(`[\pZ\t]#.*`)
	// numberedFolder starts a path such as C:\Club #2\games.db, whose # begins no comment.
	numberedFolder = regexp.MustCompile(`^[^#]*\\[^#]* #\d`)
	// escaped is how [Save] writes a value that has an apostrophe.
	escaped = regexp.MustCompile("^\"(?:[^\\\\\"!$`]|\\\\[\\\\\"!$`])*\"$")
	escape  = regexp.MustCompile(`\\(.)`)
)

// quoted may span lines, and may have the curly quotes of a word processor.
const quoted = `".*?"|'.*?'|"[^"]*"|'[^']*'|“.*?”|‘.*?’`

// statement is an assignment, or with no name a blank line or a comment.
type statement struct{ text, name, value string }

func readDotenv(path string) (map[string]string, error) {
	text, err := readText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	statements, err := parseDotenv(text)
	if err != nil {
		return nil, fmt.Errorf("%s, %w", path, err)
	}
	return valuesOf(statements), nil
}

func valuesOf(statements []statement) map[string]string {
	values := map[string]string{}
	for _, s := range statements {
		if s.name != "" {
			values[s.name] = s.value
		}
	}
	return values
}

// parseDotenv gives the number of a bad line and never its text, which may be a token.
func parseDotenv(text string) ([]statement, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	var statements []statement
	settings := new(Flags).fields()
	for line := 1; text != ""; {
		s := statement{text: blankLine.FindString(text)}
		if match := assignment.FindStringSubmatch(text); match != nil {
			s = statement{match[0], match[1], plainValue(match[3])}
			if match[2] != "" {
				s.value = quotedValue(match[2])
			}
		}
		_, ours := settings[s.name]
		switch {
		case s.text == "" && strings.ContainsRune(text, 0), ours && !utf8.ValidString(s.value):
			return nil, fmt.Errorf("line %d: the text is not UTF-8: save the file again, and choose that encoding", line)
		case s.text == "":
			return nil, fmt.Errorf("line %d: write NAME=value, and close every quote", line)
		}
		statements = append(statements, s)
		line, text = line+strings.Count(s.text, "\n"), text[len(s.text):]
	}
	return statements, nil
}

func plainValue(text string) string {
	folder := numberedFolder.FindString(text)
	return strings.TrimSpace(folder + comment.ReplaceAllString(text[len(folder):], ""))
}

func quotedValue(text string) string {
	_, width := utf8.DecodeRuneInString(text)
	value := text[width : len(text)-width]
	if strings.Contains(value, "'") && escaped.MatchString(text) {
		return escape.ReplaceAllString(value, "$1")
	}
	return value
}
