package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

func castCommand() dealer.Command {
	return dealer.Command{
		Name: "cast", Seated: true, Prompted: true,
		Options: []dealer.Param{
			dealer.Suggested("power").Needed(), dealer.Number("force", 1, cards.MaxCost), dealer.Text("target", table.MaxText),
			durationParam(), dealer.Flag("ultimate"),
		},
		Suggest: suggesting(map[string]suggester{"power": from(player.castable)}),
		Handler: acts(castByName),
	}
}

// castable lists the powers that the side can cast now, or if none, all that it holds.
func (h hand) castable() []pick.Candidate[psychic.PowerID] {
	if h.own.Moves == nil || len(h.own.Moves.Casts) == 0 {
		return h.ownPowers()
	}
	return h.powerCandidates(kit.Each(h.own.Moves.Casts, func(o psychic.CastOption) psychic.PowerRef { return o.Power.PowerRef }))
}

func durationParam() dealer.Param { return dealer.OneOf("duration", "duration", cards.Durations()...) }

// namedPower is the own power that an option names. Of two copies, one that can be cast is meant.
func (p player) namedPower() (psychic.PowerView, error) {
	all, typed := p.ownPowers(), p.sitting.Option("power")
	if ready := pick.Matching(p.castable(), typed); len(pick.Matching(all, typed)) > 1 && len(ready) > 0 {
		all = ready
	}
	id, err := named(p, "power", all, "refusal.no-power")
	if err != nil {
		return psychic.PowerView{}, err
	}
	return p.own.Powers[slices.IndexFunc(p.own.Powers, func(v psychic.PowerView) bool { return v.ID == id })], nil
}

func castByName(p player) (render.Screen, error) {
	s := p.sitting
	if p.own.Moves == nil {
		// The engine says why this side cannot cast now, whatever the power.
		return s.Play(psychic.Cast{})
	}
	held, err := p.namedPower()
	if err != nil {
		return render.Screen{}, err
	}
	typed := typedCast(s, held)
	power, plays := p.playsOf(typed)
	plays = slices.DeleteFunc(plays, func(c psychic.Cast) bool {
		if s.Option("force") != "" {
			return c.Payment != typed.Payment
		}
		return s.Option("ultimate") != "" && c.Ultimate != typed.Ultimate
	})
	complete := (held.Values.Cost.Known() || typed.Cost > 0) && (held.Values.Duration != "" || typed.Duration != "")
	switch {
	case len(plays) == 0:
		// The engine names what is wrong with it.
		return s.Play(guessed(typed, held))
	case len(plays) == 1 && complete && plays[0].Ultimate == typed.Ultimate:
		action, err := p.remembering(plays[0])
		if err != nil {
			return render.Screen{}, err
		}
		return s.Play(action)
	}
	return p.chooseCast(power, plays)
}

// typedCast is as much of a cast as the command gives.
func typedCast(s *dealer.Sitting, power psychic.PowerView) psychic.Cast {
	c := psychic.Cast{Power: power.ID, Target: s.Line("target")}
	force := s.Number("force", 0)
	if !power.Values.Cost.Known() {
		c.Cost = force
	}
	if typed := cards.Duration(s.Option("duration")); typed != power.Values.Duration {
		c.Duration = typed
	}
	c.Ultimate = s.Flag("ultimate")
	c.Force = max(force-psychic.Payment{Ultimate: c.Ultimate}.Worth(), 0)
	return c
}

// guessed fills in an illegal cast with the cheapest values, so that its refusal
// is about the real obstacle and not about what was left out.
func guessed(c psychic.Cast, power psychic.PowerView) psychic.Cast {
	if !power.Values.Cost.Known() {
		c.Cost = max(c.Cost, 1)
	}
	if power.Values.Duration == "" && c.Duration == "" {
		c.Duration = cards.Instant
	}
	if c.Force == 0 && !c.Ultimate {
		c.Force = max(power.Values.Cost.Min, 1)
	}
	return c
}
