// Package notation reads dice as wargamers type them, in any of the dealer's languages.
// What could mean two things is refused.
package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"warpdealer/engine/dice"
)

// The errors of Read, besides those of package dice.
const (
	errUnreadable dice.Error = "unreadable"
	errNumber     dice.Error = "stray-number"
	errPool       dice.Error = "pool"
	errProduct    dice.Error = "product"
	errLabel      dice.Error = "label"
	errOffAlone   dice.Error = "off-alone"
)

// Roll is what was asked for.
type Roll struct {
	// Off asks for a roll-off, which has no throws.
	Off    bool
	Throws []dice.Throw
	Label  string
}

const offWord = `(?:roll[ -]?off|off|departage)\b`

// The patterns match folded text, at its start.
var (
	rollOff = starts(offWord)
	// joint is what may stand between two throws, besides a space.
	joint = starts(`[,;&]|(?:and|et|und)\b`)
	plus  = starts(`\+`)
	// command is what is typed from habit before the dice: another bot's command, or an article.
	command = starts(`[/!]?(?:roll|r|lancer?|jette|wirf|an?|une?|ein(?:en)?) +`)
	// heading is a label that comes first, as in "morale: 2d6".
	heading = starts(`[^\d:]+:`)
)

func starts(pattern string) *regexp.Regexp { return regexp.MustCompile(`^ *(?:` + pattern + `)`) }

// reader holds the folded text that is still to be read.
type reader struct {
	rest string
	// labels are the words that have been read among the dice.
	labels []span
}

// span is some of the text, by how many letters are left at its start and at its end.
type span struct{ from, to int }

// takeLabel reads a pattern as words of the label.
func (r *reader) takeLabel(pattern *regexp.Regexp) {
	from := utf8.RuneCountInString(r.rest)
	if r.take(pattern) != nil {
		r.labels = append(slices.Clip(r.labels), span{from, utf8.RuneCountInString(r.rest)})
	}
}

// take reads a pattern, and returns it and its groups, or nil.
func (r *reader) take(pattern *regexp.Regexp) []string {
	found := pattern.FindStringSubmatch(r.rest)
	if found != nil {
		r.rest = r.rest[len(found[0]):]
	}
	return found
}

// Read reads some throws or a roll-off, and then any label: trailing words, or whatever
// follows a #. The throws are within the limits of a roll. An error is a [dice.Error].
func Read(typed string) (Roll, error) {
	letters := []rune(norm.NFC.String(typed))
	folded, _, _ := strings.Cut(strings.Map(fold, string(letters)), "#")
	r := reader{rest: folded}
	roll, err := r.roll()
	if err != nil {
		return Roll{}, err
	}
	if err := r.checkLabel(roll); err != nil {
		return Roll{}, err
	}
	// Folding keeps each letter's place, so the label can be had as it was typed.
	end := utf8.RuneCountInString(folded)
	words, marked := letters[end-utf8.RuneCountInString(r.rest):end], letters[min(end+1, len(letters)):]
	if roll.Label = string(words) + string(marked); len(words) > 0 {
		roll.Label = string(letters[end-len(words):]) // the # of "squad #2" is the label's own
	}
	var labels []string
	for _, s := range r.labels {
		labels = append(labels, strings.TrimFunc(string(letters[end-s.from:end-s.to]), func(r rune) bool { return fold(r) == ' ' || fold(r) == ':' }))
	}
	labels = append(labels, strings.TrimSpace(roll.Label))
	roll.Label = strings.Join(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), ", ")
	return roll, nil
}

// fold gives a letter its plain form: narrow, lower case and with no accent.
func fold(r rune) rune {
	if narrow := width.LookupRune(r).Folded(); narrow != 0 {
		r = narrow
	}
	switch r = unicode.ToLower(r); {
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("−–", r):
		return '-'
	case strings.ContainsRune("×✕✖*", r):
		return 'x'
	case strings.ContainsRune("”″", r):
		return '"'
	case r == '’':
		return '\''
	case r == '、':
		return ','
	}
	r, _ = utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	return r
}

func (r *reader) roll() (roll Roll, err error) {
	if !r.atRoll() && !rollOff.MatchString(r.rest) {
		r.takeLabel(heading)
	}
	if !rollOff.MatchString(r.rest) {
		r.take(command)
	}
	if roll.Off = r.take(rollOff) != nil; roll.Off {
		return roll, nil
	}
	for more := true; more; more = r.takeJoint(roll.Throws[len(roll.Throws)-1]) {
		t, err := r.throw()
		if err != nil {
			return Roll{}, err
		}
		roll.Throws = append(roll.Throws, t)
	}
	return roll, dice.CheckThrows(roll.Throws)
}

// takeJoint reads what joins the last throw to another, if one follows.
func (r *reader) takeJoint(last dice.Throw) bool {
	next, afterSpecial := *r, last.Special != ""
	var joined bool
	switch {
	case next.take(joint) != nil:
		joined = next.atRoll()
	case next.take(plus) != nil:
		joined = next.atSpecial() || afterSpecial && sumStart.MatchString(next.rest)
	case strings.HasPrefix(next.rest, " "):
		// "2d6 scatter" may be 2D6 for a scatter, and "2d6 3 d6" may lack a plus.
		joined = afterSpecial && next.atSpecial() || tightDice.MatchString(next.rest)
	}
	if joined {
		*r = next
	}
	return joined
}
