package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

const forReminder table.Purpose = "reminder"

// NotDue refuses a reminder that has nothing to roll now.
const NotDue Reason = "not-due"

// OpenReminder is a reminder that can be rolled. It lapses at the next phase or, if
// it is about a cast, at the next cast.
type OpenReminder struct {
	Due
	ID armies.TraitID `json:"id"`
	// Number names it to RollReminder. It serves for one roll.
	Number int `json:"number"`
	// Rerolled counts the tries that its one bearer has had, if this is a reroll.
	Rerolled int `json:"rerolled,omitempty"`
}

// RollReminder rolls an own open reminder. It is no move, and nothing waits for it.
type RollReminder struct {
	table.Aside
	Number int `json:"number"`
}

// GiveRoll supplies, or corrects, a reminder's roll that no source gives. It holds for
// all the side's bearers of the trait.
type GiveRoll struct {
	table.Aside
	Rule RuleID       `json:"rule"`
	Dice cards.Figure `json:"dice"`
	Pass armies.Pass  `json:"pass,omitzero"`
}

// RollGiven is a GiveRoll. The Trait's rule has the new figures.
type RollGiven struct {
	table.IsFact
	Trait TraitRef       `json:"trait"`
	ID    armies.TraitID `json:"id"`
}

// ReminderRolled is one roll of a reminder.
type ReminderRolled struct {
	table.IsFact
	Trait TraitRef `json:"trait"`
	// Bearer is zero for a roll that is the army's, or that may be any bearer's.
	Bearer PsykerRef `json:"bearer,omitzero"`
	// Scatter is rolled first, if the rule has it. After a hit there is no Roll.
	Scatter table.ScatterRolled `json:"scatter,omitzero"`
	Roll    dice.Result         `json:"roll,omitzero"`
	// Against is the victim's roll in a contest.
	Against dice.Result `json:"against,omitzero"`
	Pass    armies.Pass `json:"pass,omitzero"`
	Reroll  bool        `json:"reroll,omitempty"`
}

func (r OpenReminder) ofCast() bool {
	return r.Trait.Rule.When == armies.Answer || r.Trait.Rule.When == armies.PowerWorks
}

// perHit reports whether it is rolled once for each hit, which the dealer cannot count.
func (r OpenReminder) perHit() bool {
	return r.Trait.Rule.Reading == armies.ReadOverStrength && r.Trait.Rule.Limit != armies.OnceAPhase && r.Trait.Rule.Limit != armies.OnceAGame
}

func (g *game) openReminder(r OpenReminder) {
	g.LastReminder++
	r.Number = g.LastReminder
	g.Reminders = append(slices.Clip(g.Reminders), r)
}

func (g *game) closeReminders(closes func(OpenReminder) bool) {
	g.Reminders = slices.DeleteFunc(slices.Clone(g.Reminders), closes)
}

// rollers is the open reminder's rule on each bearer that can still roll it.
func (g *game) rollers(r OpenReminder) (all []borne) {
	for _, ref := range r.Bearers {
		for b := range g.psyker(ref.ID).rules(armies.Reminder) {
			standing := b.bearer.State != Dead || b.trait().Bearer == armies.ByArmy || b.When == armies.ModelLost || b.When == armies.DaemonicAttack
			if b.trait().ID == r.ID && b.id.Rule == r.Trait.ID.Rule && b.Rolls() && standing && (r.Rerolled > 0 || !g.isSpent(b)) {
				all = append(all, b)
			}
		}
	}
	return all
}

// openReminders is what can be rolled now, with any figures given since it was said.
func (g *game) openReminders() (list []OpenReminder) {
	for _, r := range g.Reminders {
		if rollers := g.rollers(r); len(rollers) > 0 && g.Stage != StageBid {
			r.Trait = rollers[0].ref()
			list = append(list, r)
		}
	}
	return list
}

func (a RollReminder) open(g *game) (OpenReminder, bool) {
	list := g.openReminders()
	if i := slices.IndexFunc(list, func(r OpenReminder) bool { return r.Number == a.Number }); i >= 0 {
		return list[i], true
	}
	return OpenReminder{}, false
}

func (a RollReminder) check(g *game, side table.Side) Refusal {
	r, open := a.open(g)
	if !open {
		return Refusal{Reason: NotDue}
	}
	_, refusal := g.ownPsyker(side, r.Trait.Bearer.ID)
	return firstOf(refusal, checkDice(r.Trait.Rule.Dice))
}

func checkDice(figure cards.Figure) Refusal {
	if expr, err := dice.Parse(string(figure)); err != nil || expr.Check() != nil {
		return Refusal{Reason: badFigures}
	}
	return Refusal{}
}

func (a RollReminder) apply(d dealer) {
	r, _ := a.open(d.game)
	d.closeReminders(func(o OpenReminder) bool { return o.Number == a.Number })
	rollers := d.rollers(r)
	told := ReminderRolled{Trait: r.Trait, Pass: r.Trait.Rule.Pass}
	if r.Strength > 0 {
		told.Pass = armies.Pass{Total: r.Strength + 1}
	}
	// A cast falls on one of the bearers, and the table knows which.
	anyOf := r.ofCast() && len(rollers) > 1
	if anyOf {
		rollers = rollers[:1]
	}
	for _, b := range rollers {
		if !anyOf && b.trait().Bearer != armies.ByArmy {
			told.Bearer = b.bearer.PsykerRef
		}
		d.rollFor(b, r, told)
	}
	if r.perHit() && r.Rerolled == 0 {
		d.openReminder(r)
	}
}

// rollFor rolls a failed test again by itself. A roll that it cannot judge is left to its owner.
func (d dealer) rollFor(b borne, r OpenReminder, told ReminderRolled) {
	for tries := r.Rerolled; ; tries++ {
		told.Reroll = tries > 0
		rolled := d.rollReading(told)
		d.Tell(rolled)
		passed := told.Pass.On(rolled.Roll.Total)
		if passed || tries >= b.rerolls() {
			d.spend(b, passed || !told.Pass.Known())
			return
		}
		if !told.Pass.Known() {
			d.spend(b, true)
			r.Bearers, r.Rerolled = []PsykerRef{b.bearer.PsykerRef}, tries+1
			d.openReminder(r)
			return
		}
	}
}

// rerolls is the rule's own, and those of the bearer's reminders at that moment that have no roll.
func (b borne) rerolls() int {
	n := b.Rerolls
	for other := range b.bearer.rules(armies.Reminder) {
		if other.When == b.When && !other.Rolls() && b.Reading == "" {
			n += other.Rerolls
		}
	}
	return n
}

func (d dealer) rollReading(told ReminderRolled) ReminderRolled {
	rule, side := told.Trait.Rule, d.Side()
	expr, _ := dice.Parse(string(rule.Dice)) // check has read it
	roll := func(by table.Side) dice.Result {
		return expr.Roll(func(sides int) int { return d.Roll(forReminder, by, sides) })
	}
	if rule.Reading == armies.ReadScatter {
		scatter, _ := table.RollScatter{}.Run(side, func(by table.Side, sides int) int { return d.Roll(forReminder, by, sides) }) // it has no label to refuse
		if told.Scatter = scatter.(table.ScatterRolled); told.Scatter.Hit {
			return told
		}
	}
	if told.Roll = roll(side); rule.Reading == armies.ReadContest {
		told.Against = roll(side.Other())
	}
	return told
}

func (a GiveRoll) check(g *game, side table.Side) Refusal {
	b, ok := g.usableRule(side, armies.Reminder, a.Rule)
	if !ok || !b.AsksRoll {
		return Refusal{Reason: NotDue}
	}
	if g.Stage == StageSetup { // an aside would not take back a side's Ready
		return Refusal{Reason: WrongStage, Stage: g.Stage}
	}
	if b.Dice, b.Pass = a.Dice, a.Pass; b.Check() != nil {
		return Refusal{Reason: badFigures}
	}
	return checkDice(a.Dice)
}

func (a GiveRoll) apply(d dealer) {
	b, _ := d.usableRule(d.Side(), armies.Reminder, a.Rule)
	b.Dice, b.Pass = a.Dice, a.Pass
	given := RollGiven{Trait: b.ref(), ID: b.trait().ID}
	for i := range d.Psykers {
		if p := &d.Psykers[i]; p.Side == d.Side() {
			p.Traits, _ = given.Complete(p.Traits)
		}
	}
	d.Tell(given)
}

// Complete is a copy of some traits with the roll, and reports whether any of them takes it.
func (f RollGiven) Complete(traits []armies.Trait) ([]armies.Trait, bool) {
	at := f.Trait.ID.Rule
	i := slices.IndexFunc(traits, func(t armies.Trait) bool { return t.ID == f.ID && at < len(t.Rules) && t.Rules[at].AsksRoll })
	if i < 0 {
		return traits, false
	}
	traits = slices.Clone(traits)
	traits[i].Rules = slices.Clone(traits[i].Rules)
	traits[i].Rules[at].Dice, traits[i].Rules[at].Pass = f.Trait.Rule.Dice, f.Trait.Rule.Pass
	return traits, true
}
