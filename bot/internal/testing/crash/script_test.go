//go:build unix

package crash

import (
	"fmt"
	"regexp"
	"strings"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/hulk"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// script is all that the run knows of one kind of game. After the opening, the
// players tap whatever they are offered.
type script struct {
	rules   table.Ruleset
	opening func(opponent string) []line
	// never and notInPublic hold the beginnings of labels. The second
	// keeps most plays to the panels.
	never, notInPublic []string
	// marks is the phrases that tell a public fact, and phrases finds every one in a post.
	marks   func(table.Fact) []string
	phrases *regexp.Regexp
	// secrets is text that would give a private fact away.
	secrets func(table.Fact) []string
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
				{table.First, "psyker add", standin.Args{"name": "Varro", "type": "librarian", "mastery": "3"}, "Varro"},
				{table.Second, "psyker add", standin.Args{"name": "Gobzag", "type": "weirdboy", "mastery": "3"}, "Gobzag"},
			}
		},
		never:       []string{"More", "Card…", "Undo", "My hand", "Refresh", "Mark a casualty", "Add psyker", "Same as last", "Roll it"},
		notInPublic: []string{"Pass", "Let it through"},
		marks:       psychicMarks,
		phrases: phrases(`Powers are dealt`, `\w+ has (?:decided|bid)\.`, `Turn \d+, \w+\.`, `\d+ to \w+ and \d+ to \w+\.`, `casts \*\*.+?\*\*`,
			`\w+ (?:lets it through|has no card to answer)`, `(needs \d+\+ and rolls \d+)[:,]`, `\w+ passes\.`, `The phase is over`),
		secrets: func(fact table.Fact) (powers []string) {
			if f, ok := fact.(psychic.PowersReceived); ok {
				for _, p := range f.Powers {
					powers = append(powers, p.Name.English)
				}
			}
			return powers
		},
	}
}

// phrases adds those of every table to a game's own. Where one has a group, that is the phrase.
func phrases(own ...string) *regexp.Regexp {
	return regexp.MustCompile(strings.Join(append(own, "Seal: `\\w+`", gameOver), "|"))
}

func psychicMarks(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.PowersDealt:
		return []string{"Powers are dealt"}
	case psychic.Decided:
		return []string{names()[f.Side] + kit.Either(f.Stage == psychic.StageBid, " has bid.", " has decided.")}
	case psychic.PhaseStarted:
		return []string{fmt.Sprintf("Turn %d, %s.", f.Turn, names()[f.Side])}
	case psychic.FluxRolled:
		return []string{fmt.Sprintf("%d to %s and %d to %s.", f.Dealt[f.Side], names()[f.Side], f.Dealt[f.Side.Other()], names()[f.Side.Other()])}
	case psychic.PowerCast:
		return []string{fmt.Sprintf("casts **%s**", f.Power.Name.English)}
	case psychic.Unopposed:
		return []string{names()[f.Side] + kit.Either(f.Skipped, " has no card to answer", " lets it through")}
	case psychic.NullifyRolled:
		return []string{fmt.Sprintf("needs %d+ and rolls %d", f.Needs, f.Die)}
	case psychic.Passed:
		return []string{kit.Either(f.Skipped, "and", names()[f.Side]) + " passes."}
	case psychic.PhaseEnded:
		return []string{"The phase is over"}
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
		never:       []string{"More", "Undo", "My hand", "Refresh", "Mission…", "+", "✓", "Start the Marines", "Withdraw", "Page"},
		notInPublic: []string{"Spend", "Draw", "Close combat", "End"},
		phrases: phrases(`\*\*Turn \d+\.\*\*`, `: \d+ this turn`, `The counter was \*\*\d+\*\*`, `New blips?(: \d+)`, `Blip \d+ is turned over`,
			`The Genestealers' part\.`, ` rolls [\d, ]+: [^\n]*?(\*\*-?\d+\*\*)\.`),
		secrets: func(table.Fact) []string { return nil },
		marks: func(fact table.Fact) []string {
			switch f := fact.(type) {
			case hulk.TurnStarted:
				return []string{fmt.Sprintf("**Turn %d.**", f.Turn)}
			case hulk.Spent:
				return []string{fmt.Sprintf(": %d this turn", f.Total)}
			case hulk.PartEnded:
				return []string{"The Genestealers' part."}
			case hulk.TurnEnded:
				return []string{fmt.Sprintf("The counter was **%d**", f.Counter)}
			case hulk.BlipsDrawn:
				return []string{fmt.Sprint(": ", f.Blips[0].Number)}
			case hulk.Converted:
				return []string{fmt.Sprintf("Blip %d is turned over", f.Number)}
			case hulk.CombatRolled:
				return []string{fmt.Sprintf("**%d**", f.Combat.Score(f.Combat.Attacker)), fmt.Sprintf("**%d**", f.Combat.Score(f.Combat.Attacker.Other()))}
			}
			return nil
		},
	}
}
