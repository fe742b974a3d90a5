package psychic

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	// verbAim asks for the target of a cast that is otherwise complete.
	verbAim         dealer.Verb[castArgs]            = "aim"
	verbAimForm     dealer.Verb[castArgs]            = "aim-form"
	verbCastAt      dealer.Verb[aimedCast]           = "cast-at"
	verbSkipTargets dealer.Verb[psychic.SkipTargets] = "skip-targets"
)

// targetRef stands for a target, whose name might not fit a control's id.
type targetRef struct {
	Psyker psychic.PsykerID
	// Recent counts from 1 among the side's recent targets.
	Recent int
}

// aimedCast is a cast at a target that was picked, or else typed.
type aimedCast struct {
	At   targetRef
	Form dealer.Form
	Cast castArgs
}

// asksTarget reports whether a cast waits for its target. One that is not known to
// need a target does not: it is aimed beforehand, or not at all.
func (h private) asksTarget(p psychic.PowerView) bool {
	return p.Data.Target != "" && p.Data.Target != cards.TargetNone && !h.view.SkipsTargets[h.own.Side]
}

// mayAim reports whether the panel offers to choose a target before the power.
func (h private) mayAim() bool {
	return !h.view.SkipsTargets[h.own.Side] &&
		slices.ContainsFunc(h.own.Moves.Casts, func(o psychic.CastOption) bool { return o.Power.Data.Target == "" })
}

// suits reports whether a card can be aimed as chosen so far.
func (h private) suits(card cards.Target, q castQuestion) bool {
	if psyker, picked := h.find(q.At.Psyker); picked {
		return h.reaches(card, psyker.Side)
	}
	return card != cards.TargetNone || !q.Aim && q.At == targetRef{}
}

// reaches reports whether a card can be aimed at a side's models.
func (h private) reaches(card cards.Target, side table.Side) bool {
	return card != cards.TargetNone && card != kit.Either(side == h.own.Side, cards.TargetEnemy, cards.TargetFriend)
}

// targets offers enemy psykers, own psykers and recent targets, as far as a card allows.
func (h private) targets(card cards.Target, offer func(label string, at targetRef) discord.Option) []discord.Option {
	var options []discord.Option
	all := slices.Concat(h.view.Psykers[h.own.Side.Other()], h.view.Psykers[h.own.Side])
	for _, p := range all {
		if p.OnTable() && h.reaches(card, p.Side) {
			options = append(options, offer(text.User(h.targetOf(p)), targetRef{Psyker: p.ID}))
		}
	}
	for i, recent := range h.view.Targets[h.own.Side] {
		if !slices.ContainsFunc(all, func(p psychic.PsykerView) bool { return strings.EqualFold(h.targetOf(p), recent) }) {
			options = append(options, offer(text.User(recent), targetRef{Recent: i + 1}))
		}
	}
	return options
}

// targetOf is a psyker as a target: with its side, if an enemy has the same name.
func (b public) targetOf(p psychic.PsykerView) string {
	if slices.ContainsFunc(b.view.Psykers[p.Side.Other()], func(enemy psychic.PsykerView) bool { return strings.EqualFold(enemy.Name, p.Name) }) {
		whole := []rune(p.Name + " (" + text.Plain(b.SideName(p.Side)) + ")")
		return string(whole[:min(len(whole), table.MaxText)])
	}
	return p.Name
}

// targetName is the text of a target, or "" for none.
func (h private) targetName(at targetRef) (string, error) {
	recent := h.view.Targets[h.own.Side]
	switch psyker, found := h.find(at.Psyker); {
	case found:
		return h.targetOf(psyker), nil
	case at.Recent > 0 && at.Recent <= len(recent):
		return recent[at.Recent-1], nil
	case at != targetRef{}:
		return "", table.ErrStale
	}
	return "", nil
}

// aimMenu lets a side choose a target first, and then the power.
func (h private) aimMenu() render.Menu {
	options := h.targets(cards.TargetAny, func(label string, at targetRef) discord.Option {
		return dealer.Option(h.T("option-label.at", "target", label), "", verbCastMenu.With(castQuestion{At: at}))
	})
	return h.Prompt(h.own.Side).Menu(h.T("menu.aim"), append(options, h.aimOption("option-label.at-other")))
}

// aimOption leads to the powers, each of which then asks for its target.
func (h private) aimOption(label string) discord.Option {
	return dealer.Option(h.T(label), "", verbCastMenu.With(castQuestion{Aim: true}))
}

func chooseTarget(p player, a castArgs) (render.Screen, error) {
	return p.chooseTarget(castQuestion{}, verbAimForm, a)
}

func (p player) chooseTarget(q castQuestion, form dealer.Verb[castArgs], a castArgs) (render.Screen, error) {
	power, plays := p.playsOf(a.Choice.cast())
	if len(plays) == 0 {
		return render.Screen{}, table.ErrStale
	}
	side := p.own.Side
	c := p.Prompt(side)
	s := fit(c, questionRows-1, choices{p.T("menu.target"), discord.Primary, p.targets(power.Data.Target, func(label string, at targetRef) discord.Option {
		return castQuestion{At: at, Protected: q.Protected}.option(label, "", a.cast())
	})})
	s.Lines = p.say("ask.target", "power", p.power(power.PowerRef), "payment", p.paid(a.cast()))
	s.Row(c.Button(p.T("button.other-target"), form.With(a)), c.Button(p.T("button.no-target"), dealer.Call(q.option("", "", a.cast()).Value)))
	s.Row(game.BackButton(p.GameView, side), p.targetSwitch())
	return s, nil
}

func (h private) targetSwitch() discord.Button {
	skips := h.view.SkipsTargets[h.own.Side]
	return h.For(h.own.Side).Button(h.T(kit.Either(skips, "button.ask-targets", "button.skip-targets")), verbSkipTargets.With(psychic.SkipTargets{On: !skips}))
}

// skipTargets answers with the panel, since nothing is posted.
func skipTargets(p player, a psychic.SkipTargets) (render.Screen, error) {
	if a.On != p.view.SkipsTargets[p.own.Side] {
		if err := p.req.Do(a); err != nil {
			return render.Screen{}, err
		}
	}
	return p.req.Panel()
}

func aimForm(p player, a castArgs) (render.Screen, error) { return p.aimForm(verbCastAt, a) }

func (p player) aimForm(then dealer.Verb[aimedCast], a castArgs) (render.Screen, error) {
	return p.lineForm(p.Prompt(p.own.Side).ID(then.With(aimedCast{Cast: a})), p.T("form.target"), p.T("form.target-label"), "")
}

func castAt(p player, a aimedCast) (table.Action, error) { return p.castAt(a, false) }

func (p player) castAt(a aimedCast, protected bool) (table.Action, error) {
	picked, err := p.targetName(a.At)
	if err != nil {
		return nil, err
	}
	a.Cast.Choice.Target = cmp.Or(picked, a.Form.Line("text"))
	c := a.Cast.cast()
	c.Protected = protected
	return p.remembering(c)
}
