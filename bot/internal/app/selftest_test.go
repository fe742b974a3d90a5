package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

func TestSelfTestRunsBesideTheBot(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /game new opponent:bob")
	server, channel, o := table.Discord, table.ChannelID("table-1"), table.App()
	o.DB = filepath.Join(t.TempDir(), "unused.db")
	var report strings.Builder
	ended := make(chan error)
	go func() { ended <- app.SelfTest(t.Context(), o, channel, time.Minute, &report) }()

	var prompt standin.Message
	for cursor := 0; prompt.ID == ""; cursor++ {
		changes, err := server.WaitChanges(t.Context(), cursor)
		must(t, err)
		if m := changes[0].Message; strings.Contains(m.Content, "**Test…**") {
			prompt = m
		}
	}
	if out := table.Do("alice /game status"); !strings.Contains(out, "Game 1") {
		t.Errorf("the game's status is:\n%s", out)
	}
	const callback = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	before, alice := server.Requests()[callback], server.As(table.UserID("alice"), channel)
	tap, err := alice.Click(prompt, prompt.Controls()[0].CustomID)
	must(t, err)
	ack, err := tap.Wait(t.Context())
	must(t, err)
	_, err = alice.Submit(ack.Modal, nil)
	must(t, err)

	if err := <-ended; err != nil || !strings.Contains(report.String(), "0 failed, 0 not checked") {
		t.Errorf("%v:\n%s", err, &report)
	}
	must(t, table.Stop())
	if n := server.Requests()[callback] - before; n != 2 {
		t.Errorf("the tap and the form got %d answers", n)
	}
	if _, err := os.Stat(o.DB); err == nil {
		t.Error("a database was made")
	}
}
