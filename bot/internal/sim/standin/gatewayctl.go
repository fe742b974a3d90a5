package standin

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
)

// Script is how one gateway connection misbehaves. The zero value is a normal connection.
type Script struct {
	ReconnectForHello bool // op 7 in place of Hello
	AckBeforeReady    bool // op 11 between Identify and READY
	Silent            bool // accepts the socket and says nothing
	NoHeartbeatAcks   bool
	InvalidSession    bool // op 9 for every Identify
	CloseAtIdentify   int  // a close code, in place of READY
}

type gateway struct {
	sockets    []*socket // oldest first
	scripts    []Script
	identifies int
	changed    signal
}

// route finds the newest ready connection of the guild's shard. DMs, with no
// guild, go to shard 0.
func (g *gateway) route(guildID string) *socket {
	id, _ := strconv.ParseUint(guildID, 10, 64)
	for _, c := range slices.Backward(g.sockets) {
		if c.ready && (id>>22)%c.shard[1] == c.shard[0] {
			return c
		}
	}
	return nil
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

// WaitReadyAfter waits for READY on a session opened after Identifies returned
// the given count, so that a stopped bot's connection does not satisfy it.
func (s *Server) WaitReadyAfter(ctx context.Context, identifies int) error {
	return s.await(ctx, &s.gateway.changed, func() bool {
		return slices.ContainsFunc(s.gateway.sockets, func(c *socket) bool { return c.ready && c.session > identifies })
	})
}

// Dispatch sends a raw event to the bot on shard 0.
func (s *Server) Dispatch(event string, data json.RawMessage) error {
	s.mu.Lock()
	c := s.gateway.route("")
	s.mu.Unlock()
	if c == nil {
		return ErrOffline
	}
	if !json.Valid(data) {
		return errors.New("the event's data is not JSON")
	}
	return c.dispatch(event, data)
}

// RequestReconnect sends op 7 on every connection.
func (s *Server) RequestReconnect() {
	for _, c := range s.detachSockets() {
		c.send(opReconnect, nil)
	}
}

// CloseGateway closes every connection with a close code.
func (s *Server) CloseGateway(code int) {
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

// detachSockets stops routing events to the present connections, and returns them.
func (s *Server) detachSockets() []*socket {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.gateway.sockets {
		c.ready = false
	}
	return slices.Clone(s.gateway.sockets)
}
