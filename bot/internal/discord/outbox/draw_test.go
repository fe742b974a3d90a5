package outbox

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

func TestAPostKeepsItsPictureWhileHandsFillTheirPool(t *testing.T) {
	t.Parallel()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	server, err := standin.Start(standin.Options{})
	check(err)
	defer server.Close()
	client, err := discord.New(discord.Config{Token: server.Token(), API: server.URL(), LoopbackOnly: true})
	check(err)
	defer client.Close()
	db, err := store.Open(filepath.Join(t.TempDir(), "test.db"))
	check(err)
	defer db.Close()
	o := New(db, client, nil, zerolog.Nop(), time.Now)
	defer o.Close(t.Context())

	o.SkipPicturesWhenBusy = true
	for range cap(o.panelPool.slots) {
		o.panelPool.acquire(nil)
	}
	o.panelPool.limiter.SetBurst(0)

	channel := server.AddChannel(server.AddGuild(standin.Guild{Name: "club"}).ID, "table").ID
	face := picture.Picture{Groups: []picture.Group{{Cards: []picture.Card{{Title: "Smite"}}}}}
	screen := render.Say("Tigurius casts Smite.")
	screen.Picture = &render.Picture{Picture: face, Alt: "Smite"}
	check(db.Update(func(tx *store.Tx) error { return o.Post(tx, Post{Channel: channel, Screen: screen}) }))
	check(o.Flush(t.Context(), channel))

	posts := server.Messages(channel, server.AddUser(standin.User{Name: "bob"}).ID)
	if len(posts) != 1 || len(posts[0].Files) != 1 {
		t.Errorf("the channel has %+v, want one post with its picture", posts)
	}
}
