package dealer

import (
	"net/url"
	"strconv"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Control says for which game, side and moment a button or menu is meant. The
// zero Control is for no game.
//
// An id is "game:side:prompt:prompt:after:call", with zeros left out. The values
// picked from a menu are added to its call.
type Control struct {
	game store.GameID
	// side is "a" or "b", or empty for that of whoever taps.
	side    string
	prompts table.BySide[table.PromptID]
	after   table.Seq
}

func letter(side table.Side) string { return string('a' + rune(side)) }

// ID is the component id that makes a call.
func (c Control) ID(call Call) string {
	number := func(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
	return strings.Join([]string{
		number(int(c.game)), c.side, number(int(c.prompts[0])), number(int(c.prompts[1])), number(int(c.after)), string(call),
	}, ":")
}

// Button makes a call when tapped. A label that ends in "…" opens a question.
func (c Control) Button(label string, call Call) discord.Button {
	return c.Styled(discord.Secondary, label, call)
}

// Styled is a Button in a colour.
func (c Control) Styled(style discord.ButtonStyle, label string, call Call) discord.Button {
	plays := c.prompts != table.BySide[table.PromptID]{} || c.after != 0
	return discord.Button{ID: c.ID(call), Label: label, Style: style, Commits: plays && !strings.HasSuffix(label, "…")}
}

// Menu makes the call of the option that is picked.
func (c Control) Menu(placeholder string, options []discord.Option) render.Menu {
	return render.Menu{ID: c.ID(""), Placeholder: placeholder, Options: options}
}

// Checklist makes one call, to which each picked option adds its arguments.
func (c Control) Checklist(placeholder string, call Call, options []discord.Option) render.Menu {
	return render.Menu{ID: c.ID(call), Placeholder: placeholder, Options: options, Many: true}
}

// Option is an entry of a Menu or a Checklist. The description may be empty.
func Option(label, description string, call Call) discord.Option {
	return discord.Option{Label: label, Description: description, Value: string(call)}
}

// parseControl reads what a tap sends back.
func parseControl(id string, values []string) (c Control, verb string, args []string, ok bool) {
	id, _, _ = strings.Cut(id, render.SlotMark)
	fields := strings.SplitN(id, ":", 6)
	if len(fields) != 6 {
		return Control{}, "", nil, false
	}
	ok = fields[1] == "" || fields[1] == letter(table.First) || fields[1] == letter(table.Second)
	number := func(field string) int {
		n, err := strconv.ParseUint("0"+field, 10, 31)
		ok = ok && err == nil
		return int(n)
	}
	c.game, c.side, c.after = store.GameID(number(fields[0])), fields[1], table.Seq(number(fields[4]))
	c.prompts = table.BySide[table.PromptID]{table.PromptID(number(fields[2])), table.PromptID(number(fields[3]))}

	words := strings.Split(fields[5]+strings.Join(values, ""), ".")
	for _, word := range words[1:] {
		arg, err := url.PathUnescape(word)
		ok, args = ok && err == nil, append(args, arg)
	}
	return c, words[0], args, ok
}
