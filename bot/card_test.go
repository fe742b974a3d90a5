package bot_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/cards"
)

func TestK2_NothingIsDeclaredUnasked(t *testing.T) {
	t.Parallel()
	const asked, bent = "What does your printed", "alice /power cast power:Prescience pay:1"
	for hand, casts := range map[string][]string{
		"force": {
			"alice dm [Prescience]", "alice /cast power:Prescience", "alice /cast power:Prescience ultimate:false", "alice /cast power:Prescience target:Eldrad",
			"alice /cast power:Prescience duration:next-phase", "alice /cast power:Vortex duration:stays", "alice /cast power:Vortex force:1",
			bent, "alice /power cast power:Vortex pay:1 force:1",
		},
		"ultimate-force": {"alice dm [Prescience]", "alice /cast power:Prescience", "alice /cast power:Prescience ultimate:true", "alice /cast power:Vortex force:3 ultimate:true"},
	} {
		t.Run(hand, func(t *testing.T) {
			t.Parallel()
			table := transcript.Open(t, local.Options{Seed: 2})
			table.Do("alice /game new opponent:bob", "alice /psyker add name:Tigurius type:librarian mastery:4", "bob /psyker add name:Eldrad type:farseer mastery:4",
				"alice [Ready]", "bob [Ready]", "alice [Keep]", "bob [Keep]", "alice /power give name:Tigurius power:Vortex", "bob channel [Agree]", "alice /phase turn:mine")
			holdOnly(t, table, hand)
			for _, line := range casts {
				table.Do("alice dm /hand")
				want := asked
				if strings.Contains(line, "/power cast") {
					want = "printed card"
				}
				if out := table.Do(line); !strings.Contains(out, want) || strings.Contains(out, "#table-1    ") {
					t.Errorf("%s got:\n%s", line, out)
				}
			}
		})
	}
}

// holdOnly leaves alice with one warp card.
func holdOnly(t *testing.T, table *transcript.Table, slug string) {
	t.Helper()
	tamper(t, table, func(state map[string]json.RawMessage) {
		var hands [2]cards.Pile
		var deck cards.Pile
		var card cards.Warp
		check(t, json.Unmarshal(state["hands"], &hands), json.Unmarshal(state["deck"], &deck), card.UnmarshalText([]byte(slug)))
		hands[0].MoveAll(&deck)
		deck.Move(card, 1, &hands[0])
		state["hands"], _ = json.Marshal(hands)
		state["deck"], _ = json.Marshal(deck)
	})
}

// forge taps alice's panel as if it had a button with some id, and returns the answer.
func forge(t *testing.T, table *transcript.Table, id string) string {
	t.Helper()
	alice := table.UserID("alice")
	dm := table.Discord.DM(alice)
	panels := slices.DeleteFunc(table.Discord.Messages(dm, alice), func(m standin.Message) bool { return m.Ephemeral })
	panel := panels[len(panels)-1]
	panel.Components = []standin.Component{{Components: []standin.Component{{Type: standin.Button, CustomID: id}}}}
	in, err := table.Discord.As(alice, dm).Click(panel, id)
	check(t, err)
	_, err = in.Wait(t.Context())
	check(t, err)
	table.Do("bob /game status") // waits until all is sent
	m := table.Discord.Messages(dm, alice)
	return m[len(m)-1].Content
}

func TestCardOpensOnlyWhatItsReaderMaySee(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do(append(dealt(), "alice /phase")...)
	var refusal string
	opened := func() (powers, warps int) {
		for psyker := 3; psyker <= 4; psyker++ {
			for slot := range 3 {
				if forge(t, table, fmt.Sprintf("1:a::::card.%d.%d", psyker, slot)) != refusal {
					powers++
				}
			}
		}
		for _, card := range cards.Warps() {
			if strings.Contains(forge(t, table, fmt.Sprintf("1:a::::card.0.0.%s", card)), "a warp card") {
				warps++
			}
		}
		return powers, warps
	}
	holdOnly(t, table, "force")
	table.Do("alice dm /hand")
	refusal = forge(t, table, "1:a::::card.99.0")
	if powers, warps := opened(); powers != 0 || warps != 1 {
		t.Errorf("alice opened %d of bob's powers and %d warp cards", powers, warps)
	}
	if out := forge(t, table, "1:b::::card.3.0"); !strings.Contains(out, "is for bob") {
		t.Errorf("bob's own button gave alice:\n%s", out)
	}
	table.Do("alice /power look psyker:Gobzag", "bob channel [Agree]", "bob /power reveal psyker:Prince")
	refusal = forge(t, table, "1:a::::card.99.0")
	if powers, _ := opened(); powers != 2 {
		t.Errorf("alice opened %d of bob's powers, after seeing one and being shown one", powers)
	}
}
