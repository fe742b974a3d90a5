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

const maxFileSize = 1 << 20

func readDotenv(path string) (map[string]string, error) {
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return map[string]string{}, nil
	}
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	values, ok := parseDotenv(text)
	if !ok {
		return nil, fmt.Errorf("%s, line %d: write NAME=value, and close every quote", path, badLine(text))
	}
	return values, nil
}

// parseDotenv drops godotenv's error, which quotes the file.
func parseDotenv(text string) (map[string]string, bool) {
	values, err := godotenv.Unmarshal(text)
	_, nameless := values[""]
	return values, err == nil && !nameless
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
		return "", errors.New("it is over 1 MB")
	}
	return string(data), err
}
