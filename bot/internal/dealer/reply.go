package dealer

import (
	"context"
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
)

// reply sends the private answer, in as many messages as it needs.
func (i *Interaction) reply(screen render.Screen) error {
	screen.Lines = slices.Concat(i.notices, screen.Lines)
	if screen.Empty() {
		if i.deferred && i.Tapped {
			return nil
		}
		screen = render.Say(i.T("done"))
	}
	send := i.firstReply()
	for _, page := range screen.Posts() {
		err := send(i.Context, i.raw, page.Message())
		if discord.ClassOf(err) == discord.ContentRefused {
			err = send(i.Context, i.raw, page.Redacted().Message())
		}
		if err != nil {
			return err
		}
		send = kit.Either(i.aloud && !i.deferred, i.d.Discord.FollowUpInPublic, i.d.Discord.FollowUp)
	}
	return nil
}

// firstReply picks the route that keeps a reply private. Only an ephemeral
// message is ever written over: a public post is for all to read, and a DM panel
// belongs to the outbox.
func (i *Interaction) firstReply() func(context.Context, *discord.Interaction, discord.Message) error {
	switch {
	case i.deferred && i.Tapped && !i.raw.Ephemeral:
		return i.d.Discord.FollowUp
	case i.deferred:
		return i.d.Discord.EditReply
	case i.aloud:
		return i.d.Discord.ReplyInPublic
	case i.Tapped && i.raw.Ephemeral:
		return i.d.Discord.Update
	}
	return i.d.Discord.Reply
}

// unpark gives a channel that Discord refused another try, and tells the reader.
func (i *Interaction) unpark(channel discord.ID) {
	id := "parked.refused"
	switch i.d.Outbox.Unpark(channel) {
	case 0:
		return
	case discord.ChannelGone:
		id = "parked.gone"
	case discord.Forbidden:
		id = "parked.forbidden"
	case discord.ThreadClosed:
		id = "parked.locked"
	case discord.ContentRefused:
		id = "parked.filtered"
	}
	i.notices = append(i.notices, i.T(id, "channel", render.ChannelLink(channel)))
}
