package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	needsNoQuotes = regexp.MustCompile(`^[\w./:@+-]*$`)
	needsEscape   = regexp.MustCompile("[\\\\\"!$`]")
)

// Save writes the settings that are not empty to the file dotenv, for its owner
// alone, and keeps its other lines. It reports whether any value changed.
func Save(dotenv string, settings Flags) (changed bool, err error) {
	before, err := readDotenv(dotenv)
	if err != nil {
		return false, err
	}
	after := settings.over(before)
	if maps.Equal(before, after) {
		return false, makePrivate(dotenv)
	}
	text, err := readText(dotenv)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, fmt.Errorf("read %s: %w", dotenv, err)
	}
	crlf := strings.Contains(text, "\r\n")
	if text = rewrite(text, before, after); crlf {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if got, err := parseDotenv(text); err != nil || !maps.Equal(valuesOf(got), after) {
		return false, fmt.Errorf("cannot change %s without disturbing its other settings: edit it by hand", dotenv)
	}
	if err := replaceFile(dotenv, text); err != nil {
		return false, fmt.Errorf("write %s: %w: use a folder that this user can write to", dotenv, err)
	}
	return true, nil
}

// over returns a file's variables, with the settings that are not empty replacing theirs.
func (f Flags) over(file map[string]string) map[string]string {
	values := maps.Clone(file)
	if f.Token != "" || f.TokenFile != "" { // a file may give the token in one way only
		delete(values, "DISCORD_TOKEN")
		delete(values, "DISCORD_TOKEN_FILE")
	}
	for name, field := range f.fields() {
		if *field != "" {
			values[name] = *field
		}
	}
	return values
}

// rewrite changes the lines of the variables that differ, and adds the new ones.
func rewrite(text string, before, after map[string]string) string {
	var out strings.Builder
	statements, _ := parseDotenv(text) // it gave before
	for _, s := range statements {
		if value, kept := after[s.name]; value == before[s.name] && (kept || s.name == "") {
			out.WriteString(strings.TrimSuffix(s.text, "\n") + "\n")
		} else if kept {
			out.WriteString(assign(s.name, value))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if _, had := before[name]; !had {
			out.WriteString(assign(name, after[name]))
		}
	}
	return out.String()
}

// assign quotes no more than it must, since Docker and systemd read the file too.
func assign(name, value string) string {
	switch {
	case needsNoQuotes.MatchString(value):
		return name + "=" + value + "\n"
	case !strings.Contains(value, "'"):
		return name + "='" + value + "'\n"
	}
	return name + `="` + needsEscape.ReplaceAllString(value, `\$0`) + "\"\n"
}

func makePrivate(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.Mode().Perm()&0o077 == 0 {
		return err
	}
	return os.Chmod(path, 0o600)
}

// replaceFile swaps in a whole new file, so that a failure cannot lose the token.
func replaceFile(path, text string) error {
	target, _ := filepath.EvalSymlinks(path) // empty for a new file
	path = cmp.Or(target, path)
	f, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	if err = errors.Join(err, f.Sync(), f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(f.Name()))
	}
	return nil
}
