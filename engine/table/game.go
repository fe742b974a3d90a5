package table

// Game is the state of one set of rules. It is stored as JSON.
//
// The table calls Begin and Apply only on a fresh Clone, and drops that clone
// if they return an error, so they may change it freely before they refuse.
type Game interface {
	// Clone returns a copy that shares nothing mutable with the original.
	Clone() Game
	// Begin makes the first deal, once both sides are ready.
	Begin(p Play) error
	// Apply makes a side's action, before or after Begin. Before it, every
	// accepted action is a setup edit and clears both sides' readiness.
	Apply(p Play, a Action) error
	// Question is what a side is being asked, after Begin. It is public.
	Question(s Side) Question
}

// Question is what one side is asked. The zero value is no question. A side
// gets a new prompt whenever its Question changes, so a game that asks the same
// thing again must ask it with another Round.
type Question struct {
	Topic Topic `json:"topic,omitempty"`
	Round int   `json:"round,omitempty"`
	// Urgent stops the table's own dice until the question is answered.
	Urgent bool `json:"urgent,omitempty"`
}

// Topic is the kind of a question. Each game names its own.
type Topic string

// topicReady is the table's own question, asked during setup.
const topicReady Topic = "ready"

// Play is what a game may ask of the table while it makes one action.
type Play interface {
	// Side is the acting side.
	Side() Side
	// User is who acts for it.
	User() UserID
	// Seated reports whether a user sits on a side.
	Seated(s Side, u UserID) bool

	// Tell logs a public fact.
	Tell(f Fact)
	// Whisper logs a fact that only one side may see.
	Whisper(to Side, f Fact)

	// Roll returns 1 to sides, and counts in that side's tally of dice.
	Roll(why Purpose, by Side, sides int) int
	// Draw picks uniformly from a pile of n cards, returning 0 to n-1.
	Draw(why Purpose, n int) int

	// Consent returns nil if the other side has agreed to this action. If not,
	// the game must return the error: the table then shows request, a public
	// fact, and applies the action again upon Agree. Check the action first.
	Consent(request Fact) error
	// Trust is Consent that a side may also give for the rest of the game.
	Trust(request Fact) error

	// Retractable marks an unanswered move that showed nothing new. If it also
	// drew and rolled nothing, its maker can undo it without consent.
	Retractable()
	// Sealed marks a secret choice in a simultaneous step that is still open.
	// It is retractable.
	Sealed()
	// Resolves marks the action that closes a simultaneous step: it is undone
	// together with the step's sealed choices.
	Resolves()
}

// Action is something that a side does: a struct, passed by value, that embeds
// IsAction. It is stored as JSON under its name in the Ruleset.
type Action interface{ isAction() }

// IsAction makes the struct that embeds it an Action.
type IsAction struct{}

func (IsAction) isAction() {}

// Aside makes the struct that embeds it an Action that a game makes beside its play.
// Like a Procedure it is not undone, and leaves a proposal open. What it changes in the
// game must bear on no other action's outcome, and is lost if an earlier step is undone.
type Aside struct{ IsAction }

func (Aside) aside() {}

// Fact is something that happened: a struct, passed by value, that embeds
// IsFact. It is stored as JSON under its name in the Ruleset, and holds all
// that is needed to tell it.
type Fact interface{ isFact() }

// IsFact makes the struct that embeds it a Fact.
type IsFact struct{}

func (IsFact) isFact() {}

// Ruleset describes a kind of Game, so that it can be stored and replayed.
type Ruleset struct {
	Name string
	// Version rises whenever the same actions and draws could give other facts.
	// It counts from 1. Only a Versioned game can still be played under an earlier one.
	Version int
	// Empty returns a pointer for JSON to fill.
	Empty func() Game
	// ReadBox reads the JSON of a Boxed game's box.
	ReadBox func([]byte) (Box, error)
	// Unplayed reports whether a game is one that its rules could start from.
	Unplayed func(Game) bool
	// Actions and Facts hold a zero value of each type that the game uses.
	// Their names must differ from those of this package's own.
	Actions []Action
	Facts   []Fact
	// Names holds the same values under the names that they are stored by. One
	// that it lacks is stored by the name of its Go type.
	Names map[string]any
}
