package dealer

import (
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/text"
)

// MentionCommands makes messages name commands by tappable mentions. The ids are by
// top-level name, and a command that has none stays code text.
func (d *Dealer) MentionCommands(ids map[string]discord.ID) {
	for _, language := range d.Catalog.Languages() {
		in := d.Catalog.For(language)
		var commands []text.Command
		for _, c := range d.commands {
			top, sub, nested := strings.Cut(c.name, " ")
			local := word(in, "", top)
			if nested {
				local += " " + word(in, top, sub)
			}
			if id := ids[top]; id != "" {
				commands = append(commands, text.Command{Name: c.name, Local: local, ID: id})
			}
		}
		d.Catalog.MentionCommands(language, commands)
	}
}
