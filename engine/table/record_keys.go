package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// maxDecoded bounds the bytes that a record's actions and facts take in memory. Draws,
// of up to drawSize bytes of JSON each, do not count: they are most of a long game.
const maxDecoded, drawSize = 48 << 20, 80

// strictReader decodes a record's parts. Package json alone would ignore an unknown key,
// match one in any case and keep the last of two, so that a person and Verify could read
// two different games in one file.
type strictReader struct {
	codec *Codec
	// otherRules lets actions and facts have keys that these rules lack.
	otherRules bool
	fields     map[reflect.Type]map[string]reflect.Type
	decoded    int
}

func newStrictReader() *strictReader {
	return &strictReader{codec: NewCodec(Ruleset{}), fields: map[reflect.Type]map[string]reflect.Type{}}
}

func (s *strictReader) read(p part, into any) error {
	var value any
	if err := json.Unmarshal(p.json, &value); err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	if countKeys(value) != p.keys {
		return errors.New("a key is repeated")
	}
	if err := s.check(value, reflect.TypeOf(into), false); err != nil {
		return err
	}
	if err := json.Unmarshal(p.json, into); err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	return nil
}

func (s *strictReader) charge(size int) error {
	if s.decoded += max(size, 0); s.decoded > maxDecoded {
		return overLimit(maxDecoded>>20, "MB of actions and events")
	}
	return nil
}

func countKeys(value any) (n int) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			n += countKeys(item)
		}
	case map[string]any:
		for _, item := range v {
			n += 1 + countKeys(item)
		}
	}
	return n
}

// check compares a value's keys with its type, which is nil if it is not known.
// A value of the wrong type is left for package json to refuse.
func (s *strictReader) check(value any, t reflect.Type, inData bool) error {
	t = storedType(t)
	if inData || t == reflect.TypeFor[storedEvent]() {
		if err := s.charge(int(t.Size())); err != nil {
			return err
		}
	}
	switch v := value.(type) {
	case []any:
		var of reflect.Type
		if t.Kind() == reflect.Array && len(v) != t.Len() {
			return fmt.Errorf("a list of %d has %d items", t.Len(), len(v))
		} else if t.Kind() == reflect.Array || t.Kind() == reflect.Slice {
			of = t.Elem()
		}
		for _, item := range v {
			if err := s.check(item, of, inData); err != nil {
				return err
			}
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			of, err := s.typeAt(v, key, t, inData)
			if err == nil {
				err = s.check(v[key], of, inData || key == "data")
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// storedType is the type whose JSON a type has. A Box is stored as its Contents.
func storedType(t reflect.Type) reflect.Type {
	switch {
	case t == nil:
		return reflect.TypeFor[any]()
	case t.Kind() != reflect.Pointer:
		return t
	case t.Implements(reflect.TypeFor[Box]()):
		if contents, ok := t.MethodByName("Contents"); ok {
			return contents.Type.Out(0)
		}
		return reflect.TypeFor[any]()
	}
	return storedType(t.Elem())
}

// typeAt is the type under one key of an object of type t.
func (s *strictReader) typeAt(object map[string]any, key string, t reflect.Type, inData bool) (reflect.Type, error) {
	kind, _ := object["kind"].(string)
	switch {
	case t == reflect.TypeFor[tagged]() && key == "data":
		return s.codec.actions.types[kind], nil
	case t == reflect.TypeFor[storedEvent]() && key == "data":
		return s.codec.facts.types[kind], nil
	case t == reflect.TypeFor[Opening]() && key == "game" && s.codec.rules.Empty != nil:
		return reflect.TypeOf(s.codec.rules.Empty()), nil
	case t.Kind() == reflect.Map:
		return t.Elem(), nil
	case t.Kind() != reflect.Struct:
		return reflect.TypeFor[any](), nil
	}
	if s.fields[t] == nil {
		s.fields[t] = fieldsOf(t)
	}
	if of, ok := s.fields[t][key]; ok {
		return of, nil
	}
	for known := range s.fields[t] {
		if strings.EqualFold(known, key) {
			return nil, fmt.Errorf("the key %q should be %q", key, known)
		}
	}
	if inData && s.otherRules {
		return reflect.TypeFor[any](), nil
	}
	return nil, fmt.Errorf("the key %.60q is unknown: it was added, or comes from a newer warpdealer", key)
}

// fieldsOf lists a struct's keys as package json writes them.
func fieldsOf(t reflect.Type) map[string]reflect.Type {
	all, own := map[string]reflect.Type{}, map[string]reflect.Type{}
	for f := range t.Fields() {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case f.Anonymous && name == "" && storedType(f.Type).Kind() == reflect.Struct:
			maps.Copy(all, fieldsOf(storedType(f.Type)))
		case name != "-" && (f.IsExported() || f.Anonymous):
			own[cmp.Or(name, f.Name)] = f.Type
		}
	}
	maps.Copy(all, own)
	return all
}
