package resolve

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

var rewrite = flag.Bool("rewrite", false, "write the simulation's table into docs/starter.md")

const (
	balancePage = "../../docs/starter.md"
	balanceHead = "| Deck | Power | Force | Light | Armoured | Monster | Mean |\n|---|---|--:|--:|--:|--:|--:|\n"
	casts       = 2000
	// crossed is how many models a travelling template is taken to cross before it ends.
	crossed = 2
)

type profile struct {
	figures map[cards.Characteristic]int
	save    int
}

// typicalTargets are a light trooper, an armoured trooper and a monster.
func typicalTargets() []profile {
	of := func(s, t, w, i, ld, save int) profile {
		return profile{map[cards.Characteristic]int{
			cards.Strength: s, cards.Toughness: t, cards.Wounds: w, cards.Initiative: i, cards.Leadership: ld,
		}, save}
	}
	return []profile{of(3, 3, 1, 3, 7, 6), of(4, 4, 1, 4, 8, 3), of(6, 6, 5, 4, 10, 4)}
}

// knownPowers have a cost and every figure, in BSData's files. The first kills a model
// that fails its test, and the second is the Zoanthrope's.
func knownPowers() []cards.Card {
	assassin, _ := cards.Builtin().Card("the-carmine-assassin")
	return []cards.Card{assassin, {
		Name: cards.Name{English: "Warp Blast"}, Cost: cards.Cost{Min: 1, Max: 3},
		Effect: cards.Effect{Hits: "1", Strength: "5/6/7", Damage: "D3/D6/D10", Save: "-2/-3/-4"},
	}}
}

// woundsPerForce gives each row the same dice, so that a change to one card moves no other's figures.
func woundsPerForce(t *testing.T, c cards.Card, force int, p profile) float64 {
	t.Helper()
	random, wounds := rand.New(rand.NewPCG(1, 2)), 0
	e := Effect{Effect: c.EffectAt(force), Target: Target{
		Toughness: p.figures[cards.Toughness], Armour: p.save, Tested: p.figures[c.Effect.Test.Characteristic],
	}}
	for range casts {
		fact, err := e.Run(table.First, func(_ table.Side, sides int) int { return 1 + random.IntN(sides) })
		if err != nil {
			t.Fatalf("%s: %v", c.Name.English, err)
		}
		if f := fact.(EffectRolled); e.Effect.Strikes() {
			wounds += f.Wounds
		} else if !f.Test.Passed {
			wounds += p.figures[cards.Wounds]
		}
	}
	if c.Moves {
		wounds *= crossed
	}
	return float64(wounds) / float64(casts*force)
}

// simulate gives a table row and a mean for each amount of Force.
func simulate(t *testing.T, deck string, c cards.Card) (rows string, means []float64) {
	t.Helper()
	for force := c.Cost.Min; force <= c.Cost.Max; force++ {
		var w [3]float64
		for i, p := range typicalTargets() {
			w[i] = woundsPerForce(t, c, force, p)
		}
		mean := (w[0] + w[1] + w[2]) / 3
		rows += fmt.Sprintf("| %s | %s | %d | %.2f | %.2f | %.2f | %.2f |\n", deck, c.Name.English, force, w[0], w[1], w[2], mean)
		means = append(means, mean)
	}
	return rows, means
}

func TestStarterAttacksAreWithinTheBandOfTheKnownPowers(t *testing.T) {
	var band []float64
	want, set := balanceHead, cards.Starter()
	for _, c := range knownPowers() {
		rows, means := simulate(t, "*Known*", c)
		want, band = want+rows, append(band, means...)
	}
	least, most := slices.Min(band), slices.Max(band)
	for _, c := range set.Contents().Cards {
		if !c.Effect.Strikes() {
			continue
		}
		deck, _ := set.Discipline(c.Discipline)
		rows, means := simulate(t, deck.Name.English, c)
		if want += rows; slices.Min(means) < least || slices.Max(means) > most {
			t.Errorf("%s: %.2f wounds per Force, want %.2f to %.2f", c.Name.English, means, least, most)
		}
	}
	want += fmt.Sprintf("\nThe band is %.2f to %.2f.\n", least, most)

	page, err := os.ReadFile(balancePage)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(page), balanceHead)
	if *rewrite {
		if err := os.WriteFile(balancePage, []byte(prose+want), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if string(page) != prose+want {
		t.Errorf("run with -rewrite, for %s to end with:\n%s", balancePage, want)
	}
}
