package dealer

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// Command is a slash command, and O holds its options. Its descriptions are in the
// catalog: for "game new" under command.game.about, command.game-new.about, and for
// each option command.game-new.NAME or else option.NAME. A name's translation is
// word.NAME, unless word.game-new.NAME overrides it.
type Command[O any] struct {
	Name string
	// Options binds each option to a part of o, and may give o defaults. The list
	// only grows at the end: posted controls carry options by position.
	Options func(o *O) []Param
	// Prompted says that it answers a question, which helps to find its game.
	Prompted bool
	// Early names an option with which it comes before the question instead.
	Early string
	// ServerOnly keeps it out of DMs.
	ServerOnly bool
	Handler    Handler[O]
}

// command is a Command, whatever the type of its options.
type command struct {
	name, rules, early   string
	prompted, serverOnly bool
	params               []Param
	// bind returns fresh options, and the handler that runs once they are set.
	bind func() ([]Param, func(*Interaction) (render.Screen, error))
}

func (c Command[O]) register(d *Dealer, rules string) {
	if _, taken := d.command(c.Name); taken {
		panic("dealer: two commands are named " + c.Name)
	}
	bind := func() (params []Param, run func(*Interaction) (render.Screen, error)) {
		var options O
		if c.Options != nil {
			params = c.Options(&options)
			slices.SortStableFunc(params, func(a, b Param) int { return a.since - b.since })
		}
		return params, func(i *Interaction) (render.Screen, error) { return c.Handler(i, options) }
	}
	params, _ := bind()
	d.commands = append(d.commands, command{c.Name, rules, c.Early, c.Prompted, c.ServerOnly, params, bind})
}

func (d *Dealer) command(name string) (command, bool) {
	i := slices.IndexFunc(d.commands, func(c command) bool { return c.name == name })
	if i < 0 {
		return command{}, false
	}
	return d.commands[i], true
}

func (i *Interaction) option(name string) string { return strings.TrimSpace(i.raw.Options[name]) }

// setOptions fills a command's options with what was given, and notes what kind of
// game the command is about.
func (i *Interaction) setOptions(c command) ([]Param, func(*Interaction) (render.Screen, error)) {
	i.rules, i.prompted = c.rules, c.prompted && i.option(c.early) == ""
	params, run := c.bind()
	for _, p := range params {
		if value := i.option(p.Name); value != "" {
			p.set(i, value)
		}
	}
	return params, run
}

func (i *Interaction) runCommand() (render.Screen, error) {
	c, known := i.d.command(i.raw.Command)
	switch {
	case !known:
		return render.Screen{}, i.Refuse("refusal.unknown-command")
	case c.serverOnly && i.InDM():
		return render.Screen{}, i.Refuse("refusal.server-only")
	}
	for _, p := range c.params {
		if err := p.check(i, c.name); err != nil {
			return render.Screen{}, err
		}
	}
	_, run := i.setOptions(c)
	return run(i)
}

func (i *Interaction) suggest() error {
	var choices []discord.Choice
	if c, known := i.d.command(i.raw.Command); known {
		params, _ := i.setOptions(c)
		if n := slices.IndexFunc(params, func(p Param) bool { return p.Name == i.raw.Focused && p.suggest != nil }); n >= 0 {
			if err := i.Check(func(r *Request) error { choices = params[n].suggest(r, i.option(i.raw.Focused)); return nil }); err != nil {
				return err
			}
		}
	}
	for n := range choices {
		choices[n].Name = render.Label(choices[n].Name)
	}
	return i.d.Discord.Suggest(i.Context, i.raw, choices)
}

// word is a command's or an option's name in a language.
func word(p text.Printer, command, name string) string {
	return cmp.Or(p.Find("word."+slug(command)+"."+name), p.Find("word."+name), name)
}

func slug(command string) string { return strings.ReplaceAll(command, " ", "-") }
