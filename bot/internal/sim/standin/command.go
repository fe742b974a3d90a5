package standin

import (
	"fmt"
	"slices"
	"strings"

	"warpdealer/bot/internal/ui/kit"
)

// Command is a registered global command.
type Command struct {
	ID                       string            `json:"id,omitempty"`
	Type                     int               `json:"type,omitempty"`
	Name                     string            `json:"name"`
	NameLocalizations        map[string]string `json:"name_localizations,omitempty"`
	Description              string            `json:"description"`
	DescriptionLocalizations map[string]string `json:"description_localizations,omitempty"`
	Options                  []Option          `json:"options,omitempty"`
	Contexts                 []int             `json:"contexts,omitempty"`
	IntegrationTypes         []int             `json:"integration_types,omitempty"`
}

// OptionType tells the kinds of Option apart.
type OptionType int

// The option types that the stand-in accepts, numbered as Discord does.
const (
	OptionSubcommand OptionType = 1
	OptionGroup      OptionType = 2
	OptionString     OptionType = 3
	OptionInteger    OptionType = 4
	OptionBoolean    OptionType = 5
	OptionUser       OptionType = 6
	OptionRole       OptionType = 8
	OptionAttachment OptionType = 11
)

// Option is a command's group, subcommand or parameter.
type Option struct {
	Type                     OptionType        `json:"type"`
	Name                     string            `json:"name"`
	NameLocalizations        map[string]string `json:"name_localizations,omitempty"`
	Description              string            `json:"description"`
	DescriptionLocalizations map[string]string `json:"description_localizations,omitempty"`
	Required                 bool              `json:"required,omitempty"`
	Autocomplete             bool              `json:"autocomplete,omitempty"`
	Choices                  []Choice          `json:"choices,omitempty"`
	Options                  []Option          `json:"options,omitempty"`
	MinValue                 *float64          `json:"min_value,omitempty"`
	MaxValue                 *float64          `json:"max_value,omitempty"`
	MaxLength                *int              `json:"max_length,omitempty"`
}

func (o Option) nests() bool { return o.Type == OptionSubcommand || o.Type == OptionGroup }

// Choice is a fixed choice or a suggestion. Only a string passes as its Value.
type Choice struct {
	Name              string            `json:"name"`
	NameLocalizations map[string]string `json:"name_localizations,omitempty"`
	Value             any               `json:"value"`
}

// Text is the choice's value in the form that Args takes.
func (c Choice) Text() string { return fmt.Sprint(c.Value) }

// Commands lists the registered commands.
func (s *Server) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands)
}

// Parameters lists the options of a runnable command such as "game new".
func (s *Server) Parameters(path string) ([]Option, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, chain, err := s.findCommand(path)
	if err != nil {
		return nil, err
	}
	return chain[len(chain)-1].Options, nil
}

// findCommand returns the command and one Option for each word of the path.
func (s *Server) findCommand(path string) (Command, []Option, error) {
	words := strings.Fields(strings.TrimPrefix(path, "/"))
	path = strings.Join(words, " ")
	at := slices.IndexFunc(s.commands, func(c Command) bool { return len(words) > 0 && c.Name == words[0] })
	if at < 0 {
		return Command{}, nil, fmt.Errorf("there is no command /%s", path)
	}
	cmd := s.commands[at]
	chain, level := []Option{{Name: cmd.Name, Options: cmd.Options}}, cmd.Options
	for _, word := range words[1:] {
		at = slices.IndexFunc(level, func(o Option) bool { return o.nests() && o.Name == word })
		if at < 0 {
			return Command{}, nil, fmt.Errorf("there is no command /%s", path)
		}
		chain, level = append(chain, level[at]), level[at].Options
	}
	if slices.ContainsFunc(level, Option.nests) {
		return Command{}, nil, fmt.Errorf("/%s needs one of: %s", path, optionNames(level))
	}
	return cmd, chain, nil
}

func optionNames(options []Option) string {
	return strings.Join(kit.Each(options, func(o Option) string { return o.Name }), ", ")
}
