package bot_test

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

// pictured checks that only the newest of alice's DMs has a picture, and that its
// alt text names the warp cards that the text does.
func pictured(t *testing.T, table *transcript.Table) (pictures int) {
	t.Helper()
	alice := table.UserID("alice")
	panels := slices.DeleteFunc(table.Discord.Messages(table.Discord.DM(alice), alice), func(m standin.Message) bool { return m.Ephemeral })
	for i, m := range panels {
		for _, f := range m.Files {
			pictures++
			if _, err := png.Decode(bytes.NewReader(f.Data)); err != nil || len(f.Data) > 100_000 || len(m.Files) > 1 || i < len(panels)-1 {
				t.Fatalf("panel %d of %d has %d files, one of %d bytes (%v)", i+1, len(panels), len(m.Files), len(f.Data), err)
			}
			if held, _, _ := strings.Cut(f.AltText, "."); strings.HasPrefix(held, "Warp") && strings.Contains(m.Content, "Warp cards:") && !strings.Contains(m.Content, held+".") {
				t.Fatalf("the picture shows %q beside:\n%s", f.AltText, m.Content)
			}
		}
	}
	return pictures
}

func TestAPictureNeverShowsACardThatHasGone(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do(dealt()...)
	seen := 0
	autoplay(t, table, 1, 2, func(string) { seen += pictured(t, table) })
	if seen == 0 {
		t.Fatal("no panel had a picture")
	}

	table.Do("alice /phase", "alice /undo", "bob channel [Agree]")
	if pictured(t, table) != 0 {
		t.Error("the undone hand is still pictured")
	}
}

func TestAPostGoesWithoutItsPictureIfTheBotMayNotAttachOne(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do(dealt()...)
	table.Discord.UpdateChannel(table.ChannelID("table-1"), func(c *standin.Channel) { c.Permissions &^= standin.AttachFiles })
	if shown := autoplay(t, table, 1, 1, nil); !strings.Contains(shown, "to answer.") {
		t.Errorf("no cast was posted:\n%s", shown)
	}
}
