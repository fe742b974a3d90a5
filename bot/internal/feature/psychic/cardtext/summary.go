package cardtext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// Uncast is the Force of a power that has not been paid for.
const Uncast = -1

// Summary says what a card does: its text, and those of its effect's figures that the
// text leaves out, at the Force paid. It is "" if neither is known.
func Summary(p text.Printer, c cards.Card, force int) string {
	effect := c.Effect
	if force != Uncast {
		effect = c.EffectAt(force)
	}
	hint := Hint(p, c)
	if hint == "" && effect.Special != "" {
		hint = p.T(kit.Either(effect.Special == cards.Scan, "hint.scan", "hint.psychic-scream"))
	}
	var rest []string
	for _, f := range figures(p, effect) {
		if slices.ContainsFunc(f.signs, func(sign string) bool { return !strings.Contains(spaced(hint), spaced(sign)) }) {
			rest = append(rest, f.words)
		}
	}
	brief := strings.Join(rest, ", ")
	if hint == "" || brief == "" {
		return hint + brief
	}
	return hint + " (" + brief + ")"
}

// figure is one part of an effect, in words. A text that has all its signs gives it already.
type figure struct {
	words string
	signs []string
}

func figures(p text.Printer, e cards.Effect) []figure {
	var all []figure
	add := func(words string, signs ...string) {
		all = append(all, figure{words, kit.Either(signs == nil, []string{words}, signs)})
	}
	if t := e.Test; t.Characteristic != "" {
		name := p.T("summary.characteristic." + string(t.Characteristic))
		if test := p.T("summary.test." + string(t.Characteristic)); t.Dice == 0 {
			add(test, name)
		} else {
			dice := kit.Either(t.Dice == 1, "", strconv.Itoa(t.Dice)) + "D6"
			add(p.T("summary.test-on", "test", test, "dice", dice), name, dice)
		}
	}
	strength := p.T("summary.strength", "figure", steps(p, e.Strength))
	if e.Strength == cards.Automatic {
		strength = p.T("summary.automatic")
	}
	if hits := counted(p, "summary.hits", e.Hits); e.Hits == "1" && e.Strength != "" {
		add(hits, strength) // a text spells one hit in many ways
	} else if e.Hits != "" {
		add(hits)
	}
	if e.Strength != "" {
		add(strength)
	}
	if e.Damage != "" && e.Damage != "1" { // one wound goes without saying
		add(counted(p, "summary.damage", e.Damage))
	}
	if e.Save == cards.NoSave {
		add(p.T("summary.no-save"))
	} else if e.Save != "" {
		add(p.T("summary.save", "figure", steps(p, e.Save)))
	}
	return all
}

// counted words a number of things. Dice count as several.
func counted(p text.Printer, id string, f cards.Figure) string {
	return p.T(id, "figure", steps(p, f), "count", kit.Either(f == "1", 1, 2))
}

// steps writes a figure's value for each amount of Force.
func steps(p text.Printer, f cards.Figure) string {
	return strings.Join(kit.Each(f.Steps(), func(step cards.Figure) string {
		if step == cards.Automatic || step == cards.NoSave {
			return p.T("summary.step." + string(step))
		}
		return strings.ReplaceAll(strings.ToUpper(string(step)), "-", "−")
	}), "/")
}

// spaced puts a space around each word and figure, so that "S1" is not found in "S10".
func spaced(s string) string {
	words := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(s, "-", "−")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+−/", r)
	})
	return " " + strings.Join(words, " ") + " "
}
