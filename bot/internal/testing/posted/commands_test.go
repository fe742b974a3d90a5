package posted_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

const commandList = "testdata/commands.txt"

func TestReleasedCommandsStillHold(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(commandList)
	if err != nil {
		t.Fatal(err)
	}
	var registered []string
	for _, c := range transcript.Open(t, local.Options{}).Discord.Commands() {
		top := standin.Option{Name: c.Name, NameLocalizations: c.NameLocalizations, Options: c.Options}
		registered = append(registered, describe("/", "/", reach(c), top)...)
	}
	listed := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		listed[line] = true
		if !slices.ContainsFunc(registered, func(now string) bool { return covers(now, line) }) {
			t.Errorf("this was released, and no longer holds:\n%s", line)
		}
	}
	if added := slices.DeleteFunc(registered, func(line string) bool { return listed[line] }); len(added) > 0 {
		t.Errorf("append these lines to %s:\n%s", commandList, strings.Join(added, "\n"))
	}
}

const column = " | "

// describe gives a line for each command under o, and for each option and choice.
func describe(path, frenchPath, reach string, o standin.Option) []string {
	path, frenchPath = path+o.Name, frenchPath+french(o)
	var lines []string
	add := func(fields ...string) { lines = append(lines, path+column+strings.Join(fields, column)) }
	if len(o.Options) > 0 && o.Options[0].Type <= standin.OptionGroup {
		for _, sub := range o.Options {
			lines = append(lines, describe(path+" ", frenchPath+" ", reach, sub)...)
		}
		return lines
	}
	required := 0
	for _, p := range o.Options {
		if p.Required {
			required++
		}
	}
	add(frenchPath, reach, fmt.Sprint("needs ", required))
	for i, p := range o.Options {
		place, need := fmt.Sprint(i+1, " ", p.Name), "optional"
		if p.Required {
			need = "required"
		}
		add(place, french(p), typeName(p.Type), need, accepts(p))
		for _, c := range p.Choices {
			add(place, "choice "+c.Text())
		}
	}
	return lines
}

func french(o standin.Option) string { return cmp.Or(o.NameLocalizations["fr"], o.Name) }

func typeName(t standin.OptionType) string {
	return []string{"string", "integer", "boolean", "user", "channel", "role", "mentionable", "number", "attachment"}[t-standin.OptionString]
}

// reach is where a command is offered.
func reach(c standin.Command) string {
	if c.Contexts == nil || slices.Contains(c.Contexts, 1) {
		return "anywhere"
	}
	return "servers"
}

// accepts is an option's range, or for a text that of its length. The defaults are Discord's.
func accepts(o standin.Option) string {
	switch {
	case len(o.Choices) > 0:
		return "choices"
	case o.Type == standin.OptionString:
		return fmt.Sprint("0 to ", or(o.MaxLength, 6000))
	case o.Type == standin.OptionInteger:
		return fmt.Sprintf("%.0f to %.0f", or(o.MinValue, -(1<<53)), or(o.MaxValue, 1<<53))
	}
	return "any"
}

func or[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

// covers reports whether a line allows all that a released one did.
func covers(now, released string) bool {
	return slices.EqualFunc(strings.Split(now, column), strings.Split(released, column), func(now, was string) bool {
		var a, b [2]int64
		both := func(format string, n int) bool {
			gotNow, _ := fmt.Sscanf(now, format, &a[0], &a[1])
			gotWas, _ := fmt.Sscanf(was, format, &b[0], &b[1])
			return gotNow == n && gotWas == n
		}
		return now == was || now == "optional" && was == "required" || now == "anywhere" && was == "servers" ||
			both("%d to %d", 2) && a[0] <= b[0] && a[1] >= b[1] || both("needs %d", 1) && a[0] <= b[0]
	})
}

func TestACommandMayOnlyAllowMore(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]string{
		{"optional", "required"}, {"anywhere", "servers"}, {"needs 1", "needs 2"}, {"1 to 9", "1 to 6"}, {"-9 to 6", "1 to 6"},
	} {
		if wide, narrow := "/a"+column+c[0], "/a"+column+c[1]; !covers(wide, narrow) || covers(narrow, wide) {
			t.Errorf("%q should cover %q, and not the reverse", wide, narrow)
		}
	}
	if covers("/a | 2 side", "/a | 1 side") || covers("/a | 1 side", "/a | 2 side") {
		t.Error("an option may move")
	}
}
