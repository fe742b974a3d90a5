package bot

import (
	"errors"
	"fmt"
	"io"

	"warpdealer/bot/internal/feature/psychic/armylist"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// CheckRoster reads an army list as /roster import does, and returns the lines of its preview.
func CheckRoster(file io.Reader) ([]string, error) {
	data, err := io.ReadAll(io.LimitReader(file, armylist.MaxSize+1))
	if err != nil {
		return nil, fmt.Errorf("read army list: %w", err)
	}
	catalog, err := text.Load()
	if err != nil {
		return nil, err
	}
	p := catalog.For(text.English)
	list, err := armylist.Read(data)
	if err != nil {
		return nil, errors.New(text.Bare(armylist.Explain(p, err)))
	}
	return kit.Each(list.Preview(p, cards.Builtin()), text.Bare), nil
}
