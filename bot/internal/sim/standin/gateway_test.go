package standin_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"warpdealer/bot/internal/sim/standin"
)

// dial uses a bare socket, as discordgo deadlocks on some of the scripts.
func (r *rig) dial(frames ...string) *websocket.Conn {
	ws, res, err := new(websocket.Dialer).Dial(must(r.bot.Gateway())+"?v=10", nil)
	r.want(err, 0)
	r.want(res.Body.Close(), 0)
	r.t.Cleanup(func() { _ = ws.Close() })
	r.want(ws.SetReadDeadline(time.Now().Add(time.Minute)), 0)
	for _, f := range frames {
		r.want(ws.WriteMessage(websocket.TextMessage, []byte(f)), 0)
	}
	return ws
}

func (r *rig) identify(shard string) string {
	return fmt.Sprintf(`{"op":2,"d":{"token":%q,"intents":0,"shard":%s}}`, r.Token(), shard)
}

// ops reads as many ops or close codes as want lists.
func (r *rig) ops(ws *websocket.Conn, want string) {
	r.t.Helper()
	var got []string
	for range strings.Fields(want) {
		var frame struct{ Op int }
		if closed, ok := errors.AsType[*websocket.CloseError](ws.ReadJSON(&frame)); ok {
			frame.Op = closed.Code
		}
		got = append(got, fmt.Sprint(frame.Op))
	}
	r.equal(strings.Join(got, " "), want)
}

func TestGatewayScripts(t *testing.T) {
	for want, script := range map[string]standin.Script{
		"10 0 11 4005":    {},
		"7":               {ReconnectForHello: true},
		"10 11 0 11 4005": {AckBeforeReady: true},
		"10 0 4005":       {NoHeartbeatAcks: true},
		"10 9 11 9":       {InvalidSession: true},
		"10 4014":         {CloseAtIdentify: 4014},
	} {
		t.Run(want, func(t *testing.T) {
			r := newRig(t, standin.Options{})
			r.ScriptGateway(script)
			r.ops(r.dial(r.identify("null"), `{"op":1,"d":null}`, r.identify("null")), want)
		})
	}
}

func TestGatewayRoutesByShardAndOutlivesConnections(t *testing.T) {
	r := newRig(t, standin.Options{})
	r.want(r.post(r.table.ID, controls), 0)
	r.ops(r.dial(`{"op":2,"d":{"token":"wrong","intents":0}}`), "10 4004")
	even := r.dial(r.identify("[0,2]"))
	r.ops(even, "10 0")
	r.fails(second(r.as(r.bob).Click(r.latest(), "go")), "offline")
	odd := r.dial(r.identify("[1,2]"))
	r.want(r.WaitReadyAfter(t.Context(), 2), 0)
	must(r.as(r.bob).Click(r.latest(), "go"))
	r.want(r.Dispatch("ANYTHING", json.RawMessage(`{}`)), 0)
	r.RequestReconnect()
	r.CloseGateway(4009)
	r.ops(even, "0 7 4009")
	r.ops(odd, "10 0 0 7 4009")
	r.equal(must(r.bot.GatewayBot()).SessionStartLimit.Remaining, 997)
}
