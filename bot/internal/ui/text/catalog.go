// Package text holds every word that the bot says, in message catalogs, and
// keeps what users typed apart from them.
package text

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// English is the language that every other falls back on.
const English = "en"

//go:embed catalog/*.toml
var files embed.FS

// Catalog is the messages of every language.
type Catalog struct {
	printers map[string]Printer
}

// builtIn parses the files once. Nothing changes the messages afterwards.
var builtIn = sync.OnceValues(func() (map[string]map[string]*i18n.Message, error) { return readAll(files) })

// Load reads the built-in catalogs. A file is named for its language, as
// "fr.toml", or for a topic and its language, as "cards.fr.toml".
func Load() (*Catalog, error) {
	messages, err := builtIn()
	if err != nil {
		return nil, err
	}
	bundle := i18n.NewBundle(language.English)
	c := &Catalog{printers: map[string]Printer{}}
	for code, byID := range messages {
		tag, err := language.Parse(code)
		if err != nil {
			return nil, fmt.Errorf("catalog for %q: %w", code, err)
		}
		if err := bundle.AddMessages(tag, slices.Collect(maps.Values(byID))...); err != nil {
			return nil, err
		}
		c.printers[code] = Printer{Language: code, localizer: i18n.NewLocalizer(bundle, code), mentions: new(atomic.Pointer[strings.Replacer])}
		c.MentionCommands(code, nil)
	}
	return c, nil
}

// readAll returns the messages by language and id.
func readAll(dir fs.FS) (map[string]map[string]*i18n.Message, error) {
	names, err := fs.Glob(dir, "catalog/*.toml")
	if err != nil {
		return nil, err
	}
	messages := map[string]map[string]*i18n.Message{}
	for _, name := range names {
		var tree map[string]any
		if _, err := toml.DecodeFS(dir, name, &tree); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		stem := strings.TrimSuffix(name, ".toml")
		code := stem[strings.LastIndexAny(stem, "/.")+1:]
		if messages[code] == nil {
			messages[code] = map[string]*i18n.Message{}
		}
		if err := flatten(messages[code], "", tree); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return messages, nil
}

// flatten gives each message its dotted id. A table with both "one" and "other"
// is one message's plural forms.
func flatten(into map[string]*i18n.Message, prefix string, tree map[string]any) error {
	for name, node := range tree {
		id := prefix + name
		if branch, ok := node.(map[string]any); ok && (branch["one"] == nil || branch["other"] == nil) {
			if err := flatten(into, id+".", branch); err != nil {
				return err
			}
			continue
		}
		message, err := i18n.NewMessage(node)
		if err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
		if into[id] != nil {
			return fmt.Errorf("%s is there twice", id)
		}
		if message.Many == "" {
			message.Many = message.Other
		}
		message.ID, into[id] = id, message
	}
	return nil
}

// Languages lists the codes of the languages, in order.
func (c *Catalog) Languages() []string { return slices.Sorted(maps.Keys(c.printers)) }

// For returns the printer for the first of the locales, such as "fr" or "en-GB",
// that has a catalog, or else the English one.
func (c *Catalog) For(locales ...string) Printer {
	for _, locale := range locales {
		code, _, _ := strings.Cut(locale, "-")
		if p, ok := c.printers[code]; ok {
			return p
		}
	}
	return c.printers[English]
}
