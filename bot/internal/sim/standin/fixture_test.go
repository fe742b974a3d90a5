package standin_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	dg "github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"
	"github.com/gorilla/websocket"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/openapi"
)

const (
	button   = `{"type":2,"style":1,"label":"Go","custom_id":"go"}`
	controls = `{"content":"table","components":[{"type":1,"components":[` + button + `]},{"type":1,"components":[
		{"type":3,"custom_id":"menu","options":[{"label":"A","value":"a"}]}]}]}`
	registered = `[{"name":"hand","description":"d"},{"name":"game","description":"d","contexts":[0],"options":[
		{"type":1,"name":"new","description":"d","options":[
			{"type":6,"name":"opponent","description":"d","required":true},
			{"type":4,"name":"flux","description":"d","max_value":10},
			{"type":3,"name":"power","description":"d","autocomplete":true},
			{"type":11,"name":"file","description":"d"}]}]}]`
	hello = `{"content":"x"}`
	hand  = `{"content":"hand","flags":64}`
)

// fixture is a stand-in with a still clock, and a discordgo session pointed at it.
type fixture struct {
	*standin.Server
	t          *testing.T
	bot        *dg.Session
	events     chan *dg.Interaction
	elapsed    atomic.Int64
	alice, bob standin.User
	table      standin.Channel
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (fx *fixture) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Close = "http", strings.TrimPrefix(fx.URL(), "http://"), true
	return http.DefaultTransport.RoundTrip(req)
}

func newFixture(t *testing.T, opts standin.Options) *fixture {
	t.Helper()
	t.Parallel()
	fx := &fixture{t: t, events: make(chan *dg.Interaction, 8)}
	opts.Now = func() time.Time { return time.Unix(1e9, fx.elapsed.Load()) }
	fx.Server = must(standin.Start(opts))
	t.Cleanup(fx.Close)
	fx.alice = fx.AddUser(standin.User{Name: "alice", Locale: "fr", Manager: true, Roles: []string{fx.AddRole("judge").ID}})
	fx.bob = fx.AddUser(standin.User{Name: "bob", DMRefusal: 50278})
	fx.table = fx.AddChannel(fx.AddGuild(standin.Guild{}).ID, "table")
	fx.bot = must(dg.New("Bot " + fx.Token()))
	fx.bot.Client, fx.bot.Dialer = &http.Client{Transport: fx}, &websocket.Dialer{}
	fx.bot.ShouldReconnectOnError, fx.bot.ShouldRetryOnRateLimit, fx.bot.MaxRestRetries, fx.bot.StateEnabled = false, false, 0, false
	fx.bot.AddHandler(func(_ *dg.Session, e *dg.InteractionCreate) { fx.events <- e.Interaction })
	return fx
}

// online is newFixture with a connected bot that has registered its commands.
func online(t *testing.T) *fixture {
	t.Helper()
	spec := must(openapi.Load(os.Getenv("DISCORD_OPENAPI")))
	fx := newFixture(t, standin.Options{Check: spec.Check})
	fx.want(fx.bot.Open(), 0)
	fx.want(fx.raw("PUT", "applications/"+fx.AppID()+"/commands", registered), 0)
	return fx
}

func (fx *fixture) as(u standin.User) standin.Actor { return fx.As(u.ID, fx.table.ID) }

// received is the interaction as discordgo decoded it.
func (fx *fixture) received(_ *standin.Interaction, err error) *dg.Interaction {
	fx.t.Helper()
	fx.want(err, 0)
	ctx, cancel := context.WithTimeout(fx.t.Context(), time.Minute)
	defer cancel()
	select {
	case in := <-fx.events:
		return in
	case <-ctx.Done():
		fx.t.Fatal("no interaction arrived")
		return nil
	}
}

func (fx *fixture) raw(method, path, body string) error {
	_, err := fx.bot.Request(method, dg.EndpointAPI+path, json.RawMessage(body))
	return err
}

func (fx *fixture) post(channelID, body string) error {
	return fx.raw("POST", "channels/"+channelID+"/messages", body)
}

func (fx *fixture) edit(m standin.Message, body string) error {
	return fx.raw("PATCH", "channels/"+m.ChannelID+"/messages/"+m.ID, body)
}

// upload sends a body with one picture.
func (fx *fixture) upload(method, path, body string) error {
	kind, parts, err := dg.MultipartBodyWithJSON(json.RawMessage(body), []*dg.File{{Name: "hand.png", Reader: strings.NewReader("png")}})
	fx.want(err, 0)
	return second(fx.bot.RequestWithLockedBucket(method, dg.EndpointAPI+path, kind, parts, fx.bot.Ratelimiter.LockBucket(path), 0))
}

func (fx *fixture) startThread() error {
	return fx.raw("POST", "channels/"+fx.table.ID+"/threads", `{"name":"game","type":11,"auto_archive_duration":1440}`)
}

// respond gives the first response, whose data may be empty.
func (fx *fixture) respond(in *dg.Interaction, kind int, data string) error {
	if data != "" {
		data = `,"data":` + data
	}
	return fx.raw("POST", "interactions/"+in.ID+"/"+in.Token+"/callback", fmt.Sprintf(`{"type":%d%s}`, kind, data))
}

func (fx *fixture) editReply(in *dg.Interaction) error {
	return fx.raw("PATCH", "webhooks/"+in.AppID+"/"+in.Token+"/messages/@original", `{"content":"hand"}`)
}

func (fx *fixture) latest() standin.Message { return fx.Changes(fx.Cursor() - 1)[0].Message }

func (fx *fixture) seenBy(u standin.User) string {
	var texts []string
	for _, m := range fx.Messages(fx.table.ID, u.ID) {
		texts = append(texts, m.Content)
	}
	return strings.Join(texts, ",")
}

// want checks for Discord's error code, or with 0 for success.
func (fx *fixture) want(err error, code int) {
	fx.t.Helper()
	rest, refused := errors.AsType[*dg.RESTError](err)
	if code == 0 && err != nil || code != 0 && (!refused || rest.Message == nil || rest.Message.Code != code) {
		fx.t.Fatalf("got %v, want code %d", err, code)
	}
}

func (fx *fixture) fails(err error, cause string) {
	fx.t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		fx.t.Errorf("got %v, want an error about %q", err, cause)
	}
}

func (fx *fixture) equal(got, want any) {
	fx.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		fx.t.Errorf("-want +got:\n%s", diff)
	}
}

func second[T any](_ T, err error) error { return err }
