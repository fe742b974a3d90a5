package dealer

import (
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// Caller is who made an interaction, and where.
type Caller struct {
	InteractionID discord.ID
	User          discord.User
	Roles         []discord.ID
	// Guild is empty in a DM. Parent is the channel that a thread belongs to.
	Guild, Channel, Parent discord.ID
	ChannelType            discord.ChannelType
	InThread               bool
	// Permissions are the user's in this channel, and AppPermissions the bot's.
	Permissions, AppPermissions discord.Permissions
	// Tapped says that it came from a control on Message.
	Tapped  bool
	Message discord.ID
}

func callerOf(i *discord.Interaction) Caller {
	return Caller{
		i.ID, i.User, i.Roles, i.Guild, i.Channel, i.Parent, i.ChannelType, i.InThread, i.Permissions, i.AppPermissions,
		i.Kind == discord.KindComponent || i.Message != "", i.Message,
	}
}

// Player is the user, as a table knows people.
func (c Caller) Player() table.Player {
	return table.Player{ID: table.UserID(c.User.ID), Name: c.User.Name}
}

// InDM reports whether the interaction came from a DM with the bot.
func (c Caller) InDM() bool { return c.Guild == "" }

// Manages reports whether the user has Manage Server here.
func (c Caller) Manages() bool { return !c.InDM() && c.Permissions.Has(discord.ManageGuild) }

// Request is an interaction inside a transaction. It speaks the user's language.
type Request struct {
	*Transaction
	Caller
	text.Printer
	// Settings is the server's.
	Settings Settings

	i *Interaction
}

// Human is the player that a user option names, with no ID if it was left out. It
// refuses a bot.
func (r *Request) Human(u discord.User) (table.Player, error) {
	if u.Bot {
		return table.Player{}, r.Refuse("refusal.bot")
	}
	return table.Player{ID: table.UserID(u.ID), Name: u.Name}, nil
}

// Post is [Transaction.Post], in the server's language unless the post names one.
func (r *Request) Post(p outbox.Post) error {
	p.Language = r.TableLanguage(p.Language)
	return r.Transaction.Post(p)
}

// Tap is where the tapped button stood, for [render.Screen.Avoid].
func (r *Request) Tap() discord.Place { return r.i.raw.Tap }

// Aloud makes a reading handler's answer public. It is for what belongs to no game,
// and counts against an onlooker's rate.
func (r *Request) Aloud(screen render.Screen) (render.Screen, error) {
	seated, err := r.PlaysIn(r.Channel)
	if err == nil && !seated && !r.InDM() {
		err = r.Spend(Posts)
	}
	r.i.aloud = err == nil
	return screen, err
}
