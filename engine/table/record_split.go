package table

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// Limits on a record, each above what a game within its own limits writes.
const (
	// MaxRecordSize is in bytes, unpacked.
	MaxRecordSize = 128 << 20
	maxSpace      = 16 << 20
	maxEntries    = MaxActions + 100 // a full game can still be ended
	maxDepth      = 32
	maxString     = 16 << 10
	// The first entry lists every card, and is the largest.
	maxPartSize, maxPartValues, maxPartObjects = 4 << 20, 100_000, 10_000
)

// part is the JSON of one entry, or of a record without its entries.
type part struct {
	json                  []byte
	keys, values, objects int
}

func (p part) check() error {
	switch {
	case len(p.json) > maxPartSize:
		return overLimit(maxPartSize>>20, "MB in one entry, or outside the entries")
	case p.values > maxPartValues:
		return overLimit(maxPartValues, "values in one entry, or outside the entries")
	case p.objects > maxPartObjects:
		return overLimit(maxPartObjects, "objects in one entry, or outside the entries")
	}
	return nil
}

func overLimit(limit int, of string) error {
	return fmt.Errorf("the record is over the limit of %d %s", limit, of)
}

// splitRecord checks the limits before anything is decoded, since a decoded value takes
// many times its bytes. The parts hold every byte but the commas between entries, so the
// syntax is left to their decoding.
func splitRecord(data []byte) (head part, entries []part, err error) {
	if len(data) > MaxRecordSize {
		return head, nil, overLimit(MaxRecordSize>>20, "MB")
	}
	var entry part
	var word []byte
	var depth, space, start, listStart, listEnd int
	in := &head
	for i := 0; i < len(data); i++ {
		c := data[i]
		if in == &entry && depth == 2 && (c == ',' || c == ']') {
			entry.json = data[start:i]
			if c == ',' || len(entries) > 0 || len(bytes.Trim(entry.json, " \t\r\n")) > 0 {
				entries = append(entries, entry)
			}
			if err := entry.check(); err != nil {
				return head, nil, err
			} else if len(entries) > maxEntries {
				return head, nil, overLimit(maxEntries, "entries")
			}
			if entry, start = (part{}), i+1; c == ']' {
				in, listEnd = &head, i
			}
		}
		switch c {
		case '"':
			if word = stringAt(data[i+1:]); len(word) > maxString {
				return head, nil, overLimit(maxString>>10, "KB in one text")
			}
			i += len(word) + 1
		case '{', '[':
			if depth++; depth > maxDepth {
				return head, nil, overLimit(maxDepth, "levels of nesting")
			} else if c == '{' {
				in.objects++
			} else if depth == 2 && listStart == 0 && string(word) == "entries" {
				in, start, listStart = &entry, i+1, i+1
			}
		case '}', ']':
			depth--
		case ',':
			in.values++
		case ':':
			in.keys++
		case ' ', '\t', '\r', '\n':
			if space++; space > maxSpace {
				return head, nil, overLimit(maxSpace>>20, "MB of white space")
			}
		}
	}
	if in == &entry {
		return head, nil, errors.New("the record is damaged: its list of entries does not end")
	}
	before, after := data[:listStart], data[listEnd:]
	head.json = slices.Concat(before[:min(len(before), maxPartSize+1)], after[:min(len(after), maxPartSize+1)])
	return head, entries, head.check()
}

// stringAt returns what comes before the closing quote.
func stringAt(data []byte) []byte {
	for i := 0; i < len(data); i++ {
		switch {
		case data[i] == '"', i > maxString:
			return data[:i]
		case data[i] == '\\':
			i++
		}
	}
	return data
}
