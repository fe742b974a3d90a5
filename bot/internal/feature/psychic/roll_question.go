package psychic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/resolve"
)

// recentFigures is how many earlier targets are offered, beside psykers and the cast's own.
const recentFigures = 4

// rollQuestion is one screen of Roll it…. The zero value is none: all is known.
type rollQuestion struct {
	asked  string
	groups []rollAnswers
}

// rollAnswers are those that share rows, or a menu.
type rollAnswers struct {
	style   discord.ButtonStyle
	answers []rollAnswer
}

// rollAnswer is a label, and the roll as that answer leaves it.
type rollAnswer struct {
	label string
	then  roll
}

// option rolls, unless there is more to ask.
func (a rollAnswer) option() discord.Option {
	if a.then.next().asked != "" {
		return dealer.Option(a.label+opens, "", verbRollAsk.With(a.then.rollArgs))
	}
	return dealer.Option(a.label, "", verbRoll.With(a.then.rollArgs))
}

func (r roll) answer(label string, set func(*rollArgs)) rollAnswer {
	set(&r.rollArgs)
	return rollAnswer{label, r}
}

// numbers answers with each number in a range.
func (r roll) numbers(least, most int, label func(int) string, set func(*rollArgs, int)) (answers []rollAnswer) {
	for n := least; n <= most; n++ {
		answers = append(answers, r.answer(label(n), func(a *rollArgs) { set(a, n) }))
	}
	return answers
}

func asking(question string, groups ...[]rollAnswer) rollQuestion {
	return rollQuestion{question, kit.Each(groups, func(g []rollAnswer) rollAnswers { return rollAnswers{discord.Secondary, g} })}
}

// whom offers the cast's target, then the psykers in its way, earlier targets, and any other.
func (r roll) whom() rollQuestion {
	r.Number = r.view.Rolls + 1
	e := r.effect()
	vehicles := e.Strikes() && e.Strength != cards.Automatic
	var aimed, others []rollAnswer
	isAim, named := func(name string) bool { return name != "" && strings.EqualFold(name, r.open.Target) }, r.open.Target != ""
	for _, p := range slices.Concat(r.view.Psykers[:]...) {
		switch at := r.at(rollTarget{Psyker: p.ID}, p.Figures); {
		case isAim(r.targetOf(p)):
			aimed, named = append(aimed, at), false
		case p.OnTable() && (p.Side == r.open.Power.Psyker.Side) == r.open.Reflected:
			others = append(others, at)
		}
	}
	room := len(others) + recentFigures
	for i, known := range r.view.Known {
		at := r.at(rollTarget{Known: i + 1, Vehicle: known.Figures.Vehicle > 0}, known.Figures)
		switch {
		case at.label == "" || at.then.At.Vehicle && !vehicles:
		case named && isAim(known.Name) && !r.Afresh:
			aimed, named = append(aimed, at), false
		case len(others) < room && !isAim(known.Name) && !slices.ContainsFunc(others, func(o rollAnswer) bool { return o.label == at.label }):
			others = append(others, at)
		}
	}
	if named {
		aimed = r.kinds(aimedAt, vehicles)
	}
	return rollQuestion{r.T("roll-it.ask.target"), []rollAnswers{
		{discord.Primary, aimed}, {discord.Secondary, others}, {discord.Secondary, r.kinds(0, vehicles)},
	}}
}

// kinds offers a target of which nothing is known as a model, and as a vehicle.
func (r roll) kinds(known int, vehicles bool) (answers []rollAnswer) {
	for _, vehicle := range kit.Either(vehicles, []bool{false, true}, []bool{false}) {
		r.At = rollTarget{Known: known, Vehicle: vehicle}
		label := r.T(kit.Either(vehicle, "roll-it.vehicle", "roll-it.model"))
		if known == aimedAt {
			label = r.T(kit.Either(vehicle, "roll-it.as-vehicle", "roll-it.as-model"), "target", r.targetLabel())
		}
		answers = append(answers, rollAnswer{label, r})
	}
	return answers
}

// at offers a target with its remembered figures, and shows those that the roll uses.
func (r roll) at(target rollTarget, remembered psychic.Figures) rollAnswer {
	if r.At = target; !r.Afresh {
		r.Figures = remembered
	}
	name, figures := r.targetLabel(), commas(r.figureLabels())
	if name == "" || figures == "" {
		return rollAnswer{cmp.Or(name, figures), r}
	}
	return rollAnswer{aside(name, figures), r}
}

func (r roll) figureLabels() (labels []string) {
	f, needs := r.Figures, psychic.NeedsOf(r.effect())
	if f.Vehicle > 0 {
		return r.say("roll-it.figure.vehicle", "armour", f.Vehicle)
	}
	for _, c := range needs.Characteristics {
		if value := *f.Of(c); value > 0 {
			labels = append(labels, r.short(c)+strconv.Itoa(value))
		}
	}
	if needs.Armour && f.Armour != 0 {
		labels = append(labels, kit.Either(f.Armour == psychic.NoSave, r.T("roll-it.figure.no-armour"), r.save(f.Armour, f.ArmourDice)))
	}
	if needs.Field && f.Field > 0 {
		labels = append(labels, r.T("roll-it.figure.field", "save", f.Field))
	}
	return labels
}

func (v wording) short(c cards.Characteristic) string { return v.T("roll-it.short." + string(c)) }

func (v wording) save(needs, dice int) string {
	return v.T(kit.Either(dice > 1, "roll-it.save-on", "roll-it.save"), "save", needs, "dice", dice)
}

func (v wording) testLabel(t cards.Test) string {
	return v.T("roll-it.test."+string(t.Pass), "dice", t.Dice)
}

// next asks for the first figure that is missing: the card's, and then the target's.
func (r roll) next() rollQuestion {
	switch e := r.effect(); {
	case e.Strikes() && e.Hits == "":
		return r.askHits()
	case e.Strikes() && e.Strength == "":
		return r.askStrength()
	case r.At.Vehicle && r.Figures.Vehicle == 0:
		// The usual values are buttons, and a menu has the rest.
		set := func(a *rollArgs, n int) { a.Figures.Vehicle = n }
		return asking(r.T("roll-it.ask.vehicle"), r.numbers(12, 23, strconv.Itoa, set),
			append(r.numbers(1, 11, strconv.Itoa, set), r.numbers(24, 37, strconv.Itoa, set)...))
	case r.At.Vehicle:
		return rollQuestion{}
	case e.Test != cards.Test{} && (e.Test.Dice == 0 || e.Test.Pass == ""):
		return r.askTest(e.Test)
	default:
		return r.askModel(psychic.NeedsOf(e))
	}
}

func (r roll) askHits() rollQuestion {
	return asking(r.T("roll-it.ask.hits"), kit.Each(strings.Fields("1 2 3 4 5 6 7 8 9 10 D3 D6 2D6"), func(hits string) rollAnswer {
		return r.answer(hits, func(a *rollArgs) { a.Hits = cards.Figure(hits) })
	}))
}

func (r roll) askStrength() rollQuestion {
	answers := r.numbers(1, resolve.MaxStrength, strconv.Itoa, func(a *rollArgs, n int) { a.Strength = cards.Figure(strconv.Itoa(n)) })
	if !r.At.Vehicle {
		answers = append(answers, r.answer(r.T("roll-it.automatic"), func(a *rollArgs) { a.Strength = cards.Automatic }))
	}
	return asking(r.T("roll-it.ask.strength"), answers)
}

func (r roll) askTest(known cards.Test) rollQuestion {
	var groups [][]rollAnswer
	for _, pass := range kit.Either(known.Pass == "", []cards.Pass{cards.Under, cards.AtOrUnder}, []cards.Pass{known.Pass}) {
		groups = append(groups, r.numbers(cmp.Or(known.Dice, 1), cmp.Or(known.Dice, 4),
			func(n int) string { return r.testLabel(cards.Test{Dice: n, Pass: pass}) },
			func(a *rollArgs, n int) { a.Dice, a.Equal = n, pass == cards.AtOrUnder }))
	}
	return asking(r.T("roll-it.ask.test", "name", r.T("effect.characteristic."+string(known.Characteristic))), groups...)
}

func (r roll) askModel(needs psychic.Needs) rollQuestion {
	for _, c := range needs.Characteristics {
		if *r.Figures.Of(c) == 0 {
			return asking(r.T("roll-it.ask.characteristic", "name", r.T("effect.characteristic."+string(c))),
				r.numbers(1, psychic.MaxCharacteristic, strconv.Itoa, func(a *rollArgs, n int) { *a.Figures.Of(c) = n }))
		}
	}
	saves := func(dice int, set func(*rollArgs, int)) []rollAnswer {
		return r.numbers(resolve.MinSave, 6, func(n int) string { return r.save(n, dice) }, set)
	}
	orNone := func(set func(*rollArgs, int)) []rollAnswer {
		return append(saves(1, set), r.answer(r.T("roll-it.none"), func(a *rollArgs) { set(a, psychic.NoSave) }))
	}
	switch {
	case needs.Armour && r.Figures.Armour == 0:
		return asking(r.T("roll-it.ask.armour"), orNone(func(a *rollArgs, n int) { a.Figures.Armour = n }),
			saves(2, func(a *rollArgs, n int) { a.Figures.Armour, a.Figures.ArmourDice = n, 2 }))
	case needs.Field && r.Figures.Field == 0:
		return asking(r.T("roll-it.ask.field"), orNone(func(a *rollArgs, n int) { a.Figures.Field = n }))
	}
	return rollQuestion{}
}
