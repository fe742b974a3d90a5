package text

import "testing"

func TestClipCountsUTF16(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{"abcde": "abcde", "abcdef": "abcd…", "🎲🎲a": "🎲🎲a", "🎲🎲🎲": "🎲🎲…", "a🎲🎲🎲": "a🎲…"} {
		if got := Clip(typed, 5); got != want {
			t.Errorf("Clip(%q, 5) = %q, want %q", typed, got, want)
		}
	}
}
