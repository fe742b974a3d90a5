package script

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

const (
	margin     = 12 // the column of places
	width      = 88 // where a list of controls folds
	shortList  = 8  // a longer select is printed without descriptions
	excerptLen = 50
)

func (r *Room) print(changes []change) string {
	var b strings.Builder
	numbers := 0
	for _, c := range changes {
		lines := r.text(c.Message)
		controls := r.printControls(c.post, &numbers)
		switch {
		case c.deleted:
			lines, controls = []string{"(deleted) " + excerpt(lines)}, nil
		case c.before == nil:
			if len(c.FirstPinged) > 0 {
				lines = append(lines, "(pings "+strings.Join(kit.Each(c.FirstPinged, r.userName), ", ")+")")
			}
		case len(controls) == 0 && len(c.before.Controls()) > 0 && slices.Equal(lines, r.text(*c.before)):
			lines = []string{"(controls removed) " + excerpt(lines)}
		case len(lines) == 0:
			lines = []string{"(edited)"}
		default:
			lines[0] = "(edited) " + lines[0]
		}
		b.WriteString(block(r.place(c.Message), append(lines, controls...)))
	}
	return b.String()
}

func (r *Room) place(m standin.Message) string {
	switch kindOf(m) {
	case ephemeral:
		return "only " + r.userName(m.OnlyFor)
	case direct:
		return "DM " + r.userName(m.OnlyFor)
	default:
		return "#" + r.channelName(m.ChannelID)
	}
}

// block sets lines beside their place, or below it if it is long.
func block(place string, lines []string) string {
	if utf8.RuneCountInString(place) > margin-2 || len(lines) == 0 {
		lines = append([]string{""}, lines...)
	}
	var b strings.Builder
	for _, l := range lines {
		b.WriteString(strings.TrimRight(printable(fmt.Sprintf("%-*s%s", margin, place, l)), " ") + "\n")
		place = ""
	}
	return b.String()
}

// text is all of a message but its controls. It has no empty line.
func (r *Room) text(m standin.Message) []string {
	parts := []string{m.Content}
	if m.Loading {
		parts = append(parts, "(thinking…)")
	}
	lines := strings.Split(r.readable(strings.Join(parts, "\n")), "\n")
	for _, f := range m.Files {
		lines = append(lines, "(file "+f.Name+")")
	}
	return slices.DeleteFunc(lines, func(l string) bool { return strings.TrimSpace(l) == "" })
}

func excerpt(lines []string) string {
	text := []rune(strings.Join(lines, " "))
	if len(text) > excerptLen {
		return strings.TrimSpace(string(text[:excerptLen])) + "…"
	}
	return string(text)
}

// printControls numbers a message's controls, going on from *numbers.
func (r *Room) printControls(m *post, numbers *int) []string {
	next := func(c control) string {
		*numbers++
		r.number(*numbers, c)
		return strconv.Itoa(*numbers)
	}
	var lines []string
	for _, row := range m.Components {
		var buttons []string
		for _, c := range row.Components {
			switch choices := m.choices(c); {
			case len(choices) == 0:
				buttons = append(buttons, "- ["+cmp.Or(c.Label, c.Placeholder)+"]")
			case c.Type == standin.Button:
				buttons = append(buttons, next(choices[0])+" ["+c.Label+"]")
			default:
				lines = append(lines, printSelect(c, kit.Each(choices, next))...)
			}
		}
		lines = append(lines, fold(buttons, "")...)
	}
	return lines
}

func printSelect(c standin.Component, numbers []string) []string {
	head := c.Placeholder + " ▾"
	if _, most := c.Picks(); most > 1 {
		head += " (one or more)"
	}
	items := []string{head}
	for i, o := range c.Options {
		item := numbers[i] + " [" + o.Label + "]"
		if o.Description != "" && len(c.Options) <= shortList {
			item += " " + o.Description
		}
		items = append(items, item)
	}
	return fold(items, "  ")
}

// fold fills lines with items, and indents all lines but the first.
func fold(items []string, indent string) []string {
	var lines []string
	for _, item := range items {
		switch last := len(lines) - 1; {
		case last < 0:
			lines = append(lines, item)
		case utf8.RuneCountInString(lines[last]+item)+2 > width:
			lines = append(lines, indent+item)
		default:
			lines[last] += "  " + item
		}
	}
	return lines
}

func printSuggestions(p *person, choices []standin.Choice) string {
	lines := kit.Each(choices, func(c standin.Choice) string { return "suggests " + c.Name + " = " + c.Text() })
	if len(lines) == 0 {
		lines = []string{"no suggestions"}
	}
	return block("only "+p.name, lines)
}
