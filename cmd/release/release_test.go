package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func sample(t *testing.T) release {
	return release{
		version: "v1.2.0",
		source: fstest.MapFS{
			"LICENSE":       {Data: []byte("licence")},
			"README.md":     {Data: []byte("readme")},
			"docs/rules.md": {Data: []byte("rules")},
			".env":          {Data: []byte("token")},
		},
		out:     filepath.Join(t.TempDir(), "dist"),
		time:    time.Date(2026, 1, 2, 3, 4, 6, 0, time.UTC),
		compile: func(t target, version string) ([]byte, error) { return fmt.Append(nil, t, " ", version), nil },
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func describe(t *testing.T, name string, mode fs.FileMode, r io.Reader) string {
	data, err := io.ReadAll(r)
	check(t, err)
	return fmt.Sprintf("%s %o %s", name, mode, data)
}

func listTar(t *testing.T, data []byte) (lines []string) {
	plain, err := gzip.NewReader(bytes.NewReader(data))
	check(t, err)
	for r := tar.NewReader(plain); ; {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			return lines
		}
		check(t, err)
		lines = append(lines, describe(t, header.Name, header.FileInfo().Mode(), r))
	}
}

func listZip(t *testing.T, data []byte) (lines []string) {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check(t, err)
	for _, f := range r.File {
		entry, err := f.Open()
		check(t, err)
		lines = append(lines, describe(t, f.Name, f.Mode(), entry))
	}
	return lines
}

func TestArchivesHoldTheProgramAndManualAndMatchTheirChecksums(t *testing.T) {
	t.Parallel()
	r := sample(t)
	targets, err := parseTargets("linux/arm64, windows/amd64,linux/arm64")
	check(t, err)
	check(t, r.write(targets, io.Discard))
	var sums []byte
	for _, c := range []struct {
		folder, extension, program string
		list                       func(*testing.T, []byte) []string
	}{
		{"warpdealer-v1.2.0-linux-arm64", ".tar.gz", "/warpdealer 755 linux/arm64 v1.2.0", listTar},
		{"warpdealer-v1.2.0-windows-amd64", ".zip", "/warpdealer.exe 755 windows/amd64 v1.2.0", listZip},
	} {
		data, err := os.ReadFile(filepath.Join(r.out, c.folder+c.extension))
		check(t, err)
		want := []string{
			c.folder + c.program,
			c.folder + "/LICENSE 644 licence",
			c.folder + "/README.md 644 readme",
			c.folder + "/docs/rules.md 644 rules",
		}
		if got := c.list(t, data); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), c.folder+c.extension)
	}
	got, err := os.ReadFile(filepath.Join(r.out, "warpdealer-v1.2.0-checksums.txt"))
	if err != nil || !bytes.Equal(got, sums) {
		t.Errorf("checksums: got %q, %v; want %q", got, err, sums)
	}
}

func TestAFailedReleaseNamesTheCauseAndWritesNothing(t *testing.T) {
	t.Parallel()
	for want, spoil := range map[string]func(*release){
		"letters, digits":       func(r *release) { r.version = "v1/beta 2" },
		"top of the repository": func(r *release) { r.source = fstest.MapFS{} },
		"linux/amd64: broken": func(r *release) {
			r.compile = func(target, string) ([]byte, error) { return nil, errors.New("broken") }
		},
	} {
		r := sample(t)
		spoil(&r)
		if err := r.write([]target{{"linux", "amd64"}}, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if _, err := os.Stat(r.out); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: the folder was made", want)
		}
	}
}

func TestAnUnknownTargetIsRefusedWithTheChoices(t *testing.T) {
	t.Parallel()
	for _, list := range []string{"", "linux", "linux/amd64,macos/arm64"} {
		if _, err := parseTargets(list); err == nil || !strings.Contains(err.Error(), allTargets) {
			t.Errorf("%q: got %v", list, err)
		}
	}
}
