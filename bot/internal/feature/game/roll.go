package game

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// namedRoll is a roll that is asked for by a word.
type namedRoll struct {
	// words are understood whatever the reader's language. The first is its id.
	words     []string
	procedure table.Procedure
}

func namedRolls(label table.Label) []namedRoll {
	return []namedRoll{
		{[]string{"scatter", "dispersion"}, table.RollScatter{For: label}},
		{[]string{"artillery", "artillerie"}, table.RollArtillery{For: label}},
		{[]string{"off", "roll-off", "départage"}, table.RollOff{For: label}},
	}
}

func (n namedRoll) title(p text.Printer) string { return p.T("roll.named." + n.words[0]) }

// names includes the title, which is what some clients send for a suggestion.
func (n namedRoll) names(p text.Printer) []string { return append(slices.Clip(n.words), n.title(p)) }

type rollOptions struct {
	dice  string
	label table.Label
}

func rollCommand() dealer.Route {
	return dealer.Command[rollOptions]{Name: "roll", Handler: Rolls(chooseRoll), Options: func(o *rollOptions) []dealer.Param {
		return []dealer.Param{dealer.Suggested("dice", &o.dice, suggestRolls).Needed(), dealer.Text("for", &o.label, table.MaxText), dealer.Side(), dealer.Secret()}
	}}
}

func chooseRoll(r *dealer.Request, o rollOptions) (table.Procedure, error) {
	for _, n := range namedRolls(o.label) {
		if slices.ContainsFunc(n.names(r.Printer), func(name string) bool { return text.Fold(name) == text.Fold(o.dice) }) {
			return n.procedure, nil
		}
	}
	expr, err := dice.Parse(o.dice)
	if err == nil && len(expr.Groups) == 0 {
		err = dice.ErrNoDice
	}
	return table.Roll{Dice: expr, For: o.label}, err
}

func suggestRolls(r *dealer.Request, typed string) []discord.Choice {
	// A phone sends the first suggestion readily, so dice as typed get no rival.
	if expr, err := dice.Parse(typed); err == nil && len(expr.Groups) > 0 {
		return []discord.Choice{{Name: typed, Value: typed}}
	}
	var choices []discord.Choice
	for _, common := range []string{"D6", "2D6", "D3"} {
		if text.Matches(typed, common) {
			choices = append(choices, discord.Choice{Name: common, Value: common})
		}
	}
	for _, n := range namedRolls("") {
		if text.Matches(typed, n.names(r.Printer)...) {
			choices = append(choices, discord.Choice{Name: n.title(r.Printer), Value: n.words[0]})
		}
	}
	return choices
}

func tellRoll(v dealer.GameView, fact table.Fact) []string {
	switch f := fact.(type) {
	case table.Rolled:
		return labelled(v, f.For, v.T("told.rolled", "side", v.SideName(f.Side), "roll", Arithmetic(v.Printer, f.Result)))
	case table.ScatterRolled:
		return labelled(v, f.For, v.T(kit.Either(f.Hit, "roll.scatter-hit", "roll.scatter"), "side", v.SideName(f.Side), "hour", f.Hour))
	case table.ArtilleryRolled:
		return labelled(v, f.For, v.T(kit.Either(f.Misfire, "roll.misfire", "roll.artillery"), "side", v.SideName(f.Side), "number", f.Number))
	case table.DisputeSettled:
		var lines []string
		for _, round := range f.Rounds {
			a, b := round[table.First], round[table.Second]
			lines = append(lines, v.T(kit.Either(a == b, "roll.off-tie", "roll.off"),
				"first", v.SideName(table.First), "a", a, "second", v.SideName(table.Second), "b", b, "winner", v.SideName(f.Winner)))
		}
		return labelled(v, f.For, lines...)
	}
	return nil
}

func labelled(v dealer.GameView, label table.Label, lines ...string) []string {
	if label == "" {
		return lines
	}
	return append([]string{v.T("roll.for", "label", text.User(string(label)))}, lines...)
}

// Arithmetic shows a roll, as "2D6+1: 4 + 5 + 1 = 10".
func Arithmetic(p text.Printer, r dice.Result) string {
	var terms []string
	add := func(n int, minus bool) { terms = append(terms, kit.Either(minus, "−", "+"), strconv.Itoa(n)) }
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
