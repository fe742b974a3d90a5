package golden

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type recorder struct {
	testing.TB
	said string
}

func (r *recorder) Errorf(format string, args ...any) { r.said += fmt.Sprintf(format, args...) }

func TestCheck(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(file, []byte("b\r\na\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for lines, want := range map[string]string{
		"a b a": "",
		"a":     ": these lines no longer hold, so fix the code:\nb",
		"c a b": ": add these lines at the end:\nc",
	} {
		r := &recorder{TB: t}
		Check(r, file, strings.Fields(lines))
		if got := strings.TrimPrefix(r.said, file); got != want {
			t.Errorf("%s: got %q, want %q", lines, got, want)
		}
	}
}
