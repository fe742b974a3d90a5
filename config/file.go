package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a file of settings, and on the values that its $NAMEs expand to.
const (
	maxFileSize   = 64 << 10
	maxReferences = 200
)

func readDotenv(path string) (map[string]string, error) {
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return map[string]string{}, nil
	}
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	if expandsTooFar(text) {
		return nil, fmt.Errorf("%s is over the limit of %d $ signs, or of %d KB once they are expanded", path, maxReferences, maxFileSize>>10)
	}
	values, ok := parseDotenv(text)
	if !ok {
		return nil, fmt.Errorf("%s, line %d: write NAME=value, and close every quote", path, badLine(text))
	}
	return values, nil
}

// parseDotenv drops godotenv's error, which quotes the file.
func parseDotenv(text string) (map[string]string, bool) {
	if expandsTooFar(text) {
		return nil, false
	}
	values, err := godotenv.Unmarshal(text)
	_, nameless := values[""]
	return values, err == nil && !nameless
}

// expandsTooFar reads up to each $ in turn, since every A=$A$A doubles a value.
func expandsTooFar(text string) bool {
	if strings.Count(text, "$") > maxReferences {
		return true
	}
	for i := range len(text) + 1 {
		if i < len(text) && text[i] != '$' {
			continue
		}
		values, _ := godotenv.Unmarshal(text[:i]) // it keeps what came before an error
		size := 0
		for _, value := range values {
			size += len(value)
		}
		if size > maxFileSize {
			return true
		}
	}
	return false
}

// badLine counts from 1 to the first line that cannot be read alone.
func badLine(text string) int {
	n := 0
	for line := range strings.Lines(text) {
		n++
		if _, ok := parseDotenv(line); !ok {
			break
		}
	}
	return n
}

// readText reads UTF-8, or the UTF-16 that PowerShell writes. Its errors leave
// out the path.
func readText(path string) (text string, err error) {
	defer func() {
		if withPath, ok := errors.AsType[*fs.PathError](err); ok {
			err = withPath.Err
		}
	}()
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), maxFileSize+1))
	if len(data) > maxFileSize {
		return "", errors.New("it is over the limit of 64 KB")
	}
	return string(data), err
}
