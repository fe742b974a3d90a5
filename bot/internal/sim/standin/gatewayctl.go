package standin

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"warpdealer/bot/internal/ui/kit"
)

// Script is how one gateway connection misbehaves. The zero value is a normal connection.
type Script struct {
	ReconnectForHello bool // op 7 in place of Hello
	AckBeforeReady    bool // op 11 between Identify and READY
	Silent            bool // accepts the socket and says nothing
	NoHeartbeatAcks   bool
	InvalidSession    bool // op 9 for every Identify and Resume
	CloseAtIdentify   int  // a close code, in place of READY
}

type gateway struct {
	sockets    []*socket // oldest first
	sessions   []*session
	scripts    []Script
	identifies int
	changed    signal
}

// route finds the sessions of the guild's shard. DMs, with no guild, go to shard 0.
func (g *gateway) route(guildID string) []*session {
	return kit.Only(g.sessions, func(n *session) bool { return n.serves(guildID) })
}

// ScriptGateway queues scripts, one for each coming connection.
func (s *Server) ScriptGateway(scripts ...Script) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.scripts = append(s.gateway.scripts, scripts...)
}

// Identifies counts every Identify received, refused ones too.
func (s *Server) Identifies() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.gateway.identifies
}

// WaitReadyAfter waits until a session is connected that was opened after Identifies
// returned the given count, so that a stopped bot's connection does not satisfy it.
func (s *Server) WaitReadyAfter(ctx context.Context, identifies int) error {
	return s.await(ctx, &s.gateway.changed, func() bool {
		return slices.ContainsFunc(s.gateway.sessions, func(n *session) bool { return n.conn != nil && n.id > identifies })
	})
}

// Dispatch sends a raw event to the bot on shard 0.
func (s *Server) Dispatch(event string, data json.RawMessage) error {
	s.mu.Lock()
	sessions := s.gateway.route("")
	s.mu.Unlock()
	if !json.Valid(data) {
		return errors.New("the event's data is not JSON")
	}
	return s.dispatch(sessions, event, data)
}

// RequestReconnect sends op 7 on every connection.
func (s *Server) RequestReconnect() {
	for _, c := range s.detachSockets() {
		c.send(opReconnect, nil)
	}
}

// CloseGateway closes every connection with a close code. 4007 and 4009 end the sessions too.
func (s *Server) CloseGateway(code int) {
	s.mu.Lock()
	s.gateway.endSessions(func(*session) bool { return code == closeSequence || code == closeTimedOut })
	s.mu.Unlock()
	for _, c := range s.detachSockets() {
		c.close(code)
	}
}

// DropGateway cuts every connection without a close frame.
func (s *Server) DropGateway() {
	for _, c := range s.detachSockets() {
		_ = c.ws.Close()
	}
}

// SilenceGateway makes every connection lose all that is sent either way, and leaves it open.
func (s *Server) SilenceGateway() {
	for _, c := range s.detachSockets() {
		c.silent.Store(true)
	}
}

// detachSockets leaves the sessions waiting to be resumed, and returns the connections.
func (s *Server) detachSockets() []*socket {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, n := range s.gateway.sessions {
		n.conn = nil
	}
	return slices.Clone(s.gateway.sockets)
}
