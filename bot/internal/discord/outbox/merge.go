package outbox

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

const (
	// maxPostAge is how long a post goes on growing. After it, people will have talked below it.
	maxPostAge = 10 * time.Minute
	// maxMerged is more letters than one message could hold.
	maxMerged = 64
)

// body is the content of a letter: one message's worth.
type body struct {
	render.Screen
	Flow     Flow      `json:"flow,omitempty"`
	Story    []string  `json:"story,omitempty"`
	At       time.Time `json:"at,omitzero"`
	Language string    `json:"language,omitempty"`
	Record   bool      `json:"record,omitempty"`
}

func (b body) pages() []render.Screen {
	s := b.Screen
	s.Lines = slices.Concat(b.Story, s.Lines)
	return s.Posts()
}

func (b body) screen() render.Screen { return b.pages()[0] }

// edit rewrites a message that has been posted. It keeps its picture, and pings nobody again.
func (b body) edit() discord.Message {
	m := b.screen().Message()
	m.KeepFiles, m.Mentions = true, nil
	return m
}

// growing is a post that others may be added to.
type growing struct {
	body
	Game    store.GameID `json:"game"`
	Message discord.ID   `json:"message"`
}

// latestPosts has no owner, and is by channel.
func latestPosts() store.Shelf[growing] { return store.ServerShelf[growing]("latest-post") }

// add appends a letter, if the post can take it.
func (g *growing) add(game store.GameID, b body) bool {
	if g.Flow == Alone || b.Flow == Alone || g.Game != game || len(b.Mentions)+len(b.Files) > 0 || b.At.Sub(g.At) > maxPostAge {
		return false
	}
	b.Story, b.At, b.Picture, b.Mentions = slices.Concat(g.Story, b.Story), g.At, g.Picture, g.Mentions
	if len(b.pages()) > 1 {
		return false
	}
	g.body = b
	return true
}

// delivery is a channel's next call to Discord, and the letters that it carries.
type delivery struct {
	growing
	letters []store.Letter
	// edits says that it adds to was, the channel's latest post, and is no new message.
	edits bool
	was   growing
	// sealLost says that it went without the seal that it should have shown.
	sealLost bool
}

// plan merges up to most letters at the front of a channel's queue. With all, even those that
// would start a post are added to the first. Whether the first is an edit depends only
// on what is stored, so that a retry cannot say the same thing in two places.
func (o *Outbox) plan(channel discord.ID, most int, all bool) (d delivery, err error) {
	var letters []store.Letter
	err = o.store.View(func(tx *store.Tx) (err error) {
		if letters, err = tx.Letters(channel, most); err == nil {
			d.was, err = latestPosts().GetOrZero(tx, "", channel)
		}
		return err
	})
	if err != nil || len(letters) == 0 {
		return d, cmp.Or(err, errDone)
	}
	d.growing = d.was
	for n, letter := range letters {
		var b body
		if err := json.Unmarshal(letter.Body, &b); err != nil {
			return d, err
		}
		added := (b.Flow == Continues || b.Flow == Starts && n > 0 && all) && d.add(letter.Game, b)
		if n > 0 && !added {
			break
		} else if n == 0 {
			d.edits = added
		}
		if d.letters = letters[:n+1]; !added {
			d.growing = growing{body: b, Game: letter.Game}
		}
	}
	return d, nil
}

func (d delivery) delivered(tx *store.Tx) error {
	if d.sealLost {
		if err := tx.WithholdSeal(d.letters[0].Channel, d.Game); err != nil {
			return err
		}
	}
	for _, letter := range d.letters {
		letter.Seal = letter.Seal && !d.sealLost
		if err := tx.Delivered(letter); err != nil {
			return err
		}
	}
	if channel := d.letters[0].Channel; d.Flow == Alone || d.Message == "" {
		return latestPosts().Delete(tx, "", channel)
	}
	d.Picture, d.Mentions = nil, nil
	return latestPosts().Put(tx, "", d.letters[0].Channel, d.growing)
}
