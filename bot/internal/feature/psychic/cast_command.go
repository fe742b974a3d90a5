package psychic

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// castOptions is as much of a cast as a command gives.
type castOptions struct {
	power, target         string
	force                 int
	duration              cards.Duration
	ultimate, hasUltimate bool
}

func castCommand() dealer.Route {
	return dealer.Command[castOptions]{Name: "cast", Prompted: true, Handler: writes(castByName), Options: func(o *castOptions) []dealer.Param {
		return []dealer.Param{
			suggested("power", &o.power, player.castable).Needed(), dealer.Number("force", &o.force, 1, cards.MaxCost), targetParam(&o.target),
			durationParam(&o.duration), dealer.Flag("ultimate", &o.ultimate).Given(&o.hasUltimate), dealer.Side(),
		}
	}}
}

// castable lists the powers that the side can cast now, or if none, all that it holds.
func (h private) castable() []pick.Candidate[psychic.PowerID] {
	if h.own.Moves == nil || len(h.own.Moves.Casts) == 0 {
		return h.ownPowers()
	}
	return h.powerCandidates(kit.Each(h.own.Moves.Casts, func(o psychic.CastOption) psychic.PowerRef { return o.Power.PowerRef }))
}

func durationParam(into *cards.Duration) dealer.Param {
	return dealer.OneOf("duration", "duration", into, cards.Durations()...)
}

func targetParam(into *string) dealer.Param { return dealer.Line("target", into, table.MaxText) }

// namedPower is the own power that an option names. Of two copies, one that can be cast is meant.
func (p player) namedPower(typed string) (psychic.PowerView, error) {
	all := p.ownPowers()
	if ready := pick.Matching(p.castable(), typed); len(pick.Matching(all, typed)) > 1 && len(ready) > 0 {
		all = ready
	}
	id, err := named(p, typed, all, "refusal.no-power")
	if err != nil {
		return psychic.PowerView{}, err
	}
	return p.own.Powers[slices.IndexFunc(p.own.Powers, func(v psychic.PowerView) bool { return v.ID == id })], nil
}

func castByName(p player, o castOptions) (render.Screen, error) {
	if p.own.Moves == nil {
		// The engine says why this side cannot cast now, whatever the power.
		return p.req.Play(psychic.Cast{})
	}
	held, err := p.namedPower(o.power)
	if err != nil {
		return render.Screen{}, err
	}
	typed := o.cast(held)
	power, plays := p.playsOf(typed)
	plays = slices.DeleteFunc(plays, func(c psychic.Cast) bool {
		if c.Cost > 0 && o.force > 0 { // it declared the printed cost, which a trait may change
			return c.Ultimate != typed.Ultimate
		}
		if o.force > 0 {
			return c.Payment != typed.Payment
		}
		return o.hasUltimate && c.Ultimate != typed.Ultimate
	})
	complete := isDeclared(typed, held)
	if usual := paidWith(plays, typed.Ultimate); complete && len(usual) == 1 && !isSpecial(usual[0]) {
		plays = usual
	}
	switch {
	case len(plays) == 0:
		// The engine names what is wrong with it.
		return p.req.Play(guessed(typed, held))
	case len(plays) == 1 && complete && plays[0].Ultimate == typed.Ultimate:
		action, err := p.remembering(plays[0])
		if err != nil {
			return render.Screen{}, err
		}
		return p.req.Play(action)
	}
	return p.chooseCast(castQuestion{Choice: choiceOf(typed), Special: typed.Ultimate}, power, plays)
}

func (o castOptions) cast(power psychic.PowerView) psychic.Cast {
	c := psychic.Cast{Power: power.ID, Target: o.target, Payment: psychic.Payment{Ultimate: o.ultimate}}
	if !power.Values.Priced() {
		c.Cost = o.force
	}
	if o.duration != power.Values.Duration {
		c.Duration = o.duration
	}
	c.Force = max(o.force-c.Worth(), 0)
	return c
}

// guessed fills in an illegal cast with the cheapest values, so that its refusal
// is about the real obstacle and not about what was left out.
func guessed(c psychic.Cast, power psychic.PowerView) psychic.Cast {
	if !power.Values.Priced() {
		c.Cost = max(c.Cost, 1)
	}
	if power.Values.Duration == "" && c.Duration == "" {
		c.Duration = cards.Instant
	}
	if c.Force == 0 && !c.Ultimate {
		c.Force = cmp.Or(power.Values.Cost.Min, c.Cost)
	}
	return c
}
