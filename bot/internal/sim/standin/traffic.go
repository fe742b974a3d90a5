package standin

import (
	"fmt"
	"maps"
	"slices"
	"time"
)

// Request describes a REST request to the fault hook.
type Request struct {
	Method string
	// Route is a template such as "/channels/{channel_id}/messages", Path the
	// same with its values. Neither has the "/api/v10" prefix.
	Route, Path string
	// ChannelID is set on the routes that name a channel.
	ChannelID string
	Body      []byte
}

// FaultKind is a way for a REST request to go wrong.
type FaultKind int

// The kinds of Fault. Only Pass and DropReply do the request's work.
const (
	Pass            FaultKind = iota
	RateLimit                 // 429 for the route
	GlobalRateLimit           // 429 for everything
	BareRateLimit             // 429 whose JSON has no retry_after
	HTMLRateLimit             // 429 as an HTML page
	Failure                   // Status (500 unless set) and Code, as JSON
	HTMLFailure               // Status (502 unless set) as an HTML page
	DropReply                 // does the work, then cuts the connection
	Hang                      // says nothing until the client gives up
)

// Fault is what the hook chooses for one request. The zero value passes.
type Fault struct {
	Kind         FaultKind
	Delay        time.Duration // real time, before anything else
	RetryAfter   time.Duration // of a 429; 50 ms unless set
	Status, Code int
}

// Violation is a request that was refused because it broke Discord's contract.
// Refusals that a correct bot also meets, such as a closed DM, a missing
// permission, a wrong token or an injected fault, are not violations.
type Violation struct {
	Route  string // method and template, or "gateway"
	Code   int    // JSON error code or close code
	Reason string
}

// String gives the violation on one line.
func (v Violation) String() string { return fmt.Sprintf("%s: %d %s", v.Route, v.Code, v.Reason) }

type traffic struct {
	hook       func(Request) Fault
	counts     map[string]int
	buckets    map[string]bucket
	violations []Violation
}

// SetFaults installs the hook that sees each REST request first, or with nil
// removes it. The hook is called concurrently and may call the Server.
func (s *Server) SetFaults(hook func(Request) Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.traffic.hook = hook
}

// Requests counts the REST requests so far, under keys such as
// "POST /channels/{channel_id}/messages", and under "429 global" and "429 route"
// those that Options.RateLimits refused.
func (s *Server) Requests() map[string]int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.traffic.counts)
}

// Violations lists the breaches of contract so far.
func (s *Server) Violations() []Violation {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.traffic.violations)
}
