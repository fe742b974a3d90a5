package local

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/store"
)

// Scrollback is how many messages of each channel, thread or DM a later table gets.
const Scrollback = 100

// keptMessage is a message as the database holds it.
type keptMessage struct {
	Channel string              `json:"channel"`
	Created time.Time           `json:"created"`
	Content string              `json:"content"`
	Rows    []standin.Component `json:"rows,omitempty"`
	Files   []keptFile          `json:"files,omitempty"`
}

type keptFile struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	AltText string `json:"alt,omitempty"`
	Data    []byte `json:"data"`
}

type keptThread struct {
	Parent string `json:"parent"`
	Name   string `json:"name"`
}

func keptMessages() store.Shelf[keptMessage] { return store.ServerShelf[keptMessage]("local-message") }
func keptThreads() store.Shelf[keptThread]   { return store.ServerShelf[keptThread]("local-thread") }

// keeper does what Discord does for a real bot: it holds the threads and messages,
// under the ids that the bot remembers, while the program is not running. They go in
// the bot's own database, since panels show hands, and so that a backup has both.
// Ephemeral messages are not kept, as on Discord.
type keeper struct {
	discord *standin.Server
	home    standin.Channel
	cursor  int // of the last change saved
}

// attach restores what is kept, and then saves each change until detach.
func (k *keeper) attach(db *store.Store) (detach func() error, err error) {
	if err := k.restore(db); err != nil {
		return nil, fmt.Errorf("restore the table's messages: %w", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		for ctx.Err() == nil {
			seen := k.discord.Cursor()
			_ = k.save(db) // the next save tries the same changes again, and detach reports a failure
			if _, err := k.discord.WaitChanges(ctx, seen); err != nil {
				return
			}
		}
	}()
	return func() error {
		cancel()
		<-done
		return k.save(db)
	}, nil
}

func (k *keeper) save(db *store.Store) error {
	changes := k.discord.Changes(k.cursor)
	if len(changes) == 0 {
		return nil
	}
	guild := k.home.GuildID
	err := db.Share(func(tx *store.Tx) error {
		var errs []error
		for _, t := range k.discord.Threads(guild) {
			errs = append(errs, keptThreads().Put(tx, guild, t.ID, keptThread{t.ParentID, t.Name}))
		}
		for _, c := range changes {
			if m := c.Message; c.Kind == standin.Deleted {
				errs = append(errs, keptMessages().Delete(tx, guild, m.ID))
			} else if !m.Ephemeral && !m.Loading {
				errs = append(errs, keptMessages().Put(tx, guild, m.ID, keep(m)))
			}
		}
		return errors.Join(errs...)
	})
	if err != nil {
		return fmt.Errorf("save the table's messages: %w", err)
	}
	k.cursor = changes[len(changes)-1].Seq
	return nil
}

func keep(m standin.Message) keptMessage {
	kept := keptMessage{Channel: m.ChannelID, Created: m.Created, Content: m.Content, Rows: m.Components}
	for _, f := range m.Files {
		kept.Files = append(kept.Files, keptFile{f.ID, f.Name, f.AltText, f.Data})
	}
	return kept
}

func (kept keptMessage) message(id string) standin.Message {
	m := standin.Message{ID: id, ChannelID: kept.Channel, Created: kept.Created, Content: kept.Content, Components: kept.Rows}
	for _, f := range kept.Files {
		m.Files = append(m.Files, standin.File{ID: f.ID, Name: f.Name, AltText: f.AltText, Data: f.Data})
	}
	return m
}

// restore also drops the messages that are past the scrollback.
func (k *keeper) restore(db *store.Store) error {
	var old []string
	err := db.View(func(tx *store.Tx) (err error) {
		if err = k.restoreThreads(tx); err == nil {
			old, err = k.restoreMessages(tx)
		}
		return err
	})
	if err != nil || len(old) == 0 {
		return err
	}
	return db.Update(func(tx *store.Tx) error {
		var errs []error
		for _, id := range old {
			errs = append(errs, keptMessages().Delete(tx, k.home.GuildID, id))
		}
		return errors.Join(errs...)
	})
}

func (k *keeper) restoreThreads(tx *store.Tx) error {
	for _, id := range keptThreads().Names(tx, k.home.GuildID) {
		t, err := keptThreads().Get(tx, k.home.GuildID, id)
		if err != nil {
			return err
		}
		k.discord.RestoreThread(id, t.Parent, t.Name)
	}
	// Earlier releases kept no threads, so a game's number has to do for a name.
	for _, id := range tx.OpenGames(k.home.GuildID) {
		if g, err := tx.Game(id); err == nil { // the bot reports a game that does not load
			k.discord.RestoreThread(g.Channel, k.home.ID, strconv.FormatUint(uint64(id), 10))
		}
	}
	return nil
}

func (k *keeper) restoreMessages(tx *store.Tx) (old []string, err error) {
	var recent []standin.Message
	counts := map[string]int{}
	for _, id := range slices.Backward(keptMessages().Names(tx, k.home.GuildID)) {
		kept, err := keptMessages().Get(tx, k.home.GuildID, id)
		if err != nil {
			return nil, err
		}
		if counts[kept.Channel]++; counts[kept.Channel] > Scrollback {
			old = append(old, id)
		} else {
			recent = append(recent, kept.message(id))
		}
	}
	for _, m := range slices.Backward(recent) {
		k.discord.RestoreMessage(m)
	}
	return old, nil
}
