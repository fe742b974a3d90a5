// Package discord is the bot's only contact with Discord, and the only
// package that uses discordgo. It supervises the gateway, keeps to the rate
// limits, and keeps tokens and message content out of errors and logs.
package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"github.com/rs/zerolog"
)

const (
	day = 24 * time.Hour
	// apiVersion serves REST and the gateway alike. discordgo's own is 9.
	apiVersion = "10"
)

// Config sets up a Client. Only Token is needed.
type Config struct {
	Token string
	// API is a scheme and host to use in place of https://discord.com.
	API string
	Log zerolog.Logger
	// LoopbackOnly refuses to connect to any other address.
	LoopbackOnly bool
	// PerSecond caps bot calls in any one second: 45 if 0, no cap if negative.
	PerSecond int

	// RequestTimeout bounds one HTTP request (15 s).
	RequestTimeout time.Duration
	// RetryPause is the first pause before an interaction call is retried (100 ms).
	RetryPause time.Duration
	// HandshakeTimeout bounds the wait for the gateway's Hello and READY (15 s).
	HandshakeTimeout time.Duration
	// MinBackoff and MaxBackoff bound the pause between connections (1 s, 2 min).
	MinBackoff, MaxBackoff time.Duration
	// HealthyAfter is how long a connection must last to reset that pause (2 min).
	HealthyAfter time.Duration
	// ProbeGap separates the heartbeats of Probe (750 ms). Discord allows 120 frames a minute.
	ProbeGap time.Duration
	// ProbeTimeout bounds the wait for the answer to one (5 s).
	ProbeTimeout time.Duration
	// IdentifyGap separates identifies, as Discord requires (5 s).
	IdentifyGap time.Duration
	// IdentifyBudget caps identifies in 24 hours (900). At 1000 Discord resets the token.
	IdentifyBudget int
}

func (c Config) withDefaults() Config {
	c.Token = strings.TrimPrefix(strings.TrimSpace(c.Token), "Bot ")
	c.API = cmp.Or(c.API, "https://discord.com")
	c.PerSecond = cmp.Or(c.PerSecond, 45)
	c.RequestTimeout = cmp.Or(c.RequestTimeout, 15*time.Second)
	c.RetryPause = cmp.Or(c.RetryPause, 100*time.Millisecond)
	c.HandshakeTimeout = cmp.Or(c.HandshakeTimeout, 15*time.Second)
	c.MinBackoff = cmp.Or(c.MinBackoff, time.Second)
	c.MaxBackoff = cmp.Or(c.MaxBackoff, 2*time.Minute)
	c.HealthyAfter = cmp.Or(c.HealthyAfter, 2*time.Minute)
	c.ProbeGap = cmp.Or(c.ProbeGap, 750*time.Millisecond)
	c.ProbeTimeout = cmp.Or(c.ProbeTimeout, 5*time.Second)
	c.IdentifyGap = cmp.Or(c.IdentifyGap, 5*time.Second)
	c.IdentifyBudget = cmp.Or(c.IdentifyBudget, 900)
	return c
}

// Client talks to Discord as one bot. It is safe for concurrent use.
type Client struct {
	cfg       Config
	base      string
	pool      *http.Transport
	dialer    *websocket.Dialer
	bot       *discordgo.Session
	anonymous *discordgo.Session // for interaction routes, which need no bot token
	limiter   *limiter
	buckets   *buckets
	copies    copies
	links     sync.Map // its keys are the links that are up
	gate      *tokenGate
}

// New checks cfg and returns a Client. It makes no connection.
func New(cfg Config) (*Client, error) {
	cfg = cfg.withDefaults()
	if cfg.Token == "" || strings.ContainsFunc(cfg.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("the Discord token is empty, or holds a space or a character that no token has")
	}
	api, err := url.Parse(cfg.API)
	if err != nil || api.Host == "" || api.Scheme != "http" && api.Scheme != "https" ||
		strings.Trim(api.Path, "/") != "" || api.RawQuery != "" || api.User != nil {
		return nil, errors.New("the Discord API address must be a scheme and a host only, such as http://127.0.0.1:8080")
	}
	c := &Client{
		cfg:       cfg,
		base:      api.Scheme + "://" + api.Host + "/api/v" + apiVersion,
		bot:       newSession("Bot " + cfg.Token),
		anonymous: newSession(""),
		limiter:   newLimiter(cfg.PerSecond),
		buckets:   newBuckets(),
	}
	c.gate = &tokenGate{log: cfg.Log, pauses: c.newBackOff()}
	dial, proxy := (&net.Dialer{}).DialContext, http.ProxyFromEnvironment
	if cfg.LoopbackOnly {
		dial, proxy = dialLoopback, nil
	}
	const idle = 256 // a burst of taps should find warm connections
	c.pool = &http.Transport{
		Proxy: proxy, DialContext: dial, ForceAttemptHTTP2: true,
		MaxIdleConns: idle, MaxIdleConnsPerHost: idle, IdleConnTimeout: 90 * time.Second,
		TLSHandshakeTimeout: cfg.RequestTimeout,
		// Without pings, one dead HTTP/2 connection swallows every request.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}
	c.dialer = &websocket.Dialer{Proxy: proxy, NetDialContext: dial, HandshakeTimeout: cfg.HandshakeTimeout}
	return c, nil
}

// Close drops the idle connections. Call it when the last call has returned.
func (c *Client) Close() { c.pool.CloseIdleConnections() }

// newSession returns a session that never retries, reconnects, caches or logs.
func newSession(token string) *discordgo.Session {
	s, _ := discordgo.New(token) // its error is always nil
	s.LogLevel = discordgo.LogError - 1
	s.MaxRestRetries = 0
	s.ShouldRetryOnRateLimit = false
	s.ShouldReconnectOnError = false
	s.StateEnabled = false
	s.SyncEvents = true
	return s
}

// dialLoopback refuses a name before looking it up, and checks what
// "localhost" resolves to.
func dialLoopback(ctx context.Context, network, address string) (net.Conn, error) {
	if !strings.HasPrefix(address, "localhost:") {
		if err := checkLoopback(address); err != nil {
			return nil, err
		}
	}
	d := net.Dialer{Control: func(_, resolved string, _ syscall.RawConn) error { return checkLoopback(resolved) }}
	return d.DialContext(ctx, network, address)
}

func checkLoopback(address string) error {
	if a, err := netip.ParseAddrPort(address); err != nil || !a.Addr().IsLoopback() {
		return fmt.Errorf("refusing to connect to %s, which is not a loopback address", address)
	}
	return nil
}

// Sleep reports whether d passed before ctx ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
