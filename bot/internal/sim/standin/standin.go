// Package standin is a stand-in for Discord on loopback: the REST API (v9 and
// v10) and the gateway on one side, and a Go API for acting as its users on the
// other. It refuses what Discord documents that it refuses, and shares no types
// with the bot, so that it is an independent check. It also refuses the parts of
// the API that the bot does not use, such as embeds.
//
// All methods are safe for concurrent use. Returned values share their slices
// and maps with the server: read them, do not change them.
package standin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// Options configures a Server. The zero value is strict and forgets nothing.
type Options struct {
	// Now is the clock behind every deadline. The default is time.Now.
	Now func() time.Time
	// AckWindow replaces the 3 seconds allowed for a first response.
	AckWindow time.Duration
	// Check is one more check of each JSON request body; see package openapi.
	// route is a template such as "/channels/{channel_id}/messages".
	Check func(method, route string, body []byte) error
	// OnChange is called for each change in order. It must not block or call the Server.
	OnChange func(Change)
	// KeepMessages (per channel), KeepInteractions and KeepChanges bound memory
	// by forgetting the oldest. Zero keeps all.
	KeepMessages, KeepInteractions, KeepChanges int
	// IDOffset is added to the counters of interactions, messages and threads,
	// for a bot whose database remembers those of an earlier Server.
	IDOffset uint64
	// RateLimits enforces 50 requests a second, and 5 per 5 seconds for each
	// route of a channel.
	RateLimits bool
	// Shards is the count that /gateway/bot recommends. The default is 1.
	Shards int
	// Heartbeat is the interval announced in Hello. The default is 41.25 s.
	Heartbeat time.Duration
	// InteractionsEndpoint is the application's interactions_endpoint_url.
	// While it is set, no interaction reaches the gateway.
	InteractionsEndpoint string
}

// Server is one running stand-in. It outlives the bots that connect to it.
type Server struct {
	opts    Options
	addr    string
	http    *http.Server
	closed  chan struct{}
	workers sync.WaitGroup

	mu           sync.Mutex
	counters     [kinds]uint64
	needed       Permissions
	users        map[string]User
	roles        map[string]Role
	guilds       map[string]Guild
	channels     map[string]*channel
	threads      map[string][]*channel // by guild
	messages     map[string]*Message
	files        map[string]File
	commands     []Command
	interactions map[string]*Interaction // by id
	oldest       []string                // interaction ids, when they are bounded
	feed         feed
	gateway      gateway
	traffic      traffic
	nonces       nonces
}

// Start listens on a free port of 127.0.0.1.
func Start(opts Options) (*Server, error) {
	ln, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the Discord stand-in: %w", err)
	}
	if opts.Now == nil {
		opts.Now = time.Now
	}
	opts.AckWindow = cmp.Or(opts.AckWindow, 3*time.Second)
	opts.Heartbeat = cmp.Or(opts.Heartbeat, 41250*time.Millisecond)
	opts.Shards = cmp.Or(opts.Shards, 1)
	s := &Server{
		opts: opts, addr: ln.Addr().String(), closed: make(chan struct{}),
		users: map[string]User{}, roles: map[string]Role{}, guilds: map[string]Guild{},
		channels: map[string]*channel{}, threads: map[string][]*channel{},
		messages: map[string]*Message{}, files: map[string]File{}, interactions: map[string]*Interaction{},
	}
	s.traffic.counts, s.traffic.buckets = map[string]int{}, map[string]bucket{}
	s.nonces.messages = map[string]string{}
	s.users[s.AppID()] = User{ID: s.AppID(), Name: "dealer", Bot: true}
	for _, k := range []idKind{kindInteraction, kindMessage, kindThread} {
		s.counters[k] = opts.IDOffset
	}
	s.http = &http.Server{Handler: s.handler(), ReadHeaderTimeout: time.Minute}
	s.workers.Go(func() { _ = s.http.Serve(ln) }) // ends with Close
	return s, nil
}

// URL is the scheme and host to use in place of https://discord.com.
func (s *Server) URL() string { return "http://" + s.addr }

// Token is the only bot token the server accepts, without the "Bot " prefix.
func (s *Server) Token() string { return "stand-in.bot.token" }

// AppID is the id of the application and of its bot user.
func (s *Server) AppID() string { return snowflake(kindApp, 0) }

// OwnerID is the id of the application's owner: the first user added.
func (s *Server) OwnerID() string { return snowflake(kindUser, 1) }

// ErrClosed ends a wait on a Server that has been closed.
var ErrClosed = errors.New("the stand-in is closed")

// Close stops the server and drops every connection. It may be called again.
func (s *Server) Close() {
	s.mu.Lock()
	if !s.isClosed() {
		close(s.closed)
	}
	s.mu.Unlock()
	_ = s.http.Close()
	s.DropGateway()
	s.workers.Wait()
}

func (s *Server) isClosed() bool {
	select {
	case <-s.closed:
		return true
	default:
		return false
	}
}

// idKind names a counter, so that ids of one kind never depend on another's.
type idKind uint64

const (
	kindApp idKind = iota
	kindUser
	kindDM
	kindRole
	kindGuild
	kindChannel
	kindThread
	kindInteraction
	kindSuggestion
	kindMessage
	kindFile
	kindCommand
	kinds
)

// firstCount makes ids as long as Discord's.
const firstCount = 300_000_000_000

// snowflake puts the count where Discord puts the time, which shards go by.
func snowflake(kind idKind, n uint64) string {
	return strconv.FormatUint((firstCount+n)<<22|uint64(kind)<<12, 10)
}

func (s *Server) nextID(kind idKind) string {
	s.counters[kind]++
	return snowflake(kind, s.counters[kind])
}

// signal wakes everyone waiting for a change. Server.mu guards it.
type signal struct{ ch chan struct{} }

func (g *signal) fire() {
	if g.ch != nil {
		close(g.ch)
		g.ch = nil
	}
}

// await blocks until done, which runs under the lock, reports true.
func (s *Server) await(ctx context.Context, g *signal, done func() bool) error {
	for {
		s.mu.Lock()
		if done() {
			s.mu.Unlock()
			return nil
		}
		if g.ch == nil {
			g.ch = make(chan struct{})
		}
		fired := g.ch
		s.mu.Unlock()
		select {
		case <-fired:
		case <-ctx.Done():
			return ctx.Err()
		case <-s.closed:
			return ErrClosed
		}
	}
}
