package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/alecthomas/kong"

	"warpdealer/config"
	"warpdealer/internal/golden"
)

// usage lists a command, its flags and arguments, and the commands under it.
func usage(path string, n *kong.Node) []string {
	lines := []string{path}
	describe := func(v *kong.Value) string {
		return fmt.Sprintf("%s required=%t default=%q", v.Target.Kind(), v.Required, v.Default)
	}
	for _, f := range n.Flags {
		lines = append(lines, fmt.Sprintf("%s --%s %s", path, f.Name, describe(f.Value)))
		if f.Short != 0 {
			lines = append(lines, fmt.Sprintf("%s -%c is --%s", path, f.Short, f.Name))
		}
	}
	for i, arg := range n.Positional {
		lines = append(lines, fmt.Sprintf("%s argument %d %s", path, i+1, describe(arg)))
	}
	for _, child := range n.Children {
		lines = append(lines, usage(path+" "+child.Name, child)...)
	}
	return lines
}

func TestReleasedCommandsFlagsAndVariables(t *testing.T) {
	t.Parallel()
	lines := usage("warpdealer", kong.Must(&commands{}).Model.Node)
	// Load reads every variable before it finds that there is no token.
	_, _ = config.Load(config.Flags{}, func(name string) string {
		lines = append(lines, "variable "+name)
		return ""
	}, filepath.Join(t.TempDir(), ".env"))
	golden.Check(t, "testdata/released.txt", lines)
}
