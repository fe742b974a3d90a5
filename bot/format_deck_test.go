package bot_test

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestADeckOfFormat1GainsTheBuiltInEffectsOnce(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{DB: unpacked(t, format1+"warpdealer.db.gz")})
	for _, step := range []struct {
		line, words string
		shown       bool
	}{
		{"alice /card name:Scan", "Effect: scans the enemy's cards (public sources)", true},
		{"alice /card name:Guide", "Target: a friend", true},
		{"alice /card name:Smite", "Effect: test on Leadership", true},
		{"mod /deck edit card:Scan effect:none target:unknown", "cards are changed", true},
		{"restart", "Effect", false},
		{"alice /card name:Scan", "Effect", false},
		{"alice /card name:Scan", "Target", false},
		{"alice /card name:Psychic Scream", "Effect: screams at enemy psykers", true},
		{"alice /card name:Smite", "Club wording", true},
	} {
		if got := table.Do(step.line); strings.Contains(got, step.words) != step.shown {
			t.Errorf("%s: want %q shown %t in\n%s", step.line, step.words, step.shown, got)
		}
	}
}
