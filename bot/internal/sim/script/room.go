// Package script seats people at a Discord stand-in and acts for them, one line of
// a small script language at a time; [Room.Help] describes the language. It only
// reads messages, so it works with any bot, in this process or in another.
package script

import (
	"context"
	"errors"
	"fmt"
	"time"

	"warpdealer/bot/internal/sim/standin"
)

// Bot is what a Room needs from the bot's side.
type Bot interface {
	// Settle waits until the bot has said all it has to say about an
	// interaction, or about anything if the id is empty.
	Settle(ctx context.Context, interactionID string) error
	// Restart stops the bot and starts it again on the same database.
	Restart(ctx context.Context) error
}

// ErrQuit is the result of the line "quit".
var ErrQuit = errors.New("quit")

// BadLineError says why a line could not be carried out. Nothing reached the bot.
type BadLineError struct{ Cause error }

func (e *BadLineError) Error() string { return e.Cause.Error() }

// Unwrap returns the cause.
func (e *BadLineError) Unwrap() error { return e.Cause }

func bad(format string, args ...any) error { return &BadLineError{fmt.Errorf(format, args...)} }

// lineTimeout turns a bot that hangs into an error.
const lineTimeout = time.Minute

// Count is how much work the people have done.
type Count struct{ Taps, Commands int }

// Room is one guild and its people. It is not safe for concurrent use, but many
// rooms may share a stand-in.
type Room struct {
	discord  *standin.Server
	bot      Bot
	guild    standin.Guild
	people   []*person
	channels []standin.Channel
	history  history
	count    Count

	lastTap   *tap
	lastStart string // the label of the latest Start phase
}

// New adds a guild with the channel #table-1 and the people alice, bob and mod.
func New(discord *standin.Server, bot Bot) *Room {
	r := &Room{discord: discord, bot: bot, guild: discord.AddGuild(standin.Guild{Name: "local table"})}
	r.history.numbered = map[slot]control{}
	r.channels = append(r.channels, discord.AddChannel(r.guild.ID, "table-1"))
	for _, name := range []string{"alice", "bob", manager} {
		r.person(name)
	}
	return r
}

// Count gives the taps and typed commands so far.
func (r *Room) Count() Count { return r.count }

// Run carries out one line and returns what changed. The error is a
// [*BadLineError], [ErrQuit], or a failure of the bot.
func (r *Room) Run(ctx context.Context, text string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, lineTimeout)
	defer cancel()
	l, err := parse(text)
	if err != nil {
		return "", err
	}
	switch l.verb {
	case verbNothing:
		return "", nil
	case verbHelp:
		return r.Help(), nil
	case verbQuit:
		return "", ErrQuit
	case verbRestart:
		if err := r.bot.Restart(ctx); err != nil {
			return "", err
		}
		return r.Catchup(ctx)
	case verbDMs, verbLocale:
		r.configure(l)
		return "", nil
	case verbAgain:
		if r.lastTap == nil {
			return "", bad("nobody has tapped anything yet")
		}
		return r.tap(ctx, *r.lastTap)
	default:
		return r.act(ctx, l)
	}
}

// Catchup lets the bot settle, and returns what it has sent since the last line.
func (r *Room) Catchup(ctx context.Context) (string, error) {
	if err := r.bot.Settle(ctx, ""); err != nil {
		return "", err
	}
	return r.print(r.read(origin{})), nil
}

// codeDMsClosed is Discord's "cannot send messages to this user".
const codeDMsClosed = 50007

func (r *Room) configure(l line) {
	r.discord.UpdateUser(r.person(l.who).id, func(u *standin.User) {
		switch {
		case l.verb == verbLocale:
			u.Locale = l.rest
		case l.rest == "closed":
			u.DMRefusal = codeDMsClosed
		default:
			u.DMRefusal = 0
		}
	})
}

// act carries out a line that starts with a name. A bad one moves nobody.
func (r *Room) act(ctx context.Context, l line) (out string, err error) {
	p := r.person(l.who)
	before := p.position
	r.move(p, l.place)
	switch l.verb {
	case verbCommand:
		out, err = r.command(ctx, p, l.rest)
	case verbSubmit:
		out, err = r.submit(ctx, p, l.rest)
	case verbLabel:
		out, err = r.tapLabel(ctx, p, l)
	case verbNumbers:
		out, err = r.tapNumbers(ctx, p, l.numbers)
	default: // a place alone only moves the person
	}
	if _, isBad := errors.AsType[*BadLineError](err); isBad {
		p.position = before
	}
	return out, err
}

// finish waits for all that an interaction brings about, and prints it.
func (r *Room) finish(ctx context.Context, from origin, in *standin.Interaction) (string, error) {
	ack, err := in.Wait(ctx)
	if err != nil {
		return "", fmt.Errorf("wait for the bot's answer: %w", err)
	}
	if ack.Type == standin.Suggestions {
		return printSuggestions(from.by, ack.Choices), nil
	}
	if err := r.bot.Settle(ctx, in.ID); err != nil {
		return "", fmt.Errorf("wait for the bot to finish: %w", err)
	}
	out := r.print(r.read(from))
	if ack.Modal != nil {
		from.by.form = ack.Modal
		out += printForm(from.by, ack.Modal)
	}
	return out, nil
}
