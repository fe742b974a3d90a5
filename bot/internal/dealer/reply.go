package dealer

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// onPost and onPanel say what was tapped: a public post, or a message in a DM that is
// no private reply.
func (i *Interaction) onPost() bool  { return i.Tapped && !i.raw.Ephemeral && !i.InDM() }
func (i *Interaction) onPanel() bool { return i.Tapped && !i.raw.Ephemeral && i.InDM() }

// holdTapped queues the answer ahead of the outbox, for the message that it may rewrite.
func (i *Interaction) holdTapped() {
	i.acknowledgeIfSlow()
	switch o := i.d.Outbox; {
	case i.hold != nil:
	case i.onPost():
		i.hold = o.HoldPosts(i.Channel)
	case i.onPanel():
		i.hold = o.HoldPanels(i.Player().ID)
	default:
		i.hold = o.HoldHands(i.Player().ID)
	}
}

// reply answers the interaction: on the tapped message if that can show it, and
// otherwise in private.
func (i *Interaction) reply(screen render.Screen) error {
	if ref := screen.Panel; ref != nil {
		ref.Notes = slices.Concat(i.notices, ref.Notes)
	} else {
		screen.Lines = slices.Concat(i.notices, screen.Lines)
	}
	answered, err := i.rewrite(screen)
	i.hold.Release()
	if answered {
		return err
	}
	if i.raw.Picked() && !i.raw.Ephemeral && !i.aloud {
		err = errors.Join(err, i.acknowledge()) // which frees the select
	}
	if ref := screen.Panel; ref != nil {
		// The DM's own panel shows the rest.
		if ref.Resend {
			err = errors.Join(err, i.d.Outbox.Resend(store.Seat{User: i.Player().ID, Game: i.found, Side: ref.Side}))
		}
		if screen = render.Say(ref.Notes...); screen.Empty() && !i.onPanel() {
			return errors.Join(err, i.acknowledge(), i.d.Discord.DeleteReply(i.Context, i.raw))
		}
	}
	switch {
	case screen.Empty() && i.Tapped:
		return errors.Join(err, i.acknowledge())
	case screen.Empty():
		screen = render.Say(i.T("done"))
	}
	return errors.Join(err, i.say(screen))
}

// rewrite gives the reply to the outbox, if it is for one of the outbox's messages.
func (i *Interaction) rewrite(screen render.Screen) (answered bool, err error) {
	ref := screen.Panel
	r := outbox.Reply{Screen: screen, Game: cmp.Or(i.found, i.control.game), Seq: i.seq}
	tapped := outbox.Tap{Interaction: i.raw, Write: func(m discord.Message) error {
		return i.d.Discord.Rewrite(i.Context, i.raw, i.ack.settle(), m)
	}}
	switch {
	case i.aloud, !i.Tapped && ref == nil:
		return false, nil
	case i.onPanel():
		i.holdTapped()
		return i.hold.UpdatePanel(tapped, r)
	case i.onPost() && screen.Empty():
		i.holdTapped()
		return i.hold.UpdatePost(tapped)
	case i.onPost() && ref == nil:
		return false, nil
	case i.onPost():
		i.hold.Release()
		i.hold = i.d.Outbox.HoldHands(i.Player().ID)
		i.acknowledgeIfSlow()
		if i.hold.Wait(); i.ack.settle() || i.ack.tried {
			return i.snapshot(r)
		}
	}
	i.holdTapped()
	private := outbox.Tap{Interaction: i.raw, Write: func(m discord.Message) error { return i.firstReply()(i.Context, i.raw, m) }}
	return i.hold.UpdateHand(private, r, ref != nil && !ref.InDM)
}

// snapshot sends a panel that cannot keep up: if a post's tap may have been deferred, its
// token may stand for that post.
func (i *Interaction) snapshot(r outbox.Reply) (bool, error) {
	var panel outbox.Panel
	err := i.d.Store.View(func(tx *store.Tx) (err error) {
		panel, err = panels{i.d}.Panel(tx, store.Seat{User: i.Player().ID, Game: r.Game, Side: r.Panel.Side}, r.Panel.Page, r.Panel.Notes...)
		return err
	})
	if err != nil {
		return false, err
	}
	return true, i.say(kit.Either(panel.Final, panel.Screen, panel.Snapshot))
}

// say sends a reply of its own, in as many messages as it needs.
func (i *Interaction) say(screen render.Screen) error {
	send := i.firstReply()
	aloud := i.aloud && !i.ack.settle()
	for _, page := range screen.Posts() {
		err := i.d.Outbox.Say(i.Printer, page, func(m discord.Message) error { return send(i.Context, i.raw, m) })
		if err != nil {
			return err
		}
		send = kit.Either(aloud, i.d.Discord.FollowUpInPublic, i.d.Discord.FollowUp)
	}
	switch {
	case i.InDM() && !i.raw.Ephemeral:
		return i.d.Outbox.Bury(i.Player().ID)
	case aloud:
		return i.d.Outbox.Interrupt(i.Channel)
	}
	return nil
}

// firstReply picks the route that keeps a reply private. Only an ephemeral
// message is ever written over: a public post is for all to read, and a DM panel
// belongs to the outbox.
func (i *Interaction) firstReply() func(context.Context, *discord.Interaction, discord.Message) error {
	switch deferred := i.ack.settle(); {
	case deferred && i.Tapped && !i.raw.Ephemeral:
		return i.d.Discord.FollowUp
	case deferred:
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
		if id = "parked.forbidden"; channel == i.Channel && i.ChannelType.NeedsMention() {
			i.notices = append(i.notices, i.AskForMention())
			return
		}
	case discord.ThreadClosed:
		id = "parked.locked"
	case discord.ContentRefused:
		id = "parked.filtered"
	}
	i.notices = append(i.notices, i.T(id, "channel", render.ChannelLink(channel)))
}

// AskForMention says how to let the bot into a private thread.
func (i *Interaction) AskForMention() string {
	return i.T("channel.private", "bot", render.Mention(table.UserID(i.raw.AppID)))
}
