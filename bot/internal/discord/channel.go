package discord

// ChannelType is a type of channel, numbered as Discord does. Its values are stored.
type ChannelType int

const (
	textChannel         ChannelType = 0
	dm                  ChannelType = 1
	voiceChannel        ChannelType = 2
	groupDM             ChannelType = 3
	category            ChannelType = 4
	announcementChannel ChannelType = 5
	announcementThread  ChannelType = 10
	publicThread        ChannelType = 11 // a forum's or a media channel's post too
	privateThread       ChannelType = 12
	stageChannel        ChannelType = 13
	directory           ChannelType = 14
	forumChannel        ChannelType = 15
	mediaChannel        ChannelType = 16
)

// channelKind is what the bot can do in a type of channel.
type channelKind struct {
	// threads is the type of the threads that it can open there, or 0 for none.
	threads ChannelType
	// parent is the type of the channel in which it would have opened such a thread.
	parent                      ChannelType
	thread, private, noMessages bool
}

// kind gives a DM, and any type that Discord adds, messages and no threads.
func (t ChannelType) kind() channelKind {
	return map[ChannelType]channelKind{
		textChannel:         {threads: publicThread},
		announcementChannel: {threads: announcementThread},
		voiceChannel:        {},
		stageChannel:        {},
		publicThread:        {thread: true, parent: textChannel},
		privateThread:       {thread: true, parent: textChannel, private: true},
		announcementThread:  {thread: true, parent: announcementChannel},
		category:            {noMessages: true},
		directory:           {noMessages: true},
		forumChannel:        {noMessages: true},
		mediaChannel:        {noMessages: true},
	}[t]
}

// IsDM reports whether the channel is outside any server.
func (t ChannelType) IsDM() bool { return t == dm || t == groupDM }

// TakesMessages reports whether the bot can post in the channel itself.
func (t ChannelType) TakesMessages() bool { return !t.kind().noMessages }

// HoldsThreads reports whether the bot can open a thread there.
func (t ChannelType) HoldsThreads() bool { return t.kind().threads != 0 }

// NeedsMention reports whether the bot gets commands there, but cannot post until
// someone has mentioned it.
func (t ChannelType) NeedsMention() bool { return t.kind().private }

// Outside is the type itself or, for a thread, that of a channel with such threads.
func (t ChannelType) Outside() ChannelType {
	if kind := t.kind(); kind.thread {
		return kind.parent
	}
	return t
}
