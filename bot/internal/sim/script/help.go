package script

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/sim/standin"
)

const language = `A line is a name and what that person does. Any name will do; mod has Manage Server.
  alice /game new opponent:bob   a slash command; a value may hold spaces, or be "quoted"
  alice /cast power:smi?         the suggestions for an option
  bob [Ready]                    a button or an option of a select, by its label or part of it
  bob [Smite, Vortex]            several options of one select
  bob 3    bob 3,4               the same, by the numbers printed beside the controls
  bob submit field:value         send a form; a select takes a label or a value
  bob dm /hand                   go to dm, channel or #any-name first, and stay there
Other lines:
  again                          repeat the last tap, on the message as it was
  restart                        stop the bot, and start it on the same database
  dms bob closed|open            refuse or accept DMs
  locale bob fr                  set the language of a person's Discord
  help    quit    # a comment
Slash commands, with optional options in brackets:
`

// Help describes the script language and lists the bot's commands.
func (r *Room) Help() string {
	var lines []string
	for _, c := range r.discord.Commands() {
		lines = append(lines, usage("  /"+c.Name, c.Options)...)
	}
	slices.Sort(lines)
	return language + strings.Join(lines, "")
}

func usage(path string, options []standin.Option) []string {
	var nested []string
	words := []string{path}
	for _, o := range options {
		switch {
		case o.Type == standin.OptionSubcommand || o.Type == standin.OptionGroup:
			nested = append(nested, usage(path+" "+o.Name, o.Options)...)
		case o.Required:
			words = append(words, o.Name+":")
		default:
			words = append(words, "["+o.Name+":]")
		}
	}
	if nested != nil {
		return nested
	}
	return []string{strings.Join(words, " ") + "\n"}
}
