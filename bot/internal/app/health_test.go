package app_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/sim/script"
	"warpdealer/bot/internal/sim/standin"
)

// hosted is a bot that serves /healthz, and its Discord.
type hosted struct {
	*app.App
	t       *testing.T
	discord *standin.Server
	options app.Options
}

func (*hosted) Restart(context.Context) error { return errors.ErrUnsupported }

func host(t *testing.T, shards int) *hosted {
	t.Helper()
	discord, err := standin.Start(standin.Options{Shards: shards, AckWindow: time.Minute})
	must(t, err)
	t.Cleanup(discord.Close)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	return &hosted{t: t, discord: discord, options: app.Options{
		Token: discord.Token(), API: discord.URL(), DB: filepath.Join(t.TempDir(), "a.db"), Local: true,
		Listen: free.Addr().String(), Stall: time.Nanosecond,
	}}
}

func (h *hosted) start() {
	h.t.Helper()
	var err error
	h.App, err = app.Start(h.t.Context(), h.options)
	must(h.t, err)
	h.t.Cleanup(func() { must(h.t, h.Close()) })
}

func (h *hosted) health() string {
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get("http://" + h.options.Listen + "/healthz")
	if err != nil {
		return err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return fmt.Sprint(response.StatusCode, " ", string(body))
}

func (h *hosted) await(want string) {
	h.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !strings.HasPrefix(h.health(), want); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.t.Fatalf("health is %q, want %q", h.health(), want)
		}
	}
}

func play(t *testing.T, r *script.Room, lines ...string) (shown string) {
	t.Helper()
	for _, line := range lines {
		out, err := r.Run(t.Context(), line)
		must(t, err)
		shown += out
	}
	return shown
}

func TestHealthAnswersBeforeDiscordDoes(t *testing.T) {
	t.Parallel()
	h := host(t, 1)
	h.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Kind: standin.Failure} })
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- app.Run(ctx, h.options) }()
	h.await("503 the gateway is not connected")

	second := h.options
	second.DB += "2"
	if err := app.Run(ctx, second); !strings.Contains(fmt.Sprint(err), "WARPDEALER_LISTEN") {
		t.Errorf("a second bot on the address gave %v", err)
	}
	h.discord.SetFaults(nil)
	h.await("200 ok")
	stop()
	must(t, <-ended)
}

func TestHealthFollowsTheOutbox(t *testing.T) {
	t.Parallel()
	h := host(t, 1)
	h.start()
	r := script.New(h.discord, h)
	channel := r.ChannelID("table-1")
	fail := func(status, code int) {
		h.discord.SetFaults(func(r standin.Request) standin.Fault {
			if r.ChannelID == channel {
				return standin.Fault{Kind: standin.Failure, Status: status, Code: code}
			}
			return standin.Fault{}
		})
	}
	fail(http.StatusInternalServerError, 0)
	_, err := h.discord.As(r.UserID("alice"), channel).Run("game new", standin.Args{"opponent": r.UserID("bob")})
	must(t, err)
	h.await("503 messages are owed")
	fail(http.StatusForbidden, 50013) // which parks the channel, with the post still owed
	h.await("200 ok")
}

func TestGuildsPlayOnBothShards(t *testing.T) {
	t.Parallel()
	h := host(t, 2)
	h.start()
	h.await("200 ok")
	shards := map[uint64]bool{}
	for range 2 {
		r := script.New(h.discord, h)
		channel, _ := h.discord.Channel(r.ChannelID("table-1"))
		guild, err := strconv.ParseUint(channel.GuildID, 10, 64)
		must(t, err)
		shards[guild>>22%2] = true
		shown := play(t, r, "alice /game new opponent:bob",
			"alice /psyker add name:Tigurius type:librarian mastery:3", "bob /psyker add name:Gobzag type:weirdboy mastery:2",
			"alice [Ready]", "bob [Ready]", "alice dm [Keep]", "bob dm [Keep]", "alice channel [Start phase: alice]")
		for _, want := range []string{"DM alice", "DM bob", "Turn 1", "Warp cards"} {
			if !strings.Contains(shown, want) {
				t.Errorf("no %q in:\n%s", want, shown)
			}
		}
	}
	if n, violations := h.discord.Identifies(), h.discord.Violations(); n != 2 || len(shards) != 2 || len(violations) > 0 {
		t.Errorf("%d identifies, shards %v, violations %v", n, shards, violations)
	}
}

func TestHealthNeedsBothShards(t *testing.T) {
	t.Parallel()
	h := host(t, 2)
	h.discord.ScriptGateway(standin.Script{}, standin.Script{Silent: true})
	h.start() // one shard is enough for this
	if got := h.health(); !strings.HasPrefix(got, "503 the gateway") {
		t.Errorf("with one shard of two, health is %q", got)
	}
	for deadline := time.Now().Add(20 * time.Second); h.discord.Identifies() < 2 && time.Now().Before(deadline); {
		h.discord.DropGateway() // until the silent connection has been made, and cut
		time.Sleep(100 * time.Millisecond)
	}
	h.await("200 ok")
}

func TestHealthNoticesASecondCopy(t *testing.T) {
	t.Parallel()
	h := host(t, 1)
	h.start()
	other := *h
	other.options.DB, other.options.Listen = h.options.DB+"2", host(t, 1).options.Listen
	r := script.New(h.discord, h)
	alice := h.discord.As(r.UserID("alice"), r.ChannelID("table-1"))
	ask := func(bots ...*hosted) *standin.Interaction {
		in, err := alice.Run("help", nil)
		must(t, err)
		for _, bot := range bots {
			must(t, bot.Settle(t.Context(), in.ID))
		}
		return in
	}
	for range 5 {
		must(t, ask(h).Redeliver())
	}
	ask(h)
	h.await("200 ok")

	other.start()
	for range 5 { // each is lost by one of the two
		ask(h, &other)
	}
	if got := h.health() + other.health(); !strings.Contains(got, "503 another copy") {
		t.Errorf("with two copies, their health is %q", got)
	}
}
