package released

import (
	"fmt"
	"go/ast"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"testing"

	"warpdealer/engine/hulk"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/internal/golden"
)

// storedNames finds the name that each action and fact has in a map literal.
func (s source) storedNames() map[types.Type]string {
	names := map[types.Type]string{}
	for info, pair := range nodes[*ast.KeyValueExpr](s) {
		if name := text(info, pair.Key); name != "" {
			names[info.TypeOf(pair.Value)] = name
		}
	}
	return names
}

// readBack returns the Go type that a codec reads an action or a fact as, if it
// also writes that type under the same name.
func readBack(c *table.Codec, role, name string) string {
	stored := fmt.Sprintf(`{"kind":%q,"data":`, name)
	entry := `{"action":` + stored + `{}}}`
	if role == "fact" {
		entry = `{"action":{"kind":"Undo","data":{}},"events":[` + stored + `{}}]}`
	}
	e, err := c.DecodeEntry([]byte(entry))
	if err != nil {
		return ""
	}
	if written, _ := c.EncodeEntry(e); !strings.Contains(string(written), stored) {
		return ""
	}
	if role == "fact" {
		return reflect.TypeOf(e.Events[0].Fact).String()
	}
	return reflect.TypeOf(e.Action).String()
}

func TestActionsAndFacts(t *testing.T) {
	t.Parallel()
	s := load(t)
	names := s.storedNames()
	codecs := []*table.Codec{table.NewCodec(psychic.Ruleset()), table.NewCodec(hulk.Ruleset())}
	markers := []string{"table.IsAction", "table.IsFact", "table.ByDealer", "table.Aside"}
	var lines []string
	for role, of := range map[string]types.Type{"action": s.find(t, "table.Action"), "fact": s.find(t, "table.Fact")} {
		for o := range s.under("engine").declared() {
			goName := o.Pkg().Name() + "." + o.Name()
			_, isType := o.(*types.TypeName)
			if !isType || types.IsInterface(o.Type()) || !types.AssignableTo(o.Type(), of) || slices.Contains(markers, goName) {
				continue
			}
			name := names[o.Type()]
			if name == "" {
				t.Errorf("%s has no stored name: add it to its package's kind.Names", goName)
				continue
			}
			path := o.Pkg().Name() + " " + role + " " + name
			lines = append(lines, s.shape(t, path, o.Type())...)
			for _, c := range codecs {
				if readBack(c, role, name) == goName {
					lines = append(lines, path+" in "+c.Ruleset().Name)
				}
			}
		}
	}
	golden.Check(t, "testdata/kinds.txt", lines)
}

func TestTablesGamesAndRecords(t *testing.T) {
	t.Parallel()
	s := load(t).under("engine")
	var lines []string
	for path, name := range map[string]string{"table": "table.storedTable", "entry": "table.storedEntry", "record": "table.record"} {
		lines = append(lines, s.shape(t, path, s.find(t, name))...)
	}
	game := s.find(t, "table.Game").Underlying().(*types.Interface)
	for o := range s.declared() {
		// A struct that only embeds a game has none of its methods as its own.
		if n, ok := o.Type().(*types.Named); ok && n.Obj() == o && types.Implements(types.NewPointer(n), game) {
			if _, index, _ := types.LookupFieldOrMethod(n, true, nil, "Clone"); len(index) == 1 {
				lines = append(lines, s.shape(t, o.Pkg().Name()+" game", n)...)
			}
		}
	}
	golden.Check(t, "testdata/games.txt", lines)
}
