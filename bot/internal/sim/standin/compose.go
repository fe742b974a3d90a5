package standin

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"warpdealer/bot/internal/ui/kit"
)

// draft is what every route that writes a message takes.
type draft struct {
	Content     field[string]       `json:"content"`
	Components  field[[]Component]  `json:"components"`
	Attachments field[[]attachment] `json:"attachments"`
	Mentions    *allowedMentions    `json:"allowed_mentions"`
	Flags       int                 `json:"flags"`
}

type attachment struct {
	ID          json.Number `json:"id"`
	Filename    *string     `json:"filename"`
	Description string      `json:"description"`
}

type allowedMentions struct {
	Parse       []string `json:"parse"`
	Users       []string `json:"users"`
	RepliedUser bool     `json:"replied_user"` // discordgo always writes it
}

// compose applies a draft to a new or existing message, and checks the result.
func (s *Server) compose(c *call, m Message, d draft) (Message, *refusal) {
	var v validator
	d.Content.applyTo(&m.Content)
	d.Components.applyTo(&m.Components)
	m.Silent, m.picked = m.Silent || m.ID == "" && d.Flags&flagSilent != 0, map[string]string{}
	m.Content, m.Loading = strings.TrimSpace(m.Content), false
	m.Files = s.attach(&v, m.Files, d.Attachments, c.uploads)
	allowed := allowedMentions{Parse: []string{"users", "roles", "everyone"}}
	if c.tokenless() {
		allowed.Parse = []string{"users"}
	}
	allowed = or(d.Mentions, allowed)
	v.mentions(allowed)
	v.that(d.Flags&^(flagSilent|flagEphemeral) == 0, "flags %d cannot be set", d.Flags)
	v.that(m.ID == "" || d.Flags&flagSilent == 0, "an edit cannot make a message silent")
	v.that(c.tokenless() || d.Flags&flagEphemeral == 0, "only a reply to an interaction can be ephemeral")
	v.message(m)
	if v.refusal != nil {
		return m, v.refusal
	}
	if m.Content == "" && len(m.Components)+len(m.Files) == 0 {
		return m, violate(http.StatusBadRequest, 50006, "Cannot send an empty message")
	}
	if m.Pinged = allowed.pinged(m.Content); m.ID == "" {
		m.FirstPinged = m.Pinged
	}
	return m, nil
}

// attach works out the files of a message: with a list, only the listed uploads.
func (s *Server) attach(v *validator, old []File, listed field[[]attachment], uploads []Upload) []File {
	var files []File
	if !listed.set {
		files = slices.Clone(old)
	}
	fresh := map[string]File{}
	for _, u := range uploads {
		v.count("the size of "+u.Name, len(u.Data), 1, maxFileSize)
		fresh[u.Option] = File{Name: u.Name, Data: u.Data}
		if !listed.set {
			files = append(files, s.hosted(fresh[u.Option]))
		}
	}
	for _, a := range listed.value {
		f, isNew := fresh[a.ID.String()]
		delete(fresh, a.ID.String())
		v.that(isNew, "attachment %q is not uploaded", a.ID)
		f.Name, f.AltText = or(a.Filename, f.Name), a.Description
		v.text("an attachment's filename", f.Name, 1, 1024)
		v.text("an attachment's description", f.AltText, 0, 1024)
		files = append(files, s.hosted(f))
	}
	v.that(!listed.set || len(fresh) == 0, "an uploaded file is missing from attachments, and would be lost")
	return files
}

// mention matches more than Discord would ping: it ignores code spans, and takes a
// backslash as an escape only where that breaks up the mention itself.
var mention = regexp.MustCompile(`<@!?(\d+)>|<@&(\d+)>|@(everyone|here)`)

func (a allowedMentions) pinged(content string) []string {
	if !strings.Contains(content, "@") {
		return nil
	}
	var all []string
	for _, match := range mention.FindAllStringSubmatch(content, -1) {
		who, kind, listed := match[1], "users", a.Users
		if match[2] != "" {
			who, kind, listed = match[2], "roles", nil
		} else if match[3] != "" {
			who, kind, listed = match[3], "everyone", nil
		}
		if (slices.Contains(a.Parse, kind) || slices.Contains(listed, who)) && !slices.Contains(all, who) {
			all = append(all, who)
		}
	}
	return all
}

// publish composes a message and, if its channel takes it, saves it. A message
// with no ID is a new one.
func (s *Server) publish(c *call, m Message, d draft) (Message, *refusal) {
	m, refused := s.compose(c, m, d)
	if refused != nil {
		return m, refused
	}
	ch := s.liveChannel(m.ChannelID)
	if ch == nil {
		return m, unknownChannel()
	}
	if refused := s.permit(c, ch, m); refused != nil {
		return m, refused
	}
	return s.save(ch, m), nil
}

func (s *Server) permit(c *call, ch *channel, m Message) *refusal {
	switch guild := s.guilds[ch.GuildID]; {
	case guild.UploadsLimited && len(c.uploads) > 0:
		return refuse(http.StatusForbidden, 400001, "Access to file uploads has been limited for this guild")
	case guild.Blocked != "" && strings.Contains(m.Content, guild.Blocked):
		return refuse(http.StatusBadRequest, 200000, "Message was blocked by automatic moderation")
	case !m.Ephemeral && ch.Locked:
		return refuse(http.StatusForbidden, 160005, "Thread is locked")
	case !m.Ephemeral && ch.Archived && m.ID != "":
		return refuse(http.StatusBadRequest, 50083, "Thread is archived")
	}
	return s.require(ch, kit.Either(len(c.uploads) > 0, AttachFiles, 0))
}

func (s *Server) save(ch *channel, m Message) Message {
	if m.ID != "" {
		m.Edited = s.opts.Now()
		s.record(Edited, m)
		return m
	}
	m.ID, m.Created, m.OnlyFor = s.nextID(kindMessage), s.opts.Now(), cmp.Or(m.OnlyFor, ch.UserID)
	ch.Archived = ch.Archived && m.Ephemeral
	s.record(Created, m)
	return m
}
