package privacy

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/ui/text"
)

var rewrite = flag.Bool("rewrite", false, "write docs/privacy.md again")

const root = "../../../"

// released finds names in one of the lists that package released keeps equal to the source.
func released(t *testing.T, list, pattern string) (names []string) {
	t.Helper()
	data, err := os.ReadFile(root + "internal/released/testdata/" + list)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?m)^"+pattern).FindAllStringSubmatch(string(data), -1) {
		names = append(names, match[1])
	}
	if len(names) == 0 {
		t.Fatalf("nothing in %s matches %s", list, pattern)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestThePolicyCoversWhatIsStored(t *testing.T) {
	t.Parallel()
	var buckets, shelves []string
	for _, i := range stored() {
		buckets, shelves = append(buckets, i.buckets...), append(shelves, i.shelves...)
	}
	compare := func(kind string, covered, found []string) {
		for _, name := range found {
			if !slices.Contains(covered, name) {
				t.Errorf("the policy does not cover the %s %s: add it to stored.go, and make /privacy tell and erase what is personal in it", kind, name)
			}
		}
		for _, name := range covered {
			if !slices.Contains(found, name) {
				t.Errorf("the policy names the %s %s, which is not stored", kind, name)
			}
		}
	}
	compare("bucket", buckets, released(t, "buckets.txt", `bucket "([\w-]+)"`))
	compare("shelf", shelves, released(t, "shelves.txt", `(?:user|server) ([\w-]+)`))
}

func TestPrivacyHasALineForEachShelfOfAUser(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range released(t, "shelves.txt", `user ([\w-]+)`) {
		if line := catalog.For(text.English).T("privacy.shelf."+name, "count", 2); strings.Contains(line, text.Missing) {
			t.Error(line)
		}
	}
}

func TestThePageIsThePolicyWithTheDefaults(t *testing.T) {
	t.Parallel()
	const path = root + "docs/privacy.md"
	want, err := Settings{}.Policy(text.English)
	if err == nil && *rewrite {
		err = os.WriteFile(path, []byte(want), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("docs/privacy.md is stale (%v): run go test ./bot/internal/privacy -rewrite", err)
	}
}
