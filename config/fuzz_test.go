package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func FuzzDotenv(f *testing.F) {
	for _, seed := range []string{"A=b\nexport C='d' # e\r\n", "A=\"b\nc\"\nD=${A}$A\\$A", "A: b\n=c", "A=\"b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		values, ok := parseDotenv(text)
		if !ok {
			if n := badLine(text); n < 1 || n > 1+strings.Count(text, "\n") {
				t.Fatalf("line %d is blamed", n)
			}
		} else if _, nameless := values[""]; nameless {
			t.Fatal("a value has no name")
		}
	})
}

func TestADotenvThatExpandsWithoutEndIsRefused(t *testing.T) {
	for _, text := range []string{"A=a\n" + strings.Repeat("A=$A$A\n", 60), "A=a\n" + strings.Repeat(`A="$A$A" `, 60), strings.Repeat("A=$B\n", 201)} {
		path := filepath.Join(t.TempDir(), ".env")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := readDotenv(path); err == nil || !strings.Contains(err.Error(), "over the limit") {
			t.Errorf("%.20q gave %v", text, err)
		}
	}
}
