package discord

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"warpdealer/bot/internal/ui/kit"
)

// maxPayload bounds what is read of a reply or a gateway event.
const maxPayload = 16 << 20

// request is one REST call.
type request struct {
	name         string // the route, in errors and for its rate limit
	method, path string
	major        ID // the channel or guild that the rate limit is counted for
	body         any
	files        []File
	interaction  bool
	token        Token
	// reply, if set, gets the answer on an interaction route.
	reply any
	// ungated is for a look-up whose 401 stops the bot, and so must be Discord's own.
	ungated bool
}

// answer is what came back.
type answer struct {
	status int
	header http.Header
	body   []byte
}

// exchange is the RoundTripper of one request. It keeps the answer and gives
// discordgo a bare success, since discordgo's errors print the URL and lose
// the headers.
type exchange struct {
	pool http.RoundTripper
	answer
}

func (x *exchange) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := x.pool.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	defer func() { _ = resp.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxPayload))
	if err != nil {
		return nil, err
	}
	x.answer = answer{status: resp.StatusCode, header: resp.Header, body: body}
	return &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody}, nil
}

func (r request) encode() (contentType string, body []byte, err error) {
	switch {
	case len(r.files) > 0:
		return discordgo.MultipartBodyWithJSON(r.body, kit.Each(r.files, File.upload))
	case r.body != nil:
		body, err = json.Marshal(r.body)
	}
	return "application/json", body, err
}

// attempt makes the request once, and waits for no limit.
func (c *Client) attempt(ctx context.Context, r request, timeout time.Duration) (answer, *Error) {
	contentType, body, err := r.encode()
	if err != nil {
		return answer{}, &Error{Class: Refused, call: r.name, detail: "the request cannot be encoded"}
	}
	session := kit.Either(r.interaction, c.anonymous, c.bot)
	timed, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	x := &exchange{pool: c.pool}
	// A bucket of its own shares no lock, and is freed with the request.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	_, err = session.RequestWithLockedBucket(r.method, c.base+r.path, contentType, body, bucket, 0,
		discordgo.WithContext(timed), discordgo.WithClient(&http.Client{Transport: x}))
	switch {
	case err != nil:
		return answer{}, c.unanswered(ctx, r, err)
	case x.status/100 != 2, len(x.body) > 0 && !json.Valid(x.body):
		return x.answer, refusal(r, x.answer)
	}
	return x.answer, nil
}

// unanswered describes a network failure without the URL.
func (c *Client) unanswered(ctx context.Context, r request, err error) *Error {
	if ctx.Err() != nil {
		return interrupted(ctx, r.name)
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	op, ok := errors.AsType[*net.OpError](err)
	neverSent := ok && op.Op == "dial"
	// A quoted part is what the other end sent, which could echo the request.
	detail, _, _ := strings.Cut(err.Error(), ` "`)
	return &Error{Class: Passing, call: r.name, detail: redact(detail, c.cfg.Token, r.token.reveal()), uncertain: !neverSent}
}

func redact(s string, secrets ...string) string {
	for _, secret := range secrets {
		if secret != "" {
			s = strings.ReplaceAll(s, secret, redacted)
		}
	}
	return s
}

// call makes one attempt at a bot route when the limits allow, and decodes
// the reply into result unless that is nil.
func (c *Client) call(ctx context.Context, r request, result any) error {
	if err := c.buckets.wait(ctx, r); err != nil {
		return err
	}
	s := c.limiter.take(ctx)
	if s == nil {
		return interrupted(ctx, r.name)
	}
	admitted, probe := c.gate.admit(r.ungated)
	if !admitted {
		s.finish()
		return &Error{Class: BadToken, call: r.name, detail: "not sent"}
	}
	a, failure := c.attempt(ctx, r, c.cfg.RequestTimeout)
	s.finish()
	c.gate.learn(probe, failure)
	c.buckets.learn(r, a.header, failure)
	if failure != nil {
		if failure.global {
			c.limiter.pause(failure.RetryAfter)
		}
		return failure
	}
	if result != nil && !decodeLoosely(a.body, result) {
		return &Error{Status: a.status, Class: Passing, call: r.name, detail: "the reply is empty"}
	}
	return nil
}
