package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// tellThrown is a line for each throw.
func tellThrown(v dealer.GameView, f table.Thrown) []string {
	lines := kit.Each(f.Falls, func(fall dice.Fall) string {
		return v.T("told.rolled", "side", v.SideName(f.Side), "roll", tellFall(v.Printer, fall))
	})
	if slices.ContainsFunc(f.Falls, func(fall dice.Fall) bool { return fall.Throw.Special == dice.SustainedFire }) {
		lines = append(lines, v.T("throw.ruling"))
	}
	return lines
}

func tellFall(p text.Printer, f dice.Fall) string {
	switch t := f.Throw; {
	case t.Special != "":
		return tellSpecial(p, f)
	case t.Needs != 0:
		return tellPool(p, f)
	case t.Times != 0:
		return tellProduct(p, f)
	}
	return Arithmetic(p, dice.Result{Expr: f.Throw.Dice, Faces: f.Faces, Total: f.Total})
}

// tellPool sorts the dice, and puts the successes in bold.
func tellPool(p text.Printer, f dice.Fall) string {
	faces := kit.Each(slices.Sorted(slices.Values(f.Faces[0])), strconv.Itoa)
	if f.Total > 0 {
		first := len(faces) - f.Total
		faces = append(faces[:first], "**"+strings.Join(faces[first:], " ")+"**")
	}
	return p.T("throw.pool", "dice", f.Throw.Dice, "needs", f.Throw.Needs, "faces", strings.Join(faces, " "), "count", f.Total)
}

func tellProduct(p text.Printer, f dice.Fall) string {
	t := f.Throw
	name, times := t.Dice.String(), decimal(p, t.Times)
	if len(t.Dice.Groups) > 1 || t.Dice.Bonus != 0 {
		name = "(" + name + ")"
	}
	sum, terms := sumOf(t.Dice, f.Faces)
	name, sum = name+"×"+times, kit.Either(terms > 1, "("+sum+")", sum)+" × "+times
	if t.Plus != 0 {
		name += fmt.Sprintf("%+d", t.Plus)
		sum += kit.Either(t.Plus < 0, " − ", " + ") + strconv.Itoa(max(t.Plus, -t.Plus))
	}
	return p.T("roll.sum", "dice", name, "sum", sum, "total", decimal(p, f.Product()))
}

func decimal(p text.Printer, n dice.Hundredths) string {
	return strings.Replace(strconv.FormatFloat(float64(n)/100, 'f', -1, 64), ".", p.T("language.decimal"), 1)
}

func tellSpecial(p text.Printer, f dice.Fall) string {
	t, read := f.Throw, f.Faces[0]
	faces := kit.Each(read, func(n int) string {
		switch {
		case n == 0:
			return p.T("throw.blank." + string(t.Special))
		case t.Special == dice.Scatter:
			return p.T("throw.hour", "hour", n)
		}
		return strconv.Itoa(n)
	})
	shown := "**" + strings.Join(faces, "**, **") + "**"
	switch jams := len(kit.Only(read, func(n int) bool { return n == 0 })); {
	case t.Special == dice.Scatter && slices.Max(read) > 0:
		shown = p.T("throw.arrows", "faces", shown)
	case t.Special == dice.SustainedFire:
		outcome := []string{p.T("throw.shots", "count", f.Total), p.T("throw.jams", "count", jams)}
		shown = p.List(outcome[:1+min(jams, 1)])
		if t.Count > 1 {
			shown = strings.Join(faces, ", ") + " → " + shown
		} else if jams > 0 {
			shown = "**" + faces[0] + "**"
		}
	}
	return p.T("throw.special."+string(t.Special), "count", t.Count, "faces", shown)
}
