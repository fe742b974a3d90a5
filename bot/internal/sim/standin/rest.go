package standin

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
)

const (
	maxRequestSize = 25 << 20
	codeInvalid    = 50035
)

// refusal is an error answer.
type refusal struct {
	status, code int
	reason       string
	violation    bool
}

// refuse makes a refusal that a correct bot can get too.
func refuse(status, code int, reason string) *refusal { return &refusal{status, code, reason, false} }

// violate makes a refusal that is recorded as a Violation.
func violate(status, code int, reason string) *refusal { return &refusal{status, code, reason, true} }

func invalid(format string, args ...any) *refusal {
	return violate(http.StatusBadRequest, codeInvalid, fmt.Sprintf(format, args...))
}

func (e *refusal) wire() object {
	if e.code != codeInvalid {
		return object{"code": e.code, "message": e.reason}
	}
	leaves := []object{{"code": "INVALID", "message": e.reason}}
	return object{"code": e.code, "message": "Invalid Form Body", "errors": object{"_errors": leaves}}
}

// call is a REST request being served.
type call struct {
	Request
	http    *http.Request
	status  int      // of a success, if not 200
	uploads []Upload // Option is the n of files[n]
}

func (c *call) key() string { return c.Method + " " + c.Route }

// endpoint returns the body to answer with, nil for none, or a refusal.
type endpoint func(*call) (any, *refusal)

func (s *Server) handler() http.Handler {
	const (
		messages = "/channels/{channel_id}/messages"
		webhook  = "/webhooks/{webhook_id}/{webhook_token}"
	)
	routes := map[string]endpoint{
		"GET /gateway":                 s.locked(s.getGateway),
		"GET /gateway/bot":             s.locked(s.getBotGateway),
		"GET /applications/@me":        s.locked(s.getApplication),
		"GET /oauth2/applications/@me": s.locked(s.getApplication),
		"POST /users/@me/channels":     withBody(s, s.createDM),

		"PUT /applications/{application_id}/commands":                      withBody(s, s.putCommands),
		"POST /interactions/{interaction_id}/{interaction_token}/callback": withBody(s, s.callback),

		"GET /channels/{channel_id}":            s.locked(s.getChannel),
		"PATCH /channels/{channel_id}":          withBody(s, s.archiveThread),
		"POST /channels/{channel_id}/threads":   withBody(s, s.startThread),
		"GET /guilds/{guild_id}/threads/active": s.locked(s.activeThreads),
		"POST " + messages:                      withBody(s, s.createMessage),
		"PATCH " + messages + "/{message_id}":   withBody(s, s.editMessage),
		"DELETE " + messages + "/{message_id}":  s.locked(s.deleteMessage),
		"POST " + webhook:                       withBody(s, s.followUp),
	}
	for _, message := range []string{"/messages/@original", "/messages/{message_id}"} {
		routes["PATCH "+webhook+message] = withBody(s, s.editReply)
		routes["DELETE "+webhook+message] = s.locked(s.deleteReply)
	}
	mux := http.NewServeMux()
	for pattern, serve := range routes {
		method, route, _ := strings.Cut(pattern, " ")
		for _, prefix := range []string{"/api/v9", "/api/v10"} {
			mux.HandleFunc(method+" "+prefix+route, func(w http.ResponseWriter, r *http.Request) {
				s.serve(w, &call{http: r, Request: Request{
					Method: method, Route: route, Path: strings.TrimPrefix(r.URL.Path, prefix), ChannelID: r.PathValue("channel_id"),
				}}, serve)
			})
		}
	}
	mux.HandleFunc("GET /ws", s.serveGateway)
	mux.HandleFunc("GET /ws/", s.serveGateway)
	mux.HandleFunc("GET /attachments/{id}/{name}", s.serveFile)
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		s.answer(w, &call{Request: Request{Method: r.Method, Route: r.URL.Path}}, nil, violate(http.StatusNotFound, 0, "404: Not Found"))
	})
	return mux
}

func (s *Server) locked(serve endpoint) endpoint {
	return func(c *call) (any, *refusal) {
		s.mu.Lock()
		defer s.mu.Unlock()
		return serve(c)
	}
}

// withBody decodes and checks the body before taking the lock.
func withBody[T any](s *Server, serve func(*call, T) (any, *refusal)) endpoint {
	return func(c *call) (any, *refusal) {
		var body T
		payload, err := c.decode(&body)
		if err == nil && s.opts.Check != nil {
			err = s.opts.Check(c.Method, c.Route, payload)
		}
		if err != nil {
			return nil, invalid("%v", err)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		return serve(c, body)
	}
}

func (s *Server) serve(w http.ResponseWriter, c *call, serve endpoint) {
	var err error
	if c.Body, err = io.ReadAll(io.LimitReader(c.http.Body, maxRequestSize+1)); err != nil {
		panic(http.ErrAbortHandler) // the client has gone
	}
	fault := s.chooseFault(c)
	if s.inject(w, c, fault) || s.throttle(w, c) {
		return
	}
	var body any
	refused := s.admit(c)
	if refused == nil {
		body, refused = serve(c)
	}
	if fault.Kind == DropReply {
		s.noteViolation(c, refused)
		panic(http.ErrAbortHandler)
	}
	s.answer(w, c, body, refused)
}

// tokenless routes carry an interaction's token in place of the bot's.
func (c *call) tokenless() bool {
	return strings.HasPrefix(c.Route, "/webhooks/") || strings.HasPrefix(c.Route, "/interactions/")
}

func (s *Server) admit(c *call) *refusal {
	auth := c.http.Header.Get("Authorization")
	switch {
	case !strings.HasPrefix(c.http.UserAgent(), "DiscordBot ("):
		return violate(http.StatusForbidden, 40333, "the User-Agent must be DiscordBot (url, version)")
	case len(c.Body) > maxRequestSize:
		return violate(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
	case c.tokenless() || c.Route == "/gateway" || auth == "Bot "+s.Token():
		return nil
	case !strings.HasPrefix(auth, "Bot "):
		return violate(http.StatusUnauthorized, 0, "401: Unauthorized")
	}
	return refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
}

func (s *Server) noteViolation(c *call, refused *refusal) {
	if refused == nil || !refused.violation {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.traffic.violations = append(s.traffic.violations, Violation{c.key(), refused.code, refused.reason})
}

func (s *Server) answer(w http.ResponseWriter, c *call, body any, refused *refusal) {
	s.noteViolation(c, refused)
	switch {
	case refused != nil:
		writeJSON(w, refused.status, refused.wire())
	case body == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		writeJSON(w, max(c.status, http.StatusOK), body)
	}
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the client has gone
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	f, ok := s.files[r.PathValue("id")]
	s.mu.Unlock()
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", f.ContentType)
	w.Header().Set("Content-Security-Policy", "sandbox") // an uploaded page must not run
	_, _ = w.Write(f.Data)
}
