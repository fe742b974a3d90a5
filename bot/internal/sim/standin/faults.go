package standin

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"
)

func (s *Server) chooseFault(c *call) Fault {
	s.count(c.key())
	s.mu.Lock()
	hook := s.traffic.hook
	s.mu.Unlock()
	if hook == nil {
		return Fault{}
	}
	fault := hook(c.Request)
	if id := c.http.PathValue("interaction_id"); id != "" && fault != (Fault{}) {
		s.mu.Lock()
		if in := s.interactions[id]; in != nil {
			in.excused = true
		}
		s.mu.Unlock()
	}
	return fault
}

// inject reports whether the fault has answered the request.
func (s *Server) inject(w http.ResponseWriter, c *call, f Fault) bool {
	if f.Delay > 0 {
		s.stall(c, time.After(f.Delay))
	}
	wait := cmp.Or(f.RetryAfter, 50*time.Millisecond)
	switch f.Kind {
	case Pass, DropReply:
		return false
	case RateLimit, GlobalRateLimit:
		tooMany(w, wait, f.Kind == GlobalRateLimit, f.Code)
	case BareRateLimit:
		retryAfter(w, wait)
		writeJSON(w, http.StatusTooManyRequests, object{"code": f.Code, "message": "You are being blocked."})
	case HTMLRateLimit:
		retryAfter(w, wait)
		writePage(w, http.StatusTooManyRequests)
	case Failure:
		status := cmp.Or(f.Status, http.StatusInternalServerError)
		writeJSON(w, status, refuse(status, f.Code, http.StatusText(status)).wire())
	case HTMLFailure:
		writePage(w, cmp.Or(f.Status, http.StatusBadGateway))
	case Hang:
		s.stall(c, nil)
	}
	return true
}

// stall waits for until, and aborts the request if the client leaves or the server
// closes first.
func (s *Server) stall(c *call, until <-chan time.Time) {
	select {
	case <-until:
		return
	case <-c.http.Context().Done():
	case <-s.closed:
	}
	panic(http.ErrAbortHandler)
}

func writePage(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Type", "text/html")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, "<!DOCTYPE html><title>Error</title><h1>Something went wrong</h1>")
}

func retryAfter(w http.ResponseWriter, wait time.Duration) {
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
}

func tooMany(w http.ResponseWriter, wait time.Duration, global bool, code int) {
	retryAfter(w, wait)
	if h := w.Header(); global {
		h.Set("X-RateLimit-Global", "true")
		h.Set("X-RateLimit-Scope", "global")
	} else {
		h.Set("X-RateLimit-Scope", "user")
		h.Set("X-RateLimit-Remaining", "0")
		h.Set("X-RateLimit-Reset-After", seconds(wait.Seconds()))
	}
	body := object{"message": "You are being rate limited.", "retry_after": wait.Seconds(), "global": global}
	if code != 0 {
		body["code"] = code
	}
	writeJSON(w, http.StatusTooManyRequests, body)
}

func seconds(n float64) string { return fmt.Sprintf("%.3f", math.Ceil(n*1000)/1000) }

// bucket counts requests in a fixed window.
type bucket struct {
	used  int
	reset time.Time
}

func (s *Server) take(key string, now time.Time, window time.Duration) bucket {
	s.mu.Lock()
	defer s.mu.Unlock()
	b := s.traffic.buckets[key]
	if !now.Before(b.reset) {
		b = bucket{reset: now.Add(window)}
	}
	b.used++
	s.traffic.buckets[key] = b
	return b
}

// throttle reports whether a rate limit has answered the request. Discord does
// not publish its per-route numbers; these are a guess.
func (s *Server) throttle(w http.ResponseWriter, c *call) bool {
	const perSecond, perChannel, channelWindow = 50, 5, 5 * time.Second
	if !s.opts.RateLimits || c.tokenless() {
		return false
	}
	now := s.opts.Now()
	if b := s.take("global", now, time.Second); b.used > perSecond {
		s.count("429 global")
		tooMany(w, b.reset.Sub(now), true, 0)
		return true
	}
	if c.ChannelID == "" {
		return false
	}
	b, h := s.take(c.key()+c.ChannelID, now, channelWindow), w.Header()
	h.Set("X-RateLimit-Bucket", strings.ReplaceAll(c.key(), " ", ""))
	h.Set("X-RateLimit-Limit", strconv.Itoa(perChannel))
	h.Set("X-RateLimit-Remaining", strconv.Itoa(max(perChannel-b.used, 0)))
	h.Set("X-RateLimit-Reset", seconds(float64(b.reset.UnixMilli())/1000))
	h.Set("X-RateLimit-Reset-After", seconds(b.reset.Sub(now).Seconds()))
	if b.used > perChannel {
		s.count("429 route")
		tooMany(w, b.reset.Sub(now), false, 0)
	}
	return b.used > perChannel
}

// count adds one to what Requests gives for a key.
func (s *Server) count(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.traffic.counts[key]++
}
