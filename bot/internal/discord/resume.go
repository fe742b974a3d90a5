package discord

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/gorilla/websocket"
)

// maxResumes is how many attempts in a row a session gets. Its address may be what is broken.
const maxResumes = 3

var errSessionOver = errors.New("the gateway declared the session invalid")

// resumption is what lets a shard's next connection carry on its session. It outlives
// the connections, and with them discordgo's own idea of the session.
type resumption struct {
	id, address string
	// seq numbers the last event that was passed on.
	seq atomic.Int64
	// failures counts the connections that have ended since one was last up.
	failures int
}

func (r *resumption) possible() bool { return r.id != "" && r.address != "" }

// ended gives up the session if the end of its connection forbids resuming.
func (r *resumption) ended(err error) {
	// Not authenticated, invalid sequence, session timed out.
	forbidding := []int{4003, 4007, 4009}
	closed, ok := errors.AsType[*websocket.CloseError](err)
	r.failures++
	if ok && slices.Contains(forbidding, closed.Code) || errors.Is(err, errSessionOver) || r.failures > maxResumes {
		*r = resumption{}
	}
}

func (r *resumption) heartbeat() frame {
	return frame{Op: opHeartbeat, Data: strconv.AppendInt(nil, r.seq.Load(), 10)}
}

// Reconnect drops every connection in a way that keeps its session, for Listen to resume.
func (c *Client) Reconnect() {
	for l := range c.links.Range {
		_ = l.(*link).local.Close() // its relay then closes the other side
	}
}

// continued adapts a frame from discordgo, which believes that it starts a new session.
func (l *link) continued(data []byte) []byte {
	var f frame
	if !l.resuming || json.Unmarshal(data, &f) != nil {
		return data
	}
	switch f.Op {
	case opHeartbeat:
		f = l.session.heartbeat()
	case opIdentify:
		f.Op = opResume
		f.Data, _ = json.Marshal(map[string]any{"token": l.cfg.Token, "session_id": l.session.id, "seq": l.session.seq.Load()}) // plain data
	}
	data, _ = json.Marshal(f) // its Data is valid JSON
	return data
}
