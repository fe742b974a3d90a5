package cardtext_test

import (
	"testing"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
)

func TestOnlyBuiltInWordsAreNotUsersText(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	p, sword := catalog.For(text.English), armies.Traits()[0]
	forged := sword.Rules[0]
	forged.Text.English = "@everyone"
	for got, want := range map[string]string{
		cardtext.TraitName(p, sword.Name):                                           "Force Sword",
		cardtext.TraitName(p, cards.Name{English: "Force Sword", French: "**Épée"}): text.User("Force Sword"),
		cardtext.RuleText(p, sword.Rules[0]):                                        sword.Rules[0].Text.English,
		cardtext.RuleText(p, forged):                                                text.User("@everyone"),
		cardtext.RuleText(p, armies.Rule{Mechanism: armies.Save, Needs: 5}):         "Spares its bearer alone (roll: 5+)",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
