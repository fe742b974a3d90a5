package selftest

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// notChecked is why a check has neither passed nor failed.
type notChecked string

func (n notChecked) Error() string { return string(n) }

// report prints each result as it comes, and counts them.
type report struct {
	out             io.Writer
	passed          []string
	failed, skipped int
	// lastReason is not printed again for the next check that it holds up.
	lastReason notChecked
}

// snowflake finds an id, should the text of a network's error hold one.
var snowflake = regexp.MustCompile(`\d{15,}`)

func (r *report) print(line string) { fmt.Fprintln(r.out, snowflake.ReplaceAllString(line, "[id]")) }

func (r *report) add(name string, err error) {
	line := func(verdict string) { r.print(fmt.Sprintf("%-*s%s", margin, verdict, name)) }
	why, skipped := errors.AsType[notChecked](err)
	switch {
	case err == nil:
		r.passed = append(r.passed, name)
		line("ok")
	case skipped:
		r.skipped++
		line("not checked")
		if why != r.lastReason {
			r.note(string(why))
		}
		r.lastReason = why
	default:
		r.failed++
		line("FAILED")
		p := explain(err)
		r.note(p.advice)
		if p.cause != nil {
			r.note("Detail: " + p.cause.Error())
		}
	}
}

const margin, width = 13, 80

// note prints a paragraph under the last check.
func (r *report) note(paragraph string) {
	var line string
	for word := range strings.FieldsSeq(paragraph) {
		if line != "" && margin+len(line)+len(word) >= width {
			r.print(strings.Repeat(" ", margin+1) + line)
			line = ""
		}
		line += " " + word
	}
	if line != "" {
		r.print(strings.Repeat(" ", margin+1) + line)
	}
}

func (r *report) conclude(stopped bool) error {
	r.print(fmt.Sprintf("\n%d passed, %d failed, %d not checked. This report is safe to share.", len(r.passed), r.failed, r.skipped))
	switch {
	case stopped:
		return errors.New("the self-test was stopped before its end")
	case r.failed > 0:
		return errors.New("the self-test failed: do what the report says, and run it again")
	}
	return nil
}
