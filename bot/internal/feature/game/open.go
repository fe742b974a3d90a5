package game

import (
	"cmp"
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// OptionGuided is the option that makes a practice game that teaches.
const OptionGuided = "guided"

const optionThread = "thread"

type newOptions struct {
	opponent                  discord.User
	language                  string
	clock                     int
	thread, openHands, guided bool
	setUp                     func(*dealer.Request) (table.Game, error)
}

// NewCommand is a command that opens a game of some rules. It takes an opponent, the
// setup's options, and those that all games share. guided makes the first state of a
// game that teaches, and is nil if the rules have none.
func NewCommand(name, rules string, setup dealer.Setup, guided func() (table.Game, error)) dealer.Route {
	return dealer.Command[newOptions]{
		Name: name, ServerOnly: true,
		Options: func(o *newOptions) (params []dealer.Param) {
			params, o.setUp = setup()
			params = slices.Concat([]dealer.Param{dealer.Person("opponent", &o.opponent)}, params, []dealer.Param{
				dealer.Language(&o.language), dealer.Flag(optionThread, &o.thread), dealer.Flag("open-hands", &o.openHands), ClockParam(&o.clock),
			})
			return kit.Either(guided == nil, params, append(params, dealer.Flag(OptionGuided, &o.guided)))
		},
		Handler: func(i *dealer.Interaction, o newOptions) (render.Screen, error) {
			if o.guided {
				o.setUp = func(*dealer.Request) (table.Game, error) { return guided() }
			}
			return o.open(i, rules)
		},
	}
}

func (o newOptions) open(i *dealer.Interaction, rules string) (render.Screen, error) {
	channel := i.Channel
	if o.thread {
		var err error
		if channel, err = o.openThread(i); err != nil {
			return render.Screen{}, err
		}
	}
	return i.Write(func(r *dealer.Request) (render.Screen, error) {
		opening, err := o.opening(r)
		if err != nil {
			return render.Screen{}, err
		}
		opening.Rules, opening.Channel = rules, channel
		g, err := r.Open(opening)
		if err != nil {
			return render.Screen{}, err
		}
		for _, f := range r.Features {
			if f.Opened == nil {
				continue
			}
			if err := f.Opened(r, g); err != nil {
				return render.Screen{}, err
			}
		}
		done := render.Say(r.T("open.done", "game", g.ID, "channel", render.ChannelLink(g.Channel)))
		if r.ChannelType.NeedsMention() {
			done.Lines = append(done.Lines, i.AskForMention())
		}
		return done, nil
	})
}

// opening reads the command, and refuses it if the game could not be played.
func (o newOptions) opening(r *dealer.Request) (dealer.Opening, error) {
	opening := dealer.Opening{Server: r.Guild, Language: r.TableLanguage(o.language), Units: r.Settings.Units, Guided: o.guided}
	_, err := r.Human(o.opponent)
	if err != nil {
		return opening, err
	}
	opponent := dealer.Beside(o.opponent, r.Player())
	if o.guided {
		opponent, opening.Language = r.Player(), r.Catalog.For(o.language, r.Language).Language
	}
	opening.Table = table.Opening{Players: table.BySide[table.Player]{r.Player(), opponent}, OpenHands: o.openHands, Clock: o.clock}
	if err := cmp.Or(r.CheckRights(o.thread), checkRoom(r), o.checkChannel(r)); err != nil {
		return opening, err
	}
	if err := r.Spend(dealer.Openings); err != nil {
		return opening, err
	}
	opening.Game, err = o.setUp(r)
	return opening, err
}

func (o newOptions) openThread(i *dealer.Interaction) (discord.ID, error) {
	d, err := i.Network()
	if err != nil {
		return "", err
	}
	// All is checked first, so that no thread is opened in vain.
	var opening dealer.Opening
	if err := i.Check(func(r *dealer.Request) (err error) { opening, err = o.opening(r); return err }); err != nil {
		return "", err
	}
	name := d.Catalog.For(opening.Language).T(kit.Either(o.opponent.ID == "", "open.thread-open", "open.thread-name"),
		"first", text.User(i.User.Name), "second", dealer.NameAmong(d.Catalog.For(opening.Language), opening.Table.Players[table.Second], nil))
	thread, err := d.StartThread(i.Context, i.Channel, i.ChannelType, name)
	if err != nil {
		d.Log.Warn().Err(err).Str("channel", i.Channel).Msg("cannot open a thread")
		return "", i.Refuse("open.no-thread")
	}
	return thread, nil
}

func (o newOptions) checkChannel(r *dealer.Request) error {
	if o.thread {
		return nil
	}
	g, err := r.Tx.GameIn(r.Channel)
	if errors.Is(err, store.ErrNotFound) || err == nil && g.Table.View().Stage == table.Over {
		return nil
	} else if err != nil {
		return err
	}
	title := r.View(g, r.Printer).Title()
	call, fits := r.Again(0, optionThread)
	if !r.ChannelType.HoldsThreads() || !fits {
		return r.Refuse("open.busy-thread", "title", title)
	}
	offer := render.Say(r.T("open.busy", "title", title))
	offer.Row(dealer.Control{}.Styled(discord.Primary, r.T("button.thread"), call))
	return dealer.Refusal{Screen: offer}
}
