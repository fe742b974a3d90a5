package table

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestTheDocumentedVectors(t *testing.T) {
	page, err := os.ReadFile("../../docs/fairness.md")
	if err != nil {
		t.Fatal(err)
	}
	var secret Secret
	for i := range secret {
		secret[i] = byte(i)
	}
	if !strings.Contains(string(page), string(secret.Seal())) {
		t.Errorf("the page lacks the seal %s", secret.Seal())
	}
	rows := regexp.MustCompile("(?m)^\\| `(\\w+)` \\| (\\d+) \\| (\\d+) \\| `\\w+` \\| (\\d+) \\|").FindAllStringSubmatch(string(page), -1)
	if len(rows) != 6 {
		t.Fatalf("%d vectors found", len(rows))
	}
	for _, row := range rows {
		counter, _ := strconv.ParseUint(row[2], 10, 64)
		of, _ := strconv.Atoi(row[3])
		if got := pick(keyed(secret, BySide[string]{"lucky", "Élan"}), Purpose(row[1]), counter, of); strconv.Itoa(got) != row[4] {
			t.Errorf("%s: got %d", row[0], got)
		}
	}
}
