package armies

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"warpdealer/engine/cards"
)

// The longest name, or id, and text, in characters.
const (
	MaxName = 40
	MaxText = 200
)

// The errors of Rule.Check, besides a FigureError.
var (
	// ErrLimit is a limit that is not one of the mechanism's Limits.
	ErrLimit = errors.New("armies: the mechanism does not take this limit")
	// ErrSteps is a figure with several values, but not one for each amount of Force.
	ErrSteps = errors.New("armies: a figure needs one value, or one for each amount of Force")
)

// Bearers lists them, the narrowest first.
func Bearers() []Bearer { return []Bearer{ByPsyker, ByModel, ByArmy} }

// Limits lists those that a mechanism takes. One that gives cards or tries for nothing
// must run out, or a side could use it for ever.
func (m Mechanism) Limits() []Limit {
	if m == ExtraCards || m == FreeNullify {
		return []Limit{OnceAPhase, OnceAGame}
	}
	return []Limit{Always, OnceAPhase, OnceAGame, UsedOnSuccess, UntilItFails}
}

// Check refuses a trait that no table could have given. Traits also come from players
// and in records, so nothing else about one is trusted.
func (t Trait) Check() error {
	switch {
	case t.ID == "" || !isLine(string(t.ID), MaxName):
		return fmt.Errorf("armies: a trait needs an id of one line, up to %d characters", MaxName)
	case strings.TrimSpace(t.Name.English) == "" || !areLines(t.Name, MaxName):
		return fmt.Errorf("armies: a trait needs a name of one line, up to %d characters", MaxName)
	case t.Bearer != "" && !slices.Contains(Bearers(), t.Bearer):
		return errors.New("armies: unknown bearer")
	case len(t.Rules) == 0 || len(t.Rules) > MaxRules:
		return fmt.Errorf("armies: a trait needs 1 to %d rules", MaxRules)
	}
	for _, r := range t.Rules {
		if err := r.Check(); err != nil {
			return err
		}
	}
	return nil
}

// Check refuses a rule that ReadRule would not make, or whose parts do not fit together.
func (r Rule) Check() error {
	again, err := ReadRule(r.Mechanism, WriteRule(r))
	if err != nil {
		return err
	}
	if again.Limit, again.Text = r.Limit, r.Text; again != r {
		return fmt.Errorf("armies: a rule has a field that %s does not take", r.Mechanism)
	}
	for _, f := range r.Mechanism.Figures() {
		switch steps := strings.Count(f.In(r), "/") + 1; {
		case f.Needed && f.In(r) == "":
			return FigureError{r.Mechanism, f.Key, ""}
		case steps > 1 && steps != r.Force.Max-r.Force.Min+1:
			return ErrSteps
		}
	}
	if limits := r.Mechanism.Limits(); !slices.Contains(limits, r.Limit) && (r.Limit != "" || limits[0] != Always) {
		return ErrLimit
	}
	if !areLines(r.Text, MaxText) {
		return fmt.Errorf("armies: a rule's text is one line, up to %d characters", MaxText)
	}
	return nil
}

func areLines(n cards.Name, most int) bool {
	return isLine(n.English, most) && isLine(n.French, most) && n.Others == ""
}

func isLine(s string, most int) bool {
	return utf8.ValidString(s) && utf8.RuneCountInString(s) <= most && !strings.ContainsFunc(s, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	})
}
