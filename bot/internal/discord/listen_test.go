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

func (r *rig) expectHearing() {
	r.t.Helper()
	check(r.t, r.server.Dispatch("INTERACTION_CREATE", []byte(click(7))))
	equal(r.t, "interaction", next(r.t, r.interactions).ID, "7")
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
			r := newRig(t, standin.Options{})
			r.server.ScriptGateway(tc.scripts...)
			r.listen()
			r.expectConnected(true)
			r.expectHearing()
			equal(t, "app", next(t, r.ready), r.server.AppID())
			equal(t, "identifies", r.server.Identifies(), tc.identifies)
			recorded, _ := r.history.IdentifiesSince(time.Time{})
			equal(t, "recorded identifies", len(recorded), tc.identifies)
			r.stop()
			check(t, next(t, r.ended))
		})
	}
}

func TestListenLeavesASilentGateway(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{}, func(c *Config) { c.HandshakeTimeout = 500 * time.Millisecond })
	r.server.ScriptGateway(standin.Script{Silent: true})
	r.listen()
	r.expectConnected(true)
	r.expectHearing()
}

func TestListenReconnectsMidSession(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{})
	r.listen()
	r.expectConnected(true)
	for _, upset := range []func(){r.server.RequestReconnect, r.server.DropGateway, func() { r.server.CloseGateway(4009) }} {
		upset()
		r.expectConnected(false, true)
		r.expectHearing()
	}
	equal(t, "calls of Ready", len(r.ready), 1)
}

func TestListenReconnectsAfterMissedAcks(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{Heartbeat: 400 * time.Millisecond})
	r.server.ScriptGateway(standin.Script{NoHeartbeatAcks: true})
	r.listen()
	r.expectConnected(true, false, true)
}

func TestListenStopsAtFatalCloseCodes(t *testing.T) {
	t.Parallel()
	for code, cause := range map[int]string{4004: "DISCORD_TOKEN", 4010: "shard", 4011: "shards", 4012: "version", 4013: "intents", 4014: "intents"} {
		for _, midSession := range []bool{false, true} {
			r := newRig(t, standin.Options{})
			if !midSession {
				r.server.ScriptGateway(standin.Script{CloseAtIdentify: code})
			}
			r.listen()
			if midSession {
				r.expectConnected(true)
				r.server.CloseGateway(code)
			}
			if err := fmt.Sprint(next(t, r.ended)); !strings.Contains(err, cause) || !strings.Contains(err, strconv.Itoa(code)) {
				t.Errorf("close %d: %s", code, err)
			}
			equal(t, "identifies", r.server.Identifies(), 1)
		}
	}
}

func TestListenStopsAtAWrongToken(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{}, func(c *Config) { c.Token = "wrong" })
	r.listen()
	equal(t, "class", ClassOf(next(t, r.ended)), BadToken)
}

func TestListenFindsTheGatewayThroughFailures(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{})
	r.failNext(standin.Fault{Kind: standin.HTMLFailure}, standin.Fault{Kind: standin.Failure, Status: 404})
	r.listen()
	r.expectConnected(true)
	equal(t, "fallbacks", r.server.Requests()["GET /gateway"], 1)
}

func TestListenOpensEveryShard(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{Shards: 2})
	r.listen()
	r.expectConnected(true)
	equal(t, "identifies", r.server.Identifies(), 2)
	r.expectHearing()
	r.server.CloseGateway(4011)
	equal(t, "class", ClassOf(next(t, r.ended)), Refused)
}

func (r *rig) awaitLog(words string) {
	r.t.Helper()
	for !strings.Contains(r.logged.String(), words) {
		if !sleep(r.ctx, time.Millisecond) {
			r.t.Fatalf("no %q in the log: %s", words, &r.logged)
		}
	}
}

func TestBackoffResetsOnlyAfterAHealthyStretch(t *testing.T) {
	t.Parallel()
	for healthyAfter, pause := range map[time.Duration]string{time.Nanosecond: `"pause":"0s"`, time.Hour: `"pause":"1h`} {
		r := newRig(t, standin.Options{}, func(c *Config) {
			c.HealthyAfter, c.MinBackoff, c.MaxBackoff = healthyAfter, 90*time.Minute, day
		})
		r.listen()
		r.expectConnected(true)
		r.server.DropGateway()
		r.awaitLog(pause)
		r.stop()
		check(t, next(t, r.ended))
	}
}

func TestIdentifyBudgetSurvivesARestart(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{})
	for range 600 {
		check(t, r.history.Identified(time.Now()))
	}
	r.listen()
	r.awaitLog("slowing down")
	r.stop()
	check(t, next(t, r.ended))
	equal(t, "identifies", r.server.Identifies(), 0)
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
		if new(link).screen(frame{Op: opHello, Data: []byte(data)}) == nil {
			t.Errorf("Hello %q was accepted", data)
		}
	}
}
