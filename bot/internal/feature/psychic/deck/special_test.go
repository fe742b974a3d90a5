package deck

import (
	"testing"

	"warpdealer/engine/cards"
)

func TestADeckFromBeforeEffectsStillRunsScan(t *testing.T) {
	t.Parallel()
	for other, want := range map[cards.Effect]cards.Special{{}: cards.Scan, {Hits: "1"}: ""} {
		contents := builtin().Contents()
		for i := range contents.Cards {
			contents.Cards[i].Effect = other
		}
		saved, err := cards.NewSet(contents)
		if err != nil {
			t.Fatal(err)
		}
		if scan, _ := (deck{Cards: saved}).set().Card("scan"); scan.Effect.Special != want {
			t.Errorf("among cards of %+v, Scan is %+v", other, scan.Effect)
		}
	}
}
