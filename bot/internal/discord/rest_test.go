package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"warpdealer/bot/internal/sim/standin"
)

func rich(user ID) Message {
	return Message{
		Content: "@everyone <@" + user + ">", Mentions: []ID{user, user},
		Rows: []Row{
			{Buttons: []Button{{ID: "a", Label: "Pass"}, {ID: "b", Label: "End", Style: Danger, Disabled: true}}},
			{Select: &Select{ID: "s", Placeholder: "cast", Max: 5, Options: []Option{{"Smite", "1", "one Force"}, {"Quickening", "2", ""}}}},
		},
		Files: []File{{Name: "hand.png", ContentType: "image/png", Alt: "three cards", Data: []byte("png")}},
	}
}

func TestMessageSurvivesStorage(t *testing.T) {
	t.Parallel()
	stored, err := json.Marshal(rich("1"))
	check(t, err)
	var got Message
	check(t, json.Unmarshal(stored, &got))
	equal(t, "difference", cmp.Diff(rich("1"), got), "")
}

func TestSendAndEditWholeMessages(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{})
	fx.failNext(standin.Fault{Kind: standin.DropReply})
	_, err := fx.Send(fx.ctx, fx.channel.ID, rich(fx.alice.ID), "n1")
	equal(t, "class of a lost reply", ClassOf(err), Passing)
	id, err := fx.Send(fx.ctx, fx.channel.ID, rich(fx.alice.ID), "n1")
	check(t, err)
	equal(t, "posts", len(fx.server.Messages(fx.channel.ID, fx.alice.ID)), 1)

	check(t, fx.Edit(fx.ctx, fx.channel.ID, id, rich(fx.alice.ID)))
	m, _ := fx.server.Message(id)
	equal(t, "pinged", strings.Join(m.Pinged, ","), fx.alice.ID)
	equal(t, "controls", len(m.Controls()), 3)
	equal(t, "files", len(m.Files), 1)
	equal(t, "file", m.Files[0].AltText+" "+string(m.Files[0].Data), "three cards png")

	check(t, fx.Edit(fx.ctx, fx.channel.ID, id, Message{Content: "@everyone"}))
	m, _ = fx.server.Message(id)
	equal(t, "leftovers", len(m.Controls())+len(m.Files)+len(m.Pinged), 0)
	fx.server.DeleteMessage(id)
	equal(t, "class", ClassOf(fx.Edit(fx.ctx, fx.channel.ID, id, Message{Content: "x"})), MessageGone)
}

func TestFaultsAreClassedAfterOneAttempt(t *testing.T) {
	t.Parallel()
	code := func(status, code int) standin.Fault {
		return standin.Fault{Kind: standin.Failure, Status: status, Code: code}
	}
	for fault, want := range map[standin.Fault]Class{
		{Kind: standin.RateLimit}: Passing, {Kind: standin.GlobalRateLimit}: Passing,
		{Kind: standin.BareRateLimit}: Passing, {Kind: standin.HTMLRateLimit}: Passing,
		{Kind: standin.HTMLFailure}: Passing, {Kind: standin.HTMLFailure, Status: 403}: Passing,
		{Kind: standin.HTMLFailure, Status: 200}: Passing,
		code(502, 0):                             Passing, code(400, 40003): Passing,
		code(400, 20009): ContentRefused, code(400, 200000): ContentRefused, code(400, 240000): ContentRefused,
		code(403, 50007): DMClosed, code(400, 50007): DMClosed, code(403, 50278): DMClosed, code(403, 20026): DMClosed,
		code(403, 40004): DMClosed, code(400, 50033): DMClosed, code(404, 10013): DMClosed,
		code(404, 10003): ChannelGone, code(403, 50001): Forbidden, code(403, 50013): Forbidden,
		code(400, 50083): ThreadClosed, code(403, 160005): ThreadClosed,
		code(400, 20016): Passing, code(400, 20028): Passing, code(400, 20029): Passing, code(400, 20031): ContentRefused,
		code(401, 0): BadToken, code(400, 40058): Refused, code(400, 50024): Refused, code(404, 10004): Refused,
		code(403, 400001): MessageRefused, code(400, 50035): MessageRefused, code(413, 40005): MessageRefused,
		code(400, 99999): MessageRefused, {Kind: standin.HTMLFailure, Status: 413}: MessageRefused,
	} {
		fx := newFixture(t, standin.Options{})
		fx.failNext(fault)
		_, err := fx.Send(fx.ctx, fx.channel.ID, Message{Content: "Nullify"}, "n")
		equal(t, fmt.Sprintf("class of %+v", fault), ClassOf(fmt.Errorf("wrapped: %w", err)), want)
		equal(t, "requests", fx.requests(), 1)
		lacks(t, fmt.Sprintf("%+v %#v", err, err), fx.server.Token(), "Nullify", "/api/")
		if e, _ := errors.AsType[*Error](err); e.Status == 429 && e.RetryAfter <= 0 {
			t.Errorf("%+v names no wait", fault)
		}
	}
}

func TestRateLimitsHoldTheRightCalls(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{})
	other := fx.server.AddChannel(fx.channel.GuildID, "other")
	send := func(ctx context.Context, channel ID) error {
		_, err := fx.Send(ctx, channel, Message{Content: "x"}, "")
		return err
	}
	fx.failNext(standin.Fault{Kind: standin.RateLimit, RetryAfter: time.Hour})
	equal(t, "class", ClassOf(send(fx.ctx, fx.channel.ID)), Passing)
	equal(t, "class while the route is spent", ClassOf(send(fx.ctx, fx.channel.ID)), Passing)
	check(t, send(fx.ctx, other.ID))
	equal(t, "requests", fx.requests(), 2)

	fx.failNext(standin.Fault{Kind: standin.GlobalRateLimit, RetryAfter: time.Hour})
	equal(t, "class", ClassOf(send(fx.ctx, other.ID)), Passing)
	brief, cancel := context.WithTimeout(fx.ctx, 20*time.Millisecond)
	defer cancel()
	_, err := fx.OpenDM(brief, fx.alice.ID)
	equal(t, "ended by its context", errors.Is(err, context.DeadlineExceeded), true)
	equal(t, "requests", fx.requests(), 3)
}

func TestAHungRequestTimesOut(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{}, func(c *Config) { c.RequestTimeout = 20 * time.Millisecond })
	fx.failNext(standin.Fault{Kind: standin.Hang})
	_, err := fx.OpenDM(fx.ctx, fx.alice.ID)
	equal(t, "class", ClassOf(err), Passing)
}

func TestThreadsDMsAndTheApplication(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{InteractionsEndpoint: "https://example.invalid/hook"})
	dm, err := fx.OpenDM(fx.ctx, fx.alice.ID)
	check(t, err)
	equal(t, "DM", dm, fx.server.DM(fx.alice.ID))

	thread, err := fx.StartThread(fx.ctx, fx.channel.ID, textChannel, "Game 7")
	check(t, err)
	threads, err := fx.ActiveThreads(fx.ctx, fx.channel.GuildID)
	check(t, err)
	equal(t, "difference", cmp.Diff([]Thread{{ID: thread, Parent: fx.channel.ID, Owner: fx.server.AppID(), Name: "Game 7"}}, threads), "")

	fx.failNext(standin.Fault{Kind: standin.Failure, Status: 404})
	for range 2 {
		app, err := fx.Application(fx.ctx)
		check(t, err)
		want := Application{
			ID: fx.server.AppID(), Name: app.Name, Owners: []ID{fx.alice.ID}, Owner: fx.alice.ID,
			InteractionsURL: "https://example.invalid/hook", BotUser: fx.server.AppID(), Public: true,
		}
		equal(t, "difference", cmp.Diff(want, app), "")
	}
}

func TestAnInvalidBodyNamesItsFieldsOnly(t *testing.T) {
	t.Parallel()
	err := refusal(request{name: "send"}, answer{status: 400, body: []byte(
		`{"code":50035,"message":"Smite","errors":{"components":{"0":{"_errors":[{"message":"Smite"}]}}}}`)})
	equal(t, "text", err.Error(), "discord: send: message refused (HTTP 400, code 50035): invalid body.components.0")
}

func TestNewRefusesBadSettings(t *testing.T) {
	t.Parallel()
	for _, cfg := range []Config{{}, {Token: "sec\nret"}, {Token: "t", API: "localhost:80"}, {Token: "t", API: "http://localhost/api"}} {
		if _, err := New(cfg); err == nil {
			t.Errorf("%+v was accepted", cfg)
		}
	}
}

func TestOnlyLoopbackAddressesPass(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]bool{"127.0.0.1:80": true, "[::1]:80": true, "192.0.2.1:80": false, "example.invalid:443": false} {
		equal(t, address, checkLoopback(address) == nil, want)
	}
}

func TestAfterA401OnlyAProbeIsSent(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{}, func(c *Config) { c.MinBackoff, c.MaxBackoff = time.Hour, time.Hour })
	refused := standin.Fault{Kind: standin.Failure, Status: 401}
	fx.failNext(refused, refused)
	for round, want := range []Class{BadToken, BadToken, 0} {
		for range 3 {
			_, err := fx.Send(fx.ctx, fx.channel.ID, Message{Content: "x"}, "")
			equal(t, "class", ClassOf(err), want)
		}
		equal(t, "requests", fx.requests(), []int{1, 2, 5}[round])
		fx.gate.probeAt = time.Now()
	}
}
