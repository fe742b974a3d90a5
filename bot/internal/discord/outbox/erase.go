package outbox

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Person is a user, with the names that posts may have given them.
type Person struct {
	ID    table.UserID
	Names []string
}

// anonymize takes a person out of a post, and reports whether they were in it. A post is
// only text, so a namesake loses their name in it too.
func (b *body) anonymize(p Person) (named bool) {
	pairs := []string{render.Mention(p.ID), "?"}
	for _, name := range p.Names {
		pairs = append(pairs, text.User(name), "?")
	}
	names := strings.NewReplacer(pairs...)
	for _, lines := range [][]string{b.Story, b.Head, b.Lines, b.Foot} {
		for i, line := range lines {
			lines[i] = names.Replace(line)
			named = named || lines[i] != line
		}
	}
	if !named {
		return false
	}
	b.Picture = nil // it may show the name
	b.Mentions = slices.DeleteFunc(b.Mentions, func(id discord.ID) bool { return id == string(p.ID) })
	b.Buttons = slices.DeleteFunc(b.Buttons, func(row []discord.Button) bool {
		return slices.ContainsFunc(row, func(button discord.Button) bool { return strings.Contains(button.ID, string(p.ID)) })
	})
	return true
}

// LettersNaming lists the letters that name a person, as they would be without that.
func LettersNaming(tx *store.Tx, p Person) (naming []store.Letter, err error) {
	for _, channel := range tx.ChannelsOwed() {
		letters, err := tx.Letters(channel, math.MaxInt)
		if err != nil {
			return nil, err
		}
		for _, letter := range letters {
			var b body
			if err := json.Unmarshal(letter.Body, &b); err != nil {
				return nil, err
			}
			if b.anonymize(p) {
				if letter.Body, err = json.Marshal(b); err != nil {
					return nil, err
				}
				naming = append(naming, letter)
			}
		}
	}
	return naming, nil
}

// Erase takes a person out of the posts that are owed. A channel's latest post that names
// them is forgotten, so the next starts a new message.
func Erase(tx *store.Tx, p Person) error {
	letters, err := LettersNaming(tx, p)
	for _, letter := range letters {
		err = errors.Join(err, tx.SaveLetter(letter))
	}
	for _, channel := range latestPosts().Names(tx, "") {
		err = errors.Join(err, forgetLatest(tx, channel, func(post growing) bool { return post.anonymize(p) }))
	}
	return err
}

// ForgetGame forgets its channel's latest post, if that is the game's.
func ForgetGame(tx *store.Tx, g *store.Game) error {
	return forgetLatest(tx, g.Channel, func(post growing) bool { return post.Game == g.ID })
}

func forgetLatest(tx *store.Tx, channel discord.ID, fits func(growing) bool) error {
	post, err := latestPosts().GetOrZero(tx, "", channel)
	if err != nil || !fits(post) {
		return err
	}
	return latestPosts().Delete(tx, "", channel)
}
