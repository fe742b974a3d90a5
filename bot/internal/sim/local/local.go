// Package local runs the real bot and its database against the Discord stand-in,
// with a room of people to play at it.
package local

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/privacy"
	"warpdealer/bot/internal/sim/script"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/store"
)

// Options sets up a Table. Only DB is needed.
type Options struct {
	// DB is the database file. It may hold games from an earlier table.
	DB  string
	Log zerolog.Logger
	// Keep saves the threads and messages in the database, and shows those saved earlier.
	Keep bool
	// Seed fixes the games' secrets, and so every card and die. Zero leaves them to chance.
	Seed uint64
	// Now is a clock that is moved by hand, in place of the bot's own.
	Now func() time.Time
	// SideBySide starts several threads at once, which leaves their ids to chance.
	SideBySide bool
	Privacy    privacy.Settings
	// Discord sets up the stand-in.
	Discord standin.Options
}

// Table is a room, the stand-in and the bot. It is not safe for concurrent use.
type Table struct {
	*script.Room
	Discord *standin.Server
	// Resumed reports that the database was there before the table.
	Resumed bool

	dealer *dealer
	keeper *keeper                     // nil unless Options.Keep
	db     atomic.Pointer[store.Store] // nil while the bot is stopped
}

// Open starts a table. The bot runs until Close, whatever becomes of ctx.
func Open(ctx context.Context, o Options) (*Table, error) {
	t := &Table{}
	if file, err := os.Stat(o.DB); err == nil && file.Size() > 0 {
		t.Resumed, o.Discord.IDOffset = true, freshIDs()
	}
	var err error
	if t.Discord, err = standin.Start(o.Discord); err != nil {
		return nil, err
	}
	t.dealer = &dealer{options: app.Options{
		Token: t.Discord.Token(), API: t.Discord.URL(), DB: o.DB, Log: o.Log, Random: seeded(o.Seed), Now: o.Now, Local: true,
		Stepped: o.Now != nil, SideBySide: o.SideBySide, Privacy: o.Privacy,
	}}
	t.Room = script.New(t.Discord, t.dealer)
	t.dealer.options.Attach = t.attach
	if o.Keep {
		t.keeper = &keeper{discord: t.Discord, home: t.Home()}
	}
	if err := t.dealer.Restart(ctx); err != nil {
		t.Discord.Close()
		return nil, err
	}
	return t, nil
}

func (t *Table) attach(db *store.Store) (detach func() error, err error) {
	save := func() error { return nil }
	if t.keeper != nil {
		if save, err = t.keeper.attach(db); err != nil {
			return nil, err
		}
	}
	t.db.Store(db)
	return func() error {
		t.db.Store(nil)
		return save()
	}, nil
}

// Home is the channel in which everyone starts.
func (t *Table) Home() standin.Channel {
	home, _ := t.Discord.Channel(t.ChannelID("table-1"))
	return home
}

// App gives the options that the bot runs with, the database's path among them.
func (t *Table) App() app.Options { return t.dealer.options }

// Stop stops the bot and frees its database, until the line "restart".
func (t *Table) Stop() error { return t.dealer.stop() }

// Close stops the bot and the stand-in.
func (t *Table) Close() error {
	defer t.Discord.Close()
	return t.Stop()
}

// freshIDs is past every id of an earlier table, since no table keeps up an
// interaction or a message every millisecond.
func freshIDs() uint64 {
	epoch := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	return uint64(max(time.Since(epoch), time.Hour) / time.Millisecond)
}

// dealer is the bot across its restarts.
type dealer struct {
	options app.Options
	app     *app.App
}

func (d *dealer) Settle(ctx context.Context, interactionID string) error {
	if d.app == nil {
		return errors.New("the bot is stopped")
	}
	return d.app.Settle(ctx, interactionID)
}

func (d *dealer) Restart(ctx context.Context) error {
	if err := d.stop(); err != nil {
		return err
	}
	var err error
	d.app, err = app.Start(context.WithoutCancel(ctx), d.options)
	return err
}

func (d *dealer) stop() error {
	running := d.app
	if running == nil {
		return nil
	}
	d.app = nil
	return running.Close()
}

func seeded(seed uint64) io.Reader {
	if seed == 0 {
		return nil
	}
	return &lockedReader{source: rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, seed)))}
}

type lockedReader struct {
	mu     sync.Mutex
	source io.Reader
}

func (r *lockedReader) Read(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.source.Read(p)
}
