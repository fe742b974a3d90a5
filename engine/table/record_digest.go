package table

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash"
	"io"
	"maps"
	"slices"
)

// ReadDigest commits to a record's JSON, however it is spaced or ordered. It has two
// halves: one for the game, with its people as numbers, and one for their ids and names.
// So erasing a player changes the second alone. It is empty for what is no record.
func ReadDigest(record io.Reader) Digest {
	d := digester{game: sha256.New(), people: sha256.New(), numbers: map[string]int{}}
	if d.read(record) != nil {
		return ""
	}
	const half = 10
	return Digest(fmt.Sprintf("%x-%x", d.game.Sum(nil)[:half], d.people.Sum(nil)[:half]))
}

type digester struct {
	game, people hash.Hash
	// numbers counts user ids from 1, as they are met.
	numbers map[string]int
}

// read holds one entry at a time, as a long game's take much memory.
func (d digester) read(record io.Reader) error {
	in := json.NewDecoder(record)
	in.UseNumber()
	if open, err := in.Token(); err != nil || open != json.Delim('{') {
		return fmt.Errorf("a record starts with %v", open)
	}
	head := map[string]any{}
	for in.More() {
		key, err := in.Token()
		if err != nil {
			return err
		}
		var value any
		if key == "entries" {
			err = d.readEntries(in)
		} else {
			err = in.Decode(&value)
			head[fmt.Sprint(key)] = value
		}
		if err != nil {
			return err
		}
	}
	return json.NewEncoder(d.game).Encode(head)
}

func (d digester) readEntries(in *json.Decoder) error {
	if _, err := in.Token(); err != nil {
		return err
	}
	for in.More() {
		var entry any
		if err := in.Decode(&entry); err != nil {
			return err
		}
		d.takePeople(entry)
		if err := json.NewEncoder(d.game).Encode(d.numbered(entry)); err != nil {
			return err
		}
	}
	_, err := in.Token()
	return err
}

// takePeople moves each Player in a value to the second half, and leaves its id.
func (d digester) takePeople(value any) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			d.takePeople(item)
		}
	case map[string]any:
		id, _ := v["id"].(string)
		if _, named := v["name"].(string); named && id != "" && len(v) == 2 {
			_ = json.NewEncoder(d.people).Encode(v) // two strings, and a hash takes all
			delete(v, "name")
			if d.numbers[id] == 0 {
				d.numbers[id] = len(d.numbers) + 1
			}
		}
		for _, key := range slices.Sorted(maps.Keys(v)) {
			d.takePeople(v[key])
		}
	}
}

func (d digester) numbered(value any) any {
	switch v := value.(type) {
	case string:
		if n := d.numbers[v]; n > 0 {
			return n
		}
	case []any:
		for i := range v {
			v[i] = d.numbered(v[i])
		}
	case map[string]any:
		for key := range v {
			v[key] = d.numbered(v[key])
		}
	}
	return value
}
