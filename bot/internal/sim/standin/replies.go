package standin

import (
	"cmp"
	"net/http"
	"strings"
	"time"
)

const tokenLife = 15 * time.Minute

type callbackBody struct {
	Type Callback      `json:"type"`
	Data *callbackData `json:"data"`
}

type callbackData struct {
	draft
	Choices  *[]Choice `json:"choices"`
	CustomID string    `json:"custom_id"`
	Title    string    `json:"title"`

	// discordgo, which the load benchmark's floor answers with, writes false and null.
	TTS    bool      `json:"tts"`
	Embeds *struct{} `json:"embeds"`
}

func (in *Interaction) accepts(t Callback) bool {
	switch t {
	case Reply, DeferReply:
		return in.kind != autocomplete
	case DeferUpdate, Update:
		return in.source != nil
	case Suggestions:
		return in.kind == autocomplete
	case OpenModal:
		return in.kind == commandRun || in.kind == componentUse
	}
	return false
}

func (s *Server) callback(c *call, body callbackBody) (any, *refusal) {
	in := s.interactions[c.http.PathValue("interaction_id")]
	switch {
	case in == nil || in.Token() != c.http.PathValue("interaction_token"):
		return nil, &refusal{http.StatusNotFound, 10062, "Unknown interaction", in != nil}
	case in.ack.Type != 0:
		return nil, &refusal{http.StatusBadRequest, 40060, "Interaction has already been acknowledged.", !in.excused}
	case in.late():
		return nil, &refusal{http.StatusNotFound, 10062, "Unknown interaction: answered too late", !in.excused}
	case !in.accepts(body.Type):
		return nil, invalid("callback %d does not answer this interaction of type %d", body.Type, in.kind)
	case s.liveChannel(in.channelID) == nil:
		return nil, unknownChannel()
	}
	ack, refused := s.acknowledge(c, in, body.Type, or(body.Data, callbackData{}))
	if refused != nil {
		return nil, refused
	}
	in.ack = ack
	close(in.acked)
	return nil, nil
}

func (s *Server) acknowledge(c *call, in *Interaction, t Callback, d callbackData) (Ack, *refusal) {
	var v validator
	ack, m := Ack{Type: t}, in.newReply(d.Flags)
	switch t {
	case Reply:
		m, v.refusal = s.publish(c, m, d.draft)
	case DeferReply:
		if d.Flags&^flagEphemeral != 0 {
			return ack, invalid("a deferred reply takes no flag but 64")
		}
		m.Loading = true
		m = s.save(s.channels[in.channelID], m)
	case DeferUpdate:
		m = *in.source
	case Update:
		current := s.messages[in.source.ID]
		if current == nil {
			return ack, unknownMessage()
		}
		m, v.refusal = s.publish(c, *current, d.draft)
	case Suggestions:
		ack.Choices = or(d.Choices, nil)
		v.that(d.Choices != nil, "choices is required, even if empty")
		v.choices("suggestions", ack.Choices)
	case OpenModal:
		v.modal(d.CustomID, d.Title, d.Components.value)
		ack.Modal = &Modal{CustomID: d.CustomID, Title: d.Title, Inputs: controls(d.Components.value), from: in}
	}
	if v.refusal == nil {
		in.original = m.ID
	}
	return ack, v.refusal
}

// newReply is the only place where a message becomes ephemeral: no edit can.
func (in *Interaction) newReply(flags int) Message {
	m := Message{ChannelID: in.channelID, InteractionID: in.ID}
	if flags&flagEphemeral != 0 {
		m.Ephemeral, m.OnlyFor = true, in.userID
	}
	return m
}

// webhook finds the interaction whose token a webhook route carries.
func (s *Server) webhook(c *call) (*Interaction, *refusal) {
	id, wellFormed := strings.CutPrefix(c.http.PathValue("webhook_token"), tokenPrefix)
	switch in := s.interactions[id]; {
	case !wellFormed || c.http.PathValue("webhook_id") != s.AppID():
		return nil, violate(http.StatusNotFound, 10015, "Unknown Webhook")
	case in == nil:
		return nil, refuse(http.StatusNotFound, 10015, "Unknown Webhook")
	case in.ack.Type == 0 || in.kind == autocomplete:
		return nil, violate(http.StatusNotFound, 10015, "Unknown Webhook: the interaction has no reply")
	case s.opts.Now().Sub(in.created) > tokenLife:
		return nil, violate(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	default:
		return in, nil
	}
}

func (s *Server) followUp(c *call, d draft) (any, *refusal) {
	in, refused := s.webhook(c)
	if refused != nil {
		return nil, refused
	}
	m := in.newReply(d.Flags)
	if placeholder := s.messages[in.original]; in.ack.Type == DeferReply && placeholder != nil && placeholder.Loading {
		m = *placeholder // and so the follow-up's own ephemeral flag is lost
	}
	m, refused = s.publish(c, m, d)
	return s.wireMessage(m), refused
}

// reply finds the message that a webhook route names. After callback 6 or 7,
// @original is the message that was clicked, public or not.
func (s *Server) reply(c *call) (Message, *refusal) {
	in, refused := s.webhook(c)
	if refused != nil {
		return Message{}, refused
	}
	m := s.messages[cmp.Or(c.http.PathValue("message_id"), in.original)]
	if m == nil || m.ID != in.original && m.InteractionID != in.ID {
		return Message{}, unknownMessage()
	}
	return *m, nil
}

func (s *Server) deleteReply(c *call) (any, *refusal) {
	m, refused := s.reply(c)
	if refused == nil {
		s.record(Deleted, m)
	}
	return nil, refused
}
