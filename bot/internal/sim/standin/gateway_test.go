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
func (fx *fixture) dial(frames ...string) *websocket.Conn {
	ws, res, err := new(websocket.Dialer).Dial(must(fx.bot.Gateway())+"?v=10", nil)
	fx.want(err, 0)
	fx.want(res.Body.Close(), 0)
	fx.t.Cleanup(func() { _ = ws.Close() })
	fx.want(ws.SetReadDeadline(time.Now().Add(time.Minute)), 0)
	for _, f := range frames {
		fx.want(ws.WriteMessage(websocket.TextMessage, []byte(f)), 0)
	}
	return ws
}

func (fx *fixture) identify(shard string) string {
	return fmt.Sprintf(`{"op":2,"d":{"token":%q,"intents":0,"shard":%s}}`, fx.Token(), shard)
}

// ops reads as many ops or close codes as want lists.
func (fx *fixture) ops(ws *websocket.Conn, want string) {
	fx.t.Helper()
	var got []string
	for range strings.Fields(want) {
		var frame struct{ Op int }
		if closed, ok := errors.AsType[*websocket.CloseError](ws.ReadJSON(&frame)); ok {
			frame.Op = closed.Code
		}
		got = append(got, fmt.Sprint(frame.Op))
	}
	fx.equal(strings.Join(got, " "), want)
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
			fx := newFixture(t, standin.Options{})
			fx.ScriptGateway(script)
			fx.ops(fx.dial(fx.identify("null"), `{"op":1,"d":null}`, fx.identify("null")), want)
		})
	}
}

func TestGatewayRoutesByShardAndOutlivesConnections(t *testing.T) {
	fx := newFixture(t, standin.Options{})
	fx.want(fx.post(fx.table.ID, controls), 0)
	fx.ops(fx.dial(`{"op":2,"d":{"token":"wrong","intents":0}}`), "10 4004")
	even := fx.dial(fx.identify("[0,2]"))
	fx.ops(even, "10 0")
	fx.fails(second(fx.as(fx.bob).Click(fx.latest(), "go")), "offline")
	odd := fx.dial(fx.identify("[1,2]"))
	fx.want(fx.WaitReadyAfter(t.Context(), 2), 0)
	must(fx.as(fx.bob).Click(fx.latest(), "go"))
	fx.want(fx.Dispatch("ANYTHING", json.RawMessage(`{}`)), 0)
	fx.RequestReconnect()
	fx.CloseGateway(4009)
	fx.ops(even, "0 7 4009")
	fx.ops(odd, "10 0 0 7 4009")
	fx.equal(must(fx.bot.GatewayBot()).SessionStartLimit.Remaining, 997)
}
