package bot_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/script"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

// TestMain fails the run if a goroutine leaks.
func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // each test's bot is small and short-lived
	code := m.Run()
	err := goleak.Find()
	// discordgo sleeps for a second as a session closes.
	for n := 0; err != nil && n < 20; n++ {
		err = goleak.Find()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

// together runs a subtest for each case, all at once. They mostly wait out the
// bot's pauses, and t.Parallel would allow only one for each core.
func together[C any](t *testing.T, cases map[string]C, test func(*testing.T, C)) {
	t.Helper()
	var wg sync.WaitGroup
	for name, c := range cases {
		wg.Go(func() { t.Run(name, func(t *testing.T) { test(t, c) }) })
	}
	wg.Wait()
}

func tableAfter(t *testing.T, lines ...string) *transcript.Table {
	t.Helper()
	table := transcript.Open(t, local.Options{})
	table.Do(lines...)
	return table
}

// ownBot is a bot that a test has started itself.
type ownBot struct{ *app.App }

func (ownBot) Restart(context.Context) error { return errors.ErrUnsupported }

// replaceBot puts a bot with other options, and a new room, at a table.
func replaceBot(t *testing.T, table *transcript.Table, o app.Options) *app.App {
	t.Helper()
	check(t, table.Stop())
	bot, err := app.Start(t.Context(), o)
	check(t, err)
	t.Cleanup(func() { check(t, bot.Close()) })
	table.Room = script.New(table.Discord, ownBot{bot})
	return bot
}

// fire runs a command and does not wait for the bot.
func fire(t *testing.T, table *transcript.Table, who, channel, command string, args standin.Args) *standin.Interaction {
	t.Helper()
	in, err := table.Discord.As(table.UserID(who), table.ChannelID(channel)).Run(command, args)
	check(t, err)
	return in
}

func isAck(r standin.Request) bool { return strings.HasSuffix(r.Route, "/callback") }

// lasting is the messages in a channel that are not private replies.
func lasting(table *transcript.Table, channel, reader string) []standin.Message {
	var all []standin.Message
	for _, m := range table.Discord.Messages(channel, table.UserID(reader)) {
		if !m.Ephemeral {
			all = append(all, m)
		}
	}
	return all
}

func posts(table *transcript.Table, channel string) []string {
	return contents(lasting(table, table.ChannelID(channel), "alice"))
}

func panels(table *transcript.Table, who string) []standin.Message {
	return lasting(table, table.Discord.DM(table.UserID(who)), who)
}

func contents(messages []standin.Message) []string {
	var all []string
	for _, m := range messages {
		shown := m.Content
		for _, control := range m.Controls() {
			shown += " [" + control.CustomID + "]"
		}
		all = append(all, shown)
	}
	return all
}

// wantSameMessages compares the posts and panels that two tables are left with.
func wantSameMessages(t *testing.T, steady, shaky *transcript.Table) {
	t.Helper()
	left := func(table *transcript.Table) [][]string {
		return [][]string{posts(table, "table-1"), contents(panels(table, "alice")), contents(panels(table, "bob"))}
	}
	if diff := cmp.Diff(left(steady), left(shaky)); diff != "" {
		t.Errorf("the messages differ (-good network +bad):\n%s", diff)
	}
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("no %q in:\n%s", part, got)
		}
	}
}

func wantTimes(t *testing.T, messages []string, part string, want int) {
	t.Helper()
	all := strings.Join(messages, "\n")
	if got := strings.Count(all, part); got != want {
		t.Errorf("%q appears %d times, want %d, in:\n%s", part, got, want, all)
	}
}

// eventually waits for something that a correct bot is sure to bring about.
func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// logbook is a log that can be read while the bot writes to it.
type logbook struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logbook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logbook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
