//go:build unix

package crash

import (
	"fmt"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/engine/hulk"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// script is all that the run knows of one kind of game. After the opening, the
// players tap whatever they are offered.
type script struct {
	rules   table.Ruleset
	opening func(opponent string) []line
	// never and notInPublic hold the beginnings of labels. Keeping plays to the
	// panels means that a lost panel stalls its game.
	never, notInPublic []string
	// marks is text that the post of a fact must hold.
	marks func(table.Fact) []string
}

// line is a command, typed again and again until a post holds some text.
type line struct {
	side    table.Side
	command string
	args    standin.Args
	until   string
}

func scripts() []script { return []script{psychicScript(), hulkScript()} }

func psychicScript() script {
	return script{
		rules: psychic.Ruleset(),
		opening: func(opponent string) []line {
			return []line{
				{table.First, "game new", standin.Args{"opponent": opponent}, "Seal:"},
				{table.First, "psyker add", standin.Args{"name": "Varro", "type": "librarian", "mastery": "3"}, "adds Varro"},
				{table.Second, "psyker add", standin.Args{"name": "Gobzag", "type": "weirdboy", "mastery": "3"}, "adds Gobzag"},
			}
		},
		never:       []string{"More", "Back", "Undo", "My hand", "Mark a casualty", "Add psyker", "Same as last"},
		notInPublic: []string{"Pass", "Let it through"},
		marks:       psychicMarks,
	}
}

func psychicMarks(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.PsykerAdded:
		return []string{"adds " + f.Psyker.Name}
	case psychic.Decided:
		return []string{names()[f.Side] + " has "}
	case psychic.PhaseStarted:
		return []string{fmt.Sprintf("Turn %d, %s.", f.Turn, names()[f.Side])}
	case psychic.FluxRolled:
		return []string{
			fmt.Sprintf("%d card", f.Total),
			fmt.Sprintf("%d to %s", f.Dealt[table.First], names()[table.First]),
			fmt.Sprintf("%d to %s", f.Dealt[table.Second], names()[table.Second]),
		}
	case psychic.PowerCast:
		return []string{f.Power.Psyker.Name, fmt.Sprintf("casts **%s**", f.Power.Name.English)}
	case psychic.Unopposed:
		return []string{names()[f.Side] + " lets it through"}
	case psychic.NullifyRolled:
		return []string{fmt.Sprintf("needs %d+ and rolls %d", f.Needs, f.Die)}
	case psychic.Passed:
		return []string{names()[f.Side], "passes."}
	}
	return nil
}

func hulkScript() script {
	return script{
		rules: hulk.Ruleset(),
		opening: func(opponent string) []line {
			return []line{
				{table.First, "hulk new", standin.Args{"opponent": opponent}, "Seal:"},
				{table.First, "hulk setup", standin.Args{"librarians": "2"}, "Librarian of mastery 2"},
			}
		},
		never:       []string{"More", "Back", "Undo", "My hand", "+", "✓", "Start the Marines", "Withdraw", "Page"},
		notInPublic: []string{"Spend", "Draw", "Close combat", "End"},
		marks: func(fact table.Fact) []string {
			switch f := fact.(type) {
			case hulk.TurnStarted:
				return []string{fmt.Sprintf("**Turn %d.**", f.Turn)}
			case hulk.Spent:
				return []string{fmt.Sprintf(": %d this turn", f.Total)}
			case hulk.TurnEnded:
				return []string{fmt.Sprintf("The counter was **%d**", f.Counter)}
			case hulk.BlipsDrawn:
				return []string{fmt.Sprint(": ", f.Blips[0].Number)}
			case hulk.Converted:
				return []string{fmt.Sprintf("Blip %d is turned over", f.Number)}
			case hulk.CombatRolled:
				return []string{fmt.Sprintf("**%d**", f.Combat.Score(hulk.Marines)), fmt.Sprintf("**%d**", f.Combat.Score(hulk.Genestealers))}
			}
			return nil
		},
	}
}
