package script

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// arg is one name:value pair.
type arg struct {
	name, value string
	quoted      bool
}

// splitCommand parts a command's words from its options.
func splitCommand(text string) (path, options string) {
	var words []string
	for options = strings.TrimSpace(text); options != ""; {
		first, rest := word(options)
		if strings.Contains(first, ":") {
			break
		}
		words, options = append(words, strings.ToLower(first)), rest
	}
	return strings.Join(words, " "), options
}

// parseArgs reads name:value pairs. A value runs to the next of the names, or is
// in double quotes.
func parseArgs(text string, names []string) ([]arg, error) {
	var args []arg
	for text != "" {
		name, ok := leadingName(text, names)
		if !ok {
			first, _ := word(text)
			return nil, bad("%q does not start with an option and a colon (options: %s)",
				first, cmp.Or(strings.Join(names, ", "), "none"))
		}
		if slices.ContainsFunc(args, func(a arg) bool { return a.name == name }) {
			return nil, bad("%s is given twice", name)
		}
		a := arg{name: name}
		text = text[len(name)+1:]
		if inside, quoted := strings.CutPrefix(strings.TrimSpace(text), `"`); quoted {
			if a.value, text, a.quoted = unquote(inside); !a.quoted {
				return nil, bad("the value of %s has no closing quote", name)
			}
		} else {
			end := nextName(text, names)
			a.value, text = strings.TrimSpace(text[:end]), text[end:]
		}
		args, text = append(args, a), strings.TrimSpace(text)
	}
	return args, nil
}

func leadingName(text string, names []string) (string, bool) {
	for _, name := range names {
		if len(text) > len(name) && strings.EqualFold(text[:len(name)+1], name+":") {
			return name, true
		}
	}
	return "", false
}

// nextName is where the next option starts, or the end of the text.
func nextName(text string, names []string) int {
	afterSpace := false
	for i, r := range text {
		if _, ok := leadingName(text[i:], names); ok && afterSpace {
			return i
		}
		afterSpace = unicode.IsSpace(r)
	}
	return len(text)
}

// unquote reads up to a closing quote. It knows \", \\ and \n.
func unquote(text string) (value, rest string, closed bool) {
	var b strings.Builder
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '"':
			return b.String(), text[i+1:], true
		case strings.HasPrefix(text[i:], `\n`):
			b.WriteByte('\n')
			i++
		case strings.HasPrefix(text[i:], `\"`), strings.HasPrefix(text[i:], `\\`):
			i++
			b.WriteByte(text[i])
		default:
			b.WriteByte(text[i])
		}
	}
	return "", "", false
}
