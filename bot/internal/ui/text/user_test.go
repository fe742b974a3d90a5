package text

import "testing"

func TestInvitesAndHiddenListsStayText(t *testing.T) {
	for typed, want := range map[string]string{
		"discord.gg/orks": `discord.gg\/orks`,
		"Lt. Orks/Eldar":  "Lt. Orks/Eldar",
		"\u202e - item":   `\- item`,
		"\x01 1. item":    `1\. item`,
	} {
		if got := Markdown(User(typed)); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
