package released

import (
	"go/ast"
	"go/types"
	"strings"
	"testing"

	"warpdealer/internal/golden"
)

// generic returns the function of a call that has one type argument, and that argument.
func generic(info *types.Info, call *ast.CallExpr) (types.Object, types.Type) {
	fun := call.Fun
	if index, ok := fun.(*ast.IndexExpr); ok {
		fun = index.X
	}
	if selector, ok := fun.(*ast.SelectorExpr); ok {
		fun = selector.Sel
	}
	if name, ok := fun.(*ast.Ident); ok && info.Instances[name].TypeArgs.Len() == 1 {
		return info.Uses[name], info.Instances[name].TypeArgs.At(0)
	}
	return nil, nil
}

// The store reads and writes JSON through generic functions that take a bucket and then a key.
func TestBuckets(t *testing.T) {
	t.Parallel()
	s := load(t)
	bucket := s.find(t, "store.bucket")
	var lines []string
	for _, name := range s.constants(bucket) {
		lines = append(lines, "bucket "+name)
	}
	for info, call := range nodes[*ast.CallExpr](s.under("store")) {
		_, value := generic(info, call)
		for i, arg := range call.Args {
			if name := text(info, arg); value != nil && name != "" && info.TypeOf(arg) == bucket && i+1 < len(call.Args) {
				lines = append(lines, s.shape(t, strings.TrimSpace(name+" "+text(info, call.Args[i+1])), value)...)
			}
		}
	}
	golden.Check(t, "testdata/buckets.txt", lines)
}

func TestShelves(t *testing.T) {
	t.Parallel()
	s := load(t)
	var lines []string
	for info, call := range nodes[*ast.CallExpr](s) {
		f, value := generic(info, call)
		if f == nil || f.Pkg().Path() != "warpdealer/store" || f.Name() != "UserShelf" && f.Name() != "ServerShelf" {
			continue
		}
		name := text(info, call.Args[0])
		if name == "" {
			t.Errorf("the name of a shelf of %s is not a constant", value)
		}
		lines = append(lines, s.shape(t, strings.ToLower(strings.TrimSuffix(f.Name(), "Shelf"))+" "+name, value)...)
	}
	golden.Check(t, "testdata/shelves.txt", lines)
}

func TestLetters(t *testing.T) {
	t.Parallel()
	s := load(t)
	golden.Check(t, "testdata/letters.txt", s.shape(t, "body", s.find(t, "render.Screen")))
}

// A deck file keeps its columns, and every spelling of a heading or a value.
func TestDeckFile(t *testing.T) {
	t.Parallel()
	s := load(t).under("deckfile")
	var lines []string
	for _, name := range s.constants(s.find(t, "deckfile.column")) {
		lines = append(lines, "column "+name)
	}
	spelling := s.find(t, "deckfile.spelling")
	for info, literal := range nodes[*ast.CompositeLit](s) {
		if n, ok := info.TypeOf(literal).(*types.Named); ok && n.Origin() == spelling {
			for word := range strings.FieldsSeq(text(info, literal.Elts[1])) {
				lines = append(lines, word+" reads as "+info.Types[literal.Elts[0]].Value.ExactString())
			}
		}
	}
	golden.Check(t, "testdata/deckfile.txt", lines)
}
