package standin

import (
	"cmp"
	"math"
	"regexp"
	"strings"
)

const (
	slashCommand = 1
	locales      = " id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko "
)

// commandName leaves the length out, since counting it would take a megabyte.
var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`)

func checkCommands(commands []Command) *refusal {
	var v validator
	v.count("the number of commands", len(commands), 0, 100)
	names := map[string]bool{}
	for _, c := range commands {
		path := "/" + c.Name
		v.that(c.Type == 0 || c.Type == slashCommand, "%s: the stand-in has slash commands only", path)
		v.unique("command", names, c.Name)
		for _, n := range c.Contexts {
			v.count(path+": a context", n, 0, 2)
		}
		for _, n := range c.IntegrationTypes {
			v.count(path+": an integration type", n, 0, 1)
		}
		size := v.option(path, Option{
			Name: c.Name, NameLocalizations: c.NameLocalizations, Options: c.Options,
			Description: c.Description, DescriptionLocalizations: c.DescriptionLocalizations,
		})
		v.count(path+": the length of all its texts", size, 0, 8000)
	}
	return v.refusal
}

// localised checks a text in each language, and returns the longest's length.
func (v *validator) localised(what, text string, translations map[string]string, most int) int {
	v.text(what, text, 1, most)
	longest := length(text)
	for locale, t := range translations {
		v.that(strings.Contains(locales, " "+locale+" "), "%s: %q is not a locale", what, locale)
		v.text(what+" in "+locale, t, 1, most)
		longest = max(longest, length(t))
	}
	return longest
}

func (v *validator) name(path, name string) {
	v.that(commandName.MatchString(name) && length(name) <= 32 && name == strings.ToLower(name), "%s: %q is not a valid name", path, name)
}

// option checks an option, or with type 0 a command, and returns its share of
// the 8000 characters.
func (v *validator) option(path string, o Option) int {
	v.name(path, o.Name)
	for _, name := range o.NameLocalizations {
		v.name(path, name)
	}
	size := v.localised("the name of "+path, o.Name, o.NameLocalizations, 32) +
		v.localised("the description of "+path, o.Description, o.DescriptionLocalizations, 100) +
		v.choices(path, o.Choices)
	v.parameter(path, o)
	v.count(path+": the number of options", len(o.Options), 0, 25)
	for i, sub := range o.Options {
		at := path + " " + sub.Name
		known := OptionSubcommand <= sub.Type && sub.Type <= OptionUser || sub.Type == OptionRole || sub.Type == OptionAttachment
		v.that(known, "%s: the stand-in has no option of type %d", at, sub.Type)
		nested := o.Type == 0 || o.Type == OptionGroup && sub.Type == OptionSubcommand || o.Type == OptionSubcommand && !sub.nests()
		v.that(nested && sub.nests() == o.Options[0].nests(), "%s cannot be nested there", at)
		v.that(i == 0 || !sub.Required || o.Options[i-1].Required, "%s: required options come first", at)
		for j, other := range o.Options {
			v.that(i == j || !sub.clashes(other), "%s: its name is also that of %s", at, other.Name)
		}
		size += v.option(at, sub)
	}
	return size
}

func (o Option) clashes(other Option) bool {
	for locale, name := range o.NameLocalizations {
		if name == other.Name || name == other.NameLocalizations[locale] {
			return true
		}
	}
	return o.Name == other.Name
}

func (v *validator) parameter(path string, o Option) {
	v.that(!o.Required || !o.nests(), "%s: a subcommand cannot be required", path)
	v.that(!o.Autocomplete || len(o.Choices) == 0, "%s: choices and autocomplete exclude each other", path)
	v.that(o.Type == OptionString || !o.Autocomplete && len(o.Choices) == 0, "%s: the stand-in has choices for strings only", path)
	v.that(o.Type == OptionInteger || cmp.Or(o.MinValue, o.MaxValue) == nil, "%s: only numbers have min_value and max_value", path)
	v.that(o.Type == OptionString || o.MaxLength == nil, "%s: only strings have lengths", path)
	v.that(or(o.MinValue, math.Inf(-1)) <= or(o.MaxValue, math.Inf(1)), "%s: min_value is above max_value", path)
	v.count(path+": max_length", or(o.MaxLength, 6000), 1, 6000)
}

// choices returns their share of the 8000 characters.
func (v *validator) choices(path string, choices []Choice) int {
	v.count(path+": the number of choices", len(choices), 0, 25)
	size := 0
	for _, c := range choices {
		size += v.localised("a choice's name in "+path, c.Name, c.NameLocalizations, 100) + length(c.Text())
		text, isText := c.Value.(string)
		v.that(isText, "%s: choice %q has a value of the wrong type", path, c.Name)
		v.text("a choice's value in "+path, text, 0, 100)
	}
	return size
}
