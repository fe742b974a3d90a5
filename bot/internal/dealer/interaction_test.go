package dealer

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

func TestTheNetworkCannotBeHadInsideATransaction(t *testing.T) {
	t.Parallel()
	s, err := store.Open(filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	i := &Interaction{d: New(Config{Store: s, Now: time.Now}), raw: &discord.Interaction{ID: "1"}}
	i.ack.deferred = true
	var inside *Dealer
	if err := i.Check(func(*Request) (err error) { inside, err = i.Network(); return err }); err == nil || inside != nil {
		t.Errorf("inside a transaction, Network gave %v and %v", inside, err)
	}
	if outside, err := i.Network(); err != nil || outside == nil {
		t.Errorf("outside a transaction, Network gave %v and %v", outside, err)
	}
}

// The token of a deferred tap stands for the tapped post, and a deferral that failed may have landed.
func TestAHandNeverKeepsUpThroughATokenThatMayStandForAPost(t *testing.T) {
	t.Parallel()
	var up atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(kit.Either(up.Load(), http.StatusNoContent, http.StatusBadGateway))
	}))
	defer server.Close()
	client, err := discord.New(discord.Config{Token: "token", API: server.URL, LoopbackOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	db, err := store.Open(filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	d := New(Config{Store: db, Discord: client, Now: time.Now})
	defer d.Outbox.Close(t.Context())

	raw := &discord.Interaction{ID: "1", Kind: discord.KindComponent, Guild: "2", Message: "3", User: discord.User{ID: "4"}}
	i := &Interaction{Caller: callerOf(raw), Context: t.Context(), d: d, raw: raw}
	if i.acknowledge() == nil {
		t.Fatal("the deferral did not fail")
	}
	up.Store(true)
	err = errors.Join(i.reply(render.Screen{Panel: &render.PanelRef{}}), db.View(func(tx *store.Tx) error {
		if users := store.ServerShelf[any]("open-hands").Names(tx, ""); len(users) > 0 {
			t.Errorf("the token was kept for a hand of %v", users)
		}
		return nil
	}))
	if err != nil {
		t.Error(err)
	}
}
