package dealer

import (
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
)

// CheckRights refuses a game here, or in a new thread here, if the type of channel
// rules it out or the bot lacks permissions, which it names.
func (r *Request) CheckRights(newThread bool) error {
	switch {
	case !r.ChannelType.TakesMessages():
		return r.Refuse("channel.no-messages")
	case newThread && !r.ChannelType.HoldsThreads():
		return r.Refuse(kit.Either(r.InThread, "open.thread-in-thread", "channel.no-threads"))
	}
	var missing []string
	for _, right := range []struct {
		needed bool
		bit    discord.Permissions
		name   string
	}{
		{true, discord.ViewChannel, "right.view"},
		{!r.InThread && !newThread, discord.SendMessages, "right.send"},
		{r.InThread || newThread, discord.SendMessagesInThreads, "right.send-in-threads"},
		{newThread, discord.CreatePublicThreads, "right.create-threads"},
		{true, discord.AttachFiles, "right.attach"},
	} {
		if right.needed && !r.AppPermissions.Has(right.bit) {
			missing = append(missing, r.T(right.name))
		}
	}
	if len(missing) > 0 {
		return r.Refuse("open.rights", "rights", r.List(missing))
	}
	return nil
}
