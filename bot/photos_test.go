package bot_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.etcd.io/bbolt"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
	"warpdealer/store"
)

func written(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, data, 0o600))
	return path
}

// zipOf writes a zip with a card for each name. Each ink and position gives another picture.
func zipOf(t *testing.T, ink uint8, names ...string) string {
	t.Helper()
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	for n, name := range names {
		card := image.NewRGBA(image.Rect(0, 0, 125, 175))
		draw.Draw(card, card.Rect, image.NewUniform(color.RGBA{ink, uint8(30 * n), 90, 255}), image.Point{}, draw.Src)
		for y := 10; y < 165; y += 10 {
			draw.Draw(card, image.Rect(5, y, 120-y/3, y+3), image.White, image.Point{}, draw.Src)
		}
		w, err := z.Create(name + ".png")
		check(t, err, png.Encode(w, card))
	}
	check(t, z.Close())
	return written(t, "cards.zip", out.Bytes())
}

func says(t *testing.T, table *transcript.Table, line string, wants ...string) {
	t.Helper()
	out := table.Do(line)
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Fatalf("%s does not say %q:\n%s", line, want, out)
		}
	}
}

// keptPhotos counts the pictures in the database, and fails if any has no name.
func keptPhotos(t *testing.T, table *transcript.Table) (named int) {
	t.Helper()
	check(t, table.Stop())
	db, err := bbolt.Open(table.App().DB, 0o600, nil)
	check(t, err)
	check(t, db.View(func(tx *bbolt.Tx) error {
		if names := tx.Bucket([]byte("photos")); names != nil {
			if named = names.Stats().KeyN; tx.Bucket([]byte("photo-data")).Stats().KeyN != named {
				t.Errorf("%d names do not account for the pictures", named)
			}
		}
		return nil
	}), db.Close())
	table.Do("restart")
	return named
}

// lastPicture is the newest picture that a line puts in a channel.
func lastPicture(t *testing.T, table *transcript.Table, channel, line string) (file standin.File) {
	t.Helper()
	cursor := table.Discord.Cursor()
	out := table.Do(line)
	for _, change := range table.Discord.Changes(cursor) {
		if m := change.Message; m.ChannelID == channel && len(m.Files) > 0 {
			file = m.Files[0]
		}
	}
	if file.ID == "" {
		t.Fatalf("%s shows no picture:\n%s", line, out)
	}
	return file
}

// orkGame deals bob four Ork powers, of which it returns the names.
func orkGame(table *transcript.Table) (held []string) {
	table.Do("alice channel /game new opponent:bob flux:3", "bob channel /psyker add name:Gobzag type:weirdboy mastery:4",
		"alice /psyker add name:Tigurius type:librarian mastery:1", "alice [Ready]", "bob [Ready]")
	dms := table.Discord.Messages(table.Discord.DM(table.UserID("bob")), table.UserID("bob"))
	for _, c := range cards.Builtin().Deck("ork") {
		if strings.Contains(strings.ReplaceAll(dms[len(dms)-1].Content, `\`, ""), "**"+c.Name.English+"**") {
			held = append(held, c.Name.English)
		}
	}
	return held
}

func TestAManagerEntersADeckInThreeTapsACard(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	channel, deck := table.ChannelID("table-1"), cards.Builtin().Deck("ork")
	var names []string
	for _, c := range deck {
		names = append(names, c.Name.English)
	}
	table.Do("alice /game new opponent:bob flux:3", "bob /psyker add name:Gobzag type:weirdboy mastery:1")
	table.Do("mod /deck photos discipline:ork file:" + zipOf(t, 200, names...))

	cursor, before, want := table.Discord.Cursor(), table.Count().Taps, 0
	photos := map[string][]byte{}
	for _, c := range deck {
		lines := []string{"mod [" + c.Name.English + "]", "mod [1 Force]", "mod [instant]"}
		if c.DurationConfirmed {
			lines = lines[:2]
		}
		if c.Cost.Known() {
			lines = slices.Delete(lines, 1, 2)
		}
		photos[c.Name.English] = lastFile(t, table, "mod", ".jpeg")
		table.Do(lines...)
		want += len(lines)
	}
	if taps := table.Count().Taps - before; taps != want || taps >= 3*len(deck) {
		t.Errorf("%d cards took %d taps, want %d", len(deck), taps, want)
	}
	uploads, messages, public := map[string]bool{}, map[string]bool{}, 0
	for _, change := range table.Discord.Changes(cursor) {
		if m := change.Message; m.OnlyFor == "" {
			public++
		} else if m.OnlyFor == table.UserID("mod") {
			messages[m.ID] = true
			for _, f := range m.Files {
				uploads[f.ID] = true
			}
		}
	}
	if len(messages) != 1 || len(uploads) != len(deck) || public != 1 {
		t.Errorf("%d messages, %d uploads and %d changes in the channel, want 1, %d and 1", len(messages), len(uploads), public, len(deck))
	}

	table.Do("alice [Ready]")
	if hand := lastPicture(t, table, table.Discord.DM(table.UserID("bob")), "bob [Ready]"); hand.ContentType != "image/jpeg" {
		t.Errorf("the hand is a %s", hand.ContentType)
	}
	hand := table.Do("bob /hand")
	if strings.Contains(hand, "Fill in") || strings.Contains(hand, "as on your card") {
		t.Errorf("the hand lacks something:\n%s", hand)
	}
	held := names[slices.IndexFunc(names, func(name string) bool { return strings.Contains(hand, name) })]
	table.Do("bob [Keep]", "bob /phase turn:mine")
	if shown := lastPicture(t, table, channel, "bob /cast power:"+held); !bytes.Equal(shown.Data, photos[held]) {
		t.Errorf("the cast of %s shows %s, and not its photograph", held, shown.Name)
	}

	table.Do("alice /game end result:win", "bob channel [Agree]")
	record := strings.ToLower(string(lastFile(t, table, "bob", ".json")))
	if strings.Contains(record, "photo") || strings.Contains(record, strings.ToLower(base64.StdEncoding.EncodeToString(photos[held][:12]))) {
		t.Error("the record holds a picture")
	}
	says(t, table, "mod /deck reset", "Every photograph")
	if table.Do("mod [Reset the cards]"); keptPhotos(t, table) != 0 {
		t.Error("pictures outlive a reset")
	}
}

func TestAWalkIsResumedAndAnsweredOnce(t *testing.T) {
	t.Parallel()
	clock := transcript.NewClock()
	table := transcript.Open(t, local.Options{Now: clock.Now})
	file := zipOf(t, 10, "01 smite", "b", "c", "d", "e")
	says(t, table, "alice /deck photos file:"+file, "Manage Server")
	says(t, table, "mod /deck photos", "No picture is waiting")
	says(t, table, "mod /deck photos file:"+file, "Picture 1 of 5", "01 smite", "1 [", "[Smite] ")
	upright := lastFile(t, table, "mod", ".jpeg")
	if table.Do("mod [Turn]"); bytes.Equal(upright, lastFile(t, table, "mod", ".jpeg")) {
		t.Error("the picture is not turned")
	}
	table.Do("mod [Smite]", "mod [1 to 3 Force]", "restart")
	says(t, table, "mod /deck photos", "**Smite**: how long")
	says(t, table, "mod [instant]", "Picture 2 of 5")
	says(t, table, "again", "Picture 2 of 5")
	says(t, table, "mod [Skip]", "Picture 3 of 5", "[✓")
	says(t, table, "again", "Picture 3 of 5")
	table.Do("mod [Other name]")
	says(t, table, "mod submit name:Zap", "No card is called")
	table.Do("mod /deck photos", "mod [Other name]")
	says(t, table, "mod submit name:Zap card:quickening cost:2 duration:stays", "Picture 4 of 5")
	says(t, table, "bob /card name:Smite", "1 to 3 Force (this server's manager)", "instant (this server's manager)")
	says(t, table, "bob /card name:Zap", "Zap (this server's manager)", "2 Force", "cards.jpeg")
	says(t, table, "mod /privacy", "2 photographs of cards that only you see", "2 photographs of cards that you gave", "Your place in 1 set")

	clock.Advance(8 * 24 * time.Hour)
	says(t, table, "mod /deck photos", "No picture is waiting")
	if table.Do("restart"); keptPhotos(t, table) != 2 {
		t.Error("an abandoned walk keeps its pictures")
	}
	table.Do("mod /deck photos file:"+file, "mod /privacy", "mod [Erase]", "mod 2")
	says(t, table, "mod /deck photos", "No picture is waiting")
	if keptPhotos(t, table) != 0 {
		t.Error("pictures outlive their giver's erasure")
	}
}

// fillIn has bob give each of his cards a picture, a cost of 1 or 2 and a duration.
func fillIn(t *testing.T, table *transcript.Table, held []string) map[string][]byte {
	t.Helper()
	photos, dm := map[string][]byte{}, table.Discord.DM(table.UserID("bob"))
	table.Do("bob dm [Fill in my cards]", "bob [Photograph]", "bob submit file:"+zipOf(t, 77, held...))
	for _, name := range held {
		panels := table.Discord.Messages(dm, table.UserID("bob"))
		photos[name] = panels[len(panels)-1].Files[0].Data
		out := table.Do("bob [" + name + "]")
		if strings.Contains(out, "what does it cost") {
			out = table.Do("bob [1 to 2 Force]")
		}
		if strings.Contains(out, "how long") {
			table.Do("bob [instant]")
		}
	}
	return photos
}

// Two games differ only in that bob has filled in his cards.
func TestAPlayersCardsArePrivateUntilTheyAreCast(t *testing.T) {
	t.Parallel()
	plain, filled := transcript.Open(t, local.Options{}), transcript.Open(t, local.Options{})
	orkGame(plain)
	held, cursor := orkGame(filled), filled.Discord.Cursor()
	photos := fillIn(t, filled, held)
	if out := filled.Do("bob [Back]"); len(held) != 4 || strings.Contains(out, "Fill in") || !strings.Contains(out, ".jpeg") {
		t.Fatalf("after filling in %v:\n%s", held, out)
	}
	for _, change := range filled.Discord.Changes(cursor) {
		if change.Message.OnlyFor != filled.UserID("bob") {
			t.Errorf("others are sent %q", change.Message.Content)
		}
	}
	lines := slices.Concat([]string{"alice [Keep]", "bob [Keep]", "bob channel /phase turn:mine", "mod /privacy"}, probes())
	for _, name := range held {
		lines = append(lines, "alice /card name:"+name)
	}
	for _, line := range lines {
		if diff := cmp.Diff(sentTo(t, plain, line, "bob"), sentTo(t, filled, line, "bob")); diff != "" {
			t.Fatalf("%s gives bob's entries away:\n%s", line, diff)
		}
	}

	filled.Do("alice /game end result:win", "bob channel [Agree]")
	says(t, filled, "bob /privacy", "4 photographs of cards that only you see")
	var again []string
	for again = orkGame(filled); !slices.ContainsFunc(again, func(name string) bool { return photos[name] != nil }); again = orkGame(filled) {
		filled.Do("alice /game end result:win", "bob channel [Agree]")
	}
	name := again[slices.IndexFunc(again, func(name string) bool { return photos[name] != nil })]
	filled.Do("alice [Keep]", "bob [Keep]", "bob channel /phase turn:mine")
	line := "bob /cast force:1 power:" + name
	if card, _ := cards.Builtin().Card(cards.Slug(name)); !card.DurationConfirmed {
		line += " duration:instant"
	}
	if shown := lastPicture(t, filled, filled.ChannelID("table-1"), line); !bytes.Equal(shown.Data, photos[name]) {
		t.Errorf("the cast shows %s, and not bob's photograph", shown.Name)
	}
	says(t, filled, "alice /card name:"+name, "1 to 2 Force (remembered")
	says(t, filled, "bob /privacy", "3 photographs of cards that only you see", "1 photograph of a card that you gave")
}

func TestAManagersPictureIsNotReplacedByACast(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	held := orkGame(table)
	fillIn(t, table, held)
	table.Do("mod /deck photos discipline:ork file:" + zipOf(t, 200, held[0]))
	official := lastFile(t, table, "mod", ".jpeg")
	table.Do("mod ["+held[0]+"]", "mod [Skip]", "bob [Back]", "alice [Keep]", "bob [Keep]", "bob channel /phase turn:mine")
	if shown := lastPicture(t, table, table.ChannelID("table-1"), "bob /cast force:1 duration:instant power:"+held[0]); !bytes.Equal(shown.Data, official) {
		t.Error("the cast does not show the manager's picture")
	}
	says(t, table, "bob /privacy", "4 photographs of cards that only you see")
}

// occupy stores bytes as someone's picture.
func occupy(t *testing.T, at *transcript.Table, giver string, size int) {
	t.Helper()
	check(t, at.Stop())
	db, err := store.Open(at.App().DB)
	check(t, err)
	check(t, db.Update(func(tx *store.Tx) error {
		return tx.PutPhoto(at.Home().GuildID, "own/"+giver, table.UserID(at.UserID(giver)), make([]byte, size))
	}), db.Close())
	at.Do("restart")
}

func TestAnUploadThatCannotBeKeptSaysWhatToDo(t *testing.T) {
	t.Parallel()
	table, card := transcript.Open(t, local.Options{}), zipOf(t, 1, "a")
	noise, many := make([]byte, 100), make([]string, 101)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for n := range many {
		many[n] = fmt.Sprint(n)
	}
	says(t, table, "mod /deck photos file:"+written(t, "a.pdf", []byte("%PDF-1.7 and so on")), "Save each page")
	says(t, table, "mod /deck photos file:"+written(t, "a.jpg", noise), "Send a JPEG")
	says(t, table, "mod /deck photos file:"+zipOf(t, 1, many...), "can hold 100 pictures")
	says(t, table, "mod /deck photos discipline:nothing file:"+card, "no discipline")

	orkGame(table)
	occupy(t, table, "bob", 6_000_000)
	table.Do("bob dm [Fill in my cards]", "bob [Photograph]")
	says(t, table, "bob submit file:"+card, "your 6 MB")
	occupy(t, table, "carol", 44_000_000)
	says(t, table, "mod /deck photos file:"+card, "this server's 50 MB")
	if kept := keptPhotos(t, table); kept != 2 {
		t.Errorf("refusals leave %d pictures", kept-2)
	}
}
