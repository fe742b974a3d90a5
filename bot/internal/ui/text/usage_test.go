package text

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"warpdealer/engine/cards"
)

// usage is what the module's string literals could make message ids from.
type usage struct {
	// literals are the bot's, each with a place where it stands.
	literals map[string]string
	// said are those that stand alone as the id in a call.
	said map[string]bool
	// stems start an id that is finished at run time.
	stems map[string]bool
	// words could finish one: enum values, and commands' and options' names.
	words map[string]bool
}

// silent are the bot's packages that use no catalog.
var silent = regexp.MustCompile(`^bot/(play|internal/(discord|sim|testing))/`)

func readUsage(t *testing.T, module fs.FS) usage {
	t.Helper()
	u := usage{map[string]string{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
	positions := token.NewFileSet()
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		switch {
		case err != nil:
			return err
		case entry.IsDir() && !slices.Contains([]string{".", "bot", "engine", "store"}, top):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || silent.MatchString(name):
			return nil
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			u.noteWord(literal(node))
			if top == "bot" {
				u.noteID(node, positions)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return u
}

// literal is a string literal's value, or "".
func literal(node ast.Node) string {
	if l, ok := node.(*ast.BasicLit); ok && l.Kind == token.STRING {
		value, _ := strconv.Unquote(l.Value) // the parser has checked it
		return value
	}
	return ""
}

// noteWord takes "deck edit" as both "deck" and "deck-edit", as a command's ids do.
func (u usage) noteWord(s string) {
	first, _, _ := strings.Cut(s, " ")
	u.words[first], u.words[strings.ReplaceAll(strings.Trim(s, "."), " ", "-")] = true, true
}

func (u usage) noteID(node ast.Node, positions *token.FileSet) {
	switch n := node.(type) {
	case *ast.BasicLit:
		s := literal(n)
		u.literals[s] = positions.Position(n.Pos()).String()
		if strings.HasSuffix(s, ".") {
			u.stems[s] = true
		}
	case *ast.BinaryExpr:
		if s := literal(n.X); n.Op == token.ADD && strings.Contains(s, ".") {
			u.stems[s] = true
		}
	case *ast.CallExpr:
		called, _ := n.Fun.(*ast.Ident)
		if selector, ok := n.Fun.(*ast.SelectorExpr); ok {
			called = selector.Sel
		}
		switch {
		case called == nil || len(n.Args) == 0:
		case slices.Contains([]string{"T", "Refuse", "say", "Find"}, called.Name):
			u.said[literal(n.Args[0])] = true
		case (called.Name == "OneOf" || called.Name == "Named") && len(n.Args) > 1: // names the section of an option's choices
			u.stems[literal(n.Args[1])+"."] = true
		}
	}
}

// isWord also takes a numbered word, as "W1", and one with a literal ending, as "cost" + "-range".
func (u usage) isWord(s string) bool {
	if i := strings.LastIndex(s, "-"); i > 0 && u.words[s[i:]] && u.words[s[:i]] {
		return true
	}
	return u.words[s] || u.words[strings.TrimRight(s, "0123456789")]
}

func (u usage) uses(id string) bool {
	if u.literals[id] != "" {
		return true
	}
	for stem := range u.stems {
		rest, ok := strings.CutPrefix(id, stem)
		if ok && !slices.ContainsFunc(strings.Split(rest, "."), func(s string) bool { return !u.isWord(s) }) {
			return true
		}
	}
	return false
}

var (
	idShape  = regexp.MustCompile(`^[a-z-]+(\.[\w-]+)+$`)
	fileName = regexp.MustCompile(`\.(csv|json|txt|png|xlsx|toml|html|md)$`)
)

// faults names the ids that the code lacks or leaves unused, and what to do.
func (u usage) faults(english messages) []string {
	var faults []string
	sections := map[string]bool{}
	for id := range english {
		section, _, _ := strings.Cut(id, ".")
		sections[section] = true
		if !u.uses(id) {
			faults = append(faults, fmt.Sprintf(`no code uses %s: delete it in every language, or write its id in Go as one literal, `+
				`or as a literal prefix ending in "." plus a value that is a literal somewhere`, id))
		}
	}
	for s, place := range u.literals {
		section, _, _ := strings.Cut(s, ".")
		shaped := sections[section] && idShape.MatchString(s) && !fileName.MatchString(s) && !u.stems[s] && !u.stems[s+"."]
		if s != "" && english[s] == nil && (u.said[s] || shaped) {
			faults = append(faults, fmt.Sprintf("no message is %s, used at %s: correct the id, or add it to catalog/TOPIC.en.toml and translate it", s, place))
		}
	}
	slices.Sort(faults)
	return faults
}

func TestTheCodeAndTheCatalogHaveTheSameIDs(t *testing.T) {
	t.Parallel()
	u := readUsage(t, os.DirFS("../../../.."))
	for _, c := range cards.Builtin().Contents().Cards {
		u.words[string(c.ID)] = true
	}
	for _, fault := range u.faults(mustRead(t, files)[English]) {
		t.Error(fault)
	}
}

func TestAnUnusedOrUnknownIDIsNamed(t *testing.T) {
	t.Parallel()
	dir := fstest.MapFS{
		"catalog/en.toml": {Data: []byte(`a = { said = "x", idle = "x", tested = "x", state = { on = "x", gone = "x" } }`)},
		"engine/e.go":     {Data: []byte(`package e; const On = "on"`)},
		"bot/b.go":        {Data: []byte(`package b; var _ = f(p.T("a.said"), p.T("a.state." + s), r.Refuse("nowhere"), "a.typo", "a.csv")`)},
		"bot/b_test.go":   {Data: []byte(`package b; var _ = p.T("a.tested")`)},
	}
	wantFaults(t, readUsage(t, dir).faults(mustRead(t, dir)[English]),
		"no code uses a.idle:", "no code uses a.state.gone:", "no code uses a.tested:",
		"no message is a.typo, used at bot/b.go:1", "no message is nowhere,")
}
