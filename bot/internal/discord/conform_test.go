package discord

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
)

func TestTheHandshakeIsAsDocumented(t *testing.T) {
	t.Parallel()
	heard := make(chan string, 3)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.URL.Path == "/api/v10/gateway/bot" {
			_, _ = fmt.Fprintf(w, `{"url":"ws://%s"}`, req.Host)
			return
		}
		conn, err := (&websocket.Upgrader{}).Upgrade(w, req, nil)
		if err != nil {
			t.Error(err)
			return
		}
		defer conn.Close()
		heard <- req.URL.RawQuery
		// A broken socket shows as an empty frame.
		for _, say := range []string{`{"op":10,"d":{"heartbeat_interval":45000}}`, `{"op":1,"d":null}`} {
			_ = conn.WriteMessage(websocket.TextMessage, []byte(say))
			_, data, _ := conn.ReadMessage()
			heard <- strings.TrimSpace(string(data))
		}
		_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(4004, ""))
		for err == nil {
			_, _, err = conn.ReadMessage()
		}
	}))
	defer server.Close()
	c, err := New(quick("secret", server.URL))
	check(t, err)
	defer c.Close()
	equal(t, "class", ClassOf(c.Listen(t.Context(), Handlers{}, &memoryLog{})), BadToken)
	equal(t, "query", next(t, heard), "encoding=json&v=10")
	equal(t, "identify", next(t, heard),
		`{"op":2,"d":{"token":"secret","intents":0,"properties":{"browser":"discordgo","device":"discordgo","os":"`+runtime.GOOS+`"}}}`)
	equal(t, "heartbeat", next(t, heard), `{"op":1,"d":null}`)
}

func TestAnUnservedApplicationIsALastingFailure(t *testing.T) {
	t.Parallel()
	for status, body := range map[int]string{404: "404 page not found", 405: "", 501: "<html>", 200: "{}"} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(status)
			_, _ = fmt.Fprint(w, body)
		}))
		c, err := New(quick("token", server.URL))
		check(t, err)
		_, err = c.Application(t.Context())
		equal(t, fmt.Sprint("class after ", status), ClassOf(err), Refused)
		c.Close()
		server.Close()
	}
}
