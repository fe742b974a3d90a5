package script

import (
	"cmp"
	"maps"
	"slices"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

// scrollback is how many messages are kept for people to tap.
const scrollback = 500

// history is what the room has seen of the bot's messages. They are ordered by script
// line, not by arrival, since the bot writes to several places at once.
type history struct {
	cursor   int
	step     int
	posts    []*post // in the order first printed
	numbered map[slot]control
}

// origin is the line that brought a message about.
type origin struct {
	by      *person
	command string // empty for a tap
}

// post is a message in its latest version.
type post struct {
	standin.Message
	origin
	step int // when it was last posted or edited
}

// kind is who sees a message. One line's messages are printed in this order.
type kind int

const (
	ephemeral kind = iota
	public
	direct
)

func kindOf(m standin.Message) kind {
	switch {
	case m.Ephemeral:
		return ephemeral
	case m.OnlyFor != "":
		return direct
	}
	return public
}

// change is the net effect of one line on one message.
type change struct {
	*post
	before  *standin.Message // nil if it is new
	deleted bool
}

// read takes in the messages since the last line.
func (r *Room) read(from origin) []change {
	r.findThreads(from.by)
	h := &r.history
	h.step++
	var changes []change
	for _, c := range r.latestVersions() {
		now := change{post: &post{origin: from}, deleted: c.Kind == standin.Deleted}
		switch at := slices.IndexFunc(h.posts, func(p *post) bool { return p.ID == c.Message.ID }); {
		case at >= 0:
			now.post, now.before = h.posts[at], new(h.posts[at].Message)
			if now.deleted {
				h.posts = slices.Delete(h.posts, at, at+1)
			}
		case now.deleted:
			continue
		default:
			h.posts = append(h.posts, now.post)
		}
		now.Message, now.step = c.Message, h.step
		r.followMentions(c.Message)
		changes = append(changes, now)
	}
	h.posts = h.posts[max(len(h.posts)-scrollback, 0):]
	return changes
}

// latestVersions lists this room's changed messages once each, in printing order.
func (r *Room) latestVersions() []standin.Change {
	latest := map[string]standin.Change{}
	for _, c := range r.discord.Changes(r.history.cursor) {
		r.history.cursor = c.Seq
		_, inGuild := r.channel(c.Message.ChannelID)
		if inGuild || slices.ContainsFunc(r.people, func(p *person) bool { return p.id == c.Message.OnlyFor }) {
			latest[c.Message.ID] = c
		}
	}
	return slices.SortedFunc(maps.Values(latest), func(x, y standin.Change) int {
		a, b := x.Message, y.Message
		return cmp.Or(cmp.Compare(kindOf(a), kindOf(b)), cmp.Compare(r.place(a), r.place(b)), cmp.Compare(a.ID, b.ID))
	})
}

// newest lists the messages that a person sees, latest first. Of those from one
// line, the private come first.
func (h *history) newest(p *person) []*post {
	seen := kit.Only(h.posts, func(m *post) bool { return m.VisibleTo(p.id) })
	slices.Reverse(seen)
	rank := [...]int{ephemeral: 0, direct: 1, public: 2}
	slices.SortStableFunc(seen, func(x, y *post) int {
		return cmp.Or(cmp.Compare(y.step, x.step), cmp.Compare(rank[kindOf(x.Message)], rank[kindOf(y.Message)]))
	})
	return seen
}
