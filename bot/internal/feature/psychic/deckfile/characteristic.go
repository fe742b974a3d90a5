package deckfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warpdealer/engine/cards"
)

// The folded words of a test, beside its characteristic and dice.
const (
	underWords  = "under below less lower sous dessous moins inferieur inferieure"
	equalWords  = "at or equal equals ou egal egale"
	fillerWords = "test tests check roll on with of a an the its than to vs against strictly " +
		"jet de d du l la le sa son sur avec au en que contre strictement"
)

var (
	testDicePattern = regexp.MustCompile(`(?:(\d+) ?|\b)d6\b`)
	// testModifier is the -1 of "Leadership -1", which a test cannot hold.
	testModifier = regexp.MustCompile(`- ?\d+($|[^\dd])`)
)

// readTest takes a characteristic, dice and a way to pass, in any order.
func readTest(r *row, card *cards.Card) {
	cell := plain(r.cells[colTest])
	if clears(cell) {
		card.Effect.Test = cards.Test{}
	} else if t, ok := parseTest(cell); ok && allowed(cards.Effect{Test: t}) {
		card.Effect.Test = t
	} else {
		r.refuse(colTest, "deckfile.test")
	}
}

func parseTest(cell string) (t cards.Test, ok bool) {
	if testModifier.MatchString(cell) {
		return t, false
	}
	var counts []string
	for _, m := range testDicePattern.FindAllStringSubmatch(cell, -1) {
		counts = append(counts, cmp.Or(m[1], "1"))
	}
	cell = strings.NewReplacer("≤", " or under ", "≦", " or under ", "⩽", " or under ", "<", " under ", "=", " or ").
		Replace(testDicePattern.ReplaceAllString(cell, " "))
	var name string
	var under, equal, bare bool
	for word := range strings.FieldsFuncSeq(cell, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("-_,;:.()'’/", r) }) {
		among := func(words string) bool { return slices.Contains(strings.Fields(words), fold(word)) }
		switch {
		case strings.Trim(word, "0123456789") == "":
			counts, bare = append(counts, word), true
		case strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }):
			return t, false
		case among(underWords):
			under = true
		case among(equalWords):
			equal = true
		case !among(fillerWords):
			name += word
		}
	}
	// A bare number counts dice only in the full form, "toughness 1 under": "Ld 7" is a profile.
	if len(counts) > 1 || (equal || bare) && !under || bare && len(name) <= len("ld") {
		return t, false
	}
	if len(counts) == 1 {
		if t.Dice, _ = strconv.Atoi(counts[0]); t.Dice == 0 {
			return t, false
		}
	}
	if equal {
		t.Pass = cards.AtOrUnder
	} else if under {
		t.Pass = cards.Under
	}
	t.Characteristic, ok = lookUp(name, []spelling[cards.Characteristic]{
		{cards.WeaponSkill, "weaponskill ws capacitecombat cc"},
		{cards.BallisticSkill, "ballisticskill bs capacitetir ct"},
		{cards.Strength, "strength str s force f"},
		{cards.Toughness, "toughness t endurance e"},
		{cards.Wounds, "wounds w pointsvie pv"},
		{cards.Initiative, "initiative init i"},
		{cards.Leadership, "leadership ld commandement cd cdt"},
	})
	return t, ok
}
