package dealer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/privacy"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Transaction is what code may use while it holds the database. The network is not
// here: bbolt has one writer, so a slow call would stop every table.
type Transaction struct {
	Tx       *store.Tx
	Time     time.Time
	Catalog  *text.Catalog
	Features Features
	Random   io.Reader
	Log      zerolog.Logger
	// Owners are those of the application, who can read the database.
	Owners  []discord.ID
	Privacy privacy.Settings

	d *Dealer
}

func (d *Dealer) transaction(tx *store.Tx) *Transaction {
	return &Transaction{tx, d.Now(), d.Catalog, d.Features, d.Random, d.Log, d.Owners, d.Privacy, d}
}

// Read runs fn in a transaction that only reads.
func (d *Dealer) Read(fn func(*Transaction) error) error {
	return d.Store.View(func(tx *store.Tx) error { return fn(d.transaction(tx)) })
}

// Write runs fn in a transaction, which an error takes back.
func (d *Dealer) Write(fn func(*Transaction) error) error {
	return d.Store.Update(func(tx *store.Tx) error { return fn(d.transaction(tx)) })
}

// Games loads games by their numbers.
func (t *Transaction) Games(ids []store.GameID) ([]*store.Game, error) {
	games := make([]*store.Game, len(ids))
	for i, id := range ids {
		var err error
		if games[i], err = t.Tx.Game(id); err != nil {
			return nil, err
		}
	}
	return games, nil
}

// Public is the wording of what anyone may know of a game.
func (t *Transaction) Public(g *store.Game, v GameView) Public {
	return t.Features.presenter(g.Rules).public(t.Tx, g, v)
}

// Private is the wording of what a side knows.
func (t *Transaction) Private(g *store.Game, v GameView, side table.Side) Private {
	return t.Features.presenter(g.Rules).private(t.Tx, g, v, side)
}

// Post queues a public post, to go out once the transaction is on disk.
func (t *Transaction) Post(p outbox.Post) error { return t.d.Outbox.Post(t.Tx, p) }

// Notify adds a line to a game's story, above its current controls.
func (t *Transaction) Notify(g *store.Game, line string) error {
	return t.PostIn(g, outbox.Post{Flow: outbox.Continues, Story: []string{line}, Screen: t.d.Layout.Footer(t, g)})
}

// PostIn is Post, in a game's channel.
func (t *Transaction) PostIn(g *store.Game, p outbox.Post) error {
	p.Channel, p.Game = g.Channel, g.ID
	return t.Post(p)
}

// Opening is a game about to be opened.
type Opening struct {
	Rules string
	// Game is the first state, or nil if Table.Game holds it as JSON.
	Game            table.Game
	Table           table.Opening
	Server, Channel discord.ID
	Language        string
	Units           text.Units
	League          string
	Guided          bool
}

// Open starts a game under a new secret, and posts its seal.
func (t *Transaction) Open(o Opening) (*store.Game, error) {
	secret, err := t.NewSecret()
	if err != nil {
		return nil, err
	}
	g := &store.Game{
		Server: o.Server, Channel: o.Channel, Language: o.Language, Units: string(o.Units), Guided: o.Guided, League: o.League,
		Touched: t.Time, SealOwed: true,
	}
	rules := t.Features.presenter(o.Rules).Ruleset()
	if o.Game == nil {
		o.Game = rules.Empty()
		if err := json.Unmarshal(o.Table.Game, o.Game); err != nil {
			return nil, fmt.Errorf("read a game's first state: %w", err)
		}
	}
	var entry table.Entry
	if g.Table, entry, err = table.Open(rules, o.Game, o.Table, secret); err != nil {
		return nil, err
	}
	if err := t.Tx.Create(g, entry); err != nil {
		return nil, err
	}
	return g, t.announce(g, entry, table.View{})
}

// NewSecret draws 32 random bytes.
func (t *Transaction) NewSecret() (secret table.Secret, err error) {
	if _, err := io.ReadFull(t.Random, secret[:]); err != nil {
		return secret, fmt.Errorf("draw a secret: %w", err)
	}
	return secret, nil
}

// Apply makes an input in a game, and queues the post and the panels that it owes.
func (t *Transaction) Apply(g *store.Game, in table.Input) error {
	before := g.Table.View()
	entry, err := t.Tx.Apply(g, in, t.Time)
	if err != nil {
		return err
	}
	if err := t.wind(g, entry); err != nil {
		return err
	}
	if err := t.announce(g, entry, before); err != nil {
		return err
	}
	return t.refreshPanels(g, entry)
}

// announce queues an entry's post, and shows the entry to the features.
func (t *Transaction) announce(g *store.Game, entry table.Entry, before table.View) error {
	for _, f := range t.Features {
		if f.Before == nil {
			continue
		}
		if err := f.Before(t, g, entry); err != nil {
			return err
		}
	}
	posts, err := t.d.Layout.Posts(t, g, entry, before)
	for _, post := range posts {
		err = cmp.Or(err, t.PostIn(g, post))
	}
	for _, f := range t.Features {
		if err == nil && f.After != nil {
			err = f.After(t, g, entry)
		}
	}
	return err
}

// Reseal gives each open game a new secret and a notice, and calls each feature's Restored,
// if the database has just been restored from a backup. It must run before any interaction.
func (d *Dealer) Reseal() error {
	return d.Write(func(t *Transaction) error {
		open, err := t.Tx.Restored()
		if err != nil {
			return err
		}
		for _, id := range open {
			g, err := t.Tx.Game(id)
			if err != nil {
				return err
			}
			secret, err := t.NewSecret()
			if err != nil {
				return err
			}
			g.SealOwed = true
			if err := t.Apply(g, table.Input{Action: table.Reseal{Secret: secret}}); err != nil {
				return err
			}
		}
		return t.announceRestore()
	})
}

func (t *Transaction) announceRestore() error {
	restoration, err := t.d.Store.TakeRestoration(t.Tx)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	for _, f := range t.Features {
		if err == nil && f.Restored != nil {
			err = f.Restored(t, restoration)
		}
	}
	return err
}
