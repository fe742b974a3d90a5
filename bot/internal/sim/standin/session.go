package standin

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gorilla/websocket"
)

// keptEvents is how far back a session can be resumed.
const keptEvents = 256

// session is the stream of events that an Identify starts. It can outlive its connection.
type session struct {
	id    int // which Identify opened it
	shard [2]uint64
	// conn is nil while the session waits to be resumed. Server.mu guards it.
	conn *socket

	// sending keeps the events in order, and guards the rest. It is taken before Server.mu.
	sending sync.Mutex
	seq     int
	kept    []object
	// keep is the most events that are kept.
	keep int
}

func (n *session) serves(guildID string) bool {
	id, _ := strconv.ParseUint(guildID, 10, 64)
	return (id>>22)%n.shard[1] == n.shard[0]
}

// record numbers an event, and keeps it for a resume.
func (n *session) record(event string, data any) object {
	n.seq++
	frame := object{"op": opDispatch, "d": data, "s": n.seq, "t": event}
	n.kept = append(n.kept[max(len(n.kept)-n.keep+1, 0):], frame)
	return frame
}

// dispatch gives an event to each session. It fails if none could take it.
func (s *Server) dispatch(sessions []*session, event string, data any) error {
	err := ErrOffline
	for _, n := range sessions {
		n.sending.Lock()
		frame := n.record(event, data)
		s.mu.Lock()
		c := n.conn
		s.mu.Unlock()
		if c == nil || c.write(frame) == nil {
			err = nil
		}
		n.sending.Unlock()
	}
	return err
}

// startSession replaces those that wait on the same shard, but not one that is
// connected: two copies of a bot both get every event.
func (s *Server) startSession(c *socket, n *session) {
	n.sending.Lock() // no event overtakes READY
	defer n.sending.Unlock()
	n.keep = min(cmp.Or(s.opts.KeepInteractions, keptEvents), keptEvents)
	s.mu.Lock()
	g := &s.gateway
	g.endSessions(func(old *session) bool { return old.conn == nil && old.shard == n.shard })
	g.sessions, n.conn, c.session = append(g.sessions, n), c, n
	guilds := []object{}
	for id := range s.guilds {
		if n.serves(id) {
			guilds = append(guilds, object{"id": id, "unavailable": true})
		}
	}
	bot := wireUser(s.users[s.AppID()])
	g.changed.fire()
	s.mu.Unlock()
	_ = c.write(n.record("READY", object{ // a failure reaches the reader too
		"v": c.version, "user": bot, "guilds": guilds, "shard": n.shard, "session_id": strconv.Itoa(n.id),
		"resume_gateway_url": s.gatewayURL() + resumePath, "application": object{"id": s.AppID(), "flags": 0},
	}))
}

// resume replays what a session has missed, or returns the code to close with.
func (s *Server) resume(c *socket, raw []byte) int {
	var d struct {
		Token   string `json:"token"`
		Session int    `json:"session_id,string"`
		Seq     int    `json:"seq"`
	}
	if err := json.Unmarshal(raw, &d); err != nil {
		return s.gatewayViolation(closeDecode, "Resume: "+err.Error())
	} else if strings.TrimPrefix(d.Token, "Bot ") != s.Token() {
		return closeToken
	}
	n := s.findSession(d.Session)
	if n == nil || !c.forResume || c.script.InvalidSession {
		c.send(opInvalidSession, false)
		return 0
	}
	n.sending.Lock()
	defer n.sending.Unlock()
	missed := n.seq - d.Seq
	switch {
	case missed < 0:
		return s.gatewayViolation(closeSequence, "Resume names an event that was never sent")
	case missed > len(n.kept):
		c.send(opInvalidSession, false)
		return 0
	}
	for _, frame := range n.kept[len(n.kept)-missed:] {
		_ = c.write(frame) // a failure reaches the reader too
	}
	s.mu.Lock()
	n.conn, c.session = c, n
	s.gateway.changed.fire()
	s.mu.Unlock()
	_ = c.write(n.record("RESUMED", object{}))
	return 0
}

func (s *Server) findSession(id int) *session {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.gateway.sessions, func(n *session) bool { return n.id == id }); i >= 0 {
		return s.gateway.sessions[i]
	}
	return nil
}

// disconnected decides what becomes of a socket's session. Codes 1000 and 1001 end it.
// So does a bot that vanishes, which lets a test see at once that it is offline.
func (g *gateway) disconnected(c *socket, err error) {
	n := c.session
	if n == nil || n.conn != nil && n.conn != c {
		return
	}
	closed, ok := errors.AsType[*websocket.CloseError](err)
	vanished := !ok || closed.Code == websocket.CloseAbnormalClosure
	over := vanished && n.conn == c || websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway)
	if over && !c.silent.Load() {
		g.endSessions(func(other *session) bool { return other == n })
	}
	n.conn = nil
}

func (g *gateway) endSessions(over func(*session) bool) {
	g.sessions = slices.DeleteFunc(g.sessions, over)
}
