//go:build unix

package crash

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// recordIn finds the record that ends a game.
func recordIn(posts []standin.Message) (standin.File, bool) {
	for _, post := range posts {
		for _, file := range post.Files {
			if strings.HasSuffix(file.Name, ".json") {
				return file, true
			}
		}
	}
	return standin.File{}, false
}

func (s script) entriesOf(record []byte) ([]table.Entry, error) {
	var stored struct{ Entries []json.RawMessage }
	err := json.Unmarshal(record, &stored)
	codec, entries := table.NewCodec(s.rules), make([]table.Entry, len(stored.Entries))
	for i := 0; i < len(entries) && err == nil; i++ {
		entries[i], err = codec.DecodeEntry(stored.Entries[i])
	}
	return entries, err
}

// compare checks that the posts tell the entries that have a public fact, one to
// one and in order. It shares no wording with the bot.
func (s script) compare(entries []table.Entry, posts []standin.Message) error {
	told := 0
	for _, entry := range entries {
		marks, public := s.marksOf(entry)
		if !public {
			continue
		}
		if told == len(posts) {
			return fmt.Errorf("entry %d was never posted", entry.Seq)
		}
		post := posts[told].Content
		told++
		for _, mark := range marks {
			if !strings.Contains(post, mark) {
				return fmt.Errorf("post %d should tell entry %d, but lacks %q:\n%s", told, entry.Seq, mark, post)
			}
		}
	}
	if told < len(posts) {
		return fmt.Errorf("post %d is not in the record:\n%s", told+1, posts[told].Content)
	}
	return nil
}

func (s script) marksOf(entry table.Entry) (marks []string, public bool) {
	if entry.Seq > 1 {
		marks = append(marks, "· "+names()[entry.Side]+"\n")
	}
	for _, event := range entry.Events {
		if !event.VisibleTo(table.Everyone) {
			continue
		}
		public = true
		switch f := event.Fact.(type) {
		case table.Opened:
			marks = append(marks, string(f.Seal))
		case table.Readied:
			marks = append(marks, f.Cut)
		case table.Ended:
			marks = append(marks, "is over")
		default:
			marks = append(marks, s.marks(f)...)
		}
	}
	return marks, public
}

func TestCompareNoticesDoctoredPosts(t *testing.T) {
	t.Parallel()
	entries := []table.Entry{
		{Seq: 1, Events: []table.Event{{Fact: table.Opened{Seal: "5ea1"}}}},
		{Seq: 2, Events: []table.Event{{Fact: table.Readied{Cut: "heads"}}}},
		{Seq: 3, Events: []table.Event{{Fact: psychic.Decided{}, Audience: table.Only(table.First)}}},
		{Seq: 4, Events: []table.Event{{Fact: psychic.NullifyRolled{Attempt: psychic.Attempt{Needs: 4}, Die: 5}}}},
		{Seq: 5, Side: table.Second, Events: []table.Event{{Fact: table.Ended{}}}},
	}
	const (
		seal = "Seal: 5ea1"
		cut  = "· alice\ncuts with heads"
		die  = "· alice\nneeds 4+ and rolls 5"
		end  = "· bob\nGame 1 is over"
	)
	for name, c := range map[string]struct {
		posts []string
		want  string
	}{
		"faithful":      {[]string{seal, cut, die, end}, "<nil>"},
		"doubled":       {[]string{seal, cut, cut, die, end}, "post 3 should tell entry 4"},
		"doubled last":  {[]string{seal, cut, die, end, end}, "post 5 is not in the record"},
		"swapped":       {[]string{seal, die, cut, end}, "post 2 should tell entry 2"},
		"missing":       {[]string{seal, die, end}, "post 2 should tell entry 2"},
		"missing last":  {[]string{seal, cut, die}, "entry 5 was never posted"},
		"action lost":   {[]string{seal, cut, die, "· bob\nbob passes.", end}, "post 4 should tell entry 5"},
		"another die":   {[]string{seal, cut, strings.Replace(die, "5", "2", 1), end}, "post 3 should tell entry 4"},
		"another maker": {[]string{seal, strings.Replace(cut, "alice", "bob", 1), die, end}, "post 2 should tell entry 2"},
	} {
		var posts []standin.Message
		for _, content := range c.posts {
			posts = append(posts, standin.Message{Content: content})
		}
		if got := fmt.Sprint(psychicScript().compare(entries, posts)); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
