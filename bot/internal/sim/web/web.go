// Package web shows a local table in a browser: the channel between two players'
// DMs. It only stands in for the Discord client, so every message is the bot's own.
package web

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
)

//go:embed page
var page embed.FS

// Site is a table's page, on loopback.
type Site struct {
	listener net.Listener
	table    *local.Table
	discord  *standin.Server
	channel  standin.Channel
	players  []string // user ids

	mu    sync.Mutex
	forms map[string]*standin.Modal // the latest opened for each player
	// locale is the page's, or empty until a browser has said which it reads.
	locale string
}

// Listen takes a port of 127.0.0.1, or any free one for 0. [Site.Serve] frees it.
func Listen(table *local.Table, port uint16) (*Site, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return nil, fmt.Errorf("open the table's page: %w", err)
	}
	s := &Site{
		listener: listener,
		table:    table,
		discord:  table.Discord,
		channel:  table.Home(),
		players:  []string{table.UserID("alice"), table.UserID("bob")},
		forms:    map[string]*standin.Modal{},
	}
	// Somebody has to be able to try the managers' commands.
	s.discord.UpdateUser(s.players[0], func(u *standin.User) { u.Manager = true })
	return s, nil
}

// URL is the address to open in a browser.
func (s *Site) URL() string { return "http://" + s.listener.Addr().String() }

// Serve answers browsers until ctx ends.
func (s *Site) Serve(ctx context.Context) error {
	server := &http.Server{Handler: guard(s.listener.Addr().String(), s.routes()), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serve the table's page: %w", err)
	}
	return nil
}

func (s *Site) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, page, "page/index.html")
	})
	mux.Handle("GET /page/", http.FileServerFS(page))
	mux.HandleFunc("GET /commands", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, s.discord.Commands()) })
	mux.HandleFunc("GET /view", s.serveView)
	mux.HandleFunc("GET /files/{message}/{file}", s.serveFile)
	mux.HandleFunc("POST /run", s.interact(s.run))
	mux.HandleFunc("POST /suggest", s.interact(s.suggest))
	mux.HandleFunc("POST /click", s.interact(s.click))
	mux.HandleFunc("POST /pick", s.interact(s.pick))
	mux.HandleFunc("POST /submit", s.interact(s.submit))
	mux.HandleFunc("POST /language", s.setLanguage)
	mux.HandleFunc("POST /table-language", s.setTableLanguage)
	return mux
}
