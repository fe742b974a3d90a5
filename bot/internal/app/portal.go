package app

import (
	"strings"

	"warpdealer/bot/internal/discord"
)

// portalWarnings names the application's settings that a working bot can have, but seldom should.
func portalWarnings(a discord.Application) string {
	var lines []string
	for _, w := range []struct {
		applies bool
		text    string
	}{
		{a.Public, "Public Bot is on, so anyone can add the bot to their server and store games on this computer: on the portal's " +
			"Installation page set Install Link to None and save, then on the Bot page turn Public Bot off and save"},
		{a.CodeGrant, "Requires OAuth2 Code Grant is on, so the invite link will not add the bot: turn it off on the portal's Bot page, and save"},
		{a.InstallsWithoutBot, "Discord's own Add App button installs the commands with no bot user, which then cannot post: on the portal's " +
			"Installation page set Install Link to None, or add bot to the Scopes of Guild Install, and save. Then use the invite link below"},
		{a.UserInstallOnly, "Guild Install is off, so no server can have the bot user: tick it on the portal's Installation page, and save"},
	} {
		if w.applies {
			lines = append(lines, w.text+"\n")
		}
	}
	return strings.Join(lines, "")
}
