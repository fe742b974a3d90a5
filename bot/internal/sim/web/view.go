package web

import (
	"encoding/json"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
)

// view is all that the page shows. Whoever opens it is both players.
type view struct {
	Cursor   int      `json:"cursor"`
	Locale   string   `json:"locale"`
	Resumed  bool     `json:"resumed"`
	DealerID string   `json:"dealerId"`
	Players  []player `json:"players"`
	Channels []place  `json:"channels"` // the channel, then its threads
}

type player struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Locale string `json:"locale"`
	DM     place  `json:"dm"`
}

type place struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Messages []message `json:"messages"`
	local.Seating
}

type message struct {
	ID        string              `json:"id"`
	OnlyFor   string              `json:"onlyFor"`
	Ephemeral bool                `json:"ephemeral"`
	Loading   bool                `json:"loading"`
	Created   time.Time           `json:"created"`
	Content   string              `json:"content"`
	Rows      []standin.Component `json:"rows,omitempty"`
	Files     []file              `json:"files,omitempty"`
}

type file struct {
	Name    string `json:"name"`
	Alt     string `json:"alt"`
	URL     string `json:"url"`
	Picture bool   `json:"picture"`
}

// serveView gives the view. With ?after=CURSOR it first waits for a change.
func (s *Site) serveView(w http.ResponseWriter, r *http.Request) {
	if after, err := strconv.Atoi(r.FormValue("after")); err == nil && after == s.discord.Cursor() {
		if _, err := s.discord.WaitChanges(r.Context(), after); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
	}
	// The cursor is read first, so that a change made meanwhile is fetched again.
	v := view{Cursor: s.discord.Cursor(), DealerID: s.discord.AppID(), Resumed: s.table.Resumed}
	s.mu.Lock()
	v.Locale = s.locale
	s.mu.Unlock()
	for _, id := range s.players {
		u, _ := s.discord.User(id)
		v.Players = append(v.Players, player{id, u.Name, u.Locale, s.place(s.discord.DM(id), u.Name)})
	}
	for _, c := range append([]standin.Channel{s.channel}, s.discord.Threads(s.channel.GuildID)...) {
		p := s.place(c.ID, c.Name)
		p.Seating = s.table.Seating(c.ID, s.players)
		v.Channels = append(v.Channels, p)
	}
	writeJSON(w, v)
}

// place gathers what either player sees in a channel.
func (s *Site) place(id, name string) place {
	var seen []standin.Message
	for _, user := range s.players {
		seen = append(seen, s.discord.Messages(id, user)...)
	}
	slices.SortFunc(seen, func(a, b standin.Message) int { return strings.Compare(a.ID, b.ID) })
	seen = slices.CompactFunc(seen, func(a, b standin.Message) bool { return a.ID == b.ID })
	p := place{ID: id, Name: name, Messages: []message{}}
	for _, m := range seen[max(len(seen)-local.Scrollback, 0):] {
		p.Messages = append(p.Messages, messageOf(m))
	}
	return p
}

func messageOf(m standin.Message) message {
	shown := message{
		ID: m.ID, OnlyFor: m.OnlyFor, Ephemeral: m.Ephemeral, Loading: m.Loading, Created: m.Created,
		Content: m.Content, Rows: m.Components,
	}
	for _, f := range m.Files {
		shown.Files = append(shown.Files, file{f.Name, f.AltText, "/files/" + m.ID + "/" + f.ID, isPicture(f)})
	}
	return shown
}

// isPicture goes by the bytes and not the name. SVG, which can hold a script, never passes.
func isPicture(f standin.File) bool {
	return strings.HasPrefix(http.DetectContentType(f.Data), "image/")
}

func (s *Site) serveFile(w http.ResponseWriter, r *http.Request) {
	m, _ := s.discord.Message(r.PathValue("message"))
	at := slices.IndexFunc(m.Files, func(f standin.File) bool { return f.ID == r.PathValue("file") })
	if at < 0 {
		http.NotFound(w, r)
		return
	}
	f, h := m.Files[at], w.Header()
	h.Set("Content-Security-Policy", "default-src 'none'; sandbox")
	if isPicture(f) {
		h.Set("Content-Type", http.DetectContentType(f.Data))
	} else {
		h.Set("Content-Type", "application/octet-stream")
		h.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": f.Name}))
	}
	_, _ = w.Write(f.Data) // fails only if the browser has left
}

func writeJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // fails only if the browser has left
}
