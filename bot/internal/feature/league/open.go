package league

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// verbOpen tries again to open the tables that are missing. Its argument is the league's number.
const verbOpen dealer.Verb[int] = "league-open"

// opener gives each saved table its thread and its game.
type opener struct {
	mu sync.Mutex
	// busy has a channel for each league that is being opened, closed when that ends.
	// No transaction can keep two callers from both starting a thread.
	busy map[string]chan struct{}
}

// opening is a handler that, once it has succeeded and replied, opens every table
// of the channel's league that has no game.
func opening[A any](o *opener, h dealer.Handler[A]) dealer.Handler[A] {
	return func(i *dealer.Interaction, args A) (render.Screen, error) {
		reply, err := h(i, args)
		if err == nil {
			i.Afterwards(func(d *dealer.Dealer) error { return o.openOrTell(i, d) })
		}
		return reply, err
	}
}

// nextRound pairs a round, and then opens its tables.
func (o *opener) nextRound(i *dealer.Interaction, a answerArgs) (render.Screen, error) {
	return opening(o, dealer.Writes(saveRound))(i, a)
}

// reopen only answers: it is for opening to wrap. Anyone may ask, as it decides nothing.
func reopen(r *dealer.Request, number int) (render.Screen, error) {
	s, err := running(r, number)
	if err != nil {
		return render.Screen{}, err
	} else if s.last(s.unopened) == nil {
		return render.Screen{}, r.Refuse("league.open.none")
	}
	if err := checkRights(r); err != nil {
		return render.Screen{}, err
	}
	return render.Say(r.T("league.open.again")), r.Spend(dealer.Posts)
}

func (s *season) openButton(p text.Printer) discord.Button {
	return dealer.Control{}.Styled(discord.Primary, p.T("league.open.button"), verbOpen.With(s.Number))
}

// openOrTell opens the missing tables, or tells the league's channel what to do. A
// stop needs no telling, as the next start goes on.
func (o *opener) openOrTell(i *dealer.Interaction, d *dealer.Dealer) error {
	var s *season
	if err := i.Check(func(r *dealer.Request) (err error) { s, err = runningHere(r); return err }); err != nil || s == nil {
		return err
	}
	failure := o.open(i.Context, d, s)
	if failure == nil || i.Context.Err() != nil {
		return nil
	}
	if err := d.Write(func(t *dealer.Transaction) error {
		s, err := s.reload(t.Tx)
		if err != nil || s.last(s.unopened) == nil {
			return err
		}
		p, id := s.printer(t.Catalog), kit.Either(discord.ClassOf(failure) == discord.Forbidden, "league.open.forbidden", "league.open.failed")
		post := render.Say(p.T(id, "count", len(s.venues(s.unopened))))
		post.Row(s.openButton(p))
		return s.publish(t, post)
	}); err != nil {
		return errors.Join(failure, err)
	}
	return failure
}

// resume opens the tables that an earlier run left without a game. Those that
// Discord still refuses wait for someone to ask again.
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

// lock waits until nobody else is opening a league's tables.
func (o *opener) lock(key string) (unlock func()) {
	done := make(chan struct{})
	o.mu.Lock()
	before := o.busy[key]
	if o.busy == nil {
		o.busy = map[string]chan struct{}{}
	}
	o.busy[key] = done
	o.mu.Unlock()
	if before != nil {
		<-before
	}
	return func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		if close(done); o.busy[key] == done {
			delete(o.busy, key)
		}
	}
}

// open starts the missing tables' threads side by side, and opens their games in the
// order of the tables, which is then that of the games' numbers.
func (o *opener) open(ctx context.Context, d *dealer.Dealer, s *season) error {
	defer o.lock(s.key())()
	in := s.ChannelType
	if err := d.Store.View(func(tx *store.Tx) (err error) { s, err = s.reload(tx); return err }); err != nil {
		return err
	}
	s.ChannelType = in
	missing := s.venues(s.unopened)
	if len(missing) == 0 {
		return nil
	}
	threads, err := s.startThreads(ctx, d, missing)
	for n, ready := range threads {
		thread := <-ready
		if thread.id != "" {
			thread.err = d.Write(func(t *dealer.Transaction) error { return s.seat(t, missing[n], thread.id) })
		}
		err = cmp.Or(err, thread.err)
	}
	return err
}

func (s *season) reload(tx *store.Tx) (*season, error) { return seasons().Get(tx, s.Server, s.key()) }

// seat opens a table's game in its thread, unless the table no longer needs one.
func (s *season) seat(t *dealer.Transaction, at *venue, thread discord.ID) error {
	players := s.match(at).Players
	s, err := s.reload(t.Tx)
	if err != nil {
		return err
	}
	v := s.last(func(v *venue) bool { return v.Round == at.Round && v.Table == at.Table })
	if v == nil || !s.unopened(v) || s.match(v).Players != players { // it may have been taken back meanwhile
		return nil
	}
	start := table.Opening{Clock: s.Clock}
	if start.Game, err = setups().Get(t.Tx, s.Server, s.key()); err != nil {
		return err
	}
	for side, id := range players {
		start.Players[side] = s.player(id)
	}
	if err := t.Post(outbox.Post{Channel: thread, Language: s.Language, Screen: s.firstPost(t, v, start.Players)}); err != nil {
		return err
	}
	g, err := t.Open(dealer.Opening{
		Rules: s.Rules, Table: start, League: s.key(), Server: s.Server, Channel: thread, Language: s.Language, Units: s.Units,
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
