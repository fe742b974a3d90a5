package trader

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/game/notation"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

type heroOptions struct {
	hero              trader.RandomHero
	advances, profile string
}

func heroCommand() dealer.Route {
	return dealer.Command[heroOptions]{Name: "trader hero", Handler: game.Rolls(chooseHero), Options: func(o *heroOptions) []dealer.Param {
		return []dealer.Param{
			dealer.OneOf("rank", "trader.rank", &o.hero.Rank, trader.Ranks()...), dealer.Flag("fixed", &o.hero.Fixed), dealer.Side(), dealer.Secret(),
			dealer.Flag("standard", &o.hero.Standard), dealer.Text("advances", &o.advances, table.MaxName),
			dealer.Text("profile", &o.profile, table.MaxText), dealer.Flag("psyker", &o.hero.Psyker),
		}
	}}
}

func chooseHero(r *dealer.Request, o heroOptions) (table.Procedure, error) {
	o.hero.Basic = trader.Human()
	if o.profile != "" {
		if o.hero.Basic = readProfile(o.profile); !o.hero.Basic.Valid() {
			return nil, r.Refuse("trader.bad-profile")
		}
	}
	if o.advances != "" {
		advances, ok := readAdvances(o.advances)
		if !ok {
			return nil, r.Refuse("trader.bad-advances")
		}
		o.hero.Advances = &advances
	}
	return o.hero, nil
}

// readAdvances reads a number, or one plain sum of dice as /roll would.
func readAdvances(typed string) (dice.Expr, bool) {
	if number, err := dice.Parse(typed); err == nil && len(number.Groups) == 0 {
		return number, true
	}
	roll, err := notation.Read(typed)
	if err != nil || len(roll.Throws) != 1 || roll.Label != "" {
		return dice.Expr{}, false
	}
	return roll.Throws[0].Dice, roll.Throws[0].IsSum()
}

// readProfile reads a number for each characteristic, or else gives a zero profile.
func readProfile(typed string) (p trader.Profile) {
	words := strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;/|", r) })
	if len(words) != len(p) {
		return trader.Profile{}
	}
	for i, word := range words {
		var err error
		if p[i], err = strconv.Atoi(word); err != nil {
			return trader.Profile{}
		}
	}
	return p
}

func tellHero(s dealer.GameView, f trader.HeroRolled) []string {
	side, rank := s.SideName(f.Side), s.T("trader.any-rank")
	if f.Rank != "" {
		rank = s.T("trader.rank." + string(f.Rank))
	}
	if f.Standard {
		lines := []string{s.T("trader.standard", "side", side, "rank", rank), tellProfile(s.Printer, f)}
		if f.Rank == trader.Ranks()[0] {
			lines = append(lines, s.T("trader.champion-ruling"))
		}
		return lines
	}
	advances := s.T("trader.fixed", "number", f.Advances)
	if len(f.Roll.Faces) > 0 {
		advances = game.Arithmetic(s.Printer, f.Roll)
	}
	lines := []string{s.T("trader.hero", "side", side, "rank", rank, "advances", advances)}
	for _, g := range f.Gains {
		lines = append(lines, s.T("trader.gain", "characteristic", abbreviate(s.Printer, g.Characteristic), "number", len(g.Faces), "faces", tally(g.Faces)))
	}
	if f.Finished.Valid() {
		lines = append(lines, tellProfile(s.Printer, f))
	}
	if f.Lost > 0 {
		lines = append(lines, s.T("trader.lost", "most", f.Advances-f.Lost, "count", f.Lost))
	}
	if len(f.Rerolled) > 0 {
		lines = append(lines, s.T("trader.rerolled", "faces", tally(f.Rerolled)))
	}
	return lines
}

// tellProfile is the finished profile. A standard hero's also says what was added, since no roll does.
func tellProfile(p text.Printer, f trader.HeroRolled) string {
	var scores []string
	for i, c := range trader.Characteristics() {
		added := f.Finished[i] - f.Basic[i]
		id := kit.Either(f.Standard && added > 0, "trader.score-raised", "trader.score")
		scores = append(scores, p.T(id, "characteristic", abbreviate(p, c), "number", f.Finished[i], "added", added))
	}
	return p.T(kit.Either(f.Basic == trader.Human(), "trader.human", "trader.profile"), "scores", strings.Join(scores, ", "))
}

func abbreviate(p text.Printer, c trader.Characteristic) string {
	return p.T("trader.characteristic." + string(c))
}

// tally writes each face once, with how often it fell, so that any number of dice fit on a line.
func tally(faces []int) string {
	times := map[int]int{}
	for _, face := range faces {
		times[face]++
	}
	var parts []string
	for _, face := range slices.Sorted(maps.Keys(times)) {
		part := strconv.Itoa(face)
		if times[face] > 1 {
			part += fmt.Sprintf(" ×%d", times[face])
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}
