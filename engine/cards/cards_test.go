package cards

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestP2_TenDecksOfEightOrFourCards(t *testing.T) {
	t.Parallel()
	set, got := Builtin(), map[DisciplineID]int{}
	for _, d := range set.Disciplines() {
		got[d.ID] = len(set.Deck(d.ID))
	}
	want := map[DisciplineID]int{
		"librarian": 8, "inquisition": 8, "adeptus": 8, "ork": 8, "eldar": 8,
		"squat": 4, "tyranid": 4, "slaanesh": 4, "tzeentch": 4, "nurgle": 4,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestF1_TheWarpDeckHas36Cards(t *testing.T) {
	t.Parallel()
	if deck := WarpDeck(); deck != (Pile{22, 8, 1, 1, 1, 1, 1, 1}) || deck.Size() != 36 || len(deck.Cards()) != 36 {
		t.Errorf("the deck is %v", deck)
	}
}

func TestOnlyConfirmedCostsAreKnown(t *testing.T) {
	t.Parallel()
	known := 0
	for _, card := range Builtin().Contents().Cards {
		if card.Cost.Known() {
			known++
		}
	}
	if known != 11 {
		t.Errorf("%d costs are known, want 11", known)
	}
}

func TestCardsAreReadWhole(t *testing.T) {
	t.Parallel()
	set := Builtin()
	got, _ := set.Card("guide")
	want := Card{
		ID: "guide", Discipline: "eldar", Name: Name{English: "Guide", French: "Guide"}, NameConfirmed: true,
		Cost: Cost{1, 2}, Range: 12, Duration: Instant, Hint: got.Hint, Target: TargetFriend,
	}
	if diff := cmp.Diff(want, got); diff != "" || got.Hint == "" || got.Complete() {
		t.Errorf("%+v\n%s", got, diff)
	}
	for _, id := range []ID{"eadbutt", "waaagh", "tzeentchs-fire-storm"} {
		if _, ok := set.Card(id); !ok {
			t.Errorf("no card %q", id)
		}
	}
}

func TestASetSurvivesJSON(t *testing.T) {
	t.Parallel()
	data, err := json.Marshal(Builtin())
	if err != nil {
		t.Fatal(err)
	}
	var read *Set
	if err := json.Unmarshal(data, &read); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(Builtin(), read, cmp.AllowUnexported(Set{})); diff != "" {
		t.Error(diff)
	}
}

func TestASetCannotBeChangedFromOutside(t *testing.T) {
	t.Parallel()
	set := Builtin()
	contents := set.Contents()
	contents.Cards[0].Name.English, contents.Types[0].Secondary[0] = "Renamed", "ork"
	derived, err := NewSet(contents)
	if err != nil {
		t.Fatal(err)
	}
	contents.Cards[0].Name.English = "Again"
	librarian, _ := set.Type("librarian")
	librarian.Secondary[0] = "eldar"
	if diff := cmp.Diff(Builtin().Contents(), set.Contents()); diff != "" {
		t.Error(diff)
	}
	if card, _ := derived.Card("smite"); card.Name.English != "Renamed" {
		t.Errorf("the derived set has %q", card.Name.English)
	}
}

func TestBadContentsAreRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	for want, spoil := range map[string]func(*Contents){
		`card "smite": empty or repeated`:      func(c *Contents) { c.Cards[1].ID = "smite" },
		`discipline "ork": empty or repeated`:  func(c *Contents) { c.Disciplines[0].ID = "ork" },
		`type "daemon": empty or repeated`:     func(c *Contents) { c.Types[0].ID = "daemon" },
		`unknown discipline "necron"`:          func(c *Contents) { c.Cards[0].Discipline = "necron" },
		`unknown type "cryptek"`:               func(c *Contents) { c.Cards[0].Only = "cryptek" },
		`cost 2-7`:                             func(c *Contents) { c.Cards[0].Cost = Cost{2, 7} },
		`unknown duration "ever"`:              func(c *Contents) { c.Cards[0].Duration = "ever" },
		`repeated discipline "librarian"`:      func(c *Contents) { c.Types[0].Secondary[0] = "librarian" },
		`primary "librarian" as well as its g`: func(c *Contents) { c.Types[0].Worship = GodRequired },
	} {
		contents := Builtin().Contents()
		spoil(&contents)
		if _, err := NewSet(contents); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
