package notation

import (
	"cmp"
	"strconv"
	"strings"

	"warpdealer/engine/dice"
)

const (
	dieWord = `(?:des?|d|w)`
	onWord  = `(?:on|at|a|sur|auf(?: die)?|needs?|needing)`
	orMore  = `(?:or (?:more|better|higher)|ou plus|oder (?:mehr|besser))\b`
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
	// score has one group that is not empty. The "++" is an invulnerable save's.
	score = starts(`(?:>=|=>|≥) *(\d+)\+?|(?:` + onWord + ` +|[@,] *)?(\d+)(?:\+\+?| +` + orMore + `)|\((\d+)\+\)|` + onWord + ` +(\d)'?s\b`)
	// purpose may stand between a pool and its score, as in "10d6 to hit 4+".
	purpose = starts(`(?:to |pour )?(?:hit(?:s|ting)?|wound(?:s|ing)?|sav(?:es?|ing)|touche[rs]?|blesser?|sauvegardes?|svg|treffen|verwunden)\b`)

	// special has a group for the count, and then one for each of specials.
	special = starts(`(?:(\d+) *x? *)?(?:des? +(?:de +|d' *))?` +
		`(?:(scatters?|dispersions?|deviations?|abweichungs?)|(artillery|artilleries?)|(sustained(?:[ -]?fire)?|tirs?[ -]?soutenus?|dauerfeuer))` +
		`(?:[ -]*(?:die|dice|wurfel))?\b`)
	specials = [...]dice.Special{dice.Scatter, dice.Artillery, dice.SustainedFire}
)

func (r *reader) atSpecial() bool { return special.MatchString(r.rest) }

func (r *reader) atRoll() bool { return r.atSpecial() || sumStart.MatchString(r.rest) }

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
	} else if found := r.takeScore(); found != nil {
		if t.Needs = number(strings.Join(found[1:], "")); t.Needs == 0 || terms > 1 {
			return t, errPool
		}
	}
	return t, nil
}

// takeScore reads a pool's score, and keeps any purpose before it as a label.
func (r *reader) takeScore() []string {
	next := *r
	next.takeLabel(purpose)
	found := next.take(score)
	if found != nil {
		*r = next
	}
	return found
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
