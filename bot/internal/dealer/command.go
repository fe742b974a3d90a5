package dealer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// Command is a slash command. Its descriptions are in the catalog: for "game
// new" under command.game.about, command.game-new.about, and for each option
// command.game-new.NAME or else option.NAME. A name's translation is word.NAME,
// unless word.game-new.NAME overrides it.
type Command struct {
	Name string
	// Options may only grow at the end: posted controls carry them by position.
	Options []Param
	// Seated says that it is made for a side, and so takes "side" in practice.
	Seated bool
	// Prompted says that it answers a question, which helps to find its game.
	Prompted bool
	// Early names an option with which it comes before the question instead.
	Early string
	// ServerOnly keeps it out of DMs.
	ServerOnly bool
	Suggest    func(r *Request, typed string) []discord.Choice
	Handler
}

// answers reports whether the command, as it was given, answers a question.
func (c Command) answers(r *Request) bool { return c.Prompted && r.Option(c.Early) == "" }

// Param is an option of a Command.
type Param struct {
	Name     string
	Type     discord.OptionType
	Required bool
	// Choices are labelled by the messages Labels.CHOICE.
	Choices []string
	Labels  string
	// Min and Max bound an integer; Max also the length of a text.
	Min, Max int
	Suggest  bool
}

// Text is an option of free text.
func Text(name string, longest int) Param {
	return Param{Name: name, Type: discord.OptionString, Max: longest}
}

// Suggested is a text option for which the command makes suggestions. What
// arrives may be a suggestion's value, its label, or anything else.
func Suggested(name string) Param {
	return Param{Name: name, Type: discord.OptionString, Max: table.MaxText, Suggest: true}
}

// Number is an integer option.
func Number(name string, least, most int) Param {
	return Param{Name: name, Type: discord.OptionInteger, Min: least, Max: most}
}

// Flag is a yes-or-no option.
func Flag(name string) Param { return Param{Name: name, Type: discord.OptionBoolean} }

// Person is a user option.
func Person(name string) Param { return Param{Name: name, Type: discord.OptionUser} }

// OneOf is an option with fixed choices.
func OneOf[T ~string](name, labels string, choices ...T) Param {
	p := Param{Name: name, Type: discord.OptionString, Labels: labels}
	for _, c := range choices {
		p.Choices = append(p.Choices, string(c))
	}
	return p
}

// Needed makes an option required.
func (p Param) Needed() Param {
	p.Required = true
	return p
}

func (c Command) options() []Param {
	if !c.Seated {
		return c.Options
	}
	return append(slices.Clip(c.Options), OneOf("side", "side.letter", letter(table.First), letter(table.Second)))
}

func (d *Dealer) command(name string) (Command, bool) {
	i := slices.IndexFunc(d.commands, func(c Command) bool { return c.Name == name })
	if i < 0 {
		return Command{}, false
	}
	return d.commands[i], true
}

// check repeats the checks of Discord's client, which an old one may have missed.
func (c Command) check(r *Request) error {
	if c.ServerOnly && r.InDM() {
		return r.Refuse("refusal.server-only")
	}
	for _, o := range c.options() {
		value, name := r.Option(o.Name), word(r.Printer, c.Name, o.Name)
		n, err := strconv.Atoi(value)
		switch {
		case value == "" && o.Required:
			return r.Refuse("refusal.option.needed", "option", name)
		case value == "":
		case o.Type == discord.OptionInteger && (err != nil || n < o.Min || n > o.Max):
			return r.Refuse("refusal.option.range", "option", name, "min", o.Min, "max", o.Max)
		case len(o.Choices) > 0 && !slices.Contains(o.Choices, value):
			return r.Refuse("refusal.option.choice", "option", name, "choices", strings.Join(o.Choices, ", "))
		case o.Type == discord.OptionString && o.Max > 0 && utf8.RuneCountInString(value) > o.Max:
			return r.Refuse("refusal.option.long", "option", name, "max", o.Max)
		}
	}
	return nil
}

// word is a command's or an option's name in a language.
func word(p text.Printer, command, name string) string {
	return cmp.Or(p.Find("word."+slug(command)+"."+name), p.Find("word."+name), name)
}

func slug(command string) string {
	return strings.ReplaceAll(command, " ", "-")
}
