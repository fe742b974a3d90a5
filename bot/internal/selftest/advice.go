package selftest

import (
	"errors"
	"net/http"

	"warpdealer/bot/internal/discord"
)

// problem is a failure, with what the host should do about it.
type problem struct {
	advice string
	// cause, if any, is for whoever helps them.
	cause error
}

func (p *problem) Error() string { return p.advice }

const (
	portal = "https://discord.com/developers/applications"

	adviceReport = "Update warpdealer. If it fails again, send this report to whoever maintains warpdealer."
	adviceToken  = "Discord refuses the token. Press Reset Token on the Bot page of " + portal + ", and give the new one to warpdealer setup."
	adviceUnseen = "The bot cannot see that channel. If it is not on the server, open the invite link that warpdealer setup prints. " +
		"If it is, allow it View Channel under Edit Channel, Permissions. In a private thread, mention it once."
	adviceNetwork = "Discord could not be reached, or did not answer properly. Check this computer's internet connection and firewall, " +
		"and WARPDEALER_DISCORD_API if you set it. If they are fine, look at https://discordstatus.com and try again later."
	adviceGateway = "The bot needs a lasting connection (a WebSocket) to Discord. Allow that in any firewall, proxy or antivirus, " +
		"or try another network. If it still fails, look at https://discordstatus.com and try again later."
	adviceSecondCopy = "Another program on the same token answered first, such as an older warpdealer. Stop it, and run this test again. " +
		"If you know of none, reset the token."
)

// byCode is for the errors of Discord's that their class does not explain.
var byCode = map[int]string{
	discord.CodeMissingAccess: adviceUnseen,
	discord.CodeAcknowledged:  adviceSecondCopy,
	discord.CodeUnknownInteraction: "The answer did not reach Discord within its 3 seconds, or another program on the same token answered first. " +
		"Stop any other copy of the bot, and anything that keeps this computer or its connection busy.",
	20026:  "Discord has barred this bot from starting DMs. Appeal to Discord's support. Until then, players can use My hand.",
	30034:  "The commands were changed too often today. Try again tomorrow.",
	400001: "Discord has limited uploads on this server. Ask the server's owner to see to it. Until then, games have no pictures or files.",
}

var byClass = map[discord.Class]string{
	discord.Passing:        adviceNetwork,
	discord.BadToken:       adviceToken,
	discord.Forbidden:      "The bot lacks a permission. Open the invite link that warpdealer setup prints, and grant all that it asks for.",
	discord.ChannelGone:    "There is no such channel. In Discord, right-click a text channel, choose Copy Link, and give that to --channel.",
	discord.MessageGone:    "Someone, or another bot, deleted the test's message. Have it leave this bot's messages alone.",
	discord.ThreadClosed:   "The thread is locked or archived. Unlock it, or give --channel an ordinary text channel.",
	discord.ContentRefused: "A filter blocked the message. Under Server Settings, AutoMod, exempt the bot's role or this channel.",
	discord.DMClosed: "The application's owner takes no DMs from the bot. They should join the server, allow Direct Messages in its Privacy Settings, " +
		"and unblock the bot. A player who takes no DMs can still use My hand.",
}

// explain finds the advice for any error.
func explain(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	if e, ok := errors.AsType[*discord.Error](err); ok {
		if advice, known := byCode[e.Code]; known {
			return &problem{advice, err}
		} else if e.Status == http.StatusTooManyRequests || e.RetryAfter > 0 {
			return &problem{"Discord is asking the bot to slow down. Wait a few minutes, and run this test again.", err}
		}
	}
	if advice, known := byClass[discord.ClassOf(err)]; known {
		return &problem{advice, err}
	}
	return &problem{adviceReport, err}
}

// needing names the permission whose lack would explain err.
func needing(permission string, err error) error {
	if e, ok := errors.AsType[*discord.Error](err); ok && e.Class == discord.Forbidden {
		advice := "The bot needs the permission " + permission + " in that channel. Allow it under Edit Channel, Permissions, or choose another channel."
		return &problem{advice, err}
	}
	return err
}
