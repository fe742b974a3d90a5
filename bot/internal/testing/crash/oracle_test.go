//go:build unix

package crash

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const gameOver = "The game is over"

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

// told lists the phrases of some posts, and the text up to the end of the last.
func (s script) told(posts ...standin.Message) (phrases []string, story string) {
	text := strings.Join(kit.Each(posts, func(p standin.Message) string { return p.Content }), "\n")
	for _, at := range s.phrases.FindAllStringSubmatchIndex(text, -1) {
		story = text[:at[1]]
		at = kit.Only(at, func(n int) bool { return n >= 0 })
		phrases = append(phrases, text[at[len(at)-2]:at[len(at)-1]])
	}
	return phrases, story
}

// compare checks that the posts tell the public facts of the entries once each and in
// order, however they are spread over messages. It shares no wording with the bot.
func (s script) compare(entries []table.Entry, posts []standin.Message) error {
	told, _ := s.told(posts...)
	for _, entry := range entries {
		for _, mark := range s.marksOf(entry) {
			if len(told) == 0 {
				return fmt.Errorf("entry %d was never posted", entry.Seq)
			} else if told[0] != mark {
				return fmt.Errorf("entry %d should be told by %q, but next comes %q", entry.Seq, mark, told[0])
			}
			told = told[1:]
		}
	}
	if len(told) > 0 {
		return fmt.Errorf("the record lacks %q", told[0])
	}
	return nil
}

func (s script) marksOf(entry table.Entry) (marks []string) {
	for _, event := range entry.Events {
		if !event.VisibleTo(table.Everyone) {
			continue
		}
		switch f := event.Fact.(type) {
		case table.Opened:
			marks = append(marks, "Seal: `"+string(f.Seal)+"`")
		case table.Ended:
			marks = append(marks, gameOver)
		default:
			marks = append(marks, s.marks(f)...)
		}
	}
	return marks
}

// checkEdits checks that no version of a message takes back what an earlier one showed:
// a post's story, or the moment that its controls are for.
func (s script) checkEdits(versions []standin.Message) error {
	stories, moments := map[string]string{}, map[string]moment{}
	for _, v := range versions {
		if v.OnlyFor == "" {
			if was, edited := stories[v.ID]; edited && strings.Contains(was, "Seal:") {
				return fmt.Errorf("the seal was edited:\n%s", v.Content)
			} else if !strings.HasPrefix(v.Content, was) {
				return fmt.Errorf("a story was rewritten, from:\n%s\nto:\n%s", was, v.Content)
			}
			_, stories[v.ID] = s.told(v)
		}
		latest := moments[v.ID]
		for n, now := range momentOf(v) {
			if now != 0 && now < latest[n] {
				return fmt.Errorf("an older state overwrote a newer one, %v after %v:\n%s", momentOf(v), moments[v.ID], v.Content)
			}
			latest[n] = max(latest[n], now)
		}
		moments[v.ID] = latest
	}
	return nil
}

// moment is the two prompts and the entry that a message's controls name, or zeros.
type moment [3]int

func momentOf(m standin.Message) (at moment) {
	for _, c := range m.Controls() {
		if fields := strings.Split(c.CustomID, ":"); len(fields) > 2+len(at) {
			for n := range at {
				number, _ := strconv.Atoi(fields[2+n]) // zero is left out
				at[n] = max(at[n], number)
			}
		}
	}
	return at
}

// checkSecrecy checks that no version of a post, before the record's, holds a part of a
// panel or a secret that the game never made public.
func (s script) checkSecrecy(entries []table.Entry, versions []standin.Message) error {
	var secrets []string
	var public strings.Builder
	for _, entry := range entries {
		for _, event := range entry.Events {
			if event.VisibleTo(table.Everyone) {
				fmt.Fprintf(&public, "%+v", event.Fact)
			} else {
				secrets = append(secrets, s.secrets(event.Fact)...)
			}
		}
	}
	secrets = kit.Only(secrets, func(secret string) bool { return !strings.Contains(public.String(), secret) })
	secrets = append(kit.Each(secrets, func(name string) string { return "**" + name + "**" }), "-# Game ", "Warp cards:", "Your secret die", "The counter is")
	for _, v := range versions {
		if _, last := recordIn([]standin.Message{v}); last || v.OnlyFor != "" {
			continue
		}
		for _, secret := range secrets {
			if strings.Contains(fmt.Sprint(v.Content, v.Components), secret) {
				return fmt.Errorf("a post gives away %q:\n%s", secret, v.Content)
			}
		}
	}
	return nil
}

// checkDM checks that a finished game has left one panel, which says so. A game that
// ended at its deal may have left none.
func checkDM(panels []standin.Message, played bool) error {
	if len(panels) > 1 || len(panels) == 0 && played || len(panels) == 1 && !strings.Contains(panels[0].Content, gameOver) {
		return fmt.Errorf("want one final panel, got %q", kit.Each(panels, func(p standin.Message) string { return p.Content }))
	}
	return nil
}

func TestTheChecksNoticeDoctoredMessages(t *testing.T) {
	t.Parallel()
	smite := psychic.PowersReceived{Powers: make([]psychic.PowerRef, 1)}
	smite.Powers[0].Name.English = "Smite"
	entries := []table.Entry{
		{Seq: 1, Events: []table.Event{{Fact: table.Opened{Seal: "5ea1"}}}},
		{Seq: 2, Events: []table.Event{{Fact: psychic.Passed{}}, {Fact: smite, Audience: table.Only(table.First)}}},
		{Seq: 3, Events: []table.Event{{Fact: psychic.Decided{}, Audience: table.Only(table.First)}}},
		{Seq: 4, Events: []table.Event{{Fact: psychic.NullifyRolled{Attempt: psychic.Attempt{Needs: 4}, Die: 5}}}},
		{Seq: 5, Side: table.Second, Events: []table.Event{{Fact: table.Ended{}}}},
	}
	const (
		seal = "Seal: `5ea1`"
		pass = "alice passes.\n"
		die  = "Varro needs 4+ and rolls 5: it succeeds.\n"
		end  = gameOver + "\n"
	)
	s := psychicScript()
	posts := func(contents ...string) []standin.Message {
		return kit.Each(contents, func(c string) standin.Message { return standin.Message{Content: c} })
	}
	panels := func(ids ...string) []standin.Message {
		return kit.Each(ids, func(id string) standin.Message {
			return standin.Message{OnlyFor: "1", Components: []standin.Component{{Components: []standin.Component{{CustomID: id}}}}}
		})
	}
	for name, c := range map[string]struct {
		got  error
		want string
	}{
		"faithful":      {s.compare(entries, posts(seal, pass+die, end)), "<nil>"},
		"doubled":       {s.compare(entries, posts(seal, pass+die, die, end)), "entry 5 should be told"},
		"doubled last":  {s.compare(entries, posts(seal, pass, die, end, end)), "the record lacks"},
		"swapped":       {s.compare(entries, posts(seal, die+pass, end)), "entry 2 should be told"},
		"missing":       {s.compare(entries, posts(seal, die, end)), "entry 2 should be told"},
		"missing last":  {s.compare(entries, posts(seal, pass, die)), "entry 5 was never posted"},
		"action lost":   {s.compare(entries, posts(seal, pass, die+"bob passes.", end)), "entry 5 should be told"},
		"another die":   {s.compare(entries, posts(seal, pass, strings.Replace(die, "5", "2", 1), end)), "entry 4 should be told"},
		"another maker": {s.compare(entries, posts(seal, "bob passes.", die, end)), "entry 2 should be told"},
		"grown":         {s.checkEdits(posts(pass+"bob to move.", pass+die+"alice to move.")), "<nil>"},
		"shrunk":        {s.checkEdits(posts(pass+die, pass)), "a story was rewritten"},
		"seal edited":   {s.checkEdits(posts(seal, seal+pass)), "the seal was edited"},
		"newer":         {s.checkEdits(panels("1:a:3:::pass", "1:a::::more", "1:a:5:::pass")), "<nil>"},
		"older":         {s.checkEdits(panels("1:a:5:::pass", "1:a::::more", "1:a:3:::pass")), "an older state"},
		"discreet":      {s.checkSecrecy(entries, posts(pass)), "<nil>"},
		"power shown":   {s.checkSecrecy(entries, posts("- **Smite**")), "a post gives away"},
		"hand shown":    {s.checkSecrecy(entries, posts("Warp cards: Force.")), "a post gives away"},
		"one panel":     {checkDM(posts(end), true), "<nil>"},
		"no panel":      {checkDM(nil, true), "want one"},
		"two panels":    {checkDM(posts(pass, end), true), "want one"},
		"frozen panel":  {checkDM(posts(pass), true), "want one"},
	} {
		if got := fmt.Sprint(c.got); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
