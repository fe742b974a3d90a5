package deck_test

import (
	"strings"
	"testing"
)

func TestAnEditedEffectIsCreditedPartByPart(t *testing.T) {
	c := open(t)
	c.sees("alice /card name:Destructor", "Effect: hits 1; Strength 6; save not allowed; test on Initiative (public sources)")
	c.sees("mod /deck edit card:Destructor strength:4/5/6", "varies with the Force")
	c.sees("mod /deck edit card:Destructor force:1-3 target:enemy strength:S4/5/6 damage:d3 test:D6 under I french-text:Boum", "Strength 6 → 4/5/6")
	c.sees("alice /card name:Destructor", "Effect: hits 1; save not allowed (public sources)")
	c.sees("alice /card name:Destructor", "Effect: Strength 4/5/6; damage D3; test D6 under Initiative (this server's manager)")
	c.sees("alice /card name:Destructor", "Target: an enemy (this server's manager)")
	c.sees("mod /deck edit card:Destructor force:2", "no longer fits")
	c.Do("mod /deck edit card:Scan effect:none target:unknown")
	if got := c.Do("alice /card name:Scan"); strings.Contains(got, "Effect") || strings.Contains(got, "Target") || !strings.Contains(got, "finds hidden") {
		t.Errorf("Scan is:\n%s", got)
	}
}
