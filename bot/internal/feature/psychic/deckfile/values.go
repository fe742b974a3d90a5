package deckfile

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

const (
	yesWords  = "yes y true 1 x oui o vrai"
	noWords   = "no n false 0 non faux"
	noneWords = "unknown none inconnu inconnue aucun aucune"
)

// clears reports whether a cell asks for its value to be forgotten.
func clears(cell string) bool {
	return slices.ContainsFunc(strings.Fields(noneWords), func(word string) bool { return strings.EqualFold(cell, word) })
}

func (r *row) flag(c column, value *bool) {
	choose(r, c, value, "deckfile.yes-or-no", []spelling[bool]{{true, yesWords}, {false, noWords + " " + noneWords}})
}

// confirms reports whether the row vouches for a value that it does not
// change: by a yes in column c or, with no such column, by stating it. A no
// takes nothing back, so that importing a file twice is the same as once.
func (r *row) confirms(c column, stated bool) bool {
	if _, ok := r.headings[c]; !ok {
		return stated
	}
	yes := false
	r.flag(c, &yes)
	return yes
}

const monthByName = `(^|[^a-z])(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|au?g|ao[uû]|sep|oct|nov|d[eé]c)\pL*\.?([-/ ]\d|$)`

var (
	costPattern = regexp.MustCompile(`^(\d)(?:[.,]0+)?(?: ?(?:\p{Pd}|−|to|à|a|\.\.) ?(\d))?(?: ?force)?$`)
	// A date is a serial number, digits around slashes or dashes, or a month by name.
	datePattern  = regexp.MustCompile(`^\d{5}([.,]\d+)?$|^\d+/\d|^\d+[-.]\d+[-.]\d|^0\d[-.]\d|^\d+-0\d|` + monthByName)
	rangePattern = regexp.MustCompile(`^(\d+(?:[.,]\d{1,2})?) ?(cms?|centim[eè]t(?:re|er)s?|"|”|“|″|''|’’|in\.?|inch|inches|ps|po|pouces?)?$`)
)

func (r *row) cost(card *cards.Card) {
	cell := cmp.Or(plain(r.cells[colForce]), r.cells[colForce])
	m := costPattern.FindStringSubmatch(strings.TrimPrefix(cell, "de "))
	switch {
	case cell == "":
	case clears(cell):
		card.Cost, card.Free = cards.Cost{}, false
	case m != nil:
		card.Cost = cards.Cost{Min: int(m[1][0] - '0'), Max: int(cmp.Or(m[2], m[1])[0] - '0')}
		if card.Free = !card.Cost.Known(); card.Cost.Min > card.Cost.Max || card.Cost.Max > cards.MaxCost {
			r.refuseWith(colForce, "deckfile.cost", cards.MaxCost)
		}
	case datePattern.MatchString(cell):
		r.refuse(colForce, "deckfile.date")
	default:
		r.refuseWith(colForce, "deckfile.cost", cards.MaxCost)
	}
}

func (r *row) distance(inches *int) {
	cell := strings.ToLower(width.Fold.String(r.cells[colRange]))
	m := rangePattern.FindStringSubmatch(cell)
	switch {
	case cell == "":
	case clears(cell):
		*inches = 0
	case m == nil:
		r.refuseWith(colRange, "deckfile.range", maxRange)
	default:
		length, _ := strconv.ParseFloat(strings.Replace(m[1], ",", ".", 1), 64) // the pattern matched a number
		if strings.HasPrefix(m[2], "c") || m[2] == "" && strings.HasSuffix(fold(r.headings[colRange]), "cm") {
			length /= text.CentimetresPerInch
		}
		switch {
		case length < 1 || length > maxRange:
			r.refuseWith(colRange, "deckfile.range", maxRange)
		case length != math.Trunc(length):
			r.refuseWith(colRange, "deckfile.whole-inches", int(math.Round(length)))
		default:
			*inches = int(length)
		}
	}
}

// duration confirms a duration that the row changes, whatever stands beside it (K1).
func (r *row) duration(card *cards.Card) {
	was := card.Duration
	choose(r, colDuration, &card.Duration, "deckfile.duration", []spelling[cards.Duration]{
		{cards.Instant, "instant instantaneous immediate instantane instantanee immediat"},
		{cards.NextPhase, "nextphase untilnextphase untilthenextphase untilthenextpsychicphase " +
			"phasesuivante prochainephase jusqualaphasesuivante jusqualaprochainephase"},
		{cards.Stays, "stays staysinplay remains remainsinplay reste resteenjeu permanent permanente persistant"},
		{"", noneWords},
	})
	confirmed := r.confirms(colDurationOK, r.cells[colDuration] != "")
	card.DurationConfirmed = card.Duration != "" && (card.DurationConfirmed || confirmed || card.Duration != was)
}

// target reads "none" as a value, unlike other columns: only "unknown" clears it.
func (r *row) target(target *cards.Target) {
	choose(r, colTarget, target, "deckfile.target", []spelling[cards.Target]{
		{cards.TargetNone, "none aucun aucune"},
		{cards.TargetFriend, "friend friendly ami amie allie alliee"},
		{cards.TargetEnemy, "enemy ennemi ennemie"},
		{cards.TargetAny, "any either toute tous auchoix"},
		{"", "unknown inconnu inconnue"},
	})
}

// rename applies the row's names. A name that only finds the entry, in either
// language, leaves it as it is.
func (r *row) rename(name *cards.Name) {
	english, french := r.text(colName, maxName), r.text(colFrench, maxName)
	same := func(a, b string) bool { return fold(a) == fold(b) }
	for _, c := range []column{colName, colFrench} {
		if r.cells[c] != "" && same(r.cells[c], "") {
			r.refuse(c, "deckfile.no-letters")
		}
	}
	switch {
	case r.number == 0:
		same = func(a, b string) bool { return a == b }
	case r.cells[colID] != "":
		// Accents can be corrected, but spreadsheets change apostrophes unasked.
		bare := strings.NewReplacer("'", "", "’", "", "‘", "").Replace
		same = func(a, b string) bool { return strings.EqualFold(bare(a), bare(b)) }
	}
	switch folded := fold(english); {
	case english == "", same(english, name.English):
	case r.number != 0 && folded == fold(name.French) && folded != fold(name.English):
		french = cmp.Or(french, english) // a French sheet's one column of names
	case r.number == 0 || !same(english, name.French):
		name.English = english
	}
	if clears(french) {
		name.French = ""
	} else if french != "" && !same(french, name.French) {
		name.French = french
	}
	if name.English = cmp.Or(name.English, name.French); name.English == "" {
		r.refuse(colID, "deckfile.no-such-id")
	}
}

func (r *row) hint(c column, hint *string) {
	if cell := r.text(c, maxHint); clears(cell) {
		*hint = ""
	} else if cell != "" {
		*hint = cell
	}
}
