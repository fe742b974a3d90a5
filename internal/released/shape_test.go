package released

import (
	"cmp"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// shape lists each path that encoding/json writes for a type, with its JSON type
// and the constants that a string may be. No line holds the name of a Go type.
func (s source) shape(t *testing.T, path string, typ types.Type, outer ...types.Type) []string {
	t.Helper()
	typ = indirect(typ)
	if slices.Contains(outer, typ) {
		return []string{path + " recursive"}
	}
	outer = append(outer, typ)
	has := func(method string) bool {
		return types.NewMethodSet(types.NewPointer(typ)).Lookup(nil, method) != nil
	}
	switch {
	case typ.String() == "warpdealer/engine/cards.Set":
		return s.shape(t, path, s.find(t, "cards.Contents"), outer...)
	case typ.String() == "encoding/json.RawMessage", types.IsInterface(typ):
		return []string{path + " any"}
	case typ.String() == "time.Time":
		return []string{path + " time"}
	case has("MarshalJSON"):
		t.Errorf("%s writes its own JSON: give its shape a case here", typ)
	case has("MarshalText"):
		return []string{path + " string"}
	}
	switch u := typ.Underlying().(type) {
	case *types.Struct:
		lines := []string{path + " object"}
		for _, f := range fields(u) {
			inner := s.shape(t, path+"."+f.key, f.typ, outer...)
			// Replay compares facts as JSON, so leaving out a zero is part of the format.
			inner[0] = strings.TrimSpace(inner[0] + " " + f.options)
			lines = append(lines, inner...)
		}
		return lines
	case *types.Map:
		return append([]string{path + " object"}, s.shape(t, path+".*", u.Elem(), outer...)...)
	case interface{ Elem() types.Type }:
		if types.Identical(u.(types.Type), types.NewSlice(types.Typ[types.Byte])) {
			return []string{path + " base64"}
		}
		return append([]string{path + " array"}, s.shape(t, path+"[]", u.Elem(), outer...)...)
	case *types.Basic:
		switch {
		case u.Info()&types.IsBoolean != 0:
			return []string{path + " boolean"}
		case u.Info()&types.IsNumeric != 0:
			return []string{path + " number"}
		}
	}
	lines := []string{path + " string"}
	if _, named := typ.(*types.Named); named {
		for _, value := range s.constants(typ) {
			if value != `""` {
				lines = append(lines, path+" = "+value)
			}
		}
	}
	return lines
}

func indirect(typ types.Type) types.Type {
	if p, ok := types.Unalias(typ).(*types.Pointer); ok {
		return indirect(p.Elem())
	}
	return types.Unalias(typ)
}

type field struct {
	key, options string
	typ          types.Type
}

// fields lists a struct's JSON fields. Its own hide those of the structs that it embeds.
func fields(s *types.Struct) (all []field) {
	var promoted []field
	for i := range s.NumFields() {
		f, tag := s.Field(i), reflect.StructTag(s.Tag(i)).Get("json")
		key, options, _ := strings.Cut(tag, ",")
		switch inner, isStruct := indirect(f.Type()).Underlying().(*types.Struct); {
		case tag == "-":
		case f.Embedded() && isStruct && key == "":
			promoted = append(promoted, fields(inner)...)
		case f.Exported():
			all = append(all, field{cmp.Or(key, f.Name()), options, f.Type()})
		}
	}
	for _, f := range promoted {
		if !slices.ContainsFunc(all, func(other field) bool { return other.key == f.key }) {
			all = append(all, f)
		}
	}
	return all
}
