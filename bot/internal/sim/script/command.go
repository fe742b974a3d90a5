package script

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

// typed is a slash command, ready to send.
type typed struct {
	args    standin.Args
	uploads []standin.Upload
	focused string // the option that asks for suggestions
}

func (r *Room) command(ctx context.Context, p *person, text string) (string, error) {
	path, options := splitCommand(text)
	params, err := r.discord.Parameters(path)
	if err != nil {
		return "", bad("%w (options are written name:value; type help for the commands)", err)
	}
	t, err := r.fill(params, options)
	if err != nil {
		return "", err
	}
	var in *standin.Interaction
	if t.focused != "" {
		in, err = r.actor(p).Suggest(path, t.focused, t.args)
	} else {
		in, err = r.actor(p).Run(path, t.args, t.uploads...)
	}
	if err != nil {
		return "", bad("/%s: %w", path, err)
	}
	if t.focused == "" {
		r.count.Commands++
	}
	return r.finish(ctx, origin{by: p, command: path}, in)
}

func (r *Room) fill(params []standin.Option, text string) (typed, error) {
	names := kit.Each(params, func(o standin.Option) string { return o.Name })
	args, err := parseArgs(text, names)
	if err != nil {
		return typed{}, err
	}
	t := typed{args: standin.Args{}}
	for _, a := range args {
		o := params[slices.Index(names, a.name)]
		switch begun, asks := strings.CutSuffix(a.value, "?"); {
		case asks && !a.quoted && o.Autocomplete:
			t.focused, t.args[a.name] = a.name, begun
		case o.Type == standin.OptionAttachment:
			if t.uploads, err = attach(t.uploads, a); err != nil {
				return typed{}, err
			}
		default:
			if t.args[a.name], err = r.value(o, a.value); err != nil {
				return typed{}, bad("option %s: %w", a.name, err)
			}
		}
	}
	return t, nil
}

// value turns a name into an id, and a translated choice into its value.
func (r *Room) value(o standin.Option, text string) (string, error) {
	if o.Type != standin.OptionUser {
		return choiceValue(o.Choices, text), nil
	}
	name, err := parseName(text)
	switch {
	case err != nil:
		return "", err
	case name == "dealer":
		return r.discord.AppID(), nil
	}
	return r.UserID(name), nil
}

func choiceValue(choices []standin.Choice, text string) string {
	for _, c := range choices {
		if strings.EqualFold(c.Text(), text) {
			return c.Text()
		}
	}
	for _, c := range choices {
		for _, name := range c.NameLocalizations {
			if strings.EqualFold(name, text) {
				return c.Text()
			}
		}
	}
	return text
}

// attach adds the file whose path is an option's or a field's value.
func attach(uploads []standin.Upload, a arg) ([]standin.Upload, error) {
	data, err := os.ReadFile(a.value)
	if err != nil {
		return nil, bad("option %s: %w", a.name, err)
	}
	return append(uploads, standin.Upload{Option: a.name, Name: filepath.Base(a.value), Data: data}), nil
}
