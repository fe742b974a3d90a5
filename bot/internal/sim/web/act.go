package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"warpdealer/bot/internal/sim/standin"
)

// maxAction leaves room for Discord's largest upload, in base64.
const maxAction = 16 << 20

// action is something that a player does. Each route reads the fields that it needs.
type action struct {
	Player  string `json:"player"`
	Channel string `json:"channel"`

	Command string           `json:"command"`
	Args    standin.Args     `json:"args"` // a command's options, or a form's fields
	Focused string           `json:"focused"`
	Uploads []standin.Upload `json:"uploads"`

	Message string   `json:"message"`
	Control string   `json:"control"`
	Values  []string `json:"values"`

	Locale string `json:"locale"`
}

// answer is the part of the bot's response that is not a message.
type answer struct {
	Choices []standin.Choice `json:"choices,omitempty"`
	Form    *form            `json:"form,omitempty"`
}

type form struct {
	ID     string              `json:"id"`
	Title  string              `json:"title"`
	Inputs []standin.Component `json:"inputs"`
}

// readAction answers the request itself if it is bad.
func (s *Site) readAction(w http.ResponseWriter, r *http.Request) (a action, ok bool) {
	switch err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxAction)).Decode(&a); {
	case err != nil:
		refuse(w, http.StatusBadRequest, fmt.Errorf("read the request: %w", err))
	case !slices.Contains(s.players, a.Player):
		refuse(w, http.StatusBadRequest, errors.New("there is no such player at this table"))
	default:
		ok = true
	}
	return a, ok
}

// interact sends an action to the bot, and waits for its first response.
func (s *Site) interact(send func(standin.Actor, action) (*standin.Interaction, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		a, ok := s.readAction(w, r)
		if !ok {
			return
		}
		in, err := send(s.discord.As(a.Player, a.Channel), a)
		if err != nil {
			refuse(w, http.StatusBadRequest, err)
			return
		}
		ack, err := in.Wait(r.Context())
		if err != nil {
			refuse(w, http.StatusGatewayTimeout, err)
			return
		}
		reply := answer{Choices: ack.Choices}
		if m := ack.Modal; m != nil {
			reply.Form = &form{m.CustomID, m.Title, m.Inputs}
			s.mu.Lock()
			s.forms[a.Player] = m
			s.mu.Unlock()
		}
		writeJSON(w, reply)
	}
}

func (*Site) run(by standin.Actor, a action) (*standin.Interaction, error) {
	return by.Run(a.Command, a.Args, a.Uploads...)
}

func (*Site) suggest(by standin.Actor, a action) (*standin.Interaction, error) {
	return by.Suggest(a.Command, a.Focused, a.Args)
}

func (s *Site) click(by standin.Actor, a action) (*standin.Interaction, error) {
	m, ok := s.discord.Message(a.Message)
	if !ok {
		return nil, errGone
	}
	return by.Click(m, a.Control)
}

func (s *Site) pick(by standin.Actor, a action) (*standin.Interaction, error) {
	m, ok := s.discord.Message(a.Message)
	if !ok {
		return nil, errGone
	}
	return by.Pick(m, a.Control, a.Values...)
}

func (s *Site) submit(by standin.Actor, a action) (*standin.Interaction, error) {
	s.mu.Lock()
	open := s.forms[a.Player]
	s.mu.Unlock()
	if open == nil || open.CustomID != a.Control {
		return nil, errFormClosed
	}
	return by.Submit(open, a.Args, a.Uploads...)
}

func (s *Site) setLanguage(w http.ResponseWriter, r *http.Request) {
	if a, ok := s.readAction(w, r); ok {
		s.discord.UpdateUser(a.Player, func(u *standin.User) { u.Locale = a.Locale })
		writeJSON(w, answer{})
	}
}

// setTableLanguage sets the language of the page, of both players and of their server.
func (s *Site) setTableLanguage(w http.ResponseWriter, r *http.Request) {
	a, ok := s.readAction(w, r)
	if !ok {
		return
	}
	s.mu.Lock()
	s.locale = a.Locale
	s.mu.Unlock()
	s.discord.UpdateGuild(s.channel.GuildID, func(g *standin.Guild) { g.Locale = a.Locale })
	for _, id := range s.players {
		s.discord.UpdateUser(id, func(u *standin.User) { u.Locale = a.Locale })
	}
	writeJSON(w, answer{})
}
