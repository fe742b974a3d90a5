package roster

import "testing"

func TestANewRosterDoesNotTakeTheKeyOfAnOlderOne(t *testing.T) {
	t.Parallel()
	older := []roster{{Name: "Orks 1.5k", key: "orks15k"}}
	if _, clash := named(older, "Orks 15k"); clash || freeKey(older, "Orks 15k") == older[0].key {
		t.Error("Orks 15k would replace Orks 1.5k")
	}
	if r, _ := named(older, "orks 1.5K"); r.key != "orks15k" {
		t.Errorf("Orks 1.5k is looked for under %q", r.key)
	}
}
