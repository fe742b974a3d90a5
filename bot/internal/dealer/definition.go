package dealer

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/text"
)

// Definitions describes the commands to Discord, in every language.
func (d *Dealer) Definitions() []discord.Command {
	var all []discord.Command
	for _, c := range d.commands {
		top, sub, nested := strings.Cut(c.name, " ")
		i := slices.IndexFunc(all, func(have discord.Command) bool { return have.Name == top })
		if i < 0 {
			o := d.describe("", top, "command."+top+".about")
			i, all = len(all), append(all, discord.Command{
				Name: o.Name, LocalNames: o.LocalNames, Description: o.Description, LocalDescriptions: o.LocalDescriptions,
				GuildOnly: true,
			})
		}
		all[i].GuildOnly = all[i].GuildOnly && c.serverOnly

		var options []discord.CommandOption
		for _, p := range c.params {
			options = append(options, d.define(c.name, p))
		}
		if nested {
			o := d.describe(top, sub, "command."+slug(c.name)+".about")
			o.Type, o.Options = discord.OptionSubcommand, options
			options = []discord.CommandOption{o}
		}
		all[i].Options = append(all[i].Options, options...)
	}
	return all
}

func (d *Dealer) define(command string, p Param) discord.CommandOption {
	id := "command." + slug(command) + "." + p.Name
	if d.Catalog.For().Find(id) == "" {
		id = "option." + p.Name
	}
	o := d.describe(command, p.Name, id)
	o.Type, o.Required, o.Suggest = p.kind, p.required, p.suggest != nil
	if p.kind == discord.OptionInteger {
		o.Min, o.Max = &p.least, &p.most
	} else {
		o.MaxLength = p.most
	}
	for _, value := range p.choices {
		choice := discord.Choice{Value: value}
		choice.Name, choice.Localized = d.translate(func(in text.Printer) string { return in.T(p.labels + "." + value) })
		o.Choices = append(o.Choices, choice)
	}
	if p.Name == optionLanguage {
		for _, code := range d.Catalog.Languages() {
			o.Choices = append(o.Choices, discord.Choice{Name: d.Catalog.For(code).T("language.name"), Value: code})
		}
	}
	return o
}

func (d *Dealer) describe(command, name, about string) discord.CommandOption {
	var o discord.CommandOption
	o.Name, o.LocalNames = d.translate(func(in text.Printer) string { return word(in, command, name) })
	o.Description, o.LocalDescriptions = d.translate(func(in text.Printer) string { return in.T(about) })
	return o
}

// translate says something in English, and by Discord's locale where it differs.
func (d *Dealer) translate(say func(text.Printer) string) (string, map[string]string) {
	english := say(d.Catalog.For())
	var local map[string]string
	for _, code := range d.Catalog.Languages() {
		in := d.Catalog.For(code)
		for locale := range strings.FieldsSeq(cmp.Or(in.Find("language.locales"), code)) {
			if said := say(in); said != english {
				if local == nil {
					local = map[string]string{}
				}
				local[locale] = said
			}
		}
	}
	return english, local
}
