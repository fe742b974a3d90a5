package notation

import (
	"regexp"
	"strings"

	"warpdealer/engine/dice"
)

var (
	// beforeLabel is what parts a label from the dice.
	beforeLabel = regexp.MustCompile(`^(?:"|''|\.$)? *(?:[,;:]|-+ )? *`)
	// plainStart is a label's first word that only looks like more dice: a unit, a
	// Leadership or an ordinal.
	plainStart = regexp.MustCompile(`^(?:cm|(?:ld|cd) ?\d+|\d+(?:st|nd|rd|th|e|er|ere|eme))\b`)
	onlyOff    = starts(`\+? *` + offWord + `$`)
)

// notLabels are the trailing texts that may have been meant as dice, in the order in
// which they are tried.
var notLabels = []struct {
	pattern *regexp.Regexp
	err     dice.Error
}{
	{regexp.MustCompile(`^[<>=≤≥]|^\d+ *\+`), errPool},
	{regexp.MustCompile(`^x *(?:[\d(]|` + dieWord + `\d|$)|^(?:times|fois) *\d`), errProduct},
	{regexp.MustCompile(`^\d`), errNumber},
	{regexp.MustCompile(`^[-+/^%!?.,;&)=]`), errUnreadable},
	// Dice, a score or a modifier among the words.
	{regexp.MustCompile(`\b\d*` + dieWord + `[\d%]|\d\+|\+ *\d| -\d|[<>≤≥]=? *\d`), errLabel},
	// A slip of the finger, or another bot's operator: "s6", "d", "dd 6", "kh3".
	{regexp.MustCompile(`^(?:[a-z]{1,3}\d|[a-z] +\d|[dw]{1,2}\b(?:[^']|$)|k[hl]\b)`), errLabel},
	{regexp.MustCompile(`^(?:plus|minus|moins|mal) +\d|^(?:keep|drop) +\d`), errLabel},
	// A way to read the dice that would be ignored: a score with no plus, a choice of dice or a re-roll.
	{regexp.MustCompile(`(?:^|\b(?:hit|wound|sav|touch|bless|tr[ei]ff)\w* +)` + onWord + ` +[2-6](?:'?s)?$|\b[1-6]'?s\b|\d +` + orMore), errPool},
	{regexp.MustCompile(`\b(?:highest|lowest|(?:keep|drop|pick|take) +(?:the +)?(?:high|low|best)|le (?:meilleur|plus (?:haut|bas))|hochste\w*|niedrigste\w*)\b`), errLabel},
	{regexp.MustCompile(`\b(?:re-?roll\w*|relanc\w+) +(?:les +|the +)?(?:\d|ones|miss|fail|rates|echecs)`), errLabel},
	// A special die's name, perhaps misspelt, with no other word.
	{regexp.MustCompile(`^(?:des? +(?:de +|d'))?(?:scat|artil|dispers|sust|tirs? +sout)\w*(?:[ -]fire)?(?: di[ce]+)?$`), errLabel},
}

// checkLabel reads up to the words that follow a roll, and refuses any that may be more
// than a label.
func (r *reader) checkLabel(roll Roll) error {
	parted := r.take(beforeLabel)[0] != ""
	words := strings.TrimSpace(r.rest)
	if roll.Off && r.atRoll() || onlyOff.MatchString(words) {
		return errOffAlone
	}
	if start := plainStart.FindString(words); start != "" {
		words, parted = "word"+words[len(start):], parted || start == "cm"
	}
	for _, not := range notLabels {
		if not.pattern.MatchString(words) {
			return not.err
		}
	}
	if words != "" && !parted {
		return errUnreadable
	}
	return nil
}
