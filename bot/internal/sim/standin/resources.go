package standin

import (
	"cmp"
	"net/http"
	"slices"
)

func (s *Server) getGateway(*call) (any, *refusal) { return object{"url": s.gatewayURL()}, nil }

func (s *Server) getBotGateway(*call) (any, *refusal) {
	const daily, dayInMillis = 1000, 24 * 60 * 60 * 1000
	left := max(daily-s.gateway.identifies, 0)
	limit := object{"total": daily, "remaining": left, "reset_after": dayInMillis, "max_concurrency": 1}
	return object{"url": s.gatewayURL(), "shards": s.opts.Shards, "session_start_limit": limit}, nil
}

func (s *Server) getApplication(*call) (any, *refusal) {
	bot := s.users[s.AppID()]
	app := object{
		"id": bot.ID, "name": bot.Name, "bot": wireUser(bot), "bot_public": true, "bot_require_code_grant": false,
		"owner": wireUser(User{ID: s.OwnerID(), Name: cmp.Or(s.users[s.OwnerID()].Name, "owner")}),
		"flags": 0, "approximate_guild_count": len(s.guilds), "interactions_endpoint_url": nil,
	}
	if s.opts.InteractionsEndpoint != "" {
		app["interactions_endpoint_url"] = s.opts.InteractionsEndpoint
	}
	return app, nil
}

func (s *Server) putCommands(c *call, commands []Command) (any, *refusal) {
	if c.http.PathValue("application_id") != s.AppID() {
		return nil, violate(http.StatusNotFound, 10002, "Unknown Application")
	}
	if refused := checkCommands(commands); refused != nil {
		return nil, refused
	}
	for i := range commands {
		cmd := &commands[i]
		cmd.Type = slashCommand
		if at := slices.IndexFunc(s.commands, func(old Command) bool { return old.Name == cmd.Name }); at >= 0 {
			cmd.ID = s.commands[at].ID
		} else {
			cmd.ID = s.nextID(kindCommand)
		}
	}
	s.commands = commands
	return list(commands), nil
}

type dmBody struct {
	RecipientID string `json:"recipient_id"`
}

// createDM mostly succeeds for a user who takes no DMs: only sending fails.
func (s *Server) createDM(_ *call, body dmBody) (any, *refusal) {
	u, ok := s.users[body.RecipientID]
	switch {
	case body.RecipientID == "":
		return nil, invalid("recipient_id is required")
	case !ok:
		return nil, refuse(http.StatusNotFound, 10013, "Unknown User")
	case u.Bot:
		return nil, refuse(http.StatusBadRequest, 50007, "Cannot send messages to this user")
	case slices.Contains([]int{40003, 20026, 50033, 10013}, u.DMRefusal):
		return nil, refuse(http.StatusBadRequest, u.DMRefusal, "Cannot open a DM with this user")
	}
	return s.wireChannel(s.channels[s.DM(u.ID)].Channel), nil
}

// visibleChannel finds a channel that the bot can see.
func (s *Server) visibleChannel(id string) (*channel, *refusal) {
	c := s.liveChannel(id)
	switch {
	case c == nil:
		return nil, unknownChannel()
	case c.Type != DMChannel && s.permissions(c)&ViewChannel == 0, c.Type == PrivateThread && !c.Mentioned:
		return nil, refuse(http.StatusForbidden, 50001, "Missing Access")
	}
	return c, nil
}

func unknownChannel() *refusal { return refuse(http.StatusNotFound, 10003, "Unknown Channel") }

// Needed is every permission that the bot's calls have needed so far.
func (s *Server) Needed() Permissions {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.needed
}

func (s *Server) require(c *channel, need Permissions) *refusal {
	s.needed |= need | ViewChannel // visibleChannel has asked for that
	if need&^s.permissions(c) != 0 {
		return refuse(http.StatusForbidden, 50013, "Missing Permissions")
	}
	return nil
}

func (s *Server) getChannel(c *call) (any, *refusal) {
	ch, refused := s.visibleChannel(c.ChannelID)
	if refused != nil {
		return nil, refused
	}
	return s.wireChannel(ch.Channel), nil
}

type archiveBody struct {
	Archived bool `json:"archived"`
}

// archiveThread is the only change to a channel that the invitation allows.
func (s *Server) archiveThread(c *call, body archiveBody) (any, *refusal) {
	ch, refused := s.visibleChannel(c.ChannelID)
	switch {
	case refused != nil:
		return nil, refused
	case ch.OwnerID != s.AppID():
		return nil, violate(http.StatusForbidden, 50013, "Missing Permissions: only the bot's own threads can be archived")
	case ch.Archived && body.Archived:
		return nil, refuse(http.StatusBadRequest, 50083, "Thread is archived")
	}
	ch.Archived = body.Archived
	return s.wireChannel(ch.Channel), nil
}

type threadBody struct {
	Name    string      `json:"name"`
	Type    ChannelType `json:"type"`
	Archive int         `json:"auto_archive_duration"`
}

func (s *Server) startThread(c *call, body threadBody) (any, *refusal) {
	parent, refused := s.visibleChannel(c.ChannelID)
	if refused != nil {
		return nil, refused
	}
	var v validator
	v.text("name", body.Name, 1, 100)
	v.that(body.Type == parent.Type.publicThread(), "type must be 11, or 10 under announcements: the default is a private thread, which the bot may not open")
	v.that(slices.Contains([]int{0, 60, 1440, 4320, 10080}, body.Archive), "auto_archive_duration is not one of the four")
	if parent.Type != TextChannel && parent.Type != AnnouncementChannel {
		return nil, violate(http.StatusBadRequest, 50024, "Cannot execute action on this channel type")
	}
	if refused := cmp.Or(v.refusal, s.require(parent, CreatePublicThreads)); refused != nil {
		return nil, refused
	}
	c.status = http.StatusCreated
	return s.wireChannel(s.addThread(parent.Channel, body.Name, s.AppID())), nil
}

func (s *Server) activeThreads(c *call) (any, *refusal) {
	id := c.http.PathValue("guild_id")
	if _, ok := s.guilds[id]; !ok {
		return nil, refuse(http.StatusNotFound, 10004, "Unknown Guild")
	}
	threads := []object{}
	for _, t := range slices.Backward(s.threads[id]) {
		if _, refused := s.visibleChannel(t.ID); refused == nil && !t.Archived {
			threads = append(threads, s.wireChannel(t.Channel))
		}
	}
	return object{"threads": threads, "members": []object{}}, nil
}
