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
		statements, err := parseDotenv(text)
		if err != nil {
			return
		}
		var whole strings.Builder
		for _, s := range statements {
			if whole.WriteString(s.text); len(s.value) > len(s.text) {
				t.Fatalf("%q grew into %q", s.text, s.value)
			}
		}
		if whole.String() != text && !strings.ContainsAny(text, "\r\ufeff") {
			t.Fatalf("the statements make %q", whole.String())
		}
	})
}
