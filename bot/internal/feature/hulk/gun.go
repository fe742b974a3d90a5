package hulk

import (
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/hulk"
)

const (
	verbReload  dealer.Verb[hulk.Reload]      = "hulk-reload"
	verbCyclone dealer.Verb[hulk.RollCyclone] = "hulk-cyclone"
	// verbSalvo asks how many missiles a Cyclone, given by its number, has just fired.
	verbSalvo dealer.Verb[int] = "hulk-salvo"
)

// gunsInUse is the highest number among the guns that a weapon has been fired from.
func (b public) gunsInUse(w hulk.Weapon) (highest int) {
	kind := w.Profile().Gun
	for _, gun := range b.view.Shooting.Guns {
		if gun.Weapon == kind {
			highest = max(highest, gun.Number)
		}
	}
	return highest
}

// gunOptions is what can be done with the gun of a shot, other than to fire it.
func (b public) gunOptions(a hulk.Shoot) []discord.Option {
	var options []discord.Option
	gun, used := b.view.Shooting.Gun(a.Weapon, a.Gun), b.gunsInUse(a.Weapon)
	if gun.CanReload() {
		options = append(options, b.reloadOption(gun))
	}
	if gun.IsCyclone() && !gun.Destroyed {
		if b.view.Shooting.LongestSalvo(gun.Number) > 1 {
			options = append(options, dealer.Option(b.T("hulk.button.salvo"), "", verbSalvo.With(gun.Number)))
		}
		options = append(options, dealer.Option(b.T("hulk.button.bearer-killed"), "", verbCyclone.With(hulk.RollCyclone{Gun: gun.Number})))
	}
	if a.Gun = used + 1; gun.Number <= used && gun.Weapon != "" && a.Gun <= hulk.MaxGuns {
		options = append(options, b.shotOption(hulk.Marines, b.gunName(a.Weapon, a.Gun), a))
	}
	return options
}

func (b public) reloadOption(gun hulk.Gun) discord.Option {
	return dealer.Option(b.T("hulk.button.reload"), "", verbReload.With(hulk.Reload{Weapon: gun.Weapon, Gun: gun.Number}))
}

func salvoMenu(p player, gun int) (render.Screen, error) {
	var options []discord.Option
	for n := 2; n <= p.view.Shooting.LongestSalvo(gun); n++ {
		options = append(options, dealer.Option(p.T("hulk.missiles", "number", n), "", verbCyclone.With(hulk.RollCyclone{Gun: gun, Salvo: n})))
	}
	return p.submenu(p.T("hulk.ask.salvo"), p.Once(hulk.Marines), options), nil
}

// gunName gives a number to all but the first gun of a kind.
func (v wording) gunName(w hulk.Weapon, number int) string {
	if w == "" {
		return ""
	}
	return v.T("hulk.gun."+string(w)) + kit.Either(number > 1, " "+strconv.Itoa(number), "")
}

func (v wording) ammunition(gun hulk.Gun) string {
	state := v.T("hulk.shots-left", "count", gun.Left)
	if gun.Destroyed {
		state = v.T("hulk.destroyed")
	} else if gun.CanBurst() {
		state = v.T("hulk.can-burst", "shots", state)
	}
	return v.T("hulk.counter", "name", v.gunName(gun.Weapon, gun.Number), "value", state)
}
