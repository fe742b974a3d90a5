package dealer

import (
	"strconv"
	"strings"

	"warpdealer/bot/internal/text"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

func rollCommand() Command {
	return Command{
		Name: "roll", Seated: true, Options: []Param{Text("dice", table.MaxText).Needed()},
		Handler: Rolls(func(r *Request) (table.Procedure, error) {
			expr, err := dice.Parse(r.Option("dice"))
			if err == nil && len(expr.Groups) == 0 {
				err = dice.ErrNoDice
			}
			return table.Roll{Dice: expr}, err
		}),
	}
}

func tellRoll(s Scene, fact table.Fact) []string {
	if f, ok := fact.(table.Rolled); ok {
		return []string{s.T("told.rolled", "side", s.SideName(f.Side), "roll", Arithmetic(s.Printer, f.Result))}
	}
	return nil
}

// Arithmetic shows a roll, as "2D6+1: 4 + 5 + 1 = 10".
func Arithmetic(p text.Printer, r dice.Result) string {
	var terms []string
	add := func(n int, minus bool) { terms = append(terms, pick(minus, "−", "+"), strconv.Itoa(n)) }
	for i, faces := range r.Faces {
		for _, face := range faces {
			add(face, r.Expr.Groups[i].Minus)
		}
	}
	if bonus := r.Expr.Bonus; bonus != 0 {
		add(max(bonus, -bonus), bonus < 0)
	}
	if len(terms) <= 2 {
		return p.T("roll.one", "dice", r.Expr, "total", r.Total)
	}
	return p.T("roll.sum", "dice", r.Expr, "sum", strings.TrimPrefix(strings.Join(terms, " "), "+ "), "total", r.Total)
}
