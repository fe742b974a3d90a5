package dealer

import (
	"strconv"
	"strings"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Request is one interaction on its way through a Handler. It speaks the
// reader's language.
type Request struct {
	*discord.Interaction
	*Dealer
	text.Printer
	// Tx is the transaction that the handler is called in.
	Tx   *store.Tx
	Time time.Time
	// Settings is the server's, once there has been a transaction.
	Settings Settings

	handler  Handler
	prompted bool
	control  Control
	verb     Verb
	args     []string

	// game is the one that the request turned out to be about.
	game store.GameID
	// thread is one that was opened for a new game.
	thread discord.ID
	// notices go before the private reply.
	notices  []string
	deferred bool
	aloud    bool
}

// Player is who made the request.
func (r *Request) Player() table.Player {
	return table.Player{ID: table.UserID(r.User.ID), Name: r.User.Name}
}

// InDM reports whether the request came from a DM with the bot.
func (r *Request) InDM() bool { return r.Guild == "" }

// Manages reports whether the user has Manage Server here.
func (r *Request) Manages() bool { return !r.InDM() && r.Permissions.Has(discord.ManageGuild) }

// Option is a command's option or a form's field, or "" if it was left out.
func (r *Request) Option(name string) string { return strings.TrimSpace(r.Options[name]) }

// Line is a text option as one line, without the characters that could disturb a message.
func (r *Request) Line(name string) string { return text.Plain(text.User(r.Option(name))) }

// Number is an integer option, which has been checked against its range, or
// else the fallback.
func (r *Request) Number(name string, fallback int) int {
	if n, err := strconv.Atoi(r.Option(name)); err == nil {
		return n
	}
	return fallback
}

// Flag is a boolean option.
func (r *Request) Flag(name string) bool { return r.Option(name) == "true" }

// Named is the person in a user option. It has no ID if there is none.
func (r *Request) Named(option string) (table.Player, error) {
	id := r.Option(option)
	if r.Users[id].Bot {
		return table.Player{}, r.Refuse("refusal.bot")
	}
	return table.Player{ID: table.UserID(id), Name: r.Users[id].Name}, nil
}

// Arg is one of the numbers after a control's verb, or -1 if it is not there.
func (r *Request) Arg(i int) int {
	if n, err := strconv.ParseInt(r.Word(i), 10, 32); err == nil {
		return int(n)
	}
	return -1
}

// Word is one of the arguments after a control's verb, or "".
func (r *Request) Word(i int) string {
	if i >= len(r.args) {
		return ""
	}
	return r.args[i]
}

// Args is how many arguments follow the control's verb.
func (r *Request) Args() int { return len(r.args) }

// Aloud makes a Look's answer public. It is for what belongs to no game.
func (r *Request) Aloud() { r.aloud = true }
