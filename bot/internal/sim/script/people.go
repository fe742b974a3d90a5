package script

import (
	"slices"
	"strings"
	"unicode"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

// manager is the one person who has Manage Server.
const manager = "mod"

type person struct {
	position
	name, id string
	followed []string // threads that they have been moved to
	form     *standin.Modal
	tried    []string // their latest taps, which the autoplayer does not repeat
}

// position is where a person types. In their DM they still watch their channel.
type position struct {
	channelID string
	inDM      bool
}

// UserID is the id of the person with that name, who is added if new.
func (r *Room) UserID(name string) string { return r.person(name).id }

// ChannelID is the id of the channel with that name, which is added if new. The
// first words of a thread's name are enough.
func (r *Room) ChannelID(name string) string {
	name = slug(name)
	at := slices.IndexFunc(r.channels, func(c standin.Channel) bool { return slug(c.Name) == name })
	if at < 0 {
		at = slices.IndexFunc(r.channels, func(c standin.Channel) bool {
			return c.ParentID != "" && strings.HasPrefix(slug(c.Name), name+"-")
		})
	}
	if at < 0 {
		at, r.channels = len(r.channels), append(r.channels, r.discord.AddChannel(r.guild.ID, name))
	}
	return r.channels[at].ID
}

func (r *Room) person(name string) *person {
	if at := slices.IndexFunc(r.people, func(p *person) bool { return p.name == name }); at >= 0 {
		return r.people[at]
	}
	u := r.discord.AddUser(standin.User{Name: name, Manager: name == manager})
	p := &person{name: name, id: u.ID, position: position{channelID: r.channels[0].ID}}
	r.people = append(r.people, p)
	return p
}

func (r *Room) move(p *person, place string) {
	switch place {
	case "":
	case placeDM, placeChannel:
		p.inDM = place == placeDM
	default:
		p.position = position{channelID: r.ChannelID(place)}
	}
}

func (r *Room) actor(p *person) standin.Actor {
	return r.discord.As(p.id, kit.Either(p.inDM, r.discord.DM(p.id), p.channelID))
}

func (r *Room) channel(id string) (standin.Channel, bool) {
	if at := slices.IndexFunc(r.channels, func(c standin.Channel) bool { return c.ID == id }); at >= 0 {
		return r.channels[at], true
	}
	return standin.Channel{}, false
}

// findThreads adds the threads that the bot has opened to the channels, and moves
// whoever asked for one there.
func (r *Room) findThreads(by *person) {
	for _, thread := range r.discord.Threads(r.guild.ID) {
		if _, known := r.channel(thread.ID); known {
			continue
		}
		r.channels = append(r.channels, thread)
		if by != nil {
			by.follow(thread.ID)
		}
	}
}

// followMentions moves people to a thread the first time that it mentions them.
func (r *Room) followMentions(m standin.Message) {
	if c, _ := r.channel(m.ChannelID); c.ParentID == "" || m.Ephemeral {
		return
	}
	for _, p := range r.people {
		if strings.Contains(m.Content, "<@"+p.id+">") {
			p.follow(m.ChannelID)
		}
	}
}

func (p *person) follow(threadID string) {
	if !slices.Contains(p.followed, threadID) {
		p.followed, p.position = append(p.followed, threadID), position{channelID: threadID}
	}
}

// slug makes one word of a name.
func slug(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.ToLower(strings.Join(words, "-"))
}
