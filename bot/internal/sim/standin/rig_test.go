package standin_test

import (
	"context"
	"encoding/json"
	"errors"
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
)

// rig is a stand-in with a still clock, and a discordgo session pointed at it.
type rig struct {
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

func (r *rig) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Close = "http", strings.TrimPrefix(r.URL(), "http://"), true
	return http.DefaultTransport.RoundTrip(req)
}

func newRig(t *testing.T, opts standin.Options) *rig {
	t.Helper()
	t.Parallel()
	r := &rig{t: t, events: make(chan *dg.Interaction, 8)}
	opts.Now = func() time.Time { return time.Unix(1e9, r.elapsed.Load()) }
	r.Server = must(standin.Start(opts))
	t.Cleanup(r.Close)
	r.alice = r.AddUser(standin.User{Name: "alice", Locale: "fr", Manager: true, Roles: []string{r.AddRole("judge").ID}})
	r.bob = r.AddUser(standin.User{Name: "bob", DMRefusal: 50278})
	r.table = r.AddChannel(r.AddGuild(standin.Guild{BlockedWords: []string{"heresy"}}).ID, "table")
	r.bot = must(dg.New("Bot " + r.Token()))
	r.bot.Client, r.bot.Dialer = &http.Client{Transport: r}, &websocket.Dialer{}
	r.bot.ShouldReconnectOnError, r.bot.ShouldRetryOnRateLimit, r.bot.MaxRestRetries, r.bot.StateEnabled = false, false, 0, false
	r.bot.AddHandler(func(_ *dg.Session, e *dg.InteractionCreate) { r.events <- e.Interaction })
	return r
}

// online is newRig with a connected bot that has registered its commands.
func online(t *testing.T) *rig {
	t.Helper()
	spec := must(openapi.Load(os.Getenv("DISCORD_OPENAPI")))
	r := newRig(t, standin.Options{Check: spec.Check})
	r.want(r.bot.Open(), 0)
	must(r.bot.ApplicationCommandBulkOverwrite(r.AppID(), "", []*dg.ApplicationCommand{
		{Name: "hand", Description: "d"},
		{Name: "game", Description: "d", DefaultMemberPermissions: new(int64(dg.PermissionManageServer)), Options: []*dg.ApplicationCommandOption{
			{Type: 1, Name: "new", Description: "d", Options: []*dg.ApplicationCommandOption{
				{Type: 6, Name: "opponent", Description: "d", Required: true},
				{Type: 4, Name: "flux", Description: "d", MaxValue: 10},
				{Type: 3, Name: "power", Description: "d", Autocomplete: true},
				{Type: 11, Name: "file", Description: "d"},
			}},
		}},
	}))
	return r
}

func (r *rig) as(u standin.User) standin.Actor { return r.As(u.ID, r.table.ID) }

// heard is the interaction as discordgo decoded it.
func (r *rig) heard(_ *standin.Interaction, err error) *dg.Interaction {
	r.t.Helper()
	r.want(err, 0)
	ctx, cancel := context.WithTimeout(r.t.Context(), time.Minute)
	defer cancel()
	select {
	case in := <-r.events:
		return in
	case <-ctx.Done():
		r.t.Fatal("no interaction arrived")
		return nil
	}
}

func (r *rig) raw(method, path, body string) error {
	_, err := r.bot.Request(method, dg.EndpointAPI+path, json.RawMessage(body))
	return err
}

func (r *rig) post(channelID, body string) error {
	return r.raw("POST", "channels/"+channelID+"/messages", body)
}

func (r *rig) respond(in *dg.Interaction, kind dg.InteractionResponseType, data *dg.InteractionResponseData) error {
	return r.bot.InteractionRespond(in, &dg.InteractionResponse{Type: kind, Data: data})
}

func (r *rig) latest() standin.Message { return r.Changes(r.Cursor() - 1)[0].Message }

func (r *rig) seenBy(u standin.User) string {
	var texts []string
	for _, m := range r.Messages(r.table.ID, u.ID) {
		texts = append(texts, m.Content)
	}
	return strings.Join(texts, ",")
}

// want checks for Discord's error code, or with 0 for success.
func (r *rig) want(err error, code int) {
	r.t.Helper()
	rest, refused := errors.AsType[*dg.RESTError](err)
	if code == 0 && err != nil || code != 0 && (!refused || rest.Message == nil || rest.Message.Code != code) {
		r.t.Fatalf("got %v, want code %d", err, code)
	}
}

func (r *rig) fails(err error, cause string) {
	r.t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		r.t.Errorf("got %v, want an error about %q", err, cause)
	}
}

func (r *rig) equal(got, want any) {
	r.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Errorf("-want +got:\n%s", diff)
	}
}

func second[T any](_ T, err error) error { return err }
