package render

import (
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/text"
)

func large() Screen {
	s := Screen{Head: []string{"head"}, Foot: []string{"foot"}, Menus: []Menu{{ID: "m"}, {ID: "empty"}}}
	for i := range 150 {
		s.Lines = append(s.Lines, text.User(strings.Repeat("*", 40))+" §")
		s.Menus[0].Options = append(s.Menus[0].Options, discord.Option{Label: strings.Repeat("é", 120), Value: strconv.Itoa(i)})
	}
	s.Lines = append(s.Lines, strings.Repeat(text.User("a b")+"§ ", 850))
	s.Row(discord.Button{ID: "b", Label: "Pass"})
	return s
}

// whole checks that the pages keep within the limits, and lose nothing.
func whole(t *testing.T, pages []Screen) {
	t.Helper()
	marks, options := 0, map[string]bool{}
	for _, page := range pages {
		m := page.Message()
		if n := utf8.RuneCountInString(m.Content); n > maxContent || len(m.Rows) > maxRows {
			t.Errorf("a page has %d characters and %d rows", n, len(m.Rows))
		}
		marks += strings.Count(m.Content, "§")
		for _, row := range m.Rows {
			if row.Select == nil {
				continue
			}
			for _, o := range row.Select.Options {
				options[o.Value] = utf8.RuneCountInString(o.Label) <= maxOption && len(row.Select.Options) <= MaxOptions
			}
		}
	}
	if marks != 1000 || len(options) != 150 || !options["0"] || !options["149"] {
		t.Errorf("%d of 1000 marks and %d of 150 options came through", marks, len(options))
	}
}

func TestPostsLoseNothing(t *testing.T) {
	posts := large().Posts()
	whole(t, posts)
	if last := posts[len(posts)-1]; len(last.Buttons) != 1 || len(last.Foot) != 1 || len(posts[0].Buttons) != 0 {
		t.Error("the foot and the buttons belong on the last post alone")
	}
}

func TestPagesLoseNothing(t *testing.T) {
	var pages []Screen
	for next := 0; len(pages) == 0 || next != 0; {
		pages = append(pages, large().Page(next, func(n, _ int) discord.Button {
			next = n
			return discord.Button{ID: "page"}
		}))
	}
	whole(t, pages)
}
