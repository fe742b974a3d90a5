package standin

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/ui/kit"
)

// invocation is a command as typed.
type invocation struct {
	path, focused string
	args          Args
	uploads       []Upload
	resolved      map[string]object
}

func (v *invocation) resolve(kind, id string, value object) {
	if v.resolved[kind] == nil {
		v.resolved[kind] = object{}
	}
	v.resolved[kind][id] = value
}

// commandData checks an invocation against the registered command.
func (s *Server) commandData(in *Interaction, v invocation) (object, error) {
	cmd, chain, err := s.findCommand(v.path)
	if err != nil {
		return nil, err
	}
	where := kit.Either(s.channels[in.channelID].Type == DMChannel, 1, 0) // as Discord numbers contexts
	if cmd.Contexts != nil && !slices.Contains(cmd.Contexts, where) {
		return nil, badInput("not-here", "/%s is not available here", cmd.Name)
	}
	v.resolved = map[string]object{}
	options, err := s.arguments(in, &v, chain[len(chain)-1].Options)
	if err != nil {
		return nil, err
	}
	for _, level := range slices.Backward(chain[1:]) {
		options = []object{{"name": level.Name, "type": level.Type, "options": list(options)}}
	}
	data := object{"id": cmd.ID, "name": cmd.Name, "type": cmd.Type}
	if len(options) > 0 {
		data["options"] = options
	}
	if len(v.resolved) > 0 {
		data["resolved"] = v.resolved
	}
	return data, nil
}

func (s *Server) arguments(in *Interaction, v *invocation, params []Option) ([]object, error) {
	for name := range v.args {
		if !slices.ContainsFunc(params, func(o Option) bool { return o.Name == name }) {
			return nil, fmt.Errorf("there is no option %q (options: %s)", name, optionNames(params))
		}
	}
	if in.kind == autocomplete && !slices.ContainsFunc(params, func(o Option) bool { return o.Name == v.focused && o.Autocomplete }) {
		return nil, fmt.Errorf("option %q has no suggestions", v.focused)
	}
	args := Args{}
	maps.Copy(args, v.args)
	for _, u := range v.uploads {
		takesFile := slices.ContainsFunc(params, func(o Option) bool { return o.Name == u.Option && o.Type == OptionAttachment })
		if !takesFile || len(u.Data) > maxFileSize {
			return nil, fmt.Errorf("option %q does not take that file", u.Option)
		}
		f := s.hosted(File{Name: u.Name, Data: u.Data})
		in.uploads, args[u.Option] = append(in.uploads, f), f.ID
	}
	var options []object
	for _, o := range params {
		switch text, given := args[o.Name]; {
		case o.Name == v.focused:
			options = append(options, object{"name": o.Name, "type": o.Type, "value": text, "focused": true})
		case given:
			value, err := s.argument(in, v, o, text)
			if bad, ok := errors.AsType[*InputError](err); ok {
				err = bad.about(o.Name)
			}
			if err != nil {
				return nil, fmt.Errorf("option %s: %w", o.Name, err)
			}
			options = append(options, object{"name": o.Name, "type": o.Type, "value": value})
		case o.Required && in.kind != autocomplete:
			return nil, badInput("required", "option %s is required", o.Name).about(o.Name)
		}
	}
	return options, nil
}

func (s *Server) argument(in *Interaction, v *invocation, o Option, text string) (any, error) {
	switch {
	case len(o.Choices) > 0:
		return choose(o.Choices, text)
	case o.Type == OptionString:
		if most := or(o.MaxLength, 6000); text == "" || length(text) > most {
			return nil, badInput("length", "give 1 to %d characters", most)
		}
		return text, nil
	case o.Type == OptionInteger:
		return number(o, text)
	case o.Type == OptionBoolean:
		b, err := strconv.ParseBool(text)
		if err != nil {
			return nil, badInput("boolean", "give true or false")
		}
		return b, nil
	}
	return text, s.resolveID(in, v, o.Type, text)
}

func choose(choices []Choice, text string) (any, error) {
	values := kit.Each(choices, Choice.Text)
	at := slices.Index(values, text)
	if at < 0 {
		at = slices.IndexFunc(choices, func(c Choice) bool { return strings.EqualFold(c.Name, text) })
	}
	if at < 0 {
		return nil, badInput("choice", "%q is not one of: %s", text, strings.Join(values, ", "))
	}
	return choices[at].Value, nil
}

func number(o Option, text string) (float64, error) {
	n, err := strconv.ParseFloat(text, 64)
	least, most := or(o.MinValue, -(1<<53)), or(o.MaxValue, 1<<53)
	switch {
	case err != nil || math.IsNaN(n):
		return 0, badInput("number", "%q is not a number", text)
	case n != math.Trunc(n):
		return 0, badInput("whole", "%q is not a whole number", text)
	case n < least:
		return 0, badInput("at-least", "give at least %v", least)
	case n > most:
		return 0, badInput("at-most", "give at most %v", most)
	}
	return n, nil
}

func (s *Server) resolveID(in *Interaction, v *invocation, kind OptionType, id string) error {
	u, isUser := s.users[id]
	role, isRole := s.roles[id]
	upload := slices.IndexFunc(in.uploads, func(f File) bool { return f.ID == id })
	switch {
	case isUser && kind == OptionUser:
		v.resolve("users", id, wireUser(u))
		if s.channels[in.channelID].Type != DMChannel {
			v.resolve("members", id, wireMember(u))
		}
	case isRole && kind == OptionRole:
		v.resolve("roles", id, object{"id": id, "name": role.Name, "permissions": "0", "position": 1, "mentionable": true})
	case kind == OptionAttachment && upload >= 0:
		v.resolve("attachments", id, wireFile(in.uploads[upload]))
	default:
		return badInput("unknown", "%q is not a user, role, channel or file that it takes", id)
	}
	return nil
}
