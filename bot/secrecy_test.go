package bot_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.etcd.io/bbolt"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/cards"
)

// Two games differ only in bob's hidden cards, and his notes on them. All that alice and the channel are
// sent must be the same, down to the ids of the controls, until a rule shows one.
func TestHiddenCardsChangeNothingThatOthersAreSent(t *testing.T) {
	t.Parallel()
	for seed := uint64(1); seed <= 6; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			tables := [2]*transcript.Table{transcript.Open(t, local.Options{Seed: seed}), transcript.Open(t, local.Options{Seed: seed})}
			for _, table := range tables {
				table.Do(append(dealt(), "alice /phase")...)
			}
			swapBobsCards(t, tables[1])
			noteBobsPowers(t, tables[0], "one secret")
			noteBobsPowers(t, tables[1], "another")
			if tables[0].Do("bob /hand") == tables[1].Do("bob /hand") {
				t.Fatal("the two games do not differ")
			}
			random := rand.New(rand.NewPCG(seed, 0))
			if seed%2 == 0 {
				for _, table := range tables {
					loseCallbackReplies(table)
				}
			}
			for over, turns := false, 0; !over; turns++ {
				move, ok := tables[0].Next("alice", random)
				if turns > 100 {
					t.Fatalf("the phase does not end:\n%s", tables[0].Do("alice /hand"))
				} else if !ok || strings.Contains(move, "Psychic Duel") {
					move = map[bool]string{true: "alice /pass", false: "bob /pass"}[ok]
				}
				if all := posts(tables[0], "table-1"); !ok && strings.Contains(all[len(all)-1], "in-range") {
					move = "bob channel [None in range]"
				}
				lines := []string{move}
				if !strings.Contains(move, "…") { // a probe would close the menu that it opens
					lines = append(lines, probes()...)
				}
				for _, line := range lines {
					want, got := sentTo(t, tables[0], line, "bob"), sentTo(t, tables[1], line, "bob")
					// The end of a phase shows how many cards each side keeps.
					if over = strings.Contains(want, "The phase is over") || strings.Contains(want, "to bid"); over {
						break
					}
					if diff := cmp.Diff(want, got); diff != "" {
						t.Fatalf("%s gives bob's cards away:\n%s", line, diff)
					}
				}
			}
		})
	}
}

// noteBobsPowers has bob write a note on each of his five powers.
func noteBobsPowers(t *testing.T, table *transcript.Table, note string) {
	t.Helper()
	held := regexp.MustCompile(`- \*\*(.+?)\*\*`).FindAllStringSubmatch(table.Do("bob dm /hand"), -1)
	for _, power := range held {
		table.Do("bob dm [Card…]", "bob dm ["+power[1]+"]", "bob dm [My note…]", "bob submit note:"+note)
	}
	if hand := table.Do("bob dm /hand"); strings.Count(hand, "“"+note+"” (your note)") < 5 {
		t.Fatalf("bob's hand lacks his notes:\n%s", hand)
	}
}

// loseCallbackReplies cuts the connection after one callback in twenty has worked.
func loseCallbackReplies(table *transcript.Table) {
	var n atomic.Int64
	table.Discord.SetFaults(func(r standin.Request) standin.Fault {
		if isAck(r) && n.Add(1)%20 == 1 {
			return standin.Fault{Kind: standin.DropReply}
		}
		return standin.Fault{}
	})
}

// probes are what a curious opponent or onlooker might try, and bob's own looks.
func probes() []string {
	return []string{
		"alice channel /cast power:a?", "alice /cast power:Krunch", "alice /roll dice:d6", "alice /game status", "carol /game status", "carol /hand", "bob /hand",
		"bob /cast power:nothing", "alice /card name:Krunch", "alice /power destroy power:Krunch", "alice /power reveal power:a?",
		"alice dm /hand", "alice dm [Card…]", "alice dm [Back]", "bob dm /hand", "bob dm [Card…]", "bob dm [Back]", "alice /card name:Catalyst",
		"alice /warp discard theirs:true count:36", "alice /warp look", "bob channel [Decline]", "alice /undo", "bob channel [Decline]",
	}
}

// sentTo runs a line, and returns all that anyone but a secret's keeper was sent, place by place.
func sentTo(t *testing.T, table *transcript.Table, line, keeper string) string {
	t.Helper()
	cursor, hidden := table.Discord.Cursor(), table.UserID(keeper)
	var sent []string
	if out := table.Do(line); strings.HasSuffix(line, "?") {
		sent = append(sent, out)
	}
	for _, change := range table.Discord.Changes(cursor) {
		if m := change.Message; m.OnlyFor != hidden {
			controls, _ := json.Marshal(m.Components)
			sent = append(sent, fmt.Sprint(m.ChannelID, m.OnlyFor, change.Kind, m.Content, string(controls), m.Pinged, m.Silent))
			for _, f := range m.Files {
				sent = append(sent, f.Name+f.AltText+string(f.Data))
			}
		}
	}
	slices.Sort(sent)
	return strings.Join(sent, "\n")
}

// tamper changes a game's state in the database.
func tamper(t *testing.T, table *transcript.Table, change func(state map[string]json.RawMessage)) {
	t.Helper()
	check(t, table.Stop())
	db, err := bbolt.Open(table.App().DB, 0o600, nil)
	check(t, err)
	check(t, db.Update(func(tx *bbolt.Tx) error {
		states := tx.Bucket([]byte("states"))
		key, data := states.Cursor().Last()
		var state struct {
			Box  string                     `json:"box"`
			Game map[string]json.RawMessage `json:"game"`
		}
		check(t, json.Unmarshal(data, &state))
		change(state.Game)
		data, _ = json.Marshal(state)
		return states.Put(key, data)
	}), db.Close())
	table.Do("restart")
}

// swapBobsCards changes bob's warp cards and his weirdboy's powers for others from the decks.
func swapBobsCards(t *testing.T, table *transcript.Table) {
	t.Helper()
	tamper(t, table, func(state map[string]json.RawMessage) {
		var hands [2]cards.Pile
		var deck cards.Pile
		check(t, json.Unmarshal(state["hands"], &hands), json.Unmarshal(state["deck"], &deck))

		size := hands[1].Size()
		hands[1].MoveAll(&deck)
		for _, card := range slices.Backward(deck.Cards()) {
			if hands[1].Size() < size {
				deck.Move(card, 1, &hands[1])
			}
		}
		state["hands"], _ = json.Marshal(hands)
		state["deck"], _ = json.Marshal(deck)

		var shift []string
		orks := cards.Builtin().Deck("ork")
		for i, card := range orks {
			shift = append(shift, `"`+string(card.ID)+`"`, `"`+string(orks[(i+1)%len(orks)].ID)+`"`)
		}
		state["psykers"] = []byte(strings.NewReplacer(shift...).Replace(string(state["psykers"])))
	})
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}
