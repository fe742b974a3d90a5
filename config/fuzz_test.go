package config

import (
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
