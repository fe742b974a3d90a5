package hulk

import (
	"slices"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

// SmallPrint calls a shot that the Marines typed as a plain roll, and names its button.
// Only a label that is just a quick shot's name counts: "heavy bolter" or "bolter at
// the Broodlord" has other rules.
func (b public) SmallPrint(fact table.Fact) []string {
	f, rolled := fact.(table.Rolled)
	if !rolled || f.Side != hulk.Marines || b.view.Stage == hulk.StageBetween {
		return nil
	}
	quicks := b.quickShots()
	i := slices.IndexFunc(quicks, func(q quickShot) bool {
		return slices.ContainsFunc(q.words, func(word string) bool { return text.Fold(word) == text.Fold(string(f.For)) })
	})
	if i < 0 {
		return nil
	}
	dice := f.Result.Expr
	if len(dice.Groups) == 1 && dice.Groups[0].Sides == 6 && !dice.Groups[0].Minus && dice.Bonus == 0 {
		if shot, ok := quicks[i].shot.Read(f.Result.Faces[0]); ok {
			return append(b.tellShooting(shot), b.T("hulk.hint.typed", "button", quicks[i].label))
		}
	}
	return b.say("hulk.hint.button", "button", quicks[i].label)
}
