package standin

import (
	"net/http"
	"time"
)

// Discord says only "a few minutes"; the count bounds memory under load.
const (
	nonceWindow = 2 * time.Minute
	maxNonces   = 50_000
)

type nonces struct {
	messages map[string]string
	order    []usedNonce
}

type usedNonce struct {
	nonce string
	at    time.Time
}

func (n *nonces) expire(now time.Time) {
	for len(n.order) > maxNonces || len(n.order) > 0 && now.Sub(n.order[0].at) > nonceWindow {
		delete(n.messages, n.order[0].nonce)
		n.order = n.order[1:]
	}
}

type createBody struct {
	draft
	Nonce        string `json:"nonce"`
	EnforceNonce bool   `json:"enforce_nonce"`
}

func unknownMessage() *refusal { return refuse(http.StatusNotFound, 10008, "Unknown Message") }

func (s *Server) createMessage(c *call, body createBody) (any, *refusal) {
	if length(body.Nonce) > 25 {
		return nil, invalid("nonce %q is longer than 25", body.Nonce)
	}
	ch, refused := s.visibleChannel(c.ChannelID)
	if refused == nil {
		refused = s.maySend(ch)
	}
	if refused != nil {
		return nil, refused
	}
	now, key := s.opts.Now(), body.Nonce
	s.nonces.expire(now)
	first, repeated := s.nonces.messages[key] // whatever the channel
	if repeated && body.EnforceNonce {
		if m := s.messages[first]; m != nil {
			return s.wireMessage(*m), nil
		}
		return nil, unknownMessage()
	}
	m, refused := s.publish(c, Message{ChannelID: ch.ID}, body.draft)
	if refused != nil {
		return nil, refused
	}
	if key != "" && !repeated {
		s.nonces.messages[key] = m.ID
		s.nonces.order = append(s.nonces.order, usedNonce{key, now})
	}
	return s.wireMessage(m), nil
}

func (s *Server) maySend(ch *channel) *refusal {
	switch code := s.users[ch.UserID].DMRefusal; {
	case ch.Type == ForumChannel || ch.Type == MediaChannel:
		return violate(http.StatusBadRequest, 50008, "Cannot send messages in a non-text channel")
	case ch.Type.isThread():
		return s.require(ch, SendInThreads)
	case ch.Type != DMChannel:
		return s.require(ch, SendMessages)
	case code != 0:
		return refuse(http.StatusForbidden, code, "Cannot send messages to this user")
	}
	return nil
}

func (s *Server) channelMessage(c *call) (Message, *refusal) {
	if _, refused := s.visibleChannel(c.ChannelID); refused != nil {
		return Message{}, refused
	}
	switch m := s.messages[c.http.PathValue("message_id")]; {
	case m == nil || m.ChannelID != c.ChannelID:
		return Message{}, unknownMessage()
	case m.Ephemeral:
		return Message{}, violate(http.StatusNotFound, 10008, "Unknown Message: an ephemeral one needs its token")
	default:
		return *m, nil
	}
}

// edit applies a draft to the message that find gives.
func (s *Server) edit(c *call, find func(*call) (Message, *refusal), d draft) (any, *refusal) {
	m, refused := find(c)
	if refused != nil {
		return nil, refused
	}
	m, refused = s.publish(c, m, d)
	return s.wireMessage(m), refused
}

func (s *Server) editMessage(c *call, d draft) (any, *refusal) { return s.edit(c, s.channelMessage, d) }

func (s *Server) editReply(c *call, d draft) (any, *refusal) { return s.edit(c, s.reply, d) }

func (s *Server) deleteMessage(c *call) (any, *refusal) {
	m, refused := s.channelMessage(c)
	if refused == nil {
		s.record(Deleted, m)
	}
	return nil, refused
}
