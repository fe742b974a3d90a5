package bot_test

import (
	"strings"
	"sync/atomic"
	"testing"

	"warpdealer/bot/internal/sim/standin"
)

func TestARefusedDMIsAnnouncedOnceAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	together(t, map[string]int{
		"blocked": 50007, "DMs off": 50278, "quarantined": 20026, "explicit content": 20009,
		"suspended": 40004, "bad recipient": 50033, "unknown user": 10013,
	}, func(t *testing.T, code int) {
		table := tableAfter(t)
		table.Discord.UpdateUser(table.UserID("bob"), func(u *standin.User) { u.DMRefusal = code })
		table.Do(dealt()...)
		table.Do("alice /phase", "restart")
		wantText(t, table.Do("bob /hand"), "only bob", "Gobzag")
		table.Do("alice /pass", "bob /pass")
		wantTimes(t, posts(table, "table-1"), "The phase is over", 1)
		wantTimes(t, posts(table, "table-1"), "I cannot send", 1)
		wantTimes(t, posts(table, "table-1"), "I cannot send bob a DM", 1)
	})
}

func TestOpeningDMsTooFastOnlyDelaysThem(t *testing.T) {
	t.Parallel()
	table := tableAfter(t)
	var refused atomic.Bool
	table.Discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Route == "/users/@me/channels" && !refused.Swap(true) {
			return standin.Fault{Kind: standin.Failure, Status: 400, Code: 40003}
		}
		return standin.Fault{}
	})
	table.Do(dealt()...)
	if !refused.Load() {
		t.Fatal("no DM was opened")
	}
	wantSameMessages(t, tableAfter(t, dealt()...), table)
}

func TestADeletedPanelIsPostedAnew(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()[:7]...)
	table.Discord.DeleteMessage(panels(table, "bob")[0].ID)
	table.Do(dealt()[7:]...)
	wantSameMessages(t, tableAfter(t, dealt()...), table)
}

func TestMissingPermissionsAreNamedAtGameNew(t *testing.T) {
	t.Parallel()
	table := tableAfter(t)
	channel := table.ChannelID("table-1")
	table.Discord.UpdateChannel(channel, func(c *standin.Channel) { c.Permissions = standin.ViewChannel })
	wantText(t, table.Do("alice /game new"), "Send Messages", "Attach Files")
	wantText(t, table.Do("alice /game new thread:true"), "Send Messages in Threads", "Create Public Threads")
	table.Discord.UpdateChannel(channel, func(c *standin.Channel) { c.Permissions = standin.Invited })
	wantText(t, table.Do("alice /game new"), "Game 1 is open")
}

func TestAClosedChannelIsParkedUntilItIsMended(t *testing.T) {
	t.Parallel()
	type closure struct {
		parent, thread func(*standin.Channel)
		told           string
	}
	keep := func(*standin.Channel) {}
	together(t, map[string]closure{
		"no sending": {func(c *standin.Channel) { c.Permissions &^= standin.SendInThreads }, keep, "lack of a permission"},
		"no viewing": {func(c *standin.Channel) { c.Permissions &^= standin.ViewChannel }, keep, "lack of a permission"},
		"locked":     {keep, func(c *standin.Channel) { c.Archived, c.Locked = true, true }, "the thread is locked"},
	}, func(t *testing.T, c closure) {
		table := tableAfter(t, append(inThread(), "alice dm [Keep]")...)
		parent, thread := table.ChannelID("table-1"), table.ChannelID("alice")
		before := len(posts(table, "alice"))
		table.Discord.UpdateChannel(parent, c.parent)
		table.Discord.UpdateChannel(thread, c.thread)
		table.Do("alice dm /game nudge") // an edit needs fewer rights than a new post
		wantText(t, table.Do("bob dm [Keep]"), c.told)
		if got := posts(table, "alice")[before:]; len(got) > 0 {
			t.Fatalf("a closed thread took %q", got)
		}

		table.Discord.UpdateChannel(parent, func(c *standin.Channel) { c.Permissions = standin.Invited })
		table.Discord.UpdateChannel(thread, func(c *standin.Channel) { c.Locked = false })
		table.Do("alice dm /hand")
		wantText(t, strings.Join(posts(table, "alice")[before:], " "), "is waiting for", "bob has decided")
		wantTimes(t, []string{table.Do("alice dm /hand")}, "⚠", 0)
	})
}

// inThread is the lines that deal powers in a thread named after alice.
func inThread() []string {
	lines := []string{dealt()[0] + " thread:true"}
	for _, line := range dealt()[1:7] {
		lines = append(lines, strings.Replace(line, " ", " #alice ", 1))
	}
	return lines
}

func TestAPostReopensAnArchivedThread(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, inThread()...)
	table.Discord.UpdateChannel(table.ChannelID("alice"), func(c *standin.Channel) { c.Archived = true })
	table.Do("alice dm [Keep]")
	wantTimes(t, posts(table, "alice"), "alice has decided", 1)
	wantText(t, table.Do("bob #alice /hand"), "Gobzag")
}

func TestAGameOutlivesItsChannel(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()[:7]...)
	table.Discord.UpdateChannel(table.ChannelID("table-1"), func(c *standin.Channel) { c.Deleted = true })
	table.Do("alice dm [Keep]")
	wantText(t, table.Do("bob dm [Keep]"), "it has been deleted")
	wantText(t, table.Do("alice dm /phase", "alice dm /pass", "bob dm /pass"), "The phase is over")
}
