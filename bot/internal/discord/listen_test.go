package discord

import (
	"bytes"
	"compress/zlib"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/rs/zerolog"

	"warpdealer/bot/internal/sim/standin"
)

func click(id int) string {
	return fmt.Sprintf(`{"id":"%d","token":"t","type":3,"user":{"id":"2"},"message":{"id":"3","components":[{"type":17}]}}`, id)
}

func (fx *fixture) expectInteraction() {
	fx.t.Helper()
	check(fx.t, fx.server.Dispatch("INTERACTION_CREATE", []byte(click(7))))
	equal(fx.t, "interaction", next(fx.t, fx.interactions).ID, "7")
}

func TestListenSurvivesBadHandshakes(t *testing.T) {
	t.Parallel()
	refused := standin.Script{InvalidSession: true}
	for name, tc := range map[string]struct {
		scripts    []standin.Script
		identifies int
	}{
		"reconnect in place of Hello": {[]standin.Script{{ReconnectForHello: true}}, 1},
		"ack before READY":            {[]standin.Script{{AckBeforeReady: true}}, 1},
		"invalid sessions":            {[]standin.Script{refused, refused, refused}, 4},
		"passing close codes":         {[]standin.Script{{CloseAtIdentify: 4000}, {CloseAtIdentify: 4009}}, 3},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			fx := newFixture(t, standin.Options{})
			fx.server.ScriptGateway(tc.scripts...)
			fx.listen()
			fx.expectConnected(true)
			fx.expectInteraction()
			equal(t, "app", next(t, fx.ready), fx.server.AppID())
			equal(t, "identifies", fx.server.Identifies(), tc.identifies)
			recorded, _ := fx.history.IdentifiesSince(time.Time{})
			equal(t, "recorded identifies", len(recorded), tc.identifies)
			fx.stop()
			check(t, next(t, fx.ended))
		})
	}
}

func TestListenLeavesASilentGateway(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{}, func(c *Config) { c.HandshakeTimeout = 500 * time.Millisecond })
	fx.server.ScriptGateway(standin.Script{Silent: true})
	fx.listen()
	fx.expectConnected(true)
	fx.expectInteraction()
}

func TestListenReconnectsMidSession(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{})
	fx.listen()
	fx.expectConnected(true)
	for _, upset := range []func(){fx.server.RequestReconnect, fx.server.DropGateway, func() { fx.server.CloseGateway(4009) }} {
		upset()
		fx.expectConnected(false, true)
		fx.expectInteraction()
	}
	equal(t, "calls of Ready", len(fx.ready), 1)
}

func TestListenReconnectsAfterMissedAcks(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{Heartbeat: 400 * time.Millisecond})
	fx.server.ScriptGateway(standin.Script{NoHeartbeatAcks: true})
	fx.listen()
	fx.expectConnected(true, false, true)
}

func TestListenStopsAtFatalCloseCodes(t *testing.T) {
	t.Parallel()
	for code, cause := range map[int]string{4004: "DISCORD_TOKEN", 4010: "shard", 4011: "shards", 4012: "version", 4013: "intents", 4014: "intents"} {
		for _, midSession := range []bool{false, true} {
			fx := newFixture(t, standin.Options{})
			if !midSession {
				fx.server.ScriptGateway(standin.Script{CloseAtIdentify: code})
			}
			fx.listen()
			if midSession {
				fx.expectConnected(true)
				fx.server.CloseGateway(code)
			}
			if err := fmt.Sprint(next(t, fx.ended)); !strings.Contains(err, cause) || !strings.Contains(err, strconv.Itoa(code)) {
				t.Errorf("close %d: %s", code, err)
			}
			equal(t, "identifies", fx.server.Identifies(), 1)
		}
	}
}

func TestListenStopsAtAWrongToken(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{}, func(c *Config) { c.Token = "wrong" })
	fx.listen()
	equal(t, "class", ClassOf(next(t, fx.ended)), BadToken)
}

func TestListenFindsTheGatewayThroughFailures(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{})
	fx.failNext(standin.Fault{Kind: standin.HTMLFailure}, standin.Fault{Kind: standin.Failure, Status: 404})
	fx.listen()
	fx.expectConnected(true)
	equal(t, "fallbacks", fx.server.Requests()["GET /gateway"], 1)
}

func TestListenOpensEveryShard(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{Shards: 2})
	fx.listen()
	fx.expectConnected(true)
	equal(t, "identifies", fx.server.Identifies(), 2)
	fx.expectInteraction()
	fx.server.CloseGateway(4011)
	equal(t, "class", ClassOf(next(t, fx.ended)), Refused)
}

func (fx *fixture) awaitLog(words string) {
	fx.t.Helper()
	for !strings.Contains(fx.logged.String(), words) {
		if !Sleep(fx.ctx, time.Millisecond) {
			fx.t.Fatalf("no %q in the log: %s", words, &fx.logged)
		}
	}
}

func TestBackoffResetsOnlyAfterAHealthyStretch(t *testing.T) {
	t.Parallel()
	for healthyAfter, pause := range map[time.Duration]string{time.Nanosecond: `"pause":"0s"`, time.Hour: `"pause":"1h`} {
		fx := newFixture(t, standin.Options{}, func(c *Config) {
			c.HealthyAfter, c.MinBackoff, c.MaxBackoff = healthyAfter, 90*time.Minute, day
		})
		fx.listen()
		fx.expectConnected(true)
		fx.server.DropGateway()
		fx.awaitLog(pause)
		fx.stop()
		check(t, next(t, fx.ended))
	}
}

func TestIdentifyBudgetSurvivesARestart(t *testing.T) {
	t.Parallel()
	fx := newFixture(t, standin.Options{})
	for range 600 {
		check(t, fx.history.Identified(time.Now()))
	}
	fx.listen()
	fx.awaitLog("slowing down")
	fx.stop()
	check(t, next(t, fx.ended))
	equal(t, "identifies", fx.server.Identifies(), 0)
}

// scripted serves a gateway that sends the frames compressed, and refuses the
// first request for a session start.
func scripted(t *testing.T, asked *atomic.Int64, frames ...string) *Client {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if !websocket.IsWebSocketUpgrade(req) {
			_, _ = fmt.Fprintf(w, `{"url":"ws://%s","session_start_limit":{"remaining":%d,"reset_after":5}}`, req.Context().Value(http.LocalAddrContextKey), asked.Add(1)-1)
			return
		}
		conn, err := new(websocket.Upgrader).Upgrade(w, req, nil)
		if err != nil {
			return
		}
		defer func() { _ = conn.Close() }()
		for _, f := range frames {
			var packed bytes.Buffer
			z := zlib.NewWriter(&packed)
			_, _ = z.Write([]byte(f))
			_ = z.Close()
			_ = conn.WriteMessage(websocket.BinaryMessage, packed.Bytes())
		}
		for err == nil {
			_, _, err = conn.ReadMessage()
		}
	}))
	t.Cleanup(server.Close)
	cfg := quick("token", server.URL)
	cfg.Log = zerolog.Nop()
	c, err := New(cfg)
	check(t, err)
	t.Cleanup(c.Close)
	return c
}

func TestListenKeepsOrderThroughJunkAndPanics(t *testing.T) {
	t.Parallel()
	frames := []string{
		`null`, `{"op":1}`, `{"op":10,"d":{"heartbeat_interval":40000}}`, `{"op":1}`, `<html>`, `{"op":99}`,
		`{"op":0,"s":1,"t":"READY","d":{"guilds":[null],"user":{"id":"5"}}}`,
		`{"op":0,"s":2,"t":"INTERACTION_CREATE","d":null}`, `{"op":0,"s":3,"t":"GUILD_CREATE","d":null}`,
	}
	for n := range 20 {
		frames = append(frames, `{"op":0,"s":4,"t":"INTERACTION_CREATE","d":`+click(n)+`}`)
	}
	var asked atomic.Int64
	c := scripted(t, &asked, frames...)
	ctx, stop := context.WithCancel(t.Context())
	heard, ended := make(chan ID, len(frames)), make(chan error)
	go func() {
		ended <- c.Listen(ctx, Handlers{Interaction: func(i *Interaction) { heard <- i.ID; panic("bug") }}, &memoryLog{})
	}()
	for n := range 20 {
		equal(t, "interaction", next(t, heard), strconv.Itoa(n))
	}
	equal(t, "requests for a session start", asked.Load(), 2)
	stop()
	check(t, next(t, ended))
}

func TestHelloNeedsAnInterval(t *testing.T) {
	t.Parallel()
	for _, data := range []string{``, `{}`, `{"heartbeat_interval":-1}`} {
		if new(link).filter(frame{Op: opHello, Data: []byte(data)}) == nil {
			t.Errorf("Hello %q was accepted", data)
		}
	}
}
