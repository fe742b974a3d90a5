package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Class says what a caller can do about a failure.
type Class int

// The classes of failure. The zero Class is no failure.
const (
	// Passing may work if tried again: the network, a 5xx, a rate limit.
	Passing Class = iota + 1
	// ContentRefused means that a filter blocked the text or a file.
	ContentRefused
	// MessageGone means that the message was deleted.
	MessageGone
	// DMClosed means that this user cannot be sent DMs.
	DMClosed
	// ChannelGone means that the channel was deleted.
	ChannelGone
	// Forbidden means that the bot lacks access or a permission.
	Forbidden
	// ThreadClosed means that the thread is archived or locked.
	ThreadClosed
	// BadToken means that Discord does not accept the bot's token.
	BadToken
	// MessageRefused means that Discord will not take this message: its size, form or files.
	MessageRefused
	// Refused is any other lasting failure.
	Refused
)

func (c Class) String() string {
	names := [...]string{
		"no failure", "passing failure", "content refused", "message gone", "DMs closed",
		"channel gone", "forbidden", "thread closed", "bad token", "message refused", "refused",
	}
	if c < 0 || int(c) >= len(names) {
		return "class " + strconv.Itoa(int(c))
	}
	return names[c]
}

// CodeTooManyEdits is the Code of a Passing error for editing an old message
// too often. The wait can be long, and posting anew avoids it.
const CodeTooManyEdits = 30046

// CodeMissingAccess is the Code of a Forbidden error for a channel that the bot cannot
// see, such as a private thread that it has not been added to.
const CodeMissingAccess = 50001

// The Codes for answering an interaction that has had its answer, or that Discord no
// longer knows.
const (
	CodeAcknowledged       = 40060
	CodeUnknownInteraction = 10062
)

const codeUnknownWebhook = 10015

// Error is a failed call. It holds no token, URL or message content.
type Error struct {
	// Status is HTTP's, or 0 when nothing came back. Code is Discord's own.
	Status, Code int
	RetryAfter   time.Duration
	Class        Class

	call, detail string
	global       bool  // a rate limit on every bot route
	uncertain    bool  // Discord may have acted on the request
	cause        error // only ever a context's error
}

func (e *Error) Error() string {
	s := "discord: "
	if e.call != "" {
		s += e.call + ": "
	}
	s += e.Class.String()
	if e.Status != 0 {
		s += fmt.Sprintf(" (HTTP %d, code %d)", e.Status, e.Code)
	}
	if e.detail != "" {
		s += ": " + e.detail
	}
	return s
}

// Unwrap returns the context's error, if that ended the call.
func (e *Error) Unwrap() error { return e.cause }

// ClassOf classifies any error. It is 0 for nil.
func ClassOf(err error) Class {
	var e *Error
	switch {
	case err == nil:
		return 0
	case errors.As(err, &e):
		return e.Class
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return Passing
	}
	return Refused
}

// BlamesMessage reports whether a destination that gave this error may take another
// message. A 403 of no known cause may mean either, and only trying tells.
func BlamesMessage(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && (e.Class == ContentRefused || e.Class == MessageRefused || e.Class == Refused && e.Status == http.StatusForbidden)
}

func interrupted(ctx context.Context, call string) *Error {
	return &Error{Class: Passing, call: call, detail: ctx.Err().Error(), cause: ctx.Err()}
}

// refusal reads an answer that is not a success. Discord's own wording is
// dropped, because a filter may quote what it refused.
func refusal(r request, a answer) *Error {
	var body struct {
		Code       int             `json:"code"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
		Errors     json.RawMessage `json:"errors"`
	}
	isJSON := decodeLoosely(a.body, &body)
	e := &Error{Status: a.status, Code: body.Code, Class: classOf(a.status, body.Code), call: r.name}
	e.detail = strings.Join(faultyFields("", body.Errors, 0), ", ")
	e.RetryAfter = cmp.Or(seconds(body.RetryAfter), headerSeconds(a.header, "Retry-After"))
	switch {
	case a.status == http.StatusTooManyRequests:
		e.Class = Passing
		// A 429 that is not JSON comes from Cloudflare, and covers every route.
		e.global = body.Global || !isJSON || a.header.Get("X-RateLimit-Global") != "" || a.header.Get("X-RateLimit-Scope") == "global"
		e.RetryAfter = cmp.Or(e.RetryAfter, time.Second)
	case a.status == http.StatusUnauthorized && !r.interaction:
		e.Class = BadToken
	case a.status == http.StatusRequestEntityTooLarge:
	case a.status >= http.StatusInternalServerError, a.status == http.StatusRequestTimeout, !isJSON:
		e.Class, e.uncertain = Passing, true
	}
	return e
}

func classOf(status, code int) Class {
	switch code {
	case 40003, 130000, CodeTooManyEdits: // DMs opened too fast; overloaded
		return Passing
	case 20016, 20028, 20029: // slowmode; a channel's write limit; a server's
		return Passing
	case 20009, 20031, 200000, 200001, 240000: // explicit content; a barred name; AutoMod on text, on a title; link filter
		return ContentRefused
	case 10008:
		return MessageGone
	case 50007, 50278, 20026, 40004, 50033, 10013: // blocked; DMs off; quarantined; suspended; bad or unknown user
		return DMClosed
	case 10003:
		return ChannelGone
	case CodeMissingAccess, 50013:
		return Forbidden
	case 50083, 160005: // archived; locked
		return ThreadClosed
	case 400001, 40005, 50035: // a server's uploads are limited; too large; an invalid body
		return MessageRefused
	case 50008, 50024, 40058, CodeAcknowledged: // no text channel; the wrong type; a forum; answered already
		return Refused
	}
	switch status {
	case http.StatusBadRequest, http.StatusRequestEntityTooLarge, http.StatusUnsupportedMediaType, http.StatusUnprocessableEntity:
		return MessageRefused
	}
	return Refused
}

// faultyFields lists the paths that an "invalid form body" complains of.
func faultyFields(path string, tree json.RawMessage, depth int) []string {
	const maxDepth = 12
	var branches map[string]json.RawMessage
	if depth > maxDepth || json.Unmarshal(tree, &branches) != nil {
		return nil
	}
	var paths []string
	for _, key := range slices.Sorted(maps.Keys(branches)) {
		if key == "_errors" {
			paths = append(paths, "invalid body"+path)
		} else {
			paths = append(paths, faultyFields(path+"."+key, branches[key], depth+1)...)
		}
	}
	return paths
}

// seconds converts a wait that Discord names, within sane bounds.
func seconds(s float64) time.Duration {
	if s > 0 {
		return time.Duration(min(s, day.Seconds()) * float64(time.Second))
	}
	return 0
}

func headerSeconds(h http.Header, name string) time.Duration {
	s, err := strconv.ParseFloat(h.Get(name), 64)
	if err != nil {
		return 0
	}
	return seconds(s)
}
