package dealer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// maxOpenGames is how many unfinished games a server may have.
const maxOpenGames = 200

// The options that every game's "new" has.
const (
	optionOpponent  = "opponent"
	optionLanguage  = "language"
	optionThread    = "thread"
	optionOpenHands = "open-hands"
	// OptionGuided makes a practice game that teaches, for a game that offers the option.
	OptionGuided = "guided"
)

// NewGameCommand is a command that opens a game. It takes opponent, then params,
// then the options that all games share; setUp makes the game's first state.
func NewGameCommand(name string, params []Param, setUp func(r *Request) (table.Game, error)) Command {
	return Command{
		Name: name, ServerOnly: true,
		Options: slices.Concat([]Param{Person(optionOpponent)}, params, []Param{LanguageParam(), Flag(optionThread), Flag(optionOpenHands), ClockParam()}),
		Handler: Handler{
			Prepare: func(ctx context.Context, r *Request) error {
				// All is checked first, so that no thread is opened in vain.
				if err := r.Read(func() error { _, err := r.opening(setUp); return err }); err != nil {
					return err
				}
				return r.openThread(ctx)
			},
			Act: func(r *Request) (render.Screen, error) { return r.newGame(setUp) },
		},
	}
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
func (d *Dealer) Open(tx *store.Tx, o Opening) (*store.Game, error) {
	secret, err := d.newSecret()
	if err != nil {
		return nil, err
	}
	g := &store.Game{
		Server: o.Server, Channel: o.Channel, Language: o.Language, Units: string(o.Units), Guided: o.Guided, League: o.League,
		Touched: d.Now(), SealOwed: true,
	}
	rules := d.presenters[o.Rules].Ruleset()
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
	if err := tx.Create(g, entry); err != nil {
		return nil, err
	}
	if err := d.announce(tx, g, entry, table.View{}); err != nil {
		return nil, err
	}
	return g, d.after(tx, g, entry)
}

func (d *Dealer) newSecret() (secret table.Secret, err error) {
	if _, err := io.ReadFull(d.Random, secret[:]); err != nil {
		return secret, fmt.Errorf("draw a secret: %w", err)
	}
	return secret, nil
}

func (r *Request) newGame(setUp func(*Request) (table.Game, error)) (render.Screen, error) {
	o, err := r.opening(setUp)
	if err != nil {
		return render.Screen{}, err
	}
	g, err := r.Open(r.Tx, o)
	if err != nil {
		return render.Screen{}, err
	}
	return render.Say(r.T("open.done", "game", g.ID, "channel", ChannelLink(g.Channel))), nil
}

// opening reads the command, and refuses it if the game could not be played.
func (r *Request) opening(setUp func(*Request) (table.Game, error)) (Opening, error) {
	o := Opening{
		Rules: r.handler.rules, Server: r.Guild, Channel: cmp.Or(r.thread, r.Channel),
		Language: r.TableLanguage(), Units: r.Settings.Units, Guided: r.Flag(OptionGuided),
	}
	opponent, err := r.Named(optionOpponent)
	if err != nil {
		return o, err
	}
	if o.Guided {
		opponent, o.Language = r.Player(), r.Catalog.For(r.Option(optionLanguage), r.Language).Language
	}
	o.Table.Players = table.BySide[table.Player]{r.Player(), opponent}
	o.Table.OpenHands, o.Table.Clock = r.Flag(optionOpenHands), r.Number(optionClock, 0)
	if err := cmp.Or(r.CheckRights(r.Flag(optionThread)), r.CheckRoom(1), r.checkChannel()); err != nil {
		return o, err
	}
	o.Game, err = setUp(r)
	return o, err
}

func (r *Request) checkChannel() error {
	if r.Flag(optionThread) {
		return nil
	}
	g, err := r.Tx.GameIn(r.Channel)
	if errors.Is(err, store.ErrNotFound) || err == nil && g.Table.View().Stage == table.Over {
		return nil
	} else if err != nil {
		return err
	}
	title := r.scene(g, r.Printer).Title()
	call, fits := r.Again(0, map[string]string{optionThread: "true"})
	if r.InThread || !fits {
		return r.Refuse("open.busy-thread", "title", title)
	}
	offer := render.Say(r.T("open.busy", "title", title))
	offer.Row(Control{}.Styled(discord.Primary, r.T("button.thread"), call))
	return Refusal{offer}
}

// CheckRights refuses, by name, the permissions that the bot lacks for a game
// here, or in a new thread here.
func (r *Request) CheckRights(newThread bool) error {
	if newThread && r.InThread {
		return r.Refuse("open.thread-in-thread")
	}
	var missing []string
	for _, right := range []struct {
		needed bool
		bit    discord.Permissions
		name   string
	}{
		{true, discord.ViewChannel, "right.view"},
		{!r.InThread && !newThread, discord.SendMessages, "right.send"},
		{r.InThread || newThread, discord.SendMessagesInThreads, "right.send-in-threads"},
		{newThread, discord.CreatePublicThreads, "right.create-threads"},
		{true, discord.AttachFiles, "right.attach"},
	} {
		if right.needed && !r.AppPermissions.Has(right.bit) {
			missing = append(missing, r.T(right.name))
		}
	}
	if len(missing) > 0 {
		return r.Refuse("open.rights", "rights", r.List(missing))
	}
	return nil
}

// CheckRoom refuses more games than the server may have, and lists the idlest.
func (r *Request) CheckRoom(more int) error {
	open := r.Tx.OpenGames(r.Guild)
	if len(open)+more <= maxOpenGames {
		return nil
	}
	games, err := r.load(open)
	if err != nil {
		return err
	}
	slices.SortStableFunc(games, func(a, b *store.Game) int { return a.Touched.Compare(b.Touched) })
	screen := render.Say(r.T("open.full", "max", maxOpenGames))
	for _, g := range games[:min(len(games), 5)] {
		screen.Lines = append(screen.Lines, r.listed(g))
	}
	return Refusal{screen}
}

func (r *Request) openThread(ctx context.Context) (err error) {
	if !r.Flag(optionThread) {
		return nil
	}
	in := r.Catalog.For(r.TableLanguage())
	name := in.T("open.thread-open", "first", text.User(r.User.Name))
	if opponent := r.Option(optionOpponent); opponent != "" {
		name = in.T("open.thread-name", "first", text.User(r.User.Name), "second", text.User(r.Users[opponent].Name))
	}
	if r.thread, err = r.StartThread(ctx, r.Channel, name); err != nil {
		r.Log.Warn().Err(err).Str("channel", r.Channel).Msg("cannot open a thread")
		return r.Refuse("open.no-thread")
	}
	return nil
}

// StartThread opens a public thread, named without the players' text if a filter objects.
func (d *Dealer) StartThread(ctx context.Context, channel discord.ID, name string) (discord.ID, error) {
	thread, err := d.Discord.StartThread(ctx, channel, render.Label(name))
	if discord.ClassOf(err) == discord.ContentRefused {
		return d.Discord.StartThread(ctx, channel, render.Label(text.Redacted(name)))
	}
	return thread, err
}
