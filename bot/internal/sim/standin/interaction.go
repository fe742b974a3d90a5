package standin

import (
	"context"
	"errors"
	"fmt"
	"time"

	"warpdealer/bot/internal/ui/kit"
)

var (
	// ErrOffline means that no bot has a session for that guild's shard.
	ErrOffline = errors.New("the bot is offline")
	// ErrNoAnswer means that the time for a first response ran out.
	ErrNoAnswer = errors.New("the application did not respond")
)

type interactionKind int

const (
	commandRun interactionKind = iota + 2
	componentUse
	autocomplete
	modalSubmit
)

// Callback is the type of an interaction's first response.
type Callback int

// Discord's callback types.
const (
	Reply Callback = iota + 4
	DeferReply
	DeferUpdate
	Update
	Suggestions
	OpenModal
)

// Ack is the bot's first response to an interaction.
type Ack struct {
	Type    Callback
	Choices []Choice // of Suggestions
	Modal   *Modal   // of OpenModal
}

// Interaction is something that a user has done.
type Interaction struct {
	// ID counts commands, clicks and forms. Suggestions are counted apart, so
	// asking for them changes no other id.
	ID string

	s                 *Server
	kind              interactionKind
	userID, channelID string
	source            *Message // holds the component that was used
	uploads           []File
	payload           object
	created           time.Time
	acked             chan struct{}

	// Server.mu guards the rest.
	ack      Ack
	original string // the id behind @original
	excused  bool   // a fault, a redelivery, a gap or a second session explains a late or second response
}

const tokenPrefix = "interaction-token-"

// Token is the secret that the bot answers the interaction with.
func (in *Interaction) Token() string { return tokenPrefix + in.ID }

// Wait waits for the first response. It returns ErrNoAnswer once the server's
// clock says that none can come.
func (in *Interaction) Wait(ctx context.Context) (Ack, error) {
	tick := time.NewTicker(50 * time.Millisecond) // an injected clock cannot be waited on
	defer tick.Stop()
	for {
		in.s.mu.Lock()
		ack, late := in.ack, in.late()
		in.s.mu.Unlock()
		if ack.Type != 0 {
			return ack, nil
		}
		if late {
			return Ack{}, ErrNoAnswer
		}
		select {
		case <-in.acked:
		case <-tick.C:
		case <-ctx.Done():
			return Ack{}, ctx.Err()
		case <-in.s.closed:
			return Ack{}, ErrClosed
		}
	}
}

func (in *Interaction) late() bool { return in.s.opts.Now().Sub(in.created) > in.s.opts.AckWindow }

// Redeliver sends the interaction to the bot again, as a resumed session can.
func (in *Interaction) Redeliver() error {
	in.s.mu.Lock()
	in.excused = true
	sessions := in.s.gateway.route(in.s.channels[in.channelID].GuildID)
	in.s.mu.Unlock()
	return in.s.dispatch(sessions, "INTERACTION_CREATE", in.payload)
}

// open registers an interaction, and returns the sessions to send it on.
func (s *Server) open(in *Interaction, fill func(*Interaction) (object, error)) ([]*session, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.liveChannel(in.channelID)
	if _, ok := s.users[in.userID]; !ok {
		return nil, fmt.Errorf("there is no user %q", in.userID)
	}
	if c == nil || c.Type == DMChannel && c.UserID != in.userID {
		return nil, fmt.Errorf("this user has no channel %q", in.channelID)
	}
	data, err := fill(in)
	sessions := s.gateway.route(c.GuildID)
	switch {
	case err != nil:
		return nil, err
	case c.Locked:
		return nil, errors.New("the thread is locked")
	case c.Archived && in.source == nil:
		return nil, errors.New("commands do not work in an archived thread")
	case len(sessions) == 0 || s.opts.InteractionsEndpoint != "":
		return nil, ErrOffline
	}
	counter := kit.Either(in.kind == autocomplete, kindSuggestion, kindInteraction)
	in.ID, in.created = s.nextID(counter), s.opts.Now()
	in.payload = s.wireInteraction(in, c, data)
	s.remember(in)
	in.excused = len(sessions) > 1 || sessions[0].conn == nil
	return sessions, nil
}

func (s *Server) remember(in *Interaction) {
	s.interactions[in.ID] = in
	for _, f := range in.uploads {
		s.files[f.ID] = f
	}
	if s.opts.KeepInteractions <= 0 {
		return
	}
	if s.oldest = append(s.oldest, in.ID); len(s.oldest) > s.opts.KeepInteractions {
		for _, f := range s.interactions[s.oldest[0]].uploads {
			delete(s.files, f.ID)
		}
		delete(s.interactions, s.oldest[0])
		s.oldest = s.oldest[1:]
	}
}
