package facts_test

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// remindersAction gives a psyker reminders, a shutdown or a pack's mastery, or acts on them.
func remindersAction(c chooser, view psychic.PublicView, p psychic.PsykerView) table.Action {
	ids := []armies.TraitID{"waaagh-test", "weirdboy-staff", "daemon-summoning-points", "daemon-pack-level", "null-shield", "force-matrix", "psyk-out-grenades", "stupidity"}
	traits := slices.DeleteFunc(armies.Traits(), func(t armies.Trait) bool { return !slices.Contains(ids, t.ID) || c.IntN(3) > 0 })
	actions := []table.Action{psychic.SetTraits{Psyker: p.ID, Traits: traits}}
	for _, r := range view.Reminders {
		actions = append(actions, psychic.RollReminder{Number: r.Number}, psychic.GiveRoll{Rule: r.Trait.ID, Dice: "2D6", Pass: armies.Pass{Total: 7, OrLess: true}})
	}
	if len(view.Shutdowns) > 0 {
		o := oneOf(c, view.Shutdowns...)
		actions = append(actions, psychic.ShutDown{Rule: o.Trait.ID, Psyker: o.Psyker.ID})
	}
	for _, s := range p.Shutdowns {
		actions = append(actions, psychic.LiftShutdown{Psyker: p.ID, Trait: s.Trait})
	}
	return oneOf(c, actions...)
}
