package notation

import (
	"cmp"
	"strconv"
	"strings"

	"warpdealer/engine/dice"
)

const (
	dieWord = `(?:des?|d|w)`
	// someDice has two groups: the count and the sides.
	someDice = `(\d*) *` + dieWord + ` *(?:a +)?(\d+|%)(?: *faces\b)?`
)

var (
	sumStart  = starts(`\(? *` + someDice)
	tightDice = starts(`\(?\d*` + dieWord + `[\d%]`)
	firstTerm = starts(`([+-]?) *(?:` + someDice + `|(\d+))`)
	nextTerm  = starts(`([+-]) *(?:` + someDice + `|(\d+))`)
	// splitTerm may end one throw and start another, as in "d6+1 d6+2".
	splitTerm = starts(`[+-]\d+ +` + dieWord + `[\d%]`)
	timesDice = starts(`\d+ *x *\(?\d*` + dieWord + `[\d%]`)
	opening   = starts(`\(`)
	closing   = starts(`\)`)
	factor    = starts(`x *(\d+)(?:[.,](\d\d?))?`)
	addend    = starts(`([+-]) *(\d+)`)
	score     = starts(`(?:>=|=>|≥) *(\d+)\+?|(?:(?:on|at|a|sur) +|@ *)?(\d+)\+`)

	// special has a group for the count, and then one for each of specials.
	special = starts(`(?:(\d+) *x? *)?(?:des? +(?:de +|d' *))?` +
		`(?:(scatters?|dispersions?)|(artillery|artilleries?)|(sustained(?:[ -]?fire)?|tirs?[ -]?soutenus?))(?: *(?:die|dice))?\b`)
	specials = [...]dice.Special{dice.Scatter, dice.Artillery, dice.SustainedFire}
)

func (r *reader) atSpecial() bool { return special.MatchString(r.rest) }

func (r *reader) throw() (dice.Throw, error) {
	if found := r.take(special); found != nil {
		t := dice.Throw{Count: number(cmp.Or(found[1], "1"))}
		for i, name := range found[2:] {
			if name != "" {
				t.Special = specials[i]
			}
		}
		return t, nil
	}
	if timesDice.MatchString(r.rest) { // "3x2d6" may be three rolls
		return dice.Throw{}, errProduct
	}
	bracketed := r.take(opening) != nil
	sum, terms, err := r.sum()
	switch {
	case err != nil:
		return dice.Throw{}, err
	case bracketed && r.take(closing) == nil, len(sum.Groups) == 0 && strings.TrimSpace(r.rest) != "":
		return dice.Throw{}, errUnreadable
	}
	t := dice.Throw{Dice: sum}
	if found := r.take(factor); found != nil {
		t.Times = 100*dice.Hundredths(number(found[1])) + dice.Hundredths(number((found[2] + "00")[:2]))
		if found := r.take(addend); found != nil {
			t.Plus = number(found[1] + found[2])
		}
		if t.Times == 0 || terms > 1 && !bracketed {
			return t, errProduct
		}
	} else if found := r.take(score); found != nil {
		if t.Needs = number(found[1] + found[2]); t.Needs == 0 || terms > 1 {
			return t, errPool
		}
	}
	return t, nil
}

// sum reads terms for dice.Parse, and counts them.
func (r *reader) sum() (sum dice.Expr, terms int, err error) {
	var plain strings.Builder
	for pattern := firstTerm; ; pattern = nextTerm {
		if splitTerm.MatchString(r.rest) {
			return sum, terms, errNumber
		}
		found := r.take(pattern)
		if found == nil {
			break
		}
		terms++
		plain.WriteString(found[1] + found[4])
		if found[3] != "" {
			plain.WriteString(found[2] + "d" + strings.Replace(found[3], "%", "100", 1))
		}
	}
	sum, err = dice.Parse(plain.String())
	return sum, terms, err
}

// number reads digits. A huge number comes back merely large, so that the refusal
// names the limit that it breaks.
func number(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 24)
	return int(n)
}
