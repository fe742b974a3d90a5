package dealer

import (
	"context"
	"slices"
	"strconv"

	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Feature is a part of the bot. Every field is optional.
type Feature struct {
	Routes []Route
	// Rules names the only kind of game that the routes are for.
	Rules string
	// Presenter is set by the feature that brings that game.
	Presenter Presenter
	// LeagueSetup is set by a game that a league can be played in. Its players
	// cannot change the rules that it sets.
	LeagueSetup Setup
	// Explain says what is wrong and what to do, or "" for an error that it does not know.
	Explain func(p text.Printer, err error) string
	// Instead is any lines on what may have been meant by a command that finds no game, or no seat in it.
	Instead func(r *Request, command string) []string
	// Tell is the lines for a fact, or nil for another feature's. The view has no
	// table for a procedure that was run outside any game.
	Tell func(v GameView, f table.Fact) []string
	// Resume finishes, at start-up, what an earlier run left half done.
	Resume func(ctx context.Context, d *Dealer) error
	// Due is called when any feature's [store.Deadline] has come, and has been dropped.
	// A deadline that it sets must be later than now.
	Due func(t *Transaction, d store.Deadline, now store.Uptime) error
	// Restored is called once, at the first start after a restore, to tell players what was lost.
	Restored func(t *Transaction, r store.Restoration) error
	// Holds is its lines in /privacy, and Erase removes what they describe.
	Holds func(r *Request) []string
	Erase func(r *Request) error
	// Needs keeps a finished game, which comes without its table, from being deleted for its age.
	Needs func(t *Transaction, g *store.Game) (bool, error)
	// Welcome is its part of /help, for someone with no game.
	Welcome func(r *Request) render.Screen
	// Also is the message that names it after the Welcome, in a list of what else there is.
	Also string
	// Topics are the rules that it adds to /rule, by the names that the catalog has them under.
	Topics []string
	// Help is its lines in anyone's /help, about the channel that they are in.
	Help func(r *Request) ([]string, error)
	// Opened is called when a player's command has opened a game.
	Opened func(r *Request, g *store.Game) error
	// Before is like After, but is called before the post is written, for what the post must know.
	Before func(t *Transaction, g *store.Game, e table.Entry) error
	// After is called in the transaction of every action of every game, once the
	// action is saved and its post is queued.
	After func(t *Transaction, g *store.Game, e table.Entry) error
}

// Numbered is the Topics of a section of rules: its letter, with each number from 1 to last.
func Numbered(letter string, last int) []string {
	topics := make([]string, last)
	for n := range topics {
		topics[n] = letter + strconv.Itoa(n+1)
	}
	return topics
}

// Route is a [Command], or a [Verb] with its handler.
type Route interface {
	register(d *Dealer, rules string)
}

// Setup returns the options of a new game, and the function that makes the game's
// first state once they have been filled in.
type Setup func() ([]Param, func(r *Request) (table.Game, error))

// Features is all the parts of a bot.
type Features []Feature

// Rulesets lists the games that they bring.
func (all Features) Rulesets() []table.Ruleset {
	var rules []table.Ruleset
	for _, f := range all {
		if f.Presenter != nil {
			rules = append(rules, f.Presenter.Ruleset())
		}
	}
	return rules
}

func (all Features) presenter(rules string) Presenter {
	return all[slices.IndexFunc(all, func(f Feature) bool { return f.Presenter != nil && f.Rules == rules })].Presenter
}

// Tell is the lines for any fact, or none if it needs no telling.
func (all Features) Tell(v GameView, fact table.Fact) []string {
	for _, f := range all {
		if f.Tell == nil {
			continue
		}
		if lines := f.Tell(v, fact); lines != nil {
			return lines
		}
	}
	return nil
}
