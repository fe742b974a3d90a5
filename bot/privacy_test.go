package bot_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/privacy"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

// hosted is a table whose host has privacy settings.
type hosted struct {
	night
	clock *transcript.Clock
}

func openWith(t *testing.T, settings privacy.Settings) hosted {
	t.Helper()
	t.Parallel()
	clock := transcript.NewClock()
	return hosted{night{transcript.Open(t, local.Options{Privacy: settings, Now: clock.Now}), t}, clock}
}

func (c hosted) restartAfter(hours int) {
	c.t.Helper()
	c.clock.Advance(time.Duration(hours) * time.Hour)
	c.Do("restart")
}

// bucketsWith names the buckets that have a key and a value, unpacked, that fit.
func (c hosted) bucketsWith(fits func(key, value []byte) bool) (found []string) {
	c.t.Helper()
	check(c.t, c.Stop())
	db, err := bbolt.Open(c.App().DB, 0o600, nil)
	check(c.t, err)
	check(c.t, db.View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bbolt.Bucket) error {
			return b.ForEach(func(key, value []byte) (err error) {
				if packed, notPacked := gzip.NewReader(bytes.NewReader(value)); notPacked == nil {
					value, err = io.ReadAll(packed)
				}
				if fits(key, value) {
					found = append(found, string(name))
				}
				return err
			})
		})
	}), db.Close())
	c.Do("restart")
	return slices.Compact(found)
}

func (c hosted) bucketsNaming(name string) []string {
	c.t.Helper()
	id := c.UserID(name)
	return c.bucketsWith(func(key, value []byte) bool {
		all := string(key) + string(value)
		return strings.Contains(all, name) || strings.Contains(all, id)
	})
}

func (c hosted) permit(channel string, p standin.Permissions) {
	c.Discord.UpdateChannel(c.ChannelID(channel), func(ch *standin.Channel) { ch.Permissions = p })
}

func TestErasingLeavesNoIDOrNameInTheDatabase(t *testing.T) {
	c := openWith(t, privacy.Settings{})
	c.Do("alice /game new opponent:bob", "alice /game seat user:carol", "carol [Join]",
		"alice /psyker add name:Tigurius type:librarian mastery:1 owner:carol", "carol /psyker add name:Seer type:librarian mastery:1",
		"alice /roster save name:Team", "carol /roster save name:Team", "alice /game ready", "bob /game ready", "carol /hand",
		"carol /seal write text:Hold", "bob /seal write text:Hill", "bob /seal open with:carol", "bob /game end result:concede",
		"carol /hulk save name:Drill turns:6", "carol /trader robot name:Castellan intelligence:7",
		"mod /league new name:Winter", "carol /league join", "bob /league join", "mod /league round", "carol /game end result:concede",
		"mod /league end", "mod [End the league]", "carol /roll dice:d6",
		// She is only offered a seat in this game, whose latest post names her.
		"dave /game new opponent:erin", "dave /game seat user:carol", "carol [Decline]")
	c.Discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.ChannelID != c.ChannelID("table-1") {
			return standin.Fault{}
		}
		return standin.Fault{Kind: standin.Failure, Status: 403, Code: 50013}
	})
	c.Do("carol /seal open note:1")
	if held := c.bucketsNaming("carol"); len(held) < 8 || !slices.Contains(held, "outbox") {
		t.Fatalf("she is only in %v", held)
	}
	c.expect("carol /privacy", "1 post that names you")
	c.Do("carol [Erase my data]")
	c.expect("carol [Erase it]", "is erased")
	if left := c.bucketsNaming("carol"); len(left) > 0 {
		t.Errorf("she is still in %v", left)
	}
	c.expect("carol /privacy", "Nothing.")
}

func TestAGameThatIsErasedLeavesItsGuestsList(t *testing.T) {
	c := openWith(t, privacy.Settings{})
	c.Do("alice /game new opponent:alice", "mod /game end", "alice /privacy", "alice [Erase my data]", "alice [Erase it]")
	if shown := c.Do("mod /privacy"); strings.Contains(shown, "#1") {
		t.Error(shown)
	}
}

func TestOldFinishedGamesAreDeleted(t *testing.T) {
	c := openWith(t, privacy.Settings{KeepDays: 2})
	c.Do("alice /game new opponent:bob", "alice /psyker add name:Tigurius type:librarian mastery:1", "alice /game ready", "bob /game ready",
		"bob /game end result:concede",
		"mod /league new name:Winter", "carol /league join", "dave /league join", "mod /league round", "carol /game end result:concede",
		"erin /game new opponent:frank thread:true")
	c.restartAfter(47)
	c.expect("alice /game record game:1", "The record is attached")

	c.restartAfter(2)
	c.expect("alice /game record game:1", "Game 1 has been deleted", "deleted after 2 days")
	c.expect("alice /game record", "deleted after 2 days")
	c.expect("alice dm /game record", "deleted after 2 days")
	if shown := c.expect("alice /privacy", "deleted after 2 days"); strings.Contains(shown, "#1") {
		t.Error(shown)
	}
	c.expect("carol /game record game:2", "The record is attached")
	c.expect("erin /game record game:3", "seen so far")
	first := binary.BigEndian.AppendUint64(nil, 1)
	if left := c.bucketsWith(func(key, value []byte) bool {
		_, number, _ := bytes.Cut(key, []byte{0}) // after a user, a channel or a server
		return bytes.HasPrefix(key, first) || bytes.HasPrefix(number, first) || string(value) == "1" || bytes.Contains(value, []byte(`"game":1,`))
	}); len(left) > 0 {
		t.Errorf("game 1 is still in %v", left)
	}

	c.Do("mod /league end", "mod [End the league]", "restart")
	c.expect("mod /league status", "Game 2 has been deleted")
	c.expect("mod /league standings", "dave")
}

func TestANewLeagueDoesNotTakeTheThreadOfADeletedGame(t *testing.T) {
	c := openWith(t, privacy.Settings{KeepDays: 1})
	c.Do("mod /league new name:Winter", "carol /league join", "dave /league join", "mod /league round", "carol /game end result:concede",
		"mod /league end", "mod [End the league]")
	c.restartAfter(25)
	c.expect("carol /game record game:1", "Game 1 has been deleted")
	c.Do("mod #table-1 /league new name:Spring", "erin #table-1 /league join", "frank #table-1 /league join")
	if shown := c.expect("mod /league round", "Game 2"); strings.Contains(shown, "carol") {
		t.Error(shown)
	}
}

func TestAButtonOfADeletedGameSaysSo(t *testing.T) {
	c := openWith(t, privacy.Settings{KeepDays: 1})
	for range 26 { // more than one transaction takes
		c.clock.Advance(time.Hour)
		c.Do("alice /game new opponent:alice", "alice /help", "alice /game end result:concede")
	}
	c.restartAfter(25)
	c.expect("alice [Ready]", "Game 26 has been deleted")
	if shown := c.Do("alice /privacy"); strings.Contains(shown, "#") {
		t.Error(shown)
	}
}

func TestFinishedGamesAreKeptByDefault(t *testing.T) {
	c := openWith(t, privacy.Settings{})
	c.Do("alice /game new opponent:bob", "bob /game end result:concede")
	c.restartAfter(90000)
	c.expect("alice /game record", "The record is attached")
}

func TestTheContactAndThePolicyAreShown(t *testing.T) {
	c := openWith(t, privacy.Settings{Contact: "_the_host_@club.example", URL: "https://club.example/privacy"})
	c.Do("alice /game new")
	for _, line := range []string{"alice /help", "alice /privacy", "dave /help", "dave /privacy"} {
		c.expect(line, "_the_host_@club.example", "https://club.example/privacy")
	}
}

func TestTheInviteAsksForWhatIsUsedAndChecked(t *testing.T) {
	c := openWith(t, privacy.Settings{})
	_, asked, _ := strings.Cut(app.Diagnose(t.Context(), c.App()).Invite, "&permissions=")
	// Every other test plays with these, so they are enough.
	if asked != fmt.Sprint(uint64(standin.Invited)) {
		t.Fatalf("the link asks for %s, and the stand-in grants %d", asked, standin.Invited)
	}
	for bit := standin.Permissions(1); bit <= standin.Invited; bit <<= 1 {
		if standin.Invited&bit != 0 {
			c.permit("table-1", standin.Invited&^bit)
			c.expect(fmt.Sprint("alice /game new thread:", bit != standin.SendMessages), "permission")
		}
	}
	c.permit("table-1", standin.Invited)
	c.Do("alice /game new opponent:bob", "bob /game end result:concede", "alice /game new opponent:bob thread:true")
	if needed := c.Discord.Needed(); needed != standin.Invited {
		t.Errorf("the link asks for %b, and the bot's calls need %b", standin.Invited, needed)
	}
}
