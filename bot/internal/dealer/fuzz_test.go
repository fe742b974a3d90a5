package dealer

import (
	"slices"
	"testing"

	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// FuzzControl reads any id, and sends any word through each kind of control.
func FuzzControl(f *testing.F) {
	for _, id := range []string{"", ":::::", "7:a:3:4:12:cast.1.smite", "7:c::::x", "2147483648:::::x", "-1:::::x", ":::::x.%zz"} {
		f.Add(id, ".2", uint32(0))
	}
	for _, word := range []string{"", "a.b", "100%", "%2E", "a:b+c", "Élan\xff", render.SlotMark + "1"} {
		f.Add("7:b:1::9:pass"+render.SlotMark+"2", word, uint32(1<<31+7))
	}
	f.Fuzz(func(t *testing.T, id, word string, bits uint32) {
		reads := func(id string, values []string, want Control, verb string, args ...string) {
			t.Helper()
			if c, v, a, ok := parseControl(id, values); !ok || c != want || v != verb || !slices.Equal(a, args) {
				t.Fatalf("%q %q reads as %+v %q %q %t; want %+v %q %q", id, values, c, v, a, ok, want, verb, args)
			}
		}
		if c, verb, args, ok := parseControl(id, nil); ok {
			call := Verb[[]string](verb).With(args)
			reads(c.ID(call), nil, c, verb, args...)
		}
		parseControl(id, []string{word}) // must not panic

		n := int(bits >> 1)
		c := Control{
			game: store.GameID(n), side: []string{"", "a", "b"}[n%3],
			prompts: table.BySide[table.PromptID]{table.PromptID(n / 3), table.PromptID(n % 5)}, after: table.Seq(n / 2),
		}
		const verb Verb[[]string] = "cast"
		reads(c.ID(verb.With([]string{word, id})), nil, c, "cast", word, id)
		reads(c.ID(verb.With([]string{word}))+render.SlotMark+"3", nil, c, "cast", word)
		reads(c.ID(""), []string{string(verb.With([]string{word}))}, c, "cast", word)
		reads(c.ID(verb.Call()), []string{string(Args(word)), string(Args(id))}, c, "cast", word, id)
	})
}
