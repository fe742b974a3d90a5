package script

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

func printForm(p *person, form *standin.Modal) string {
	lines := []string{"(form) " + form.Title}
	for _, c := range form.Inputs {
		line := fmt.Sprintf("%s:%q  %s", c.CustomID, c.Value, c.Label)
		if c.Description != "" {
			line += " (" + c.Description + ")"
		}
		line += map[standin.ComponentType]string{standin.Select: " ▾", standin.FileUpload: " (a file's path)"}[c.Type]
		lines = append(lines, fold(append([]string{line}, optionLabels(c)...), "  ")...)
	}
	return block("only "+p.name, append(lines, "send it with: "+p.name+" submit field:value"))
}

func optionLabels(c standin.Component) []string {
	return kit.Each(c.Options, func(o standin.SelectOption) string { return "[" + o.Label + "]" })
}

func (r *Room) submit(ctx context.Context, p *person, text string) (string, error) {
	if p.form == nil {
		return "", bad("%s has no form open", p.name)
	}
	ids := kit.Each(p.form.Inputs, func(c standin.Component) string { return c.CustomID })
	args, err := parseArgs(text, ids)
	if err != nil {
		return "", err
	}
	values := map[string]string{}
	var uploads []standin.Upload
	for _, a := range args {
		if input := p.form.Inputs[slices.Index(ids, a.name)]; input.Type == standin.FileUpload {
			uploads, err = attach(uploads, a)
		} else {
			values[a.name], err = entered(input, a.value)
		}
		if err != nil {
			return "", err
		}
	}
	in, err := r.actor(p).Submit(p.form, values, uploads...)
	if err != nil {
		return "", &BadLineError{err}
	}
	p.form = nil
	r.count.Taps++
	return r.finish(ctx, origin{by: p}, in)
}

// entered is the value for an input. A select's option is named by value or by label.
func entered(c standin.Component, typed string) (string, error) {
	if c.Type != standin.Select || typed == "" || slices.ContainsFunc(c.Options, func(o standin.SelectOption) bool { return o.Value == typed }) {
		return typed, nil
	}
	found, ok := match(kit.Each(c.Options, func(o standin.SelectOption) control { return control{of: c, option: o} }), typed)
	if !ok {
		return "", bad("%s has no option %q, but has %s", c.CustomID, typed, printable(strings.Join(optionLabels(c), " ")))
	}
	return found.option.Value, nil
}
