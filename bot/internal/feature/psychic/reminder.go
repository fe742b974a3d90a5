package psychic

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbDue      dealer.Verb[psychic.RollReminder] = "due"
	verbDueWhich dealer.Verb[dealer.None]          = "due-which"
	// verbGiveAsk asks for a roll that no source gives, and verbGive takes the last answer.
	verbGiveAsk dealer.Verb[giveArgs] = "give-roll-ask"
	verbGive    dealer.Verb[giveArgs] = "give-roll"
)

// giveArgs is the answers so far.
type giveArgs struct {
	Rule psychic.RuleID
	// Number is the open reminder to roll afterwards, if any.
	Number int
	Dice   cards.Figure `call:"omitempty"`
	Pass   armies.Pass  `call:"omitempty"`
}

func reminderVerbs() []dealer.Route {
	return []dealer.Route{
		verbDue.Handle(dealer.Play), verbDueWhich.Handle(reads(askWhichDue)), verbGiveAsk.Handle(reads(askGive)), verbGive.Handle(writes(giveRoll)),
		verbShutDown.Handle(plays(shutDown)), verbLift.Handle(plays(liftShutdown)),
	}
}

func (b public) dueOptions(side table.Side) []discord.Option {
	own := kit.Only(b.view.Reminders, func(r psychic.OpenReminder) bool { return r.Trait.Bearer.Side == side })
	return kit.Each(own, func(r psychic.OpenReminder) discord.Option {
		rule, name := r.Trait.Rule, cardtext.TraitName(b.Printer, r.Trait.Name)
		if rule.Dice == "" {
			return dealer.Option(b.T("due.roll", "trait", name)+opens, "", verbGiveAsk.With(giveArgs{Rule: r.Trait.ID, Number: r.Number}))
		}
		label := aside(b.T("due.roll", "trait", name), b.dueFigures(r.Due))
		if r.Rerolled > 0 {
			label = b.T("due.reroll", "trait", name, "psyker", text.User(r.Bearers[0].Name))
		}
		return dealer.Option(label, "", verbDue.With(psychic.RollReminder{Number: r.Number}))
	})
}

// dueButtons has one button for each of the sides that has a reminder to roll.
func (b public) dueButtons(sides ...table.Side) (buttons []discord.Button) {
	for _, side := range sides {
		switch options := b.dueOptions(side); {
		case len(options) == 1 && length(text.Plain(options[0].Label)) <= maxLabel:
			button := b.For(side).Button(options[0].Label, dealer.Call(options[0].Value))
			button.Commits = !strings.HasSuffix(button.Label, opens)
			buttons = append(buttons, button)
		case len(options) > 0:
			buttons = append(buttons, b.For(side).Button(b.T("due.several", "side", b.SideName(side))+opens, verbDueWhich.Call()))
		}
	}
	return buttons
}

// rollButtons is all that a post offers to roll.
func (b public) rollButtons() []discord.Button {
	return append(b.dueButtons(table.First, table.Second), b.rollButton(b.Anyone())...)
}

// anyTime is a question that holds nothing up, so that it outlasts the side's prompt.
func (h private) anyTime(asked string, kinds ...choices) render.Screen {
	s := fit(h.For(h.own.Side), questionRows, kinds...)
	for _, row := range s.Buttons {
		for i := range row {
			row[i].Commits = !strings.HasSuffix(row[i].Label, opens)
		}
	}
	s.Lines = []string{asked}
	s.Row(game.BackButton(h.GameView, h.own.Side))
	return s
}

func askWhichDue(p player, _ dealer.None) (render.Screen, error) {
	options := p.dueOptions(p.own.Side)
	if len(options) == 0 {
		return render.Screen{}, psychic.Refusal{Reason: psychic.NotDue}
	}
	return p.anyTime(p.T("due.ask.which"), choices{menu: p.T("roll-it.menu"), options: options}), nil
}

// askedRolls lists the side's rules whose roll is for their owner to give, one for each trait.
func (h private) askedRolls() (refs []psychic.TraitRef) {
	for _, p := range h.view.Psykers[h.own.Side] {
		for t, trait := range p.Traits {
			for r, rule := range trait.Rules {
				if rule.AsksRoll && p.OnTable() {
					refs = append(refs, psychic.TraitRef{ID: psychic.RuleID{Bearer: p.ID, Trait: t, Rule: r}, Bearer: p.PsykerRef, Name: trait.Name, Rule: rule})
				}
			}
		}
	}
	return refs
}

// givenOptions lets an owner correct each roll that they gave.
func (h private) givenOptions() (options []discord.Option) {
	for _, t := range h.askedRolls() {
		label := h.T("due.change", "trait", cardtext.TraitName(h.Printer, t.Name)) + opens
		if t.Rule.Dice != "" && !slices.ContainsFunc(options, func(o discord.Option) bool { return o.Label == label }) {
			options = append(options, dealer.Option(label, h.dueFigures(psychic.Due{Trait: t}), verbGiveAsk.With(giveArgs{Rule: t.ID})))
		}
	}
	return options
}

func askGive(p player, a giveArgs) (render.Screen, error) {
	asked := p.askedRolls()
	i := slices.IndexFunc(asked, func(t psychic.TraitRef) bool { return t.ID == a.Rule })
	if i < 0 {
		return render.Screen{}, psychic.Refusal{Reason: psychic.NotDue}
	}
	name := cardtext.TraitName(p.Printer, asked[i].Name)
	offered := []cards.Figure{"D3", "D6", "2D6", "3D6"}
	if !slices.Contains(offered, a.Dice) {
		return p.anyTime(p.T("due.ask.dice", "trait", name), choices{menu: p.T("roll-it.menu"), options: kit.Each(offered, func(d cards.Figure) discord.Option {
			a.Dice = d
			return dealer.Option(string(d)+opens, "", verbGiveAsk.With(a))
		})}), nil
	}
	s := p.anyTime(p.T("due.ask.pass", "trait", name, "dice", a.Dice),
		choices{p.T("roll-it.menu"), discord.Primary, []discord.Option{dealer.Option(p.T("due.judge"), "", verbGive.With(a))}})
	s.Menus = []render.Menu{p.passMenu(a, false), p.passMenu(a, true)}
	return s, nil
}

// passMenu offers the totals at which the dice can both pass and fail.
func (h private) passMenu(a giveArgs, orLess bool) render.Menu {
	expr, _ := dice.Parse(string(a.Dice)) // it is one of those offered
	var options []discord.Option
	for total := expr.Least(); total < expr.Roll(func(sides int) int { return sides }).Total; total++ {
		a.Pass = armies.Pass{Total: kit.Either(orLess, total, total+1), OrLess: orLess}
		options = append(options, dealer.Option(h.passes(a.Pass), "", verbGive.With(a)))
	}
	return h.For(h.own.Side).Menu(h.T(kit.Either(orLess, "due.menu.or-less", "due.menu.or-more")), options)
}

func giveRoll(p player, a giveArgs) (render.Screen, error) {
	given := psychic.GiveRoll{Rule: a.Rule, Dice: a.Dice, Pass: a.Pass}
	if !slices.ContainsFunc(p.view.Reminders, func(r psychic.OpenReminder) bool { return r.Number == a.Number }) {
		return p.req.Play(given)
	}
	if err := p.req.Do(given); err != nil {
		return render.Screen{}, err
	}
	return p.req.Play(psychic.RollReminder{Number: a.Number})
}

func (v wording) passes(p armies.Pass) string {
	return kit.Either(p.OrLess, v.T("due.or-less", "total", p.Total), strconv.Itoa(p.Total)+"+")
}

// dueFigures is a reminder's roll, in a few words.
func (v wording) dueFigures(d psychic.Due) string {
	rule := d.Trait.Rule
	pass := kit.Either(d.Strength > 0, armies.Pass{Total: d.Strength + 1}, rule.Pass)
	parts := []string{text.User(string(rule.Dice))}
	if rule.Reading == armies.ReadScatter {
		parts = v.say("due.scatter")
	}
	if pass.Known() {
		parts = append(parts, v.passes(pass))
		if percent, ok := passOdds(rule.Dice, pass); ok {
			parts = append(parts, v.T("due.percent", "percent", percent))
		}
	}
	if rule.Limit == armies.OnceAGame {
		parts = append(parts, v.T("due.once"))
	}
	return commas(parts)
}

// passOdds is the chance of one try, for one or two D6.
func passOdds(figure cards.Figure, pass armies.Pass) (percent int, known bool) {
	switch figure {
	case "D6":
		return dice.OneD6(pass.On).Percent(), true
	case "2D6":
		return dice.TwoD6(func(a, b int) bool { return pass.On(a + b) }).Percent(), true
	}
	return 0, false
}
