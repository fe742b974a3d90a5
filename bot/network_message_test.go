package bot_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

func updateGuild(table *transcript.Table, change func(*standin.Guild)) {
	home, _ := table.Discord.Channel(table.ChannelID("table-1"))
	table.Discord.UpdateGuild(home.GuildID, change)
}

func TestAServerWithoutUploadsPlaysOn(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()...)
	updateGuild(table, func(g *standin.Guild) { g.UploadsLimited = true })
	table.Do("alice /phase", "alice /game end result:concede")
	wantTimes(t, posts(table, "table-1"), "The record could not be attached", 1)
	wantTimes(t, posts(table, "table-1"), "The record is attached", 0)
	wantText(t, table.Do("alice /game record"), "The record could not be attached")
	wantText(t, table.Do("alice dm /game record game:1"), "game-1.json")
	wantText(t, table.Do("alice #table-1 /game new opponent:bob"), "Seal:")
}

func TestARefusedSealIsShownOrKeepsReadyShut(t *testing.T) {
	t.Parallel()
	table := tableAfter(t)
	updateGuild(table, func(g *standin.Guild) { g.Blocked = "vérifier" })
	wantText(t, table.Do("alice /game new opponent:bob language:fr"), "Discord a refusé ce message", "Sceau")
	table.Do("alice /psyker add name:Tigurius type:librarian mastery:3")
	wantTimes(t, []string{table.Do("alice /game ready")}, "is not out yet", 0)

	updateGuild(table, func(g *standin.Guild) { g.Blocked = "Seal:" })
	wantText(t, table.Do("carol #table-2 /game new opponent:dave"), "refused the post with the seal", "[Ready]")
	wantText(t, table.Do("restart", "carol /game ready"), "is not out yet")
}

func TestARefusedPanelIsNotTakenForClosedDMs(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()[:6]...)
	refuse := func(part string) {
		table.Discord.SetFaults(func(r standin.Request) standin.Fault {
			if r.ChannelID == table.ChannelID("table-1") || !bytes.Contains(r.Body, []byte(part)) {
				return standin.Fault{}
			}
			return standin.Fault{Kind: standin.Failure, Status: 400, Code: 50035}
		})
	}
	refuse("-# Game 1")
	table.Do("bob [Ready]")
	wantText(t, strings.Join(contents(panels(table, "bob")), ""), "Discord refused this message", "keep")
	wantText(t, table.Do("bob /hand"), "Discord refused this message", "[Keep]")
	wantText(t, table.Do("alice dm [Keep]"), "alice has decided")

	refuse("nonce") // every new message
	table.Discord.DeleteMessage(panels(table, "alice")[0].ID)
	table.Do("bob dm [Keep]")
	table.Discord.SetFaults(nil)
	table.Do("alice #table-1 /phase")
	wantText(t, strings.Join(contents(panels(table, "alice")), ""), "Warp cards")
	wantTimes(t, posts(table, "table-1"), "I cannot send", 0)
}

func TestEveryTypeOfChannelPlaysOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	const plays, noThreads, noLeague = "Seal:", "cannot hold threads", "which this kind of channel cannot hold"
	table := tableAfter(t)
	for _, c := range []struct {
		name                 string
		kind                 standin.ChannelType
		game, thread, league string
	}{
		{"news", standin.AnnouncementChannel, plays, plays, "Winter"},
		{"voice", standin.VoiceChannel, plays, noThreads, noLeague},
		{"stage", standin.StageChannel, plays, noThreads, noLeague},
		{"forum", standin.ForumChannel, "cannot post in this kind", "cannot post in this kind", noLeague},
		{"media", standin.MediaChannel, "cannot post in this kind", "cannot post in this kind", noLeague},
	} {
		table.Discord.UpdateChannel(table.ChannelID(c.name), func(ch *standin.Channel) { ch.Type = c.kind })
		by := "mod #" + c.name
		wantText(t, table.Do(by+" /game new"), c.game)
		if offered := strings.Contains(table.Do(by+" /game new"), "[Play in a new thread]"); offered != (c.thread == plays) {
			t.Errorf("%s: a thread is offered: %t", c.name, offered)
		}
		wantText(t, table.Do(by+" /game new thread:true"), c.thread)
		wantText(t, table.Do(by+" /league new name:Winter"), c.league)
	}
	wantText(t, table.Do("alice #news /league join", "bob #news /league join", "mod #news /league round"), plays)

	table.Discord.AddThread(table.ChannelID("forum"), "post")
	table.Do("carol /help") // after which the room knows the post
	wantText(t, table.Do("mod #post /game new thread:true"), "a forum post cannot hold a thread")
	wantText(t, table.Do("mod #post /league new name:Winter"), "or in a forum post")
	wantText(t, table.Do("mod #post /game new"), plays)
}

func TestAGameInAPrivateThreadPostsOnceTheBotIsMentioned(t *testing.T) {
	t.Parallel()
	clock := transcript.NewClock()
	table := transcript.Open(t, local.Options{Now: clock.Now})
	wait := func() {
		clock.Advance(10 * time.Second)
		_, err := table.Catchup(t.Context())
		check(t, err)
	}
	thread := table.Discord.AddThread(table.ChannelID("table-1"), "den").ID
	table.Discord.UpdateChannel(thread, func(c *standin.Channel) { c.Type = standin.PrivateThread })
	table.Do("carol /help") // after which the room knows the thread
	wantText(t, table.Do("alice #den /game new opponent:bob"), "This thread is private")
	wantText(t, table.Do("alice /hand"), "This thread is private")
	wait()
	wantTimes(t, posts(table, "den"), "Seal:", 0)
	table.Discord.UpdateChannel(thread, func(c *standin.Channel) { c.Mentioned = true })
	wait()
	wantTimes(t, posts(table, "den"), "Seal:", 1)
}
