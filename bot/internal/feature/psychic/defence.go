package psychic

import (
	"slices"
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbDefend     dealer.Verb[psychic.Defend]     = "defend"
	verbSave       dealer.Verb[psychic.RollSave]   = "trait-save"
	verbDrawExtra  dealer.Verb[psychic.DrawExtra]  = "draw-extra"
	verbStoreDealt dealer.Verb[psychic.StoreDealt] = "store-dealt"
)

// maxWardNotes keeps the panel short for a side with many wards.
const maxWardNotes = 3

// ruleLabel names a rule with some words on it, and its bearer if another on offer has the same name.
func (v wording) ruleLabel(r psychic.TraitRef, offered []psychic.TraitRef, words string) string {
	label := cardtext.TraitName(v.Printer, r.Name)
	if slices.ContainsFunc(offered, func(o psychic.TraitRef) bool { return o.Name == r.Name && o.Bearer != r.Bearer }) {
		label += " · " + text.User(r.Bearer.Name)
	}
	return kit.Either(words == "", label, aside(label, words))
}

func (v wording) ruleOdds(r psychic.TraitRef) string {
	switch {
	case r.Rule.WhileShutDown:
		return v.T("defence.if-hidden")
	case r.Rule.Needs <= armies.NoRoll:
		return ""
	}
	return v.T("odds.needs", "needs", int(r.Rule.Needs), "percent", r.Odds().Percent())
}

// traitOptions offers what the side's traits can do now.
func (h private) traitOptions() []discord.Option {
	var options []discord.Option
	if a := h.own.Answers; a != nil {
		for _, r := range a.Defences {
			options = append(options, dealer.Option(h.ruleLabel(r, a.Defences, h.ruleOdds(r)), "", verbDefend.With(psychic.Defend{Rule: r.ID})))
		}
	}
	for _, r := range h.own.Draws {
		count := kit.Either(r.Rule.ByMastery, strconv.Itoa(int(r.Bearer.Mastery)), string(r.Rule.Dice))
		options = append(options, dealer.Option(h.ruleLabel(r, h.own.Draws, h.T("defence.draws", "cards", count)), "", verbDrawExtra.With(psychic.DrawExtra{Rule: r.ID})))
	}
	stores := kit.Each(h.own.Stores, func(o psychic.StoreOption) psychic.TraitRef { return o.Trait })
	for _, o := range h.own.Stores {
		for n := 1; n <= o.Max; n++ {
			options = append(options, dealer.Option(h.ruleLabel(o.Trait, stores, h.T("defence.store", "force", n)), "",
				verbStoreDealt.With(psychic.StoreDealt{Stored: psychic.Stored{Psyker: o.Trait.Bearer.ID, Cards: n}})))
		}
	}
	return append(options, h.saveOptions(h.own.Side)...)
}

func (b public) saveOptions(side table.Side) []discord.Option {
	saves := b.view.Saves[side]
	return kit.Each(saves.Rules, func(r psychic.TraitRef) discord.Option {
		return dealer.Option(b.ruleLabel(r, saves.Rules, b.ruleOdds(r)), "", verbSave.With(psychic.RollSave{Power: saves.Power.ID, Rule: r.ID}))
	})
}

// saveButtons is a row of the saves for a post. Those that do not fit are on their side's panel.
func (b public) saveButtons() (row []discord.Button) {
	for _, side := range table.Sides() {
		for _, o := range b.saveOptions(side) {
			if len(row) < rowButtons && length(text.Plain(o.Label)) <= maxLabel {
				row = append(row, b.Once(side).Button(o.Label, dealer.Call(o.Value)))
			}
		}
	}
	return row
}

// defenceNotes says what a side vouches for by using a ward, and why a card is not on offer.
func (h private) defenceNotes() (lines []string) {
	for _, r := range h.own.Answers.Defences {
		if r.Rule.Mechanism != armies.Ward || r.Rule.Covers == "" || len(lines) == maxWardNotes {
			continue
		}
		who := text.User(r.Bearer.Name)
		if inches, err := strconv.Atoi(string(r.Rule.Range)); err == nil {
			who = h.T("defence.or-near", "psyker", who, "distance", h.distance(inches))
		}
		lines = append(lines, "-# "+h.T("defence.covers."+string(r.Rule.Covers), "item", cardtext.TraitName(h.Printer, r.Name), "who", who))
	}
	if r := h.own.Answers.Immune; r != nil {
		lines = append(lines, "-# "+h.T("defence.immune", "card", h.warp(cards.DaemonicAttack), "psyker", text.User(r.Bearer.Name), "item", cardtext.TraitName(h.Printer, r.Name)))
	}
	return lines
}

// uses tells that a bearer uses a trait.
func (v wording) uses(p psychic.PsykerRef, trait cards.Name) string {
	return v.T("defence.uses", "psyker", text.User(p.Name), "item", cardtext.TraitName(v.Printer, trait))
}

func (v wording) tried(f psychic.TraitRoll, result string) string {
	return v.T("defence.tries", "psyker", text.User(f.Trait.Bearer.Name), "item", cardtext.TraitName(v.Printer, f.Trait.Name),
		"needs", int(f.Trait.Rule.Needs), "die", f.Die, "result", result)
}

func (v wording) tellDefence(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.Defended:
		if f.Die == 0 {
			return []string{v.uses(f.Trait.Bearer, f.Trait.Name)}
		}
		return []string{v.tried(f.TraitRoll, v.T(kit.Either(f.Success, "told.succeeds", "told.fails")))}
	case psychic.SaveRolled:
		result := v.T(kit.Either(f.Success, "defence.saved", "defence.not-saved"), "power", v.power(f.Power))
		if f.Die == 0 {
			return v.say("defence.ignores", "psyker", text.User(f.Trait.Bearer.Name), "item", cardtext.TraitName(v.Printer, f.Trait.Name), "power", v.power(f.Power))
		}
		if f.Success && f.Trait.Rule.Limit == armies.UsedOnSuccess {
			return []string{v.tried(f.TraitRoll, result) + " " + v.T("defence.used-up")}
		}
		return []string{v.tried(f.TraitRoll, result)}
	case psychic.ExtraDrawn:
		if f.Roll == nil {
			return []string{v.uses(f.Trait.Bearer, f.Trait.Name)}
		}
		return v.say("defence.rolls-cards", "psyker", text.User(f.Trait.Bearer.Name), "item", cardtext.TraitName(v.Printer, f.Trait.Name),
			"dice", f.Roll.Expr.String(), "total", f.Roll.Total)
	case psychic.StoreStarted:
		return v.say("defence.started", "psyker", text.User(f.Trait.Bearer.Name), "item", cardtext.TraitName(v.Printer, f.Trait.Name),
			"cards", v.T("status.cards", "count", f.Drawn), "force", f.Kept)
	}
	return nil
}
