package dealer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Param is an option of a [Command], bound to the variable that takes its value, as
// in package flag. An option that is left out leaves its variable alone.
type Param struct {
	Name string

	kind     discord.OptionType
	required bool
	since    int
	// choices are labelled by the messages labels.CHOICE.
	choices []string
	labels  string
	// least and most bound an integer; most also the length of a text.
	least, most int
	suggest     Suggester
	set         func(i *Interaction, value string)
}

// Suggester lists what an option could be, from what has been typed so far.
type Suggester func(r *Request, typed string) []discord.Choice

const (
	optionLanguage = "language"
	optionSecret   = "secret"
)

// Text is an option of free text, as typed.
func Text[T ~string](name string, into *T, longest int) Param {
	return Param{Name: name, kind: discord.OptionString, most: longest, set: func(_ *Interaction, v string) { *into = T(v) }}
}

// Line is Text without the characters that could disturb a message.
func Line[T ~string](name string, into *T, longest int) Param {
	p := Text(name, into, longest)
	p.set = func(_ *Interaction, v string) { *into = T(text.Plain(text.User(v))) }
	return p
}

// Suggested is a text option with suggestions. What arrives may be a suggestion's
// value, its label, or anything else.
func Suggested(name string, into *string, suggest Suggester) Param {
	p := Text(name, into, table.MaxText)
	p.suggest = suggest
	return p
}

// OneOf is an option with fixed choices, labelled by the messages labels.CHOICE.
func OneOf[T ~string](name, labels string, into *T, choices ...T) Param {
	p := Text(name, into, 0)
	p.labels, p.choices = labels, kit.Each(choices, func(c T) string { return string(c) })
	return p
}

// Named is OneOf for values that are not strings, and go by their String.
func Named[T fmt.Stringer](name, labels string, into *T, choices ...T) Param {
	p := OneOf(name, labels, new(string), kit.Each(choices, T.String)...)
	p.set = func(_ *Interaction, v string) {
		if n := slices.Index(p.choices, v); n >= 0 {
			*into = choices[n]
		}
	}
	return p
}

// Language is the option that offers each language of the catalog.
func Language(into *string) Param { return Text(optionLanguage, into, 0) }

// Number is an integer option.
func Number[T ~int | ~uint8](name string, into *T, least, most int) Param {
	return Param{Name: name, kind: discord.OptionInteger, least: least, most: most, set: func(_ *Interaction, v string) {
		if n, err := strconv.Atoi(v); err == nil { // suggestions are asked for before options are checked
			*into = T(n)
		}
	}}
}

// Flag is a yes-or-no option.
func Flag(name string, into *bool) Param {
	return Param{Name: name, kind: discord.OptionBoolean, set: func(_ *Interaction, v string) { *into = v == "true" }}
}

// Person is a user option.
func Person(name string, into *discord.User) Param {
	return Param{Name: name, kind: discord.OptionUser, set: func(i *Interaction, id string) { *into = i.raw.Users[id]; into.ID = id }}
}

// Role is a role option.
func Role(name string, into *discord.ID) Param {
	return Param{Name: name, kind: discord.OptionRole, set: func(_ *Interaction, id string) { *into = id }}
}

// File is an attachment option.
func File(name string, into *discord.Attachment) Param {
	return Param{Name: name, kind: discord.OptionAttachment, set: func(i *Interaction, id string) { *into = i.raw.Attachments[id] }}
}

// Side is the option with which someone who plays both sides says for which.
func Side() Param {
	p := OneOf("side", "side.letter", new(string), letter(table.First), letter(table.Second))
	p.set = func(i *Interaction, v string) { i.side = v }
	return p
}

// Secret is the option with which a roll is made in secret. [Interaction.InSecret] reads it.
func Secret() Param { return Flag(optionSecret, new(bool)) }

// InSecret reports whether the command was given [Secret].
func (i *Interaction) InSecret() bool { return i.option(optionSecret) == "true" }

// OnlySide is the Options of a command that takes nothing but Side.
func OnlySide[O any](*O) []Param { return []Param{Side()} }

// Game is the option that names a game in another channel.
func Game() Param {
	var n int
	number := Number("game", &n, 1, math.MaxInt32)
	return number.then(func(i *Interaction) { i.control.game = cmp.Or(i.control.game, store.GameID(n)) })
}

// Needed makes an option required.
func (p Param) Needed() Param {
	p.required = true
	return p
}

// AtMost limits the length of a text.
func (p Param) AtMost(characters int) Param {
	p.most = characters
	return p
}

// Since lists an option after those of earlier releases, wherever it is declared. It is
// for one that a [Setup] gains, whose options a command puts among its own. The first
// release is 0.
func (p Param) Since(release int) Param {
	p.since = release
	return p
}

// Given sets a flag if the option was given, for one whose zero value means something.
func (p Param) Given(flag *bool) Param { return p.then(func(*Interaction) { *flag = true }) }

func (p Param) then(also func(*Interaction)) Param {
	set := p.set
	p.set = func(i *Interaction, v string) { set(i, v); also(i) }
	return p
}

// check repeats the checks of Discord's client, which an old one may have missed.
func (p Param) check(i *Interaction, command string) error {
	value := i.option(p.Name)
	refuse := func(id string) error {
		return i.Refuse(id, "option", word(i.Printer, command, p.Name), "min", p.least, "max", p.most, "choices", strings.Join(p.choices, ", "))
	}
	switch n, err := strconv.Atoi(value); {
	case value == "" && p.required:
		return refuse("refusal.option.needed")
	case value == "":
	case p.kind == discord.OptionInteger && (err != nil || n < p.least || n > p.most):
		return refuse("refusal.option.range")
	case len(p.choices) > 0 && !slices.Contains(p.choices, value):
		return refuse("refusal.option.choice")
	case p.kind == discord.OptionString && p.most > 0 && utf8.RuneCountInString(value) > p.most:
		return refuse("refusal.option.long")
	}
	return nil
}
