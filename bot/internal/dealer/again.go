package dealer

import (
	"cmp"
	"maps"
	"strings"
	"unicode/utf8"

	"warpdealer/bot/internal/discord"
	"warpdealer/store"
)

// verbAgain runs a command once more, now that the user has answered a question
// about it. Its arguments are the game, the command and its options in order.
const verbAgain Verb = "again"

// maxCall is the room for a call in a button's id, which is less than in an
// option's value.
const maxCall = 95

// Again is the call that repeats this command with some options changed, if
// they are short enough to travel in a control.
func (r *Request) Again(game store.GameID, changed map[string]string) (Call, bool) {
	options := map[string]string{}
	maps.Copy(options, r.Options)
	maps.Copy(options, changed)
	call := r.callFor(game, r.Command, options)
	return call, utf8.RuneCountInString(string(call)) <= maxCall
}

// CallTo is the call that runs a command, with a few short options.
func (r *Request) CallTo(name string, options map[string]string) Call {
	return r.callFor(0, name, options)
}

func (r *Request) callFor(game store.GameID, name string, options map[string]string) Call {
	command, _ := r.command(name)
	call := verbAgain.With(game, name)
	for _, o := range command.options() {
		value := options[o.Name]
		if o.Type == discord.OptionUser && value != "" {
			name := []rune(r.Users[value].Name)
			value += " " + string(name[:min(len(name), 20)])
		}
		call = call.With(value)
	}
	return Call(strings.TrimRight(string(call), "."))
}

// readAgain turns the tap back into the command that it stands for.
func (r *Request) readAgain() {
	r.control.game, r.Command = store.GameID(max(r.Arg(0), 0)), r.Word(1)
	r.Options, r.Users = map[string]string{}, map[discord.ID]discord.User{}
	command, _ := r.command(r.Command)
	for i, o := range command.options() {
		value := r.Word(2 + i)
		if o.Type == discord.OptionUser {
			id, name, _ := strings.Cut(value, " ")
			value, r.Users[id] = id, discord.User{ID: id, Name: cmp.Or(name, id)}
		}
		r.Options[o.Name] = value
	}
	r.args = nil
}
