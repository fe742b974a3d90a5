package notation

import (
	"regexp"
	"strings"

	"warpdealer/engine/dice"
)

var (
	// beforeLabel is what parts a label from the dice.
	beforeLabel = regexp.MustCompile(`^ *[,;:]? *`)
	onlyOff     = starts(`\+? *` + offWord + `$`)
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
	{regexp.MustCompile(`^(?:plus|minus|moins|keep|drop|re-?roll) +(?:\d|high|low)`), errLabel},
	// A special die's name, perhaps misspelt, with no other word.
	{regexp.MustCompile(`^(?:des? +(?:de +|d'))?(?:scat|artil|dispers|sust|tirs? +sout)\w*(?:[ -]fire)?(?: di[ce]+)?$`), errLabel},
}

// checkLabel reads up to the words that follow a roll, and refuses any that may be more
// than a label.
func (r *reader) checkLabel(roll Roll) error {
	parted := r.take(beforeLabel)[0] != ""
	words := strings.TrimSpace(r.rest)
	if roll.Off && (r.atSpecial() || sumStart.MatchString(words)) || onlyOff.MatchString(words) {
		return errOffAlone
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
