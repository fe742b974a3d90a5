package deckfile

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
)

// figureColumn is a column of numbers or dice, which may vary with the Force.
type figureColumn struct {
	column
	in func(*cards.Effect) *cards.Figure
	// unit matches what people write around a value, such as the S of S5.
	unit  *regexp.Regexp
	words []spelling[cards.Figure]
}

var (
	hitsUnit     = regexp.MustCompile(`^[x×] ?| ?(hits?|touches?|[x×])$`)
	strengthUnit = regexp.MustCompile(`^(strength|str|force|s|f)[ .:]*`)
	damageUnit   = regexp.MustCompile(` ?(wounds?|damage|dmg|w|blessures?|d[eé]g[aâ]ts?|pv)$`)
	saveUnit     = regexp.MustCompile(`^(save|svg|sv|sauvegarde)[ .:]*| ?(to |[aà] la )?(saves?|sauvegarde|svg)$`)
)

func figureColumns() []figureColumn {
	return []figureColumn{
		{colHits, func(e *cards.Effect) *cards.Figure { return &e.Hits }, hitsUnit, nil},
		{colStrength, func(e *cards.Effect) *cards.Figure { return &e.Strength }, strengthUnit, []spelling[cards.Figure]{
			{cards.Automatic, "auto automatic autowound autowounds woundsautomatically automatique blessureautomatique"},
		}},
		{colDamage, func(e *cards.Effect) *cards.Figure { return &e.Damage }, damageUnit, nil},
		{colSave, func(e *cards.Effect) *cards.Figure { return &e.Save }, saveUnit, []spelling[cards.Figure]{
			{cards.NoSave, "none no nosave nosaves noarmoursave noarmorsave ignoresarmour ignoresarmor " +
				"non aucun aucune aucunesauvegarde sanssauvegarde pasdesauvegarde pasdesvg"},
		}},
	}
}

// plain is a cell in lower case, with ASCII for its digits, dashes and slashes.
func plain(cell string) string {
	cell = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "⁄", "/", "∕", "/").Replace(norm.NFKC.String(cell))
	return strings.ToLower(strings.Trim(cell, "'’‘ "))
}

var (
	zeroDecimals = regexp.MustCompile(`^([-+]?\d+)[.,]0+$`)
	fraction     = regexp.MustCompile(`^-?\d*[.,]\d+$`)
	// slashDate has a year of two or four digits, and perhaps midnight after it.
	slashDate = regexp.MustCompile(`^(\d\d?)/(\d\d?)/(20)?(\d\d)(?: 0?0:00(?::00)?)?$`)
	// otherDate is a serial number, a year among digits, or a month by name.
	otherDate = regexp.MustCompile(`^\d{5}([.,]\d+)?$|^\d{4}[-./]\d|^\d+[-./]\d+[-./]\d{4}|^\d+[-.]\d+[-.]\d|^0\d[-.]\d|` + monthByName)
)

func (f figureColumn) read(r *row, card *cards.Card) {
	cell := plain(r.cells[f.column])
	if _, isWord := lookUp(cell, f.words); !isWord && clears(cell) {
		*f.in(&card.Effect) = ""
		return
	}
	cell, certain := undoDate(cell, card.Cost)
	switch {
	case !certain:
		r.refuse(f.column, "deckfile.steps-date")
	case f.column == colSave && fraction.MatchString(cell) && !zeroDecimals.MatchString(cell):
		r.refuse(f.column, "deckfile.steps-divided")
	}
	var steps []string
	for typed := range strings.SplitSeq(cell, "/") {
		step, cause := f.step(strings.TrimSpace(typed))
		if cause != "" {
			r.refuse(f.column, cause)
		}
		steps = append(steps, string(step))
	}
	*f.in(&card.Effect) = cards.Figure(strings.Join(steps, "/"))
}

// step reads one value, or gives the cause for refusing it.
func (f figureColumn) step(typed string) (step cards.Figure, cause string) {
	if word, ok := lookUp(typed, f.words); ok {
		return word, ""
	}
	typed = zeroDecimals.ReplaceAllString(f.unit.ReplaceAllString(typed, ""), "$1")
	expr, err := dice.Parse(typed)
	var e cards.Effect
	*f.in(&e) = f.signed(cards.Figure(expr.String()))
	// "1-3" is a span or was once a date, and never a sum.
	if sum := len(expr.Groups) == 0 && strings.LastIndexAny(typed, "+-") > 0; err != nil || sum || !allowed(e) {
		return "", "deckfile.figure." + string(f.column)
	}
	// A bare 2 may be a 2+ save, a lost minus, or -2/-1 after a spreadsheet divided it.
	if f.column == colSave && expr.Bonus > 0 && !strings.HasPrefix(typed, "+") {
		return "", "deckfile.save-sign"
	}
	return *f.in(&e), ""
}

// signed gives a save's bonus its plus.
func (f figureColumn) signed(step cards.Figure) cards.Figure {
	if n, _ := strconv.Atoi(string(step)); f.column == colSave && n > 0 {
		return cards.Figure("+" + strconv.Itoa(n))
	}
	return step
}

// undoDate gives back the steps that a spreadsheet made a date of. A date with slashes
// keeps the order in which it was typed. Any other may be day or month first, and so
// is not certain.
func undoDate(cell string, cost cards.Cost) (steps string, certain bool) {
	// A year from this one on was not typed: the spreadsheet added it to two steps.
	const firstAddedYear = "20"
	m := slashDate.FindStringSubmatch(cell)
	if m == nil {
		return cell, !otherDate.MatchString(cell)
	}
	reformatted := m[3] != "" || m[1][0] == '0' && len(m[1]) > 1 || m[2][0] == '0' && len(m[2]) > 1
	switch {
	case m[4] < firstAddedYear:
		return m[1] + "/" + m[2] + "/" + m[4], true
	case cost.Max-cost.Min == 1:
		return m[1] + "/" + m[2], reformatted
	}
	return cell, !reformatted
}

func (f figureColumn) write(e cards.Effect) string {
	return f.join(e, func(step cards.Figure) string { return string(step) })
}

func (f figureColumn) word(p text.Printer, e cards.Effect) string {
	return f.join(e, func(step cards.Figure) string {
		if step == cards.Automatic || step == cards.NoSave {
			return p.T("deckfile.step." + string(step))
		}
		return strings.ReplaceAll(string(step), "-", "−")
	})
}

func (f figureColumn) join(e cards.Effect, spell func(cards.Figure) string) string {
	return strings.Join(kit.Each(f.in(&e).Steps(), func(step cards.Figure) string { return spell(f.signed(step)) }), "/")
}

// checkSteps comes last, since one row may give a cost and another the figures. It
// blames the figure if the file gives it, and otherwise the cost that left it behind.
func (d *draft) checkSteps() error {
	for i, card := range d.Cards {
		for _, f := range figureColumns() {
			figure, amounts := *f.in(&card.Effect), card.Cost.Max-card.Cost.Min+1
			steps := len(figure.Steps())
			if steps == 1 || card.Cost.Known() && steps == amounts {
				continue
			}
			if r := d.stated[place{kindCard, i, f.column}].row; r != nil {
				r.refuseWith(f.column, kit.Either(amounts > 1, "deckfile.steps", "deckfile.steps-fixed"), amounts)
				return r.err
			}
			r := d.stated[place{kindCard, i, colForce}].row
			return &fault{
				cause: "deckfile.cost-steps", row: r.number, column: r.headings[colForce], value: r.cells[colForce],
				other: steps, about: f.column,
			}
		}
	}
	return nil
}
