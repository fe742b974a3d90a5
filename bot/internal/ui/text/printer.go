package text

import (
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// Missing starts the output for a message or a value that does not exist, so
// that tests can spot it.
const Missing = "⟦missing "

// Printer says things in one language.
type Printer struct {
	Language string
	// Units overrides the language's own.
	Units     Units
	localizer *i18n.Localizer
	// mentions marks the commands that the catalog names.
	mentions *atomic.Pointer[strings.Replacer]
}

// T returns a message with its {placeholders} filled from pairs of a name and a
// value. The value named "count" also picks the plural form. Wrap what a user
// typed in [User] first.
func (p Printer) T(id string, pairs ...any) string {
	config := i18n.LocalizeConfig{MessageID: id, TemplateData: filling{pairs, p.mentions.Load()}, TemplateParser: braces{}}
	config.PluralCount, _ = lookup(pairs, "count")
	// An error that comes with a text only says that it fell back on another form.
	if said, _ := p.localizer.Localize(&config); said != "" {
		return said
	}
	return Missing + id + "⟧"
}

// Find is a message that need not exist, or "".
func (p Printer) Find(id string) string {
	if said := p.T(id); said != Missing+id+"⟧" {
		return said
	}
	return ""
}

// List joins items as a sentence would: "a, b and c".
func (p Printer) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return p.T("list.and", "first", strings.Join(items[:last], ", "), "last", items[last])
}

// Decimal writes a number to one decimal place, or none if that is zero.
func (p Printer) Decimal(x float64) string {
	return strings.Replace(strings.TrimSuffix(fmt.Sprintf("%.1f", x), ".0"), ".", p.T("language.decimal"), 1)
}

func lookup(pairs []any, name string) (any, bool) {
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i] == name {
			return pairs[i+1], true
		}
	}
	return nil, false
}

// braces reads {name}, which is kinder to translators than Go's templates.
type braces struct{}

func (braces) Cacheable() bool { return true }

func (braces) Parse(src, _, _ string) (template.ParsedTemplate, error) {
	return pieces(strings.Split(strings.ReplaceAll(src, "}", "{"), "{")), nil
}

// pieces is text and the names of placeholders, in turn.
type pieces []string

// filling is what turns a message's pieces into its text.
type filling struct {
	pairs    []any
	mentions *strings.Replacer
}

func (p pieces) Execute(data any) (string, error) {
	with, _ := data.(filling)
	var b strings.Builder
	for i, piece := range p {
		if i%2 == 0 {
			b.WriteString(with.mentions.Replace(piece))
		} else if value, ok := lookup(with.pairs, piece); ok {
			fmt.Fprint(&b, value)
		} else {
			b.WriteString(Missing + piece + "⟧")
		}
	}
	return b.String(), nil
}
