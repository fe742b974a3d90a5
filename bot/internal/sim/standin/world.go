package standin

import (
	"cmp"
	"strconv"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the stand-in acts on.
const (
	ManageServer        Permissions = 1 << 5
	ViewChannel         Permissions = 1 << 10
	SendMessages        Permissions = 1 << 11
	EmbedLinks          Permissions = 1 << 14
	AttachFiles         Permissions = 1 << 15
	CreatePublicThreads Permissions = 1 << 35
	SendInThreads       Permissions = 1 << 38

	// Invited is what the bot may do in a new channel.
	Invited = ViewChannel | SendMessages | AttachFiles | CreatePublicThreads | SendInThreads

	inDM = EmbedLinks | AttachFiles | 1<<17 | 1<<18 // and mentioning everyone, and external emoji
)

func (p Permissions) wire() string { return strconv.FormatUint(uint64(p), 10) }

// User is a person, and a member of every guild.
type User struct {
	ID, Name string
	Nick     string   // in every guild
	Locale   string   // "en-US" unless set
	Manager  bool     // has Manage Server
	Bot      bool     // is a bot account
	Roles    []string // role ids
	// DMRefusal is the error code, such as 50007 or 50278, that DMs to this
	// user fail with. Zero lets them through.
	DMRefusal int
}

// Role is a role of every guild.
type Role struct{ ID, Name string }

// Guild is a server.
type Guild struct {
	ID, Name string
	Locale   string // "en-US" unless set
	// UploadsLimited refuses every file there, with 400001.
	UploadsLimited bool
	// Blocked, if set, is a text that its AutoMod refuses.
	Blocked string
}

// ChannelType tells the kinds of Channel apart.
type ChannelType int

// The channel types that the stand-in has.
const (
	TextChannel         ChannelType = 0
	DMChannel           ChannelType = 1
	VoiceChannel        ChannelType = 2
	AnnouncementChannel ChannelType = 5
	AnnouncementThread  ChannelType = 10
	PublicThread        ChannelType = 11
	PrivateThread       ChannelType = 12
	StageChannel        ChannelType = 13
	ForumChannel        ChannelType = 15
	MediaChannel        ChannelType = 16
)

func (t ChannelType) isThread() bool { return t >= AnnouncementThread && t <= PrivateThread }

// publicThread is the type of a public thread under a channel of this type.
func (t ChannelType) publicThread() ChannelType {
	if t == AnnouncementChannel {
		return AnnouncementThread
	}
	return PublicThread
}

// Channel is a server's channel, a thread or a user's DM with the bot.
type Channel struct {
	ID, Name, GuildID string
	Type              ChannelType
	ParentID          string // of a thread
	OwnerID           string // of a thread: who opened it
	UserID            string // of a DM
	// Permissions are the bot's. A thread has its parent's, whatever is set here.
	Permissions               Permissions
	Archived, Locked, Deleted bool
	// Mentioned says that the bot has been mentioned there, which adds it to a private thread.
	Mentioned bool
}

type channel struct {
	Channel
	order []string // message ids, oldest first
}

// AddUser adds a user, and returns it with its ID.
func (s *Server) AddUser(u User) User {
	s.mu.Lock()
	defer s.mu.Unlock()
	u.ID, u.Locale = s.nextID(kindUser), cmp.Or(u.Locale, "en-US")
	s.users[u.ID] = u
	dm := s.DM(u.ID)
	s.channels[dm] = &channel{Channel: Channel{ID: dm, Name: u.Name, Type: DMChannel, UserID: u.ID, Permissions: inDM}}
	return u
}

// DM is the id of the user's DM channel with the bot.
func (s *Server) DM(userID string) string {
	n, err := strconv.ParseUint(userID, 10, 64)
	if err != nil {
		return ""
	}
	return strconv.FormatUint(n+uint64(kindDM-kindUser)<<12, 10)
}

// AddRole adds a role.
func (s *Server) AddRole(name string) Role {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := Role{ID: s.nextID(kindRole), Name: name}
	s.roles[r.ID] = r
	return r
}

// AddGuild adds a guild, and returns it with its ID.
func (s *Server) AddGuild(g Guild) Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	g.ID, g.Locale = s.nextID(kindGuild), cmp.Or(g.Locale, "en-US")
	s.guilds[g.ID] = g
	return g
}

// AddChannel adds a text channel in which the bot has the Invited permissions.
func (s *Server) AddChannel(guildID, name string) Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := Channel{ID: s.nextID(kindChannel), Name: name, GuildID: guildID, Permissions: Invited}
	s.channels[c.ID] = &channel{Channel: c}
	return c
}

// AddThread adds a member's public thread, or their post in a forum or a media channel.
func (s *Server) AddThread(parentID, name string) Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addThread(s.channels[parentID].Channel, name, "")
}

func (s *Server) addThread(parent Channel, name, ownerID string) Channel {
	c := &channel{Channel: Channel{
		ID: s.nextID(kindThread), Name: name, GuildID: parent.GuildID, Type: parent.Type.publicThread(), ParentID: parent.ID, OwnerID: ownerID,
	}}
	s.channels[c.ID] = c
	s.threads[c.GuildID] = append(s.threads[c.GuildID], c)
	return c.Channel
}

// User looks up a user.
func (s *Server) User(id string) (User, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	u, ok := s.users[id]
	return u, ok
}

// Channel looks up a channel, a thread or a DM.
func (s *Server) Channel(id string) (Channel, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.channels[id]; c != nil {
		return c.Channel, true
	}
	return Channel{}, false
}

// Threads lists a guild's threads, the bot's own included, oldest first.
func (s *Server) Threads(guildID string) []Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	var all []Channel
	for _, c := range s.threads[guildID] {
		all = append(all, c.Channel)
	}
	return all
}

// UpdateUser changes a user, if it exists. change must not call the Server.
func (s *Server) UpdateUser(id string, change func(*User)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if u, ok := s.users[id]; ok {
		change(&u)
		s.users[id] = u
	}
}

// UpdateGuild changes a guild, if it exists. change must not call the Server.
func (s *Server) UpdateGuild(id string, change func(*Guild)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g, ok := s.guilds[id]; ok {
		change(&g)
		s.guilds[id] = g
	}
}

// UpdateChannel archives, locks or deletes a channel, or changes the bot's
// permissions there, if it exists. change must not call the Server.
func (s *Server) UpdateChannel(id string, change func(*Channel)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.channels[id]; c != nil {
		change(&c.Channel)
	}
}

// liveChannel is nil for a channel that is unknown or deleted, or whose parent is.
func (s *Server) liveChannel(id string) *channel {
	c := s.channels[id]
	if c == nil || c.Deleted || c.Type.isThread() && s.liveChannel(c.ParentID) == nil {
		return nil
	}
	return c
}

func (s *Server) permissions(c *channel) Permissions {
	if c.Type.isThread() {
		return s.channels[c.ParentID].Permissions
	}
	return c.Permissions
}
