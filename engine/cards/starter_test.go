package cards

import (
	"reflect"
	"slices"
	"testing"
)

func TestEveryStarterCardIsComplete(t *testing.T) {
	builtin, names := Builtin(), map[ID]bool{}
	for _, c := range builtin.Contents().Cards {
		names[c.ID], names[Slug(c.Name.In("fr"))] = true, true
	}
	for _, c := range Starter().Contents().Cards {
		if !c.Complete() || !c.Invented || c.Cost.Max > 3 || c.Range == 0 || c.Target == "" || c.Hint == "" || c.HintFrench == "" {
			t.Errorf("%s is incomplete: %+v", c.ID, c)
		}
		if Slug(string(c.ID)) == c.ID {
			t.Errorf("%s could be the id of a club's card", c.ID)
		}
		e := c.Effect
		if figures := []Figure{e.Hits, e.Strength, e.Damage, e.Save}; slices.Contains(figures, "") && slices.Max(figures) != "" {
			t.Errorf("%s lacks a figure: %+v", c.ID, e)
		}
		if e.Test != (Test{}) && (e.Test.Dice == 0 || e.Test.Pass == "") {
			t.Errorf("%s lacks a part of its test: %+v", c.ID, e.Test)
		}
		for _, name := range []ID{Slug(c.Name.English), Slug(c.Name.French)} {
			if name == "" || names[name] {
				t.Errorf("%s: the name %q is empty or taken", c.ID, name)
			}
			names[name] = true
		}
	}
}

func TestStarterDecksMatchDarkMillenniumsAndAreVaried(t *testing.T) {
	starter, builtin := Starter(), Builtin()
	if !starter.Invented() || builtin.Invented() {
		t.Error("only the starter deck is invented")
	}
	if !reflect.DeepEqual(starter.Types(), builtin.Types()) || !slices.Equal(starter.Disciplines(), builtin.Disciplines()) {
		t.Error("the types or disciplines differ")
	}
	for _, d := range builtin.Disciplines() {
		deck := starter.Deck(d.ID)
		if got, want := len(deck), len(builtin.Deck(d.ID)); got != want {
			t.Errorf("%s has %d cards, want %d", d.ID, got, want)
		}
		for kind, is := range map[string]func(Card) bool{
			"attack":              func(c Card) bool { return c.Duration == Instant && c.Effect.Hits != "" },
			"lasting protection":  func(c Card) bool { return c.Duration != Instant && c.Target == TargetFriend },
			"travelling template": func(c Card) bool { return c.Moves && c.Duration == Stays },
		} {
			if !slices.ContainsFunc(deck, is) {
				t.Errorf("%s has no %s", d.ID, kind)
			}
		}
	}
}
