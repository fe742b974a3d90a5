package text

import (
	"regexp"
	"strings"
)

// A command that a message names travels in two forms, each ended by a mark, so that
// the last step can pick the mention for a message and the code text for anything else.
const (
	commandOpens = "\x04"
	codeEnds     = "\x05"
	mentionEnds  = "\x06"
)

var commandForms = regexp.MustCompile(commandOpens + "(.*?)" + codeEnds + "(.*?)" + mentionEnds)

func asCode(marked string) string    { return pickForm(marked, "$1") }
func asMention(marked string) string { return pickForm(marked, "$2") }

func pickForm(marked, form string) string {
	if !strings.Contains(marked, commandOpens) {
		return marked
	}
	return commandForms.ReplaceAllString(marked, form)
}

// Command is a registered slash command.
type Command struct {
	// Name is the English one, such as "game new", and Local is a language's.
	Name, Local string
	ID          string
}

// MentionCommands makes a language's messages name these commands by tappable
// mentions, where the catalog has code text. It may be called while others print.
func (c *Catalog) MentionCommands(language string, commands []Command) {
	var pairs []string
	for _, command := range commands {
		code, mention := "`/"+command.Local, "</"+command.Name+":"+command.ID+">"
		if command.Local != command.Name { // Discord shows a mention untranslated
			mention = code + "` (" + mention + ")"
		}
		// The code text either ends with the name, or goes on with options.
		for end, after := range map[string]string{"`": "", " ": " `"} {
			pairs = append(pairs, code+end, commandOpens+code+end+codeEnds+mention+after+mentionEnds)
		}
	}
	c.For(language).mentions.Store(strings.NewReplacer(pairs...))
}
