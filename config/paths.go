package config

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// fullPath matches those of every system, since a folder can move from a PC to a Pi.
var fullPath = regexp.MustCompile(`^(?:[A-Za-z]:)?[/\\]`)

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// readSettings reads the file dotenv, with its paths leading from the current folder.
func readSettings(dotenv string) (Flags, error) {
	values, err := readDotenv(dotenv)
	if err != nil || !exists(dotenv) {
		return Flags{}, err
	}
	f := fileVariables(values)
	f.DB = locateDB(dotenv, cmp.Or(f.DB, defaultDB))
	f.Copies = beside(dotenv, f.Copies)
	f.TokenFile = locate(dotenv, f.TokenFile, func(f Flags) string { return f.TokenFile })
	return f, nil
}

func fileVariables(values map[string]string) Flags {
	return variables(func(name string) string { return values[name] })
}

// beside takes a relative path from the folder of dotenv.
func beside(dotenv, path string) string {
	if path == "" || fullPath.MatchString(path) || filepath.Dir(dotenv) == "." {
		return path
	}
	return filepath.Join(filepath.Dir(dotenv), path)
}

func locateDB(dotenv, path string) string {
	return locate(dotenv, path, func(f Flags) string { return f.DB })
}

// locate finds the file that a setting in dotenv names. A full path may lead into the
// folder that dotenv's was moved or copied from. The file that came along is then the
// one meant, if the named one is gone, or if the original .env is there and names it too.
func locate(dotenv, path string, setting func(Flags) string) string {
	if !fullPath.MatchString(path) {
		return beside(dotenv, path)
	}
	for i, r := range path {
		if r != '/' && r != '\\' {
			continue
		}
		from, own := path[:i+1], beside(dotenv, filepath.FromSlash(strings.ReplaceAll(path[i+1:], `\`, "/")))
		if sameFile(from, filepath.Dir(dotenv)) {
			break
		}
		if own == "" || !held(own) || sameFile(own, path) {
			continue
		}
		original, _ := readDotenv(from + filepath.Base(dotenv)) // one that cannot be read shows nothing
		if theirs := setting(fileVariables(original)); !held(path) || theirs == path || theirs == path[i+1:] {
			return own
		}
	}
	return path
}

// held counts a lost database whose snapshots are left, since the store tells of that.
func held(path string) bool { return exists(path) || exists(path+".snapshots") }

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
