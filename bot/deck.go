package bot

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// CheckDeck reads a file of card data over the built-in cards, as /deck import
// does. It returns the resulting deck as CSV, and a line for each change.
func CheckDeck(file io.Reader) (deck []byte, changes []string, err error) {
	data, err := io.ReadAll(io.LimitReader(file, deckfile.MaxSize+1))
	if err != nil {
		return nil, nil, fmt.Errorf("read card data: %w", err)
	}
	catalog, err := text.Load()
	if err != nil {
		return nil, nil, err
	}
	p, builtin := catalog.For(text.English), cards.Builtin()
	set, traits, err := deckfile.Read(data, builtin, nil)
	if err != nil {
		if why := deckfile.Explain(p, err); why != "" {
			err = errors.New(text.Bare(why))
		}
		return nil, nil, err
	}
	for _, change := range append(deckfile.TraitChanges(p, nil, traits), deckfile.Changes(p, builtin, set)...) {
		changes = append(changes, text.Bare(change))
	}
	return bytes.TrimPrefix(deckfile.Write(set, traits...), []byte(deckfile.BOM)), changes, nil
}
