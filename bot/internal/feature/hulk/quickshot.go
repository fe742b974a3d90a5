package hulk

import (
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

// quickShot is a shot at a Genestealer that has a button of its own.
type quickShot struct {
	label string
	// words name it in the label of a typed roll, in any language.
	words []string
	shot  hulk.Shoot
}

// quickShots has the cannon on overwatch in the Genestealers' part, as it most often is.
func (b public) quickShots() []quickShot {
	at := func(w hulk.Weapon, overwatch bool) hulk.Shoot {
		return hulk.Shoot{Weapon: w, Target: b.usualTarget(hulk.Marines), Count: 1, Overwatch: overwatch}
	}
	return []quickShot{
		{b.T("hulk.button.bolter"), []string{"bolter", "storm bolter"}, at(hulk.StormBolter, false)},
		{b.T("hulk.button.overwatch"), []string{"overwatch", "bolter overwatch", "alerte", "etat d'alerte"}, at(hulk.StormBolter, true)},
		{b.T("hulk.button.flamer"), []string{"flamer", "heavy flamer", "lance-flammes", "lance-flamme"}, at(hulk.HeavyFlamer, false)},
		{b.T("hulk.button.cannon"), []string{"cannon", "assault cannon", "canon", "canon d'assaut"}, at(hulk.AssaultCannon, b.enemysPart(hulk.Marines))},
	}
}

// gunButtons keeps its four places for the whole of a turn.
func (b public) gunButtons() []discord.Button {
	if b.view.Stage == hulk.StageBetween {
		return nil
	}
	return buttons(b.For(hulk.Marines), kit.Each(b.quickShots(), func(q quickShot) discord.Option {
		return b.shotOption(hulk.Marines, q.label, q.shot)
	}))
}

// repeatLabel names the button that repeats a side's last shot, and reports whether
// that is one of the gunButtons.
func (b public) repeatLabel(side table.Side) (label string, quick bool) {
	last := b.view.Shooting.Last[side]
	quicks := b.quickShots()
	i := slices.IndexFunc(quicks, func(q quickShot) bool {
		return q.shot.Weapon == last.Weapon && q.shot.Target == last.Target && q.shot.Overwatch == last.Overwatch
	})
	if i < 0 || b.gunsInUse(last.Weapon) > 1 {
		return b.T("hulk.button.again"), false
	}
	return quicks[i].label, true
}

// sustained is the score that a side's last shot would need again, if sustained fire has lowered it.
func (b public) sustained(side table.Side) (needs int, ok bool) {
	s := b.view.Shooting
	again, first := s.Last[side].Again(), s.Last[side].Again()
	first.First = true
	return s.Needs(side, again), s.Needs(side, again) < s.Needs(side, first)
}

// followUp is up to three buttons for what can follow from a side's last shot.
func (b public) followUp(side table.Side) []discord.Button {
	last := b.view.Shooting.Last[side]
	shot, gun := last.Again(), b.view.Shooting.Gun(last.Weapon, last.Gun)
	var options []discord.Option
	add := func(label string) { options = append(options, b.shotOption(side, label, shot)) }
	empty := gun.Weapon != "" && gun.Left == 0
	switch {
	case last.Weapon == "":
	case last.Misses == 0:
		shot.Further, shot.Target, shot.Count = true, b.usualTarget(side), 1
		add(b.T("hulk.button.one-more"))
		shot.Target, shot.Count = "", 0
		add(b.T("hulk.button.others"))
	case !empty:
		if label, quick := b.repeatLabel(side); !quick {
			add(label)
		}
		if _, shot.First = b.sustained(side); shot.First {
			add(b.T("hulk.button.first-shot"))
		}
	}
	if empty && gun.CanReload() {
		options = append(options, b.reloadOption(gun))
	}
	return buttons(b.For(side), options)
}

// followUpHint says what the followUp buttons are for.
func (b public) followUpHint(side table.Side) []string {
	last := b.view.Shooting.Last[side]
	if last.Weapon != "" && last.Misses == 0 {
		return b.say("hulk.hint.further", "target", b.targetName(b.usualTarget(side)))
	}
	gun := b.view.Shooting.Gun(last.Weapon, last.Gun)
	if needs, ok := b.sustained(side); ok && (gun.Weapon == "" || gun.Left > 0) {
		label, _ := b.repeatLabel(side)
		return b.say("hulk.hint.sustained", "button", label, "needs", score(needs))
	}
	return nil
}
