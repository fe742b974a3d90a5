// Release builds warpdealer's release archives and their checksums. Run it from
// the top of a clone:
//
//	go run ./cmd/release
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// release is one version of the program, to be packed for several targets.
type release struct {
	version string
	source  fs.FS
	out     string
	time    time.Time
	compile func(t target, version string) ([]byte, error)
}

func main() {
	version := flag.String("version", "", "the version to stamp (default: from git describe)")
	targets := flag.String("targets", allTargets, "the platforms to build, with commas between")
	out := flag.String("out", "dist", "the folder to write to")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "release: unexpected argument %q (see -help)\n", flag.Arg(0))
		os.Exit(2)
	}
	if err := run(*version, *targets, *out); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(version, targetList, out string) error {
	targets, err := parseTargets(targetList)
	if err != nil {
		return err
	}
	if version == "" {
		described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return fmt.Errorf("git describe gave no version, so name one with -version: %w", err)
		}
		version = strings.TrimSpace(string(described))
	}
	return release{version, os.DirFS("."), out, time.Now(), compile}.write(targets, os.Stdout)
}

// versionPattern is what can go in both a file's name and a linker flag.
var versionPattern = regexp.MustCompile(`^\w[\w.+-]*$`)

// write makes an archive for each target, then their checksums as sha256sum prints them.
func (r release) write(targets []target, progress io.Writer) error {
	if !versionPattern.MatchString(r.version) {
		return errors.New("a version is letters, digits and . _ + - only, such as v1.2.0")
	}
	manual, err := readManual(r.source)
	if err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	var sums []byte
	for _, t := range targets {
		fmt.Fprintln(progress, "Building", r.version, "for", t)
		name, archive, err := r.pack(t, manual)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		if err := r.save(name, archive); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	if err := r.save("warpdealer-"+r.version+"-checksums.txt", sums); err != nil {
		return err
	}
	_, err = fmt.Fprintf(progress, "Wrote to %s:\n%s", r.out, sums)
	return err
}

// pack returns the name and contents of one target's archive.
func (r release) pack(t target, manual []file) (string, []byte, error) {
	program, err := r.compile(t, r.version)
	if err != nil {
		return "", nil, err
	}
	name, extension, encode := "warpdealer", ".tar.gz", archive.tarGzip
	if t.os == "windows" {
		name, extension, encode = "warpdealer.exe", ".zip", archive.zip
	}
	folder := fmt.Sprintf("warpdealer-%s-%s-%s", r.version, t.os, t.arch)
	data, err := encode(archive{folder, r.time, append([]file{{name, 0o755, program}}, manual...)})
	return folder + extension, data, err
}

func (r release) save(name string, data []byte) error {
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.out, name), data, 0o644)
}
