package game

import (
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game/notation"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

type rollOptions struct {
	dice  string
	label table.Label
}

func rollCommand() dealer.Route {
	return dealer.Command[rollOptions]{Name: "roll", Handler: Rolls(chooseRoll), Options: func(o *rollOptions) []dealer.Param {
		return []dealer.Param{dealer.Suggested("dice", &o.dice, suggestRolls).Needed(), dealer.Text("for", &o.label, table.MaxText), dealer.Side(), dealer.Secret()}
	}}
}

func chooseRoll(_ *dealer.Request, o rollOptions) (table.Procedure, error) {
	roll, err := notation.Read(o.dice)
	if err != nil {
		return nil, err
	}
	label := table.Label(roll.Label+kit.Either(roll.Label != "" && o.label != "", ", ", "")) + o.label
	if roll.Off {
		return table.RollOff{For: label}, nil
	}
	switch t := roll.Throws[0]; {
	case len(roll.Throws) > 1 || t.Count > 1:
	case t.IsSum():
		return table.Roll{Dice: t.Dice, For: label}, nil
	case t.Special == dice.Scatter:
		return table.RollScatter{For: label}, nil
	case t.Special == dice.Artillery:
		return table.RollArtillery{For: label}, nil
	}
	return table.Throw{Throws: roll.Throws, For: label}, nil
}

// maxSuggestion is the longest value that Discord takes for a suggestion.
const maxSuggestion = 100

func suggestRolls(r *dealer.Request, typed string) []discord.Choice {
	var choices []discord.Choice
	for _, common := range []string{"D6", "2D6", "D3"} {
		if text.Matches(typed, common) {
			choices = append(choices, discord.Choice{Name: common, Value: common})
		}
	}
	// Some clients send a suggestion's title, so notation must read that too.
	for _, name := range []string{"scatter", "artillery", "sustained", "off"} {
		if title := r.T("roll.named." + name); text.Matches(typed, name, title) {
			choices = append(choices, discord.Choice{Name: title, Value: name})
		}
	}
	// A phone sends the first suggestion readily, so dice as typed get no rival.
	roll, err := notation.Read(typed)
	named := len(choices) == 1 && err == nil && (roll.Off || roll.Throws[0].Special != "")
	if err == nil && !named && text.Length(typed) <= maxSuggestion {
		return []discord.Choice{{Name: typed, Value: typed}}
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
	case table.Thrown:
		return labelled(v, f.For, tellThrown(v, f)...)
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
	sum, terms := sumOf(r.Expr, r.Faces)
	return p.T(kit.Either(terms <= 1, "roll.one", "roll.sum"), "dice", r.Expr, "sum", sum, "total", r.Total)
}

// sumOf writes out how an expression fell, as "4 + 5 + 1", and counts its terms.
func sumOf(e dice.Expr, faces [][]int) (sum string, terms int) {
	var words []string
	add := func(n int, minus bool) { words = append(words, kit.Either(minus, "−", "+"), strconv.Itoa(n)) }
	for i, group := range faces {
		for _, face := range group {
			add(face, e.Groups[i].Minus)
		}
	}
	if e.Bonus != 0 {
		add(max(e.Bonus, -e.Bonus), e.Bonus < 0)
	}
	return strings.TrimPrefix(strings.Join(words, " "), "+ "), len(words) / 2
}
