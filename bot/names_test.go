package bot_test

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

func rename(table *transcript.Table, who, name string) {
	table.Discord.UpdateUser(table.UserID(who), func(u *standin.User) { u.Nick = name })
}

func TestPlayersAreToldApart(t *testing.T) {
	t.Parallel()
	together(t, map[string][3]string{
		"namesakes":       {"Dave", "dave", "Dave wins, with 12 victory points for Dave and 7 for dave (bob)"},
		"blank nicknames": {"\u3164", " \u200b\u2800", "alice wins, with 12 victory points for alice and 7 for bob"},
		"right to left":   {"דוד", "שרה", "\u2068דוד\u2069 wins, with 12 victory points for \u2068דוד\u2069 and 7 for \u2068שרה\u2069"},
	}, func(t *testing.T, c [3]string) {
		table := tableAfter(t)
		rename(table, "alice", c[0])
		rename(table, "bob", c[1])
		table.Do("alice /game new opponent:bob", "alice [Ready]", "bob [Ready]", "alice /game end result:win points:12 their-points:7", "bob channel [Agree]")
		wantText(t, strings.Join(posts(table, "table-1"), "\n"), c[2])
	})
}

func TestANewNicknameIsPickedUp(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()...)
	rename(table, "bob", "Warboss")
	wantText(t, table.Do("bob channel /roll dice:d6"), "Warboss rolls")
	wantText(t, table.Do("bob dm /roll dice:d6"), "against Warboss")
}

func TestALeagueTellsNamesakesApart(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, "mod /league new name:Cup")
	for _, who := range []string{"alice", "bob"} {
		rename(table, who, "Dave")
		table.Do(who + " /league join")
	}
	standings := table.Do("mod /league round", "mod /league standings")
	for _, who := range []string{"alice", "bob"} {
		id := table.UserID(who)
		wantText(t, standings, "Dave #"+id[len(id)-4:])
	}
}
