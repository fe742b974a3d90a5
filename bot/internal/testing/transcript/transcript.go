package transcript

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/script"
	"warpdealer/bot/internal/sim/standin"
)

var rewrite = flag.Bool("rewrite", false, "write the bot's output into the transcripts")

const separator = "----"

// Transcripts runs each file that matches a pattern, in parallel, on a table of
// its own from [Open]. With -rewrite it updates the files.
//
// A file holds lines of the language of package script. A line may be followed by
// "----" and its output, which ends at an empty line; a bad line's output is
// "error: " and the cause, which -rewrite never adds by itself. Any other line must be good, and its output is not
// checked. More things are known here: the comment "# seed N" sets the file's
// seed, after the comment "# public only" DMs and private replies are left out,
// "wait 30s" moves the bot's clock on, and the line "count" gives the taps and commands since the last "count".
// Likewise "traffic" gives the new posts, the pings, and the calls that count against Discord's limits.
func Transcripts(t *testing.T, pattern string) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcript matches %s (%v)", pattern, err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), func(t *testing.T) {
			t.Parallel()
			transcript(t, path)
		})
	}
}

func transcript(t *testing.T, path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	steps := parseSteps(string(data))
	r := runner{clock: NewClock()}
	r.table = Open(t, local.Options{Seed: seedOf(steps), Now: r.clock.Now})
	var written strings.Builder
	checked := 0
	for _, s := range steps {
		got, err := r.run(t, s)
		if err != nil {
			t.Fatalf("%s:%d: %s: %v\nthe output before it was:\n%s", path, s.number, s.line, err, r.last)
		}
		written.WriteString(s.line + "\n")
		if !s.checked {
			continue
		}
		checked++
		written.WriteString(separator + "\n" + got)
		if diff := cmp.Diff(s.want, got); diff != "" && !*rewrite {
			t.Fatalf("%s:%d: %s (-want +got; -rewrite accepts it):\n%s", path, s.number, s.line, diff)
		}
	}
	if checked == 0 {
		t.Fatalf("%s checks nothing: put %s after a line", path, separator)
	}
	if *rewrite {
		if err := os.WriteFile(path, []byte(written.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// step is a line of the script, which may be empty or a comment.
type step struct {
	number     int
	line, want string
	checked    bool
}

func parseSteps(text string) []step {
	var steps []step
	number, inOutput := 0, false
	for line := range strings.Lines(text) {
		number++
		switch line = strings.TrimRight(line, " \r\n"); {
		case line == separator && len(steps) > 0:
			if last := &steps[len(steps)-1]; last.checked {
				// No empty line came before this step, so it was taken for output.
				want := strings.TrimSuffix(last.want, "\n")
				cut := strings.LastIndex(want, "\n") + 1
				last.want = want[:cut]
				steps = append(steps, step{}, step{number: number - 1, line: want[cut:]})
			}
			steps[len(steps)-1].checked, inOutput = true, true
		case inOutput && line != "":
			steps[len(steps)-1].want += line + "\n"
		default:
			steps, inOutput = append(steps, step{number: number, line: line}), false
		}
	}
	return steps
}

func seedOf(steps []step) uint64 {
	for _, s := range steps {
		if text, ok := strings.CutPrefix(s.line, "# seed "); ok {
			if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
				return seed
			}
		}
	}
	return 0
}

type runner struct {
	table   *Table
	clock   *Clock
	counted script.Count
	// cursor and calls are where the last "traffic" left off.
	cursor, calls int
	// publicOnly keeps a long game readable.
	publicOnly bool
	last       string // the latest output
}

func (r *runner) run(t *testing.T, s step) (string, error) {
	if s.line == "count" {
		before := r.counted
		r.counted = r.table.Count()
		return fmt.Sprintf("taps: %d, commands: %d\n", r.counted.Taps-before.Taps, r.counted.Commands-before.Commands), nil
	}
	if s.line == "traffic" {
		return r.traffic(), nil
	}
	out, err := r.act(t.Context(), s.line)
	if _, bad := errors.AsType[*script.BadLineError](err); bad && strings.HasPrefix(s.want, "error:") {
		return "error: " + err.Error() + "\n", nil
	}
	if out != "" {
		r.last = out
	}
	if r.publicOnly = r.publicOnly || s.line == "# public only"; r.publicOnly {
		out = privateBlock.ReplaceAllString(out, "")
	}
	return out, err
}

func (r *runner) act(ctx context.Context, line string) (string, error) {
	span, waits := strings.CutPrefix(line, "wait ")
	if !waits {
		return r.table.Run(ctx, line)
	}
	d, err := time.ParseDuration(span)
	if err != nil {
		return "", err
	}
	r.clock.Advance(d)
	return r.table.Catchup(ctx)
}

var privateBlock = regexp.MustCompile(`(?m)^(DM|only) .*\n( .*\n)*`)

func (r *runner) traffic() string {
	var posts, pings, calls int
	for _, change := range r.table.Discord.Changes(r.cursor) {
		if r.cursor = change.Seq; change.Kind == standin.Created && change.Message.OnlyFor == "" {
			posts, pings = posts+1, pings+len(change.Message.Pinged)
		}
	}
	for route, n := range r.table.Discord.Requests() {
		if strings.Contains(route, "/channels") {
			calls += n
		}
	}
	calls, r.calls = calls-r.calls, calls
	return fmt.Sprintf("posts: %d, pings: %d, calls: %d\n", posts, pings, calls)
}
