package discord

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

type frame struct {
	Op   int             `json:"op"`
	Seq  int64           `json:"s,omitempty"`
	Type string          `json:"t,omitempty"`
	Data json.RawMessage `json:"d,omitempty"`
}

// link is one connection, relayed between Discord and a fresh discordgo
// session. discordgo identifies, sends heartbeats and dispatches, but gets only
// the frames it can handle: it deadlocks on a reconnect or an ack that comes
// before READY, identifies without end on an invalid session, and discards
// close codes. It also resumes at the wrong address, so the link does that for it.
type link struct {
	*gateway
	remote, local *websocket.Conn
	shard         int
	session       *resumption
	resuming      bool
	permit        *permit       // nil when resuming
	heartbeat     time.Duration // 0 until Hello
	readyAt       time.Time

	writing sync.Mutex // guards writes to remote
	probes  chan struct{}
	probing atomic.Bool // a probe is unanswered
}

// connect runs one connection to its end. It returns how long that was up,
// and why it ended.
func (g *gateway) connect(ctx context.Context, shard int, address string, session *resumption) (time.Duration, error) {
	l := &link{gateway: g, shard: shard, session: session, resuming: session.possible(), probes: make(chan struct{})}
	if l.resuming {
		address = session.address
	} else {
		if l.permit = g.identifies.await(ctx, shard); l.permit == nil {
			return 0, ctx.Err()
		}
		defer l.permit.release()
	}
	var err error
	if l.remote, err = g.dial(ctx, address); err != nil {
		return 0, err
	}
	if l.local, err = g.openSession(shard); err != nil {
		return 0, errors.Join(err, l.remote.Close())
	}
	err = l.relay(ctx)
	if l.readyAt.IsZero() {
		return 0, err
	}
	g.links.Delete(l)
	g.events.shardDown()
	return time.Since(l.readyAt), err
}

// dial opens the gateway, uncompressed and in JSON.
func (c *Client) dial(ctx context.Context, address string) (*websocket.Conn, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, fmt.Errorf("the gateway's address: %w", err)
	}
	query := u.Query()
	query.Set("v", apiVersion)
	query.Set("encoding", "json")
	u.Path, u.RawQuery = strings.TrimSuffix(u.Path, "/")+"/", query.Encode()

	// The dialer heeds ctx only until the socket is open.
	dialer, unwatch := *c.dialer, func() bool { return false }
	dialer.NetDialContext = func(timed context.Context, network, address string) (net.Conn, error) {
		conn, err := c.dialer.NetDialContext(timed, network, address)
		if err == nil {
			unwatch = context.AfterFunc(ctx, func() { _ = conn.Close() })
		}
		return conn, err
	}
	conn, resp, err := dialer.DialContext(ctx, u.String(), http.Header{"User-Agent": {c.bot.UserAgent}})
	unwatch()
	if resp != nil {
		_ = resp.Body.Close()
	}
	return conn, err
}

// relay passes frames both ways until either side or ctx ends.
func (l *link) relay(ctx context.Context) error {
	closeBoth := sync.OnceFunc(func() {
		const closeTimeout = 100 * time.Millisecond
		code := websocket.CloseServiceRestart
		if ctx.Err() != nil {
			code = websocket.CloseNormalClosure // which ends the session
		}
		_ = l.remote.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(closeTimeout))
		_ = l.remote.Close()
		_ = l.local.Close()
	})
	defer context.AfterFunc(ctx, closeBoth)()
	var sending sync.WaitGroup
	defer sending.Wait()
	defer closeBoth()
	sending.Go(func() {
		defer closeBoth()
		l.send()
	})
	open, stop := context.WithCancel(ctx)
	defer stop()
	sending.Go(func() { l.probe(open) })
	return l.receive()
}

// send passes on what discordgo writes, until it closes its end.
func (l *link) send() {
	for {
		_, data, err := l.local.ReadMessage()
		if err != nil {
			return
		}
		l.write(l.continued(data))
	}
}

func (l *link) write(data []byte) {
	l.writing.Lock()
	defer l.writing.Unlock()
	// A broken socket is for receive to report: a close code may be waiting.
	_ = l.remote.WriteMessage(websocket.TextMessage, conform(data))
}

func (l *link) receive() error {
	l.remote.SetReadLimit(maxPayload)
	l.expectWithin(l.cfg.HandshakeTimeout)
	for {
		kind, data, err := l.remote.ReadMessage()
		if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
			return errors.New("the gateway stopped answering")
		} else if err != nil {
			return err
		}
		f, ok := decodeFrame(kind, data)
		if !ok {
			l.cfg.Log.Warn().Int("bytes", len(data)).Msg("ignoring a gateway frame that cannot be read")
			continue
		}
		if err := l.filter(f); err != nil {
			return err
		}
	}
}

func decodeFrame(kind int, data []byte) (f frame, ok bool) {
	r := io.Reader(bytes.NewReader(data))
	if kind == websocket.BinaryMessage {
		z, err := zlib.NewReader(r)
		if err != nil {
			return f, false
		}
		r = io.LimitReader(z, maxPayload)
	}
	err := json.NewDecoder(r).Decode(&f)
	return f, err == nil
}

// filter passes a frame to discordgo, drops it, or ends the connection.
func (l *link) filter(f frame) error {
	greeted, ready := l.heartbeat > 0, !l.readyAt.IsZero()
	switch {
	case f.Op == opReconnect:
		return errors.New("the gateway asked for a new connection")
	case f.Op == opInvalidSession && string(f.Data) == "true":
		return errors.New("the gateway asked for the session to be resumed")
	case f.Op == opInvalidSession:
		return errSessionOver
	case f.Op == opHello && !greeted:
		if err := l.hello(f.Data); err != nil {
			return err
		}
	case f.Op == opHeartbeat && greeted:
	case f.Op == opAck && ready:
		l.expectAck()
		l.probing.Store(false)
	case f.Op != opDispatch || !greeted:
		return nil
	case ready:
		f.Type = undecoded + f.Type
	case f.Type == "READY" && !l.resuming:
		l.ready(f.Data)
		f.Type, f.Data = undecoded+f.Type, nil
	case f.Type == "RESUMED" && l.resuming:
		l.up("", "resumed the gateway session")
		f.Type = undecoded + f.Type
	case l.resuming:
		f.Type = replayed + f.Type
	default:
		return nil
	}
	if ready {
		l.events.shardHeard(l.shard)
	}
	err := l.local.WriteJSON(f)
	if err == nil && f.Seq > 0 {
		l.session.seq.Store(f.Seq)
	}
	return err
}

func (l *link) hello(data []byte) error {
	var hello struct {
		Interval int32 `json:"heartbeat_interval"`
	}
	// discordgo would panic on an interval that is not positive.
	if json.Unmarshal(data, &hello) != nil || hello.Interval <= 0 {
		return errors.New("the gateway's Hello has no heartbeat interval")
	}
	l.heartbeat = time.Duration(hello.Interval) * time.Millisecond
	if !l.resuming {
		l.permit.use()
	}
	return nil
}

func (l *link) ready(data []byte) {
	var ready struct {
		Application struct {
			ID ID `json:"id"`
		} `json:"application"`
		User    rawUser `json:"user"`
		Session string  `json:"session_id"`
		Address string  `json:"resume_gateway_url"`
	}
	decodeLoosely(data, &ready)
	l.permit.release()
	l.session.id, l.session.address = ready.Session, ready.Address
	l.up(cmp.Or(ready.Application.ID, ready.User.ID), "connected to the gateway")
}

func (l *link) up(app ID, news string) {
	l.readyAt, l.session.failures = time.Now(), 0
	l.cfg.Log.Info().Msg(news)
	l.expectAck()
	l.links.Store(l, nil)
	l.events.shardUp(app)
}

// expectAck gives up on a connection once a heartbeat has gone unanswered for
// a whole interval. discordgo would wait for five.
func (l *link) expectAck() { l.expectWithin(2*l.heartbeat + time.Second) }

func (l *link) expectWithin(d time.Duration) {
	_ = l.remote.SetReadDeadline(time.Now().Add(d)) // the next read reports a closed socket
}
