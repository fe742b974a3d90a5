package standin

import (
	"cmp"
	"net/http"
	"net/url"
	"unicode/utf16"

	"warpdealer/bot/internal/ui/kit"
)

// object is a JSON object on its way to the bot.
type object map[string]any

const (
	flagEphemeral = 1 << 6
	flagLoading   = 1 << 7
	flagSilent    = 1 << 12

	maxFileSize    = 10 << 20
	fixedTimestamp = "2020-01-01T00:00:00Z"
)

// list makes a nil slice encode as [].
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// length counts UTF-16 units, the stricter of the two ways that Discord is said to count.
func length(text string) int { return len(utf16.Encode([]rune(text))) }

// hosted gives a file its id and address.
func (s *Server) hosted(f File) File { return s.hostedAs(s.nextID(kindFile), f) }

func (s *Server) hostedAs(id string, f File) File {
	f.ID, f.ContentType = id, http.DetectContentType(f.Data)
	f.URL = s.URL() + "/attachments/" + f.ID + "/" + url.PathEscape(cmp.Or(f.Name, "unknown"))
	return f
}

func (u User) permissions() Permissions {
	return kit.Either(u.Manager, Invited|ManageServer, Invited)
}

func wireUser(u User) object {
	return object{"id": u.ID, "username": u.Name, "global_name": u.Name, "discriminator": "0", "avatar": nil, "bot": u.Bot}
}

func wireMember(u User) object {
	return object{"roles": list(u.Roles), "permissions": u.permissions().wire(), "joined_at": fixedTimestamp, "nick": u.Nick, "flags": 0}
}

func wireFile(f File) object {
	return object{
		"id": f.ID, "filename": f.Name, "description": f.AltText, "content_type": f.ContentType,
		"size": len(f.Data), "url": f.URL, "proxy_url": f.URL,
	}
}

func (s *Server) wireChannel(c Channel) object {
	if c.Type == DMChannel {
		return object{"id": c.ID, "type": c.Type, "recipients": []object{wireUser(s.users[c.UserID])}}
	}
	o := object{"id": c.ID, "type": c.Type, "name": c.Name, "guild_id": c.GuildID, "parent_id": nil}
	if c.Type.isThread() {
		o["parent_id"], o["owner_id"] = c.ParentID, c.OwnerID
		o["last_message_id"] = nil
		if order := s.channels[c.ID].order; len(order) > 0 {
			o["last_message_id"] = order[len(order)-1]
		}
		o["thread_metadata"] = object{
			"archived": c.Archived, "locked": c.Locked, "auto_archive_duration": 1440, "archive_timestamp": fixedTimestamp,
		}
	}
	return o
}

func (s *Server) wireMessage(m Message) object {
	flags := kit.Either(m.Ephemeral, flagEphemeral, 0) | kit.Either(m.Loading, flagLoading, 0) | kit.Either(m.Silent, flagSilent, 0)
	o := object{
		"id": m.ID, "channel_id": m.ChannelID, "type": 0, "author": wireUser(s.users[s.AppID()]), "flags": flags,
		"content": m.Content, "components": list(m.Components), "attachments": kit.Each(m.Files, wireFile), "timestamp": m.Created,
	}
	if m.InteractionID != "" {
		o["interaction_metadata"] = object{"id": m.InteractionID}
	}
	return o
}

func (s *Server) wireInteraction(in *Interaction, c *channel, data object) object {
	u := s.users[in.userID]
	o := object{
		"id": in.ID, "application_id": s.AppID(), "type": in.kind, "token": in.Token(), "version": 1, "data": data,
		"channel_id": c.ID, "channel": s.wireChannel(c.Channel), "locale": u.Locale, "entitlements": []object{},
		"app_permissions": s.permissions(c).wire(), "attachment_size_limit": maxFileSize,
		"authorizing_integration_owners": object{"0": cmp.Or(c.GuildID, "0")},
	}
	if in.source != nil {
		o["message"] = s.wireMessage(*in.source)
	}
	if c.Type == DMChannel {
		o["context"], o["user"] = 1, wireUser(u)
		return o
	}
	member, locale := wireMember(u), s.guilds[c.GuildID].Locale
	member["user"] = wireUser(u)
	o["context"], o["member"], o["guild_id"], o["guild_locale"] = 0, member, c.GuildID, locale
	o["guild"] = object{"id": c.GuildID, "locale": locale, "features": []string{}}
	return o
}
