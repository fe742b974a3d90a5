package dealer

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/store"
)

// verbAgain runs a command from a control, as when the user has answered a question about it.
const verbAgain Verb[againArgs] = "again"

type againArgs struct {
	Game    store.GameID
	Command string
	// Options are in the command's order. A user is their id, a space and their name.
	Options []string `call:"omitempty"`
}

// maxCall is the room for a call in a button's id, which is less than in an
// option's value.
const maxCall = 95

// Again is the call that repeats this command in a game, or in none for 0, with
// some flags turned on. It fails if the options are too long for a control.
func (r *Request) Again(game store.GameID, flags ...string) (Call, bool) {
	call := r.callFor(game, r.i.raw.Command, r.i.raw.Options, flags)
	return call, text.Length(string(call)) <= maxCall
}

// CallTo is the call that runs a command, with some flags turned on.
func (r *Request) CallTo(name string, flags ...string) Call { return r.callFor(0, name, nil, flags) }

func (r *Request) callFor(game store.GameID, name string, options map[string]string, flags []string) Call {
	c, _ := r.d.command(name)
	return verbAgain.With(againArgs{game, name, kit.Each(c.params, func(p Param) string {
		value := kit.Either(slices.Contains(flags, p.Name), "true", options[p.Name])
		if p.kind == discord.OptionUser && value != "" {
			name := []rune(r.i.raw.Users[value].Name)
			value += " " + string(name[:min(len(name), 20)])
		}
		return value
	})})
}

// again turns the tap back into the command that it stands for.
func again(i *Interaction, args againArgs) (render.Screen, error) {
	i.control.game, i.raw.Command = args.Game, args.Command
	i.raw.Options, i.raw.Users = map[string]string{}, map[discord.ID]discord.User{}
	c, _ := i.d.command(args.Command)
	for n, p := range c.params[:min(len(c.params), len(args.Options))] {
		value := args.Options[n]
		if p.kind == discord.OptionUser {
			id, name, _ := strings.Cut(value, " ")
			value, i.raw.Users[id] = id, discord.User{ID: id, Name: cmp.Or(name, id)}
		}
		i.raw.Options[p.Name] = value
	}
	return i.runCommand()
}
