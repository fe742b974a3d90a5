package hulk

import (
	"strconv"
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

func score(needs int) string { return strconv.Itoa(needs) + kit.Either(needs < 6, "+", "") }

func (v wording) targetName(t hulk.Target) string {
	if t == "" {
		return ""
	}
	return v.T("hulk.target." + string(t))
}

func (v wording) tellShooting(fact table.Fact) []string {
	switch f := fact.(type) {
	case hulk.Shot:
		return []string{strings.Join(append(v.shotRolls(f), v.shotEffects(f)...), " ")}
	case hulk.Reloaded:
		return v.say("hulk.shot.reloaded", "ammunition", v.ammunition(f.Gun))
	case hulk.CycloneRolled:
		if f.Salvo > 0 {
			return v.say(kit.Either(f.Mishap, "hulk.shot.falls", "hulk.shot.stands"), "salvo", f.Salvo, "dice", faces(f.Dice))
		}
		return v.say(kit.Either(f.Mishap, "hulk.shot.explodes", "hulk.shot.inert"), "dice", faces(f.Dice))
	}
	return nil
}

// shotRolls tells a shot's dice, and calls hit or miss.
func (v wording) shotRolls(f hulk.Shot) []string {
	weapon := v.gunName(f.Weapon, f.Gun.Number)
	if f.Overwatch {
		weapon = v.T("hulk.shot.on-overwatch", "weapon", weapon)
	} else if f.Further && f.Gun.Weapon != "" {
		weapon = v.T("hulk.shot.same", "weapon", weapon)
	}
	if len(f.Rolls) == 0 {
		return v.say("hulk.shot.at-nobody", "weapon", weapon)
	}
	target, first := v.targetName(f.Target), f.Rolls[0]
	hit := func(r hulk.ShotRoll) bool { return r.Killed || r.Shield > 0 }
	result := v.T(kit.Either(hit(first), "hulk.shot.hit", "hulk.shot.miss"))
	if len(f.Rolls) > 1 {
		target, result = target+" ×"+strconv.Itoa(len(f.Rolls)), v.T("hulk.shot.hits", "count", len(kit.Only(f.Rolls, hit)))
	}
	if len(first.Dice) == 0 {
		return v.say("hulk.shot.unrolled", "weapon", weapon, "target", target, "result", result)
	}
	needs := score(f.Needs)
	if f.Target.Hits() > 1 {
		needs = v.T("hulk.shot.twice", "needs", needs)
	}
	if f.Own {
		needs = v.T("hulk.shot.own-score", "needs", needs)
	}
	dice := strings.Join(kit.Each(f.Rolls, func(r hulk.ShotRoll) string { return faces(r.Dice) }), kit.Either(len(first.Dice) > 1, " / ", ", "))
	return v.say("hulk.shot.rolled", "weapon", weapon, "target", target, "needs", needs, "dice", dice, "result", result)
}

// shotEffects tells all else that came of a shot.
func (v wording) shotEffects(f hulk.Shot) []string {
	var told []string
	add := func(when bool, id string, pairs ...any) {
		if when {
			told = append(told, v.T(id, pairs...))
		}
	}
	for _, r := range f.Rolls {
		add(r.Shield > 0, kit.Either(r.Killed, "hulk.shot.shield-fails", "hulk.shot.shield-holds"), "die", r.Shield)
		add(r.Killed && f.Target.Single(), "hulk.told.killed", "figure", v.targetName(f.Target))
	}
	add(f.Overkill, "hulk.shot.overkill")
	add(f.Jam, "hulk.shot.jam")
	add(f.Burst, "hulk.shot.burst")
	add(!f.Further && f.Weapon.Profile().Recharges, "hulk.shot.recharges")
	add(!f.Further && f.Weapon.Profile().KillsBearer, "hulk.shot.bearer-dies")
	add(!f.Further && f.Gun.Weapon != "" && !f.Gun.Destroyed, "hulk.shot.left", "count", f.Gun.Left)
	return told
}
