package outbox

import (
	"net/http"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// fixture is an outbox with one channel and one seat, whose panel the test sets.
type fixture struct {
	*Outbox
	t       *testing.T
	server  *standin.Server
	channel discord.ID
	seat    store.Seat
	panel   atomic.Pointer[Panel]
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	f := &fixture{t: t}
	var err error
	f.server, err = standin.Start(standin.Options{})
	f.check(err)
	t.Cleanup(f.server.Close)
	client, err := discord.New(discord.Config{Token: f.server.Token(), API: f.server.URL(), LoopbackOnly: true})
	f.check(err)
	t.Cleanup(client.Close)
	db, err := store.Open(filepath.Join(t.TempDir(), "test.db"))
	f.check(err)
	t.Cleanup(func() { f.Close(t.Context()); f.check(db.Close()) })
	catalog, err := text.Load()
	f.check(err)
	f.Outbox = New(db, client, f, catalog, zerolog.Nop(), time.Now)
	f.check(f.Resume())
	f.channel = f.server.AddChannel(f.server.AddGuild(standin.Guild{Name: "club"}).ID, "table").ID
	f.seat = store.Seat{User: table.UserID(f.server.AddUser(standin.User{Name: "bob"}).ID), Game: 1}
	return f
}

func (f *fixture) Panel(*store.Tx, store.Seat, int, ...string) (Panel, error) {
	return *f.panel.Load(), nil
}

func (f *fixture) Unreachable(*store.Tx, store.Seat) error { return nil }

func (f *fixture) Record(store.GameID) (render.Screen, error) { return render.Screen{}, nil }

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) queue(posts ...Post) {
	f.t.Helper()
	f.check(f.store.Update(func(tx *store.Tx) error {
		for _, p := range posts {
			p.Channel = f.channel
			f.check(f.Post(tx, p))
		}
		return nil
	}))
}

func (f *fixture) post(p Post) {
	f.t.Helper()
	f.queue(p)
	f.check(f.Idle(f.t.Context()))
}

func (f *fixture) show(text string, final bool) {
	f.t.Helper()
	f.panel.Store(&Panel{Screen: render.Say(text), Final: final})
	f.check(f.store.Update(func(tx *store.Tx) error { return f.Refresh(tx, f.seat, f.channel) }))
}

func (f *fixture) posts() []standin.Message { return f.server.Messages(f.channel, "") }

func (f *fixture) panels() []standin.Message {
	return f.server.Messages(f.server.DM(string(f.seat.User)), string(f.seat.User))
}

// want waits for the outbox, and checks the text of some messages.
func (f *fixture) want(messages func() []standin.Message, texts ...string) {
	f.t.Helper()
	f.check(f.Idle(f.t.Context()))
	if got := kit.Each(messages(), func(m standin.Message) string { return m.Content }); !slices.Equal(got, texts) {
		f.t.Errorf("got %q, want %q", got, texts)
	}
}

// spoil gives the next calls that write a message these faults. Its result waits for the last.
func (f *fixture) spoil(faults ...standin.Fault) (wait func()) {
	var calls atomic.Int32
	last := make(chan struct{})
	f.server.SetFaults(func(r standin.Request) standin.Fault {
		if r.ChannelID == "" {
			return standin.Fault{}
		}
		n := int(calls.Add(1))
		if n > len(faults) {
			return standin.Fault{}
		} else if n == len(faults) {
			close(last)
		}
		return faults[n-1]
	})
	return func() { <-last }
}

// tapOn is a tap whose answer edits the message.
func (f *fixture) tapOn(m standin.Message) Tap {
	return Tap{&discord.Interaction{Message: m.ID}, func(next discord.Message) error {
		return f.discord.Edit(f.t.Context(), m.ChannelID, m.ID, next)
	}}
}

func story(flow Flow, line string) Post { return Post{Flow: flow, Story: []string{line}} }

func dropped() standin.Fault { return standin.Fault{Kind: standin.DropReply} }

func TestATapTakesNoLineFromAPostInDoubt(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.post(story(Starts, "one"))
	// The second attempt merges both letters, and works unseen.
	wait := f.spoil(standin.Fault{Kind: standin.Failure}, dropped())
	f.queue(story(Continues, "two"), story(Starts, "three"))
	wait()
	_, err := f.HoldPosts(f.channel).UpdatePost(f.tapOn(f.posts()[0]))
	f.check(err)
	f.want(f.posts, "one\ntwo\nthree")
	for _, change := range f.server.Changes(0) {
		if change.Message.Content == "one\ntwo" {
			t.Error("the post lost its third line for a while")
		}
	}
}

func TestABacklogKeepsTheClosingPartBeforeAPostThatFollows(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.post(story(Starts, "one"))
	f.spoil(standin.Fault{Kind: standin.Failure}) // a second attempt merges all that it may
	f.queue(Post{Flow: Continues, Screen: render.Say("the armies")}, story(Follows, "dealt"))
	f.want(f.posts, "one\nthe armies", "dealt")
}

func TestDoubtOutlastsParking(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.spoil(dropped(), standin.Fault{Kind: standin.Failure, Status: http.StatusForbidden, Code: 50013})
	f.post(story(Starts, "one"))
	f.queue(story(Continues, "two"))
	if f.Unpark(f.channel) == 0 {
		t.Fatal("the channel was not parked")
	}
	f.want(f.posts, "one\ntwo")
}

func TestWhatIsQueuedBeforeResumeDoubtsTheLastRun(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.spoil(dropped(), standin.Fault{Kind: standin.Failure, Status: http.StatusForbidden, Code: 50013})
	f.post(story(Starts, "one"))
	f.Outbox = New(f.store, f.discord, f, f.catalog, zerolog.Nop(), time.Now)
	f.queue(story(Continues, "two"))
	f.want(f.posts, "one\ntwo")
}

func TestAPanelPostedUnseenIsNotLeftBehind(t *testing.T) {
	t.Parallel()
	for then, do := range map[string]func(*fixture, *Hold){
		"the old one is tapped": func(f *fixture, h *Hold) {
			f.panel.Store(&Panel{Screen: render.Say("third")})
			_, err := h.UpdatePanel(f.tapOn(f.panels()[0]), Reply{Game: f.seat.Game})
			f.check(err)
		},
		"the game ends": func(f *fixture, h *Hold) {
			defer h.Release()
			h.Wait()
			f.show("third", true)
		},
	} {
		t.Run(then, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t)
			f.show("first", false)
			f.want(f.panels, "first")
			f.check(f.store.Update(func(tx *store.Tx) error {
				sent, _ := tx.Panel(f.seat)
				sent.Buried = true
				return tx.SavePanel(f.seat, sent)
			}))
			wait := f.spoil(dropped())
			f.show("second", false)
			wait()
			do(f, f.HoldPanels(f.seat.User))
			f.want(f.panels, "third")
		})
	}
}
