package discord

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// undecoded is put before an event's name, so that discordgo hands the event
// over raw. Its own types fail on payloads that Discord already sends.
const undecoded = "RAW_"

// replayed takes the place of undecoded for the events that a resumed session had missed.
const replayed = "REPLAYED_"

// openSession starts a discordgo session on one end of an in-memory pipe, and
// returns the other end. Closing that ends the session, which then sleeps for
// a second that nobody need wait for.
func (g *gateway) openSession(shard int) (*websocket.Conn, error) {
	ours, theirs := net.Pipe()
	s := newSession("Bot " + g.cfg.Token)
	s.ShardID, s.ShardCount = shard, g.shards
	s.Identify.Intents = discordgo.IntentsNone
	s.Identify.Compress = false
	s.Client = &http.Client{Transport: pipeAddress{}}
	s.Dialer = &websocket.Dialer{NetDialContext: func(context.Context, string, string) (net.Conn, error) { return theirs, nil }}

	s.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		const name = "INTERACTION_CREATE"
		if e.Type == undecoded+name || e.Type == replayed+name {
			g.events.interaction(e.RawData, e.Type == replayed+name)
		}
	})
	closed, markClosed := context.WithCancel(context.Background())
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { markClosed() })
	go func() {
		if s.Open() == nil {
			<-closed.Done()
		}
		_ = theirs.Close()
	}()

	conn, err := accept(ours)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting a discordgo session: %w", err), ours.Close())
	}
	return conn, nil
}

// pipeAddress answers discordgo's question about where the gateway is. The
// address is never dialled.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe.invalid"}`))}, nil
}

// accept answers the websocket handshake on conn.
func accept(conn net.Conn) (*websocket.Conn, error) {
	w := pipeWriter{conn: conn, buffers: bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))}
	req, err := http.ReadRequest(w.buffers.Reader)
	if err != nil {
		return nil, err
	}
	// With an Error hook, the upgrader asks nothing of w but Hijack.
	upgrader := websocket.Upgrader{Error: func(http.ResponseWriter, *http.Request, int, error) {}}
	return upgrader.Upgrade(w, req, nil)
}

type pipeWriter struct {
	http.ResponseWriter
	conn    net.Conn
	buffers *bufio.ReadWriter
}

func (w pipeWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) { return w.conn, w.buffers, nil }
