package outbox

import (
	"bytes"
	"net/http"
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/store"
)

const notice = "⚠ Discord refused this message."

// refuse fails every request that holds a text.
func (f *fixture) refuse(part string, status, code int) {
	f.server.SetFaults(func(r standin.Request) standin.Fault {
		if !bytes.Contains(r.Body, []byte(part)) {
			return standin.Fault{}
		}
		return standin.Fault{Kind: standin.Failure, Status: status, Code: code}
	})
}

func TestARefusedPostLosesNoMoreThanItMust(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	screen := render.Say(text.User("Gobzag") + " casts.")
	screen.Files = []discord.File{{Name: "notes.txt", Data: []byte("x")}}
	screen.Row(discord.Button{ID: "pass", Label: "Pass"})
	const noFile = "\n⚠ The file could not be attached. Try again later."
	for _, c := range []struct {
		part            string
		status, code    int
		want            string
		files, controls int
	}{
		{"notes.txt", 403, 400001, "Gobzag casts." + noFile, 0, 1},
		{"notes.txt", 413, 40005, "Gobzag casts." + noFile, 0, 1},
		{"notes.txt", 403, 50013, "Gobzag casts." + noFile, 0, 1},
		{"Gobzag", 400, 240000, "… casts.", 1, 1},
		{"Gobzag", 403, 99999, "… casts.", 1, 1},
		{"casts", 400, 50035, notice + noFile, 0, 1},
		{"Pass", 400, 99999, notice + noFile, 0, 0},
	} {
		var log strings.Builder
		f.log = zerolog.New(&log)
		f.refuse(c.part, c.status, c.code)
		before := len(f.posts())
		f.post(Post{Screen: screen})
		got := f.posts()[before:]
		if len(got) != 1 || got[0].Content != c.want || len(got[0].Files) != c.files || len(got[0].Controls()) != c.controls {
			t.Errorf("%+v: got %+v", c, got)
		}
		if logged := log.String(); strings.Count(logged, `"warn"`) != 1 || strings.Contains(logged, "Gobzag") {
			t.Errorf("%+v: want one warning with no content, got %s", c, logged)
		}
	}
}

func TestARefusedLetterTakesNoOtherWithIt(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.refuse("bad", http.StatusBadRequest, 50035)
	f.queue(story(Starts, "one"), story(Continues, "bad"), story(Continues, "three"))
	f.want(f.posts, "one", notice, "three")
	f.queue(story(Continues, "bad"), story(Continues, "five")) // as an edit
	f.want(f.posts, "one", notice, "three", notice, "five")
}

func TestAReleasedLetterThatIsRefusedPointsToTheRecord(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.refuse("game-7.json", http.StatusForbidden, 400001)
	f.check(f.store.Update(func(tx *store.Tx) error {
		return tx.Enqueue(store.Letter{Channel: f.channel, Game: 7, Nonce: "n", Body: []byte(`{"lines":["Over."],"files":[{"n":"game-7.json","d":"e30="}]}`)})
	}))
	f.queue(story(Starts, "next"))
	f.want(f.posts, "Over.\n⚠ The record could not be attached. Try `/game record game:7` later, or in a DM with me.", "next")
}

func TestAChannelThatTakesNoNoticeKeepsItsPosts(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.refuse("", http.StatusBadRequest, 99999)
	f.post(story(Starts, "one"))
	f.server.SetFaults(nil)
	f.Unpark(f.channel)
	f.want(f.posts, "one")
}
