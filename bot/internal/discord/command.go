package discord

import "warpdealer/bot/internal/ui/kit"

// Command is a slash command. The Local maps are keyed by Discord's locales.
type Command struct {
	Name, Description             string
	LocalNames, LocalDescriptions map[string]string
	Options                       []CommandOption
	GuildOnly                     bool
}

// OptionType is what a CommandOption takes.
type OptionType int

// The option types, numbered as Discord does.
const (
	OptionSubcommand OptionType = 1
	optionGroup      OptionType = 2
	OptionString     OptionType = 3
	OptionInteger    OptionType = 4
	OptionBoolean    OptionType = 5
	OptionUser       OptionType = 6
	OptionRole       OptionType = 8
	OptionAttachment OptionType = 11
)

// CommandOption is an argument or a subcommand. Suggest and Choices exclude
// each other, and only string options have choices.
type CommandOption struct {
	Type              OptionType        `json:"type"`
	Name              string            `json:"name"`
	Description       string            `json:"description"`
	LocalNames        map[string]string `json:"name_localizations,omitempty"`
	LocalDescriptions map[string]string `json:"description_localizations,omitempty"`
	Required          bool              `json:"required,omitempty"`
	Suggest           bool              `json:"autocomplete,omitempty"`
	Choices           []Choice          `json:"choices,omitempty"`
	Min               *int              `json:"min_value,omitempty"`
	Max               *int              `json:"max_value,omitempty"`
	MaxLength         int               `json:"max_length,omitempty"`
	Options           []CommandOption   `json:"options,omitempty"`
}

// Choice is a fixed or suggested value of a string option.
type Choice struct {
	Name      string            `json:"name"`
	Value     string            `json:"value"`
	Localized map[string]string `json:"name_localizations,omitempty"`
}

type wireCommand struct {
	Type              int               `json:"type"`
	Name              string            `json:"name"`
	Description       string            `json:"description"`
	LocalNames        map[string]string `json:"name_localizations,omitempty"`
	LocalDescriptions map[string]string `json:"description_localizations,omitempty"`
	Options           []CommandOption   `json:"options,omitempty"`
	Contexts          []int             `json:"contexts"`
	IntegrationTypes  []int             `json:"integration_types"`
}

func (c Command) wire() wireCommand {
	const slash, inGuild, inBotDM, guildInstall = 1, 0, 1, 0
	contexts := kit.Either(c.GuildOnly, []int{inGuild}, []int{inGuild, inBotDM})
	return wireCommand{
		Type: slash, Name: c.Name, Description: c.Description,
		LocalNames: c.LocalNames, LocalDescriptions: c.LocalDescriptions,
		Options: c.Options, Contexts: contexts, IntegrationTypes: []int{guildInstall},
	}
}
