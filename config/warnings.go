package config

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

var reference = regexp.MustCompile(`\$\{?(\w+)`)

// Warnings lists what may not do as its writer meant, in the file dotenv and in an
// environment of NAME=value. It leaves a file that cannot be read to [Load]. The only
// values that it repeats are the paths of a database that has moved, unless db, its flag,
// names another.
func Warnings(db string, environ []string, dotenv string) []string {
	env := map[string]string{}
	for _, variable := range environ {
		name, value, _ := strings.Cut(variable, "=")
		if runtime.GOOS == "windows" { // it ignores the case
			name = strings.ToUpper(name)
		}
		env[name] = value
	}
	values, _ := readDotenv(dotenv)
	warnings := slices.Concat(misspelt(env, "the environment"), misspelt(values, dotenv), references(values, dotenv))
	named := fileVariables(values).DB
	if found := locateDB(dotenv, named); cmp.Or(db, env["WARPDEALER_DB"]) == "" && found != beside(dotenv, named) {
		full, _ := filepath.Abs(found) // it was found, so there is a current folder
		warnings = append(warnings, fmt.Sprintf("the folder seems to have been moved or copied: using its own %s, though %s names %s. "+
			"Run warpdealer setup to keep to this one, or move it away to use the other", full, dotenv, named))
	}
	return warnings
}

// misspelt finds the variables that are no setting, but have our prefix or nearly a setting's name.
func misspelt(values map[string]string, where string) (warnings []string) {
	const slips = 2
	settings := slices.Sorted(maps.Keys(new(Flags).fields()))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		upper := strings.ToUpper(name)
		ours := strings.HasPrefix(upper, "WARPDEALER") || slices.ContainsFunc(settings, func(setting string) bool {
			return levenshtein.ComputeDistance(upper, setting) <= slips
		})
		if ours && !slices.Contains(settings, name) {
			nearest := slices.MinFunc(settings, func(a, b string) int { return distance(upper, a) - distance(upper, b) })
			warnings = append(warnings, fmt.Sprintf("%s in %s is not a setting, and is ignored. Did you mean %s?", name, where, nearest))
		}
	}
	return warnings
}

// distance ranks a setting as what a name was meant to be. Apart from their prefixes,
// a name that abridges or spells out the other, as LOG or DATABASE, is a near one.
func distance(name, setting string) int {
	_, short, _ := strings.Cut(name, "_")
	_, long, _ := strings.Cut(setting, "_")
	if len(short) > len(long) {
		short, long = long, short
	}
	edits := levenshtein.ComputeDistance(short, long)
	if short != "" && (strings.Contains(long, short) || edits == len(long)-len(short) && short[0] == long[0]) {
		return min(edits, 2)
	}
	return min(edits, levenshtein.ComputeDistance(name, setting))
}

// references finds the settings that use another line's $NAME, which was once expanded.
func references(values map[string]string, dotenv string) (warnings []string) {
	for _, name := range slices.Sorted(maps.Keys(new(Flags).fields())) {
		if slices.ContainsFunc(reference.FindAllStringSubmatch(values[name], -1), func(m []string) bool { return values[m[1]] != "" }) {
			warnings = append(warnings, fmt.Sprintf("%s in %s has a $, which is read as typed: write the value in full", name, dotenv))
		}
	}
	return warnings
}
