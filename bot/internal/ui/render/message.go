package render

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
)

// Discord's limits.
const (
	maxContent     = 2000
	maxRows        = 5
	maxButtons     = 5
	maxLabel       = 80
	maxOption      = 100
	maxPlaceholder = 150

	// MaxOptions is how many options one select, or one list of suggestions, holds.
	MaxOptions = 25
	// MaxFile keeps the two files of a record within the limits on uploads.
	MaxFile = 4 << 20
)

// SlotMark ends a select's id proper. The number after it only keeps the ids in
// one message apart.
const SlotMark = "#"

// RunOn ends a line that the next one continues, as when two facts make one line.
const RunOn = " "

// Message writes one page, as Posts or Page returned it.
func (s Screen) Message() discord.Message {
	content := text.Markdown(join(slices.Concat(s.Head, s.Lines, s.Foot)))
	m := discord.Message{Content: text.Clip(content, maxContent), Files: s.Files, KeepFiles: s.KeepFiles, Mentions: s.Mentions}
	for slot, menu := range s.Menus {
		m.Rows = append(m.Rows, discord.Row{Select: menu.choice(slot)})
	}
	for _, row := range s.Buttons {
		m.Rows = append(m.Rows, discord.Row{Buttons: kit.Each(row, func(b discord.Button) discord.Button {
			b.Label = text.Clip(text.Label(b.Label), maxLabel)
			return b
		})})
	}
	return m
}

func join(lines []string) string {
	var all strings.Builder
	for i, line := range lines {
		if i > 0 && strings.HasSuffix(lines[i-1], RunOn) {
			line = strings.TrimLeft(line, ">↳ ") // the line that it continues is quoted already
		} else if i > 0 {
			all.WriteByte('\n')
		}
		all.WriteString(line)
	}
	return all.String()
}

func (m Menu) choice(slot int) *discord.Select {
	s := &discord.Select{ID: m.ID + SlotMark + strconv.Itoa(slot), Placeholder: text.Clip(text.Label(m.Placeholder), maxPlaceholder)}
	s.Options = kit.Each(m.Options, func(o discord.Option) discord.Option {
		o.Label, o.Description = Label(o.Label), Label(o.Description)
		return o
	})
	if m.Many {
		s.Max = len(s.Options)
	}
	return s
}

// Label finishes a text for an option or a suggestion.
func Label(marked string) string { return text.Clip(text.Plain(marked), maxOption) }
