package league

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// A thread gets this many attempts, with a pause that doubles between them.
const (
	attempts   = 5
	firstPause = 100 * time.Millisecond
	// longestPause keeps a long rate limit from outlasting the organiser's reply.
	longestPause = time.Minute
)

// opener gives each paired table its thread and its game.
type opener struct {
	// busy holds a mutex for each league, since no transaction can keep two
	// callers from both starting a thread.
	busy sync.Map
}

// finish opens what /league round has paired.
func (o *opener) finish(ctx context.Context, r *dealer.Request) error {
	var s *season
	if err := r.Read(func() (err error) { s, err = find(r); return err }); err != nil {
		return err
	}
	err := o.open(ctx, r.Dealer, s)
	if _, ok := errors.AsType[*discord.Error](err); ok {
		r.Log.Warn().Err(err).Str("channel", s.Channel).Msg("cannot open a league's tables")
		if discord.ClassOf(err) == discord.Forbidden {
			return r.Refuse("league.round.forbidden", "round", len(s.League.Rounds))
		}
		return r.Refuse("league.round.half-open", "round", len(s.League.Rounds))
	}
	return err
}

// resume finishes the rounds that an earlier run left half open. One that
// Discord still refuses waits for its organiser.
func (o *opener) resume(ctx context.Context, d *dealer.Dealer) error {
	var all []*season
	if err := d.Store.View(func(tx *store.Tx) (err error) { all, err = everySeason(tx); return err }); err != nil {
		return err
	}
	for _, s := range all {
		if s.last(s.unopened) == nil {
			continue
		}
		if err := o.open(ctx, d, s); err != nil {
			d.Log.Warn().Err(err).Str("channel", s.Channel).Msg("cannot open a league's tables")
		}
	}
	return nil
}

func (o *opener) open(ctx context.Context, d *dealer.Dealer, s *season) error {
	entry, _ := o.busy.LoadOrStore(s.key(), new(sync.Mutex))
	lock, _ := entry.(*sync.Mutex)
	lock.Lock()
	defer lock.Unlock()

	// Only the first missing table can have a thread already: they open in order.
	for doubt := true; ; doubt = false {
		if err := d.Store.View(func(tx *store.Tx) (err error) { s, err = s.reload(tx); return err }); err != nil {
			return err
		}
		missing := s.boards(s.unopened)
		if len(missing) == 0 {
			return nil
		}
		b := missing[0]
		thread, err := s.thread(ctx, d, b, doubt)
		if err != nil {
			return err
		}
		if err := d.Store.Update(func(tx *store.Tx) error { return s.seat(d, tx, b, thread) }); err != nil {
			return err
		}
	}
}

func (s *season) reload(tx *store.Tx) (*season, error) { return seasons().Get(tx, s.Server, s.key()) }

// thread starts a table's thread. While there is doubt whether an earlier
// attempt worked, it looks for that one's first.
func (s *season) thread(ctx context.Context, d *dealer.Dealer, b *board, doubt bool) (id discord.ID, err error) {
	name := s.title(s.voice(d), b)
	for attempt := 1; ; attempt++ {
		if doubt {
			id, err = s.strayThread(ctx, d, b)
		}
		if id == "" && err == nil {
			id, err = d.StartThread(ctx, s.Channel, name)
		}
		failure, failed := errors.AsType[*discord.Error](err)
		if !failed || failure.Class != discord.Passing || failure.RetryAfter > longestPause || attempt == attempts {
			return id, err
		}
		select {
		case <-time.After(max(failure.RetryAfter, firstPause<<(attempt-1))):
			doubt = true
		case <-ctx.Done():
			return "", err
		}
	}
}

// strayThread finds a thread that the bot started for a table and never used.
// An earlier league's thread may be named alike, but has a game.
func (s *season) strayThread(ctx context.Context, d *dealer.Dealer, b *board) (discord.ID, error) {
	threads, err := d.Discord.ActiveThreads(ctx, s.Server)
	if err != nil {
		return "", err
	}
	for _, t := range threads {
		if t.Parent != s.Channel || !strings.HasPrefix(t.Name, b.place(s.voice(d))) {
			continue
		}
		err := d.Store.View(func(tx *store.Tx) error { _, err := tx.GameIn(t.ID); return err })
		if err == nil {
			continue
		} else if !errors.Is(err, store.ErrNotFound) {
			return "", err
		}
		if app, err := d.Discord.Application(ctx); err != nil {
			return "", err
		} else if t.Owner == app.BotUser {
			return t.ID, nil
		}
	}
	return "", nil
}

// seat opens a table's game in its thread, unless the table no longer needs one.
func (s *season) seat(d *dealer.Dealer, tx *store.Tx, at *board, thread discord.ID) error {
	s, err := s.reload(tx)
	if err != nil {
		return err
	}
	b := s.last(func(b *board) bool { return b.Round == at.Round && b.Table == at.Table })
	if !s.unopened(b) {
		return nil
	}
	opening := table.Opening{Clock: s.Clock}
	if opening.Game, err = setups().Get(tx, s.Server, s.key()); err != nil {
		return err
	}
	for side, id := range s.match(b).Players {
		opening.Players[side] = s.player(id)
	}
	if err := d.Outbox.Post(tx, outbox.Post{Channel: thread, Screen: s.summons(d, b, opening.Players)}); err != nil {
		return err
	}
	g, err := d.Open(tx, dealer.Opening{
		Rules: s.Rules, Table: opening, League: s.key(), Server: s.Server, Channel: thread, Language: s.Language, Units: s.Units,
	})
	if err != nil {
		return err
	}
	b.Thread, b.Game = thread, g.ID
	return s.save(tx)
}

// summons is a thread's first post, whose mentions bring both players into it.
func (s *season) summons(d *dealer.Dealer, b *board, players table.BySide[table.Player]) render.Screen {
	p, first, second := s.voice(d), players[table.First].ID, players[table.Second].ID
	return render.Screen{
		Head: []string{p.T("league.head", "league", text.User(s.Name))},
		Lines: []string{
			b.place(p) + " " + p.T("league.table.against", "first", dealer.Mention(first), "second", dealer.Mention(second)),
			p.T("league.table.how"),
		},
		Foot:     ownerNotice(d, p, players[:]...),
		Mentions: []discord.ID{discord.ID(first), discord.ID(second)},
	}
}
