package dealer

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

// Handler answers a command or a control. An error from any part is a refusal,
// and changes nothing.
type Handler struct {
	// Look answers at once, from a transaction that only reads. If there is an
	// Act too, Look may return ErrAct to hand over to it.
	Look func(r *Request) (render.Screen, error)
	// Form answers with a modal.
	Form func(r *Request) (discord.Modal, error)
	// Prepare does what needs the network, after the acknowledgement and
	// outside any transaction.
	Prepare func(ctx context.Context, r *Request) error
	// Study takes the place of Act for a reply that only reads, but may be slow.
	Study func(r *Request) (render.Screen, error)
	// Act runs after the acknowledgement, in the one transaction that saves
	// what it does. Its screen is the private reply, and may be empty for a tap.
	Act func(r *Request) (render.Screen, error)
	// Then does what needs the network after Act's transaction. Its error takes
	// the place of the reply, but what Act did stands.
	Then func(ctx context.Context, r *Request) error

	// rules names the kind of game that it is for, or is empty for any.
	rules string
}

// ErrAct is how a Handler's Look hands over to its Act.
var ErrAct = errors.New("this needs an acknowledgement first")

// Handle answers one interaction, and returns when its private reply is sent.
func (d *Dealer) Handle(ctx context.Context, i *discord.Interaction) {
	r := &Request{Interaction: i, Dealer: d, Printer: d.Catalog.For(i.Locale), Time: d.Now()}
	err := guarded(func() error {
		if i.Kind == discord.KindSuggest {
			return r.suggest(ctx)
		}
		return r.answer(ctx)
	})
	event := d.Log.Debug()
	if _, ok := errors.AsType[*discord.Error](err); ok {
		event = d.Log.Warn()
	} else if err != nil {
		event = d.Log.Error()
	}
	// Options and control ids can name hidden cards, so neither is logged.
	event.Err(err).Str("interaction", i.ID).Str("command", i.Command).Msg("handled")
}

// guarded makes a panic cost one interaction. The value that was thrown could
// hold a secret, so only its type is kept.
func guarded(fn func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic (%T) at %s", cause, debug.Stack())
		}
	}()
	return fn()
}

func (r *Request) answer(ctx context.Context) error {
	r.unpark(r.Channel)
	var screen render.Screen
	err := r.route()
	switch {
	case err != nil:
	case r.handler.Form != nil:
		var form discord.Modal
		if err = r.Read(func() (err error) { form, err = r.handler.Form(r); return err }); err == nil {
			return r.Discord.OpenModal(ctx, r.Interaction, form)
		}
	case r.handler.Look != nil:
		err = r.Read(func() (err error) { screen, err = r.handler.Look(r); return err })
	default:
		err = ErrAct
	}
	if errors.Is(err, ErrAct) {
		// If this fails Discord shows the tap as failed, so nothing may happen.
		if err := r.Discord.Defer(ctx, r.Interaction); err != nil {
			return err
		}
		r.deferred = true
		screen, err = r.act(ctx)
	}
	if errors.Is(err, store.ErrRepeat) {
		return nil
	}
	if err != nil {
		screen = r.refusal(err)
	}
	return r.reply(ctx, screen)
}

// route finds the handler, and for a control reads its id.
func (r *Request) route() error {
	if r.Kind != discord.KindCommand {
		if err := r.readControl(); err != nil {
			return err
		}
		if r.verb != verbAgain {
			var known bool
			if r.handler, known = r.controls[r.verb]; !known {
				return r.Refuse("refusal.unknown-control")
			}
			return nil
		}
		r.readAgain()
	}
	command, known := r.command(r.Command)
	if !known {
		return r.Refuse("refusal.unknown-command")
	}
	r.handler, r.prompted = command.Handler, command.answers(r)
	return command.check(r)
}

func (r *Request) act(ctx context.Context) (screen render.Screen, err error) {
	if r.handler.Prepare != nil {
		// No transaction can take back what Prepare does, so a repeat must stop here.
		if _, busy := r.preparing.LoadOrStore(r.ID, true); busy {
			return screen, store.ErrRepeat
		}
		defer r.preparing.Delete(r.ID)
		if err := r.Read(func() error { return r.Tx.Fresh(r.ID) }); err != nil {
			return screen, err
		}
		if err := guarded(func() error { return r.handler.Prepare(ctx, r) }); err != nil {
			return screen, err
		}
	}
	if r.handler.Study != nil {
		err = r.Read(func() (err error) { screen, err = r.handler.Study(r); return err })
		return screen, err
	}
	err = r.within(r.Store.Update, func() (err error) {
		if err := r.Tx.Once(r.ID, r.Time); err != nil {
			return err
		}
		screen, err = r.handler.Act(r)
		return err
	})
	if err == nil && r.handler.Then != nil {
		err = guarded(func() error { return r.handler.Then(ctx, r) })
	}
	return screen, err
}

// Read runs fn with a Tx that only reads.
func (r *Request) Read(fn func() error) error { return r.within(r.Store.View, fn) }

func (r *Request) within(transaction func(func(*store.Tx) error) error, fn func() error) error {
	defer func() { r.Tx = nil }()
	return guarded(func() error {
		return transaction(func(tx *store.Tx) error {
			var err error
			if r.Settings, err = SettingsOf(tx, r.Guild); err != nil {
				return err
			}
			r.Tx, r.Units = tx, r.Settings.Units
			return fn()
		})
	})
}

func (r *Request) suggest(ctx context.Context) error {
	var choices []discord.Choice
	if command, known := r.command(r.Command); known && command.Suggest != nil {
		r.handler, r.prompted = command.Handler, command.answers(r)
		if err := r.Read(func() error {
			choices = command.Suggest(r, strings.TrimSpace(r.Options[r.Focused]))
			return nil
		}); err != nil {
			return err
		}
	}
	for i := range choices {
		choices[i].Name = render.Label(choices[i].Name)
	}
	return r.Discord.Suggest(ctx, r.Interaction, choices)
}
