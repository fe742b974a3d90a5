package outbox

import (
	"testing"

	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/render"
)

func TestAPostKeepsItsPictureWhileHandsFillTheirPool(t *testing.T) {
	t.Parallel()
	o := newFixture(t)

	o.SkipPicturesWhenBusy = true
	for range cap(o.panelPool.slots) {
		o.panelPool.acquire(nil)
	}
	o.panelPool.limiter.SetBurst(0)

	face := picture.Picture{Groups: []picture.Group{{Cards: []picture.Card{{Title: "Smite"}}}}}
	screen := render.Say("Tigurius casts Smite.")
	screen.Picture = &render.Picture{Picture: face, Alt: "Smite"}
	o.post(Post{Screen: screen})

	posts := o.posts()
	if len(posts) != 1 || len(posts[0].Files) != 1 {
		t.Errorf("the channel has %+v, want one post with its picture", posts)
	}
}
