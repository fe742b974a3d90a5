package standin

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	closeUnknownOp       = 4001
	closeDecode          = 4002
	closeToken           = 4004
	closeIdentifiedTwice = 4005
	closeSequence        = 4007
	closeTimedOut        = 4009
	closeShard           = 4010
	closeVersion         = 4012
	closeIntents         = 4013

	resumePath   = "/resume"
	maxFrame     = 4096
	writeTimeout = 30 * time.Second
)

// socket is one gateway connection.
type socket struct {
	ws      *websocket.Conn
	script  Script
	version int
	// forResume says that it was opened at the address that READY gave.
	forResume bool
	// session is nil before Identify or Resume. Only the read loop uses it.
	session *session
	// silent loses all that is sent, either way.
	silent atomic.Bool

	writing sync.Mutex
}

// send ignores a failure, since the read loop will fail too.
func (c *socket) send(op int, data any) {
	_ = c.write(object{"op": op, "d": data, "s": nil, "t": nil})
}

func (c *socket) write(frame object) error {
	if c.silent.Load() {
		return nil
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.ws.SetWriteDeadline(time.Now().Add(writeTimeout))
	return c.ws.WriteJSON(frame)
}

// close leaves the reader a moment to drain, since closing a socket with
// unread data resets it and can lose the code.
func (c *socket) close(code int) {
	_ = c.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(writeTimeout))
	_ = c.ws.NetConn().SetReadDeadline(time.Now().Add(time.Second))
}

func (s *Server) gatewayURL() string { return "ws://" + s.addr + "/ws" }

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	ws, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	c := &socket{ws: ws, forResume: strings.Contains(r.URL.Path, resumePath)}
	c.version, _ = strconv.Atoi(r.URL.Query().Get("v"))
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isClosed() {
		_ = ws.Close()
		return
	}
	g := &s.gateway
	if len(g.scripts) > 0 {
		c.script, g.scripts = g.scripts[0], g.scripts[1:]
	}
	g.sockets = append(g.sockets, c)
	s.workers.Go(func() {
		err := s.runSocket(c)
		s.mu.Lock()
		g.disconnected(c, err)
		g.sockets = slices.DeleteFunc(g.sockets, func(other *socket) bool { return other == c })
		s.mu.Unlock()
		_ = ws.Close()
	})
}

// runSocket answers a connection, and returns what ended it.
func (s *Server) runSocket(c *socket) error {
	ignoring := true
	switch {
	case c.version != 9 && c.version != 10:
		c.close(s.gatewayViolation(closeVersion, "the version must be 9 or 10"))
	case c.script.Silent:
	case c.script.ReconnectForHello:
		c.send(opReconnect, nil)
	default:
		ignoring = false
		c.send(opHello, object{"heartbeat_interval": s.opts.Heartbeat.Milliseconds()})
	}
	c.ws.SetReadLimit(16 * maxFrame)
	for {
		_, frame, err := c.ws.ReadMessage()
		if err != nil {
			return err
		}
		if ignoring || c.silent.Load() {
			continue
		}
		if code := s.handleFrame(c, frame); code != 0 {
			ignoring = true
			s.mu.Lock()
			s.gateway.endSessions(func(n *session) bool { return n.conn == c })
			s.mu.Unlock()
			c.close(code)
		}
	}
}

// handleFrame answers one frame, or returns the code to close with.
func (s *Server) handleFrame(c *socket, raw []byte) int {
	var frame struct {
		Op int             `json:"op"`
		D  json.RawMessage `json:"d"`
	}
	if len(raw) > maxFrame || json.Unmarshal(raw, &frame) != nil {
		return s.gatewayViolation(closeDecode, "a frame must be JSON of at most 4096 bytes")
	}
	switch frame.Op {
	case opHeartbeat:
		if !c.script.NoHeartbeatAcks {
			c.send(opHeartbeatAck, nil)
		}
	case opIdentify:
		return s.identify(c, frame.D)
	case opResume:
		return s.resume(c, frame.D)
	default:
		return s.gatewayViolation(closeUnknownOp, "unknown op "+strconv.Itoa(frame.Op))
	}
	return 0
}

func (s *Server) identify(c *socket, raw []byte) int {
	s.mu.Lock()
	s.gateway.identifies++
	id := s.gateway.identifies
	s.mu.Unlock()
	var d struct {
		Token   string     `json:"token"`
		Intents *int       `json:"intents"`
		Shard   *[2]uint64 `json:"shard"`
	}
	err := json.Unmarshal(raw, &d)
	shard := or(d.Shard, [2]uint64{0, 1})
	switch {
	case err != nil:
		return s.gatewayViolation(closeDecode, "Identify: "+err.Error())
	case c.script.CloseAtIdentify != 0:
		return c.script.CloseAtIdentify
	case c.script.InvalidSession:
		c.send(opInvalidSession, false)
		return 0
	case strings.TrimPrefix(d.Token, "Bot ") != s.Token():
		return closeToken
	case c.session != nil:
		return s.gatewayViolation(closeIdentifiedTwice, "a second Identify")
	case d.Intents == nil:
		return s.gatewayViolation(closeIntents, "intents are mandatory")
	case shard[0] >= shard[1]:
		return s.gatewayViolation(closeShard, "invalid shard")
	case c.script.AckBeforeReady:
		c.send(opHeartbeatAck, nil)
	}
	s.startSession(c, &session{id: id, shard: shard})
	return 0
}

func (s *Server) gatewayViolation(code int, why string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.traffic.violations = append(s.traffic.violations, Violation{Route: "gateway", Code: code, Reason: why})
	return code
}
