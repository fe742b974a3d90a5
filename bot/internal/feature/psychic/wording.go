package psychic

import (
	"cmp"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

// wording names the game's things, the same way everywhere.
type wording struct{ dealer.GameView }

func (v wording) name(n cards.Name) string { return cardtext.Name(v.Printer, n) }

func (v wording) warp(card cards.Warp) string { return cardtext.Warp(v.Printer, card) }

// psyker is a name with its mastery, if it has any.
func (v wording) psyker(p psychic.PsykerRef) string {
	if p.Mastery == 0 {
		return text.User(p.Name)
	}
	return v.T("psyker.ref", "name", text.User(p.Name), "mastery", p.Mastery)
}

// power is in bold, as a warp card never is.
func (v wording) power(p psychic.PowerRef) string { return "**" + v.name(p.Name) + "**" }

// whose is a power and its psyker, for a label.
func (v wording) whose(p psychic.PowerRef) string {
	return v.T("power.whose", "power", v.name(p.Name), "psyker", text.User(p.Psyker.Name))
}

func (v wording) cost(c cards.Cost) string { return cardtext.Cost(v.Printer, c) }

func (v wording) duration(d cards.Duration) string { return v.T("duration." + string(d)) }

// values lists those of a cost and a duration that are set.
func (v wording) values(values psychic.Values) []string {
	var parts []string
	if values.Priced() {
		parts = append(parts, v.cost(values.Cost))
	}
	if values.Duration != "" {
		parts = append(parts, v.duration(values.Duration))
	}
	return parts
}

func (v wording) distance(inches int) string { return v.Distance(inches) }

func (v wording) payment(p psychic.Payment) string {
	var parts []string
	if p.Ultimate {
		parts = append(parts, v.warp(cards.UltimateForce))
	}
	if p.Force > 0 {
		parts = append(parts, v.T("power.cost", "force", p.Force))
	}
	return cmp.Or(v.List(parts), v.T("power.free"))
}

// pile lists warp cards by kind.
func (v wording) pile(p cards.Pile) string {
	var parts []string
	for _, card := range cards.Warps() {
		switch n := p.Count(card); {
		case n > 1:
			parts = append(parts, v.T("hand.several", "card", v.warp(card), "copies", n))
		case n == 1 && card.Kept():
			parts = append(parts, v.T("hand.kept", "card", v.warp(card)))
		case n == 1:
			parts = append(parts, v.warp(card))
		}
	}
	return cmp.Or(commas(parts), v.T("hand.empty"))
}

// shares lists how many cards come from which deck.
func (v wording) shares(shares []psychic.Share) string {
	var parts []string
	for _, s := range shares {
		if s.Count > 0 {
			parts = append(parts, v.T("psyker.share", "cards", s.Count, "deck", v.name(s.Deck.Name)))
		}
	}
	return commas(parts)
}

// squad adds the number of models to what is said of a psyker that has several.
func (v wording) squad(said string, models int) string {
	if models > 1 {
		said += ", " + v.T("psyker.models", "count", models)
	}
	return said
}

// sheet is a psyker as its owner entered it.
func (v wording) sheet(s psychic.Sheet) string {
	kind := v.squad(v.name(s.TypeName), s.Models)
	line := v.T("psyker.sheet", "psyker", v.psyker(s.PsykerRef), "type", kind, "shares", v.shares(s.Split))
	if v.shares(s.Split) == "" {
		line = v.squad(v.psyker(s.PsykerRef), s.Models) + "."
	}
	if gear := v.gear(s.Gear, s.Traits...); gear != "" {
		line += " " + v.T("gear.line", "gear", gear)
	}
	if s.Owner != "" {
		line += " " + v.T("psyker.owner", "name", v.owner(s.Owner))
	}
	return line
}

func (v wording) state(s psychic.State) string { return v.T("state." + string(s)) }

// sum shows dice being added up.
func sum(dice []int, total int) string {
	if len(dice) == 1 {
		return strconv.Itoa(total)
	}
	return strings.Join(kit.Each(dice, strconv.Itoa), " + ") + " = " + strconv.Itoa(total)
}

func commas(parts []string) string { return strings.Join(parts, ", ") }

// aside adds a few words to a label.
func aside(label, words string) string { return label + " (" + words + ")" }
