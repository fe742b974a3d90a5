package deckfile_test

import (
	"strings"
	"testing"
	"warpdealer/engine/cards"
)

func TestACostMayBeNothing(t *testing.T) {
	t.Parallel()
	for cell, want := range map[string]cards.Card{"0": {Free: true}, "0 to 2": {Cost: cards.Cost{Max: 2}}, "2": {Cost: cards.Cost{Min: 2, Max: 2}}, "unknown": {}} {
		free := read(t, "id,force\nscan,0", cards.Builtin())
		if got, _ := read(t, "id,force\nscan,"+cell, free).Card("scan"); got.Free != want.Free || got.Cost != want.Cost {
			t.Errorf("%q gives %v, free %t", cell, got.Cost, got.Free)
		}
		if got := preview(cards.Builtin(), free); !strings.Contains(got, "Scan: Force 1 → 0") {
			t.Errorf("the preview is %q", got)
		}
	}
}
