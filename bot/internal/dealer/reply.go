package dealer

import (
	"context"
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
)

// reply sends the private answer, in as many messages as it needs.
func (r *Request) reply(ctx context.Context, screen render.Screen) error {
	screen.Lines = slices.Concat(r.notices, screen.Lines)
	if screen.Empty() {
		if r.deferred && r.tapped() {
			return nil
		}
		screen = render.Say(r.T("done"))
	}
	send := r.firstReply()
	for _, page := range screen.Posts() {
		err := send(ctx, r.Interaction, page.Message())
		if discord.ClassOf(err) == discord.ContentRefused {
			err = send(ctx, r.Interaction, page.Redacted().Message())
		}
		if err != nil {
			return err
		}
		send = kit.Either(r.aloud && !r.deferred, r.Discord.FollowUpInPublic, r.Discord.FollowUp)
	}
	return nil
}

// firstReply picks the route that keeps a reply private. Only an ephemeral
// message is ever written over: a public post is for all to read, and a DM panel
// belongs to the outbox.
func (r *Request) firstReply() func(context.Context, *discord.Interaction, discord.Message) error {
	switch {
	case r.deferred && r.tapped() && !r.Ephemeral:
		return r.Discord.FollowUp
	case r.deferred:
		return r.Discord.EditReply
	case r.aloud:
		return r.Discord.ReplyInPublic
	case r.tapped() && r.Ephemeral:
		return r.Discord.Update
	}
	return r.Discord.Reply
}

// tapped reports whether the request came from a control on a message.
func (r *Request) tapped() bool { return r.Kind == discord.KindComponent || r.Message != "" }

// unpark gives a channel that Discord refused another try, and tells the reader.
func (r *Request) unpark(channel discord.ID) {
	id := "parked.refused"
	switch r.Outbox.Unpark(channel) {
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
	r.notices = append(r.notices, r.T(id, "channel", ChannelLink(channel)))
}
