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

// nextRound pairs a round, and then opens its tables.
func (o *opener) nextRound(i *dealer.Interaction, a answerArgs) (render.Screen, error) {
	return o.openAfter(i, func(r *dealer.Request) (render.Screen, error) { return saveRound(r, a) })
}

// openAfter opens the tables that save has paired.
func (o *opener) openAfter(i *dealer.Interaction, save func(*dealer.Request) (render.Screen, error)) (render.Screen, error) {
	var s *season
	reply, err := i.Write(func(r *dealer.Request) (reply render.Screen, err error) {
		if reply, err = save(r); err == nil {
			s, err = find(r)
		}
		return reply, err
	})
	if err != nil {
		return reply, err
	}
	d, err := i.Network()
	if err == nil {
		err = o.open(i.Context, d, s)
	}
	if _, ok := errors.AsType[*discord.Error](err); ok {
		d.Log.Warn().Err(err).Str("channel", s.Channel).Msg("cannot open a league's tables")
		if discord.ClassOf(err) == discord.Forbidden {
			return reply, i.Refuse("league.round.forbidden", "round", len(s.League.Rounds))
		}
		return reply, i.Refuse("league.round.half-open", "round", len(s.League.Rounds))
	}
	return reply, err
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

	in := s.ChannelType
	// Only the first missing table can have a thread already: they open in order.
	for doubt := true; ; doubt = false {
		if err := d.Store.View(func(tx *store.Tx) (err error) { s, err = s.reload(tx); return err }); err != nil {
			return err
		}
		missing := s.venues(s.unopened)
		if len(missing) == 0 {
			return nil
		}
		v := missing[0]
		thread, err := s.thread(ctx, d, in, v, doubt)
		if err != nil {
			return err
		}
		if err := d.Write(func(t *dealer.Transaction) error { return s.seat(t, v, thread) }); err != nil {
			return err
		}
	}
}

func (s *season) reload(tx *store.Tx) (*season, error) { return seasons().Get(tx, s.Server, s.key()) }

// thread starts a table's thread. While there is doubt whether an earlier
// attempt worked, it looks for that one's first.
func (s *season) thread(ctx context.Context, d *dealer.Dealer, in discord.ChannelType, v *venue, doubt bool) (id discord.ID, err error) {
	name := s.title(s.printer(d.Catalog), v)
	for attempt := 1; ; attempt++ {
		if doubt {
			id, err = s.strayThread(ctx, d, v)
		}
		if id == "" && err == nil {
			id, err = d.StartThread(ctx, s.Channel, in, name)
		}
		failure, failed := errors.AsType[*discord.Error](err)
		if !failed || failure.Class != discord.Passing || failure.RetryAfter > longestPause || attempt == attempts {
			return id, err
		}
		if !discord.Sleep(ctx, max(failure.RetryAfter, firstPause<<(attempt-1))) {
			return "", err
		}
		doubt = true
	}
}

// strayThread finds a thread that the bot started for a table and never used.
// An earlier league's thread may be named alike, but has a game.
func (s *season) strayThread(ctx context.Context, d *dealer.Dealer, v *venue) (discord.ID, error) {
	threads, err := d.Discord.ActiveThreads(ctx, s.Server)
	if err != nil {
		return "", err
	}
	for _, t := range threads {
		if t.Parent != s.Channel || !strings.HasPrefix(t.Name, v.place(s.printer(d.Catalog))) {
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
func (s *season) seat(t *dealer.Transaction, at *venue, thread discord.ID) error {
	s, err := s.reload(t.Tx)
	if err != nil {
		return err
	}
	v := s.last(func(v *venue) bool { return v.Round == at.Round && v.Table == at.Table })
	if !s.unopened(v) {
		return nil
	}
	opening := table.Opening{Clock: s.Clock}
	if opening.Game, err = setups().Get(t.Tx, s.Server, s.key()); err != nil {
		return err
	}
	for side, id := range s.match(v).Players {
		opening.Players[side] = s.player(id)
	}
	if err := t.Post(outbox.Post{Channel: thread, Language: s.Language, Screen: s.firstPost(t, v, opening.Players)}); err != nil {
		return err
	}
	g, err := t.Open(dealer.Opening{
		Rules: s.Rules, Table: opening, League: s.key(), Server: s.Server, Channel: thread, Language: s.Language, Units: s.Units,
	})
	if err != nil {
		return err
	}
	v.Thread, v.Game = thread, g.ID
	return s.save(t.Tx)
}

// firstPost opens a thread. Its mentions bring both players into it.
func (s *season) firstPost(t *dealer.Transaction, v *venue, players table.BySide[table.Player]) render.Screen {
	p, first, second := s.printer(t.Catalog), players[table.First].ID, players[table.Second].ID
	return render.Screen{
		Head: []string{p.T("league.head", "league", text.User(s.Name))},
		Lines: []string{
			v.place(p) + " " + p.T("league.table.against", "first", render.Mention(first), "second", render.Mention(second)),
			p.T("league.table.how"),
		},
		Foot:     ownerNotice(t, p, players[:]...),
		Mentions: []discord.ID{discord.ID(first), discord.ID(second)},
	}
}
