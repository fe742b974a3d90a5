package dealer

import (
	"context"
	"errors"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/store"
)

// Interaction is one command, tap or form, as its handler has it outside any
// transaction. It speaks the user's language.
type Interaction struct {
	Caller
	text.Printer
	// Context ends when the bot stops.
	Context context.Context

	d   *Dealer
	raw *discord.Interaction
	target
	// notices go before the private reply.
	notices []string
	// spent is the rate that it has been counted against, if any.
	spent Rate
	// form, if set, is the reply.
	form *discord.Modal
	// afterwards, if set, runs once the reply has been sent.
	afterwards func(*Dealer) error

	ack acknowledgement
	// hold keeps the outbox off the message that the answer may rewrite.
	hold *outbox.Hold

	aloud, online, written, inTransaction bool
}

// errRedelivered says that Discord has sent the same interaction again.
var errRedelivered = errors.New("the interaction was delivered before")

func redelivered(err error) error {
	return kit.Either(errors.Is(err, store.ErrRepeat), errRedelivered, err)
}

// Handle answers one interaction, and returns when its private reply is sent and any
// work left for afterwards is done.
func (d *Dealer) Handle(ctx context.Context, raw *discord.Interaction) {
	i := &Interaction{Caller: callerOf(raw), Printer: d.Catalog.For(raw.Locale), Context: ctx, d: d, raw: raw}
	err := guarded(kit.Either(raw.Kind == discord.KindSuggest, i.suggest, i.answer))
	i.hold.Release()
	i.ack.settle()
	if i.afterwards != nil {
		err = errors.Join(err, guarded(func() error { return i.afterwards(d) }))
	}
	if i.online {
		d.online.Delete(raw.ID)
	}
	event := d.Log.Debug()
	if _, ok := errors.AsType[*discord.Error](err); ok {
		event = d.Log.Warn()
	} else if err != nil {
		event = d.Log.Error()
	}
	// Options and control ids can name hidden cards, so neither is logged.
	event.Err(err).Str("interaction", raw.ID).Str("command", raw.Command).Msg("handled")
}

func (i *Interaction) answer() error {
	i.unpark(i.Channel)
	var screen render.Screen
	err := guarded(func() (err error) {
		screen, err = kit.Either(i.raw.Kind == discord.KindCommand, i.runCommand, i.runControl)()
		return err
	})
	if err != nil && i.spent != "" {
		i.d.rates.refund(rateKey{i.spent, i.User.ID})
	}
	switch {
	case errors.Is(err, errRedelivered): // the first delivery answers
		return nil
	case errors.Is(err, store.ErrRepeat):
		return i.acknowledge()
	case errors.Is(err, errUnacknowledged):
		return err
	case err != nil:
		screen = i.refusal(i.keepForm(err))
	case i.form != nil:
		return i.d.Discord.OpenModal(i.Context, i.raw, *i.form)
	}
	return i.reply(screen)
}

// Network acknowledges the interaction, and returns the dealer with its client. It
// fails inside a transaction.
func (i *Interaction) Network() (*Dealer, error) {
	i.hold.Release() // no post waits for the network
	i.hold = nil
	if err := i.acknowledge(); err != nil {
		return nil, err
	} else if i.online || i.written {
		return i.d, nil
	}
	// No transaction can take back a call to Discord, so a repeat must stop here.
	if _, running := i.d.online.LoadOrStore(i.raw.ID, true); running {
		return nil, errRedelivered
	}
	i.online = true
	return i.d, i.d.Store.View(func(tx *store.Tx) error { return redelivered(tx.Fresh(i.raw.ID)) })
}

// Afterwards runs fn once the reply has been sent, or has failed. A stop waits for it
// as for any handler, and then ends Context, so what it leaves undone needs a Resume.
func (i *Interaction) Afterwards(fn func(*Dealer) error) { i.afterwards = fn }

// Read runs fn in a transaction that only reads.
func (i *Interaction) Read(fn func(*Request) (render.Screen, error)) (render.Screen, error) {
	return i.within(i.d.Read, fn)
}

// Check is Read with no screen.
func (i *Interaction) Check(fn func(*Request) error) error {
	_, err := i.Read(func(r *Request) (render.Screen, error) { return render.Screen{}, fn(r) })
	return err
}

// Write runs fn in a transaction, which an error takes back. An interaction writes
// once, however often Discord delivers it.
func (i *Interaction) Write(fn func(*Request) (render.Screen, error)) (render.Screen, error) {
	if i.raw.Replayed { // its user may have been told that it failed
		if err := i.acknowledge(); err != nil {
			return render.Screen{}, err
		}
	}
	i.holdTapped()
	i.written = true
	return i.within(i.d.Write, func(r *Request) (render.Screen, error) {
		if err := r.Tx.Once(i.raw.ID, r.Time); err != nil {
			return render.Screen{}, redelivered(err)
		}
		return fn(r)
	})
}

func (i *Interaction) within(begin func(func(*Transaction) error) error, fn func(*Request) (render.Screen, error)) (screen render.Screen, err error) {
	i.inTransaction = true
	defer func() { i.inTransaction = false }()
	err = begin(func(t *Transaction) error {
		settings, err := SettingsOf(t.Tx, i.Guild)
		if err != nil {
			return err
		}
		i.Units = settings.Units
		screen, err = fn(&Request{t, i.Caller, i.Printer, settings, i})
		return err
	})
	return screen, err
}
