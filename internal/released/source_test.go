// Package released checks the stored formats against the lists in testdata. It
// reads them from the type-checked source, so that it finds new ones by itself.
package released

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/types"
	"iter"
	"os"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"
)

// source is the packages that store anything.
type source []*packages.Package

var loaded = sync.OnceValues(func() (source, error) {
	all, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax},
		"warpdealer/engine/...", "warpdealer/store/...", "warpdealer/bot/...")
	for _, p := range all {
		for _, e := range p.Errors {
			err = errors.Join(err, e)
		}
		_, _ = os.ReadDir(p.Dir) // so that go test's cache notices a new file
	}
	return all, err
})

func load(t *testing.T) source {
	t.Helper()
	s, err := loaded()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// under keeps the packages whose path has a part.
func (s source) under(part string) (kept source) {
	for _, p := range s {
		if strings.Contains(p.PkgPath+"/", "/"+part+"/") {
			kept = append(kept, p)
		}
	}
	return kept
}

// declared yields every package-level name.
func (s source) declared() iter.Seq[types.Object] {
	return func(yield func(types.Object) bool) {
		for _, p := range s {
			for _, name := range p.Types.Scope().Names() {
				if !yield(p.Types.Scope().Lookup(name)) {
					return
				}
			}
		}
	}
}

// find returns the type with a name such as "table.Fact".
func (s source) find(t *testing.T, name string) types.Type {
	t.Helper()
	for o := range s.declared() {
		if _, ok := o.(*types.TypeName); ok && o.Pkg().Name()+"."+o.Name() == name {
			return o.Type()
		}
	}
	t.Fatalf("there is no type %s: if it was renamed, rename it in this test", name)
	return nil
}

// nodes yields every N in the source.
func nodes[N ast.Node](s source) iter.Seq2[*types.Info, N] {
	return func(yield func(*types.Info, N) bool) {
		for _, p := range s {
			for _, file := range p.Syntax {
				for node := range ast.Preorder(file) {
					if n, ok := node.(N); ok && !yield(p.TypesInfo, n) {
						return
					}
				}
			}
		}
	}
}

// text is the value of a constant string, perhaps converted to bytes, or else "".
func text(info *types.Info, e ast.Expr) string {
	if call, ok := e.(*ast.CallExpr); ok && info.Types[call.Fun].IsType() {
		e = call.Args[0]
	}
	if v := info.Types[e].Value; v != nil && v.Kind() == constant.String {
		return constant.StringVal(v)
	}
	return ""
}

// constants lists the string constants of a type, quoted.
func (s source) constants(of types.Type) (values []string) {
	for o := range s.declared() {
		if c, ok := o.(*types.Const); ok && c.Val().Kind() == constant.String && types.Identical(c.Type(), of) {
			values = append(values, c.Val().ExactString())
		}
	}
	return values
}
