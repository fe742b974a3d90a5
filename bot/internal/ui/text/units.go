package text

import "cmp"

// Units is how distances are given. The zero value leaves it to the language.
type Units string

// The units.
const (
	Inches      Units = "inches"
	Centimetres Units = "cm"
)

// CentimetresPerInch is the French booklet's rate, not the true one.
const CentimetresPerInch = 2.5

// Distance gives a length in the reader's units.
func (p Printer) Distance(inches int) string {
	if cmp.Or(p.Units, Units(p.T("language.units"))) == Centimetres {
		return p.T("distance.cm", "length", p.Decimal(float64(inches)*CentimetresPerInch))
	}
	return p.T("distance.inches", "length", inches)
}
