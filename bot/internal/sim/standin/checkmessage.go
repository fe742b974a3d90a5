package standin

import (
	"strconv"
	"strings"
)

// validator keeps the first limit that a request breaks.
type validator struct{ refusal *refusal }

func (v *validator) that(ok bool, format string, args ...any) {
	if !ok && v.refusal == nil {
		v.refusal = invalid(format, args...)
	}
}

func (v *validator) count(what string, n, least, most int) {
	if n < least || n > most {
		v.that(false, "%s must be %d to %d, not %d", what, least, most, n)
	}
}

func (v *validator) text(what, text string, least, most int) {
	if n := length(strings.TrimSpace(text)); n < least || n > most {
		v.count("the length of "+what, n, least, most)
	}
}

func (v *validator) unique(what string, seen map[string]bool, key string) {
	if seen[key] {
		v.that(false, "%s %q is used twice", what, key)
	}
	seen[key] = true
}

func (v *validator) message(m Message) {
	v.text("content", m.Content, 0, 2000)
	v.count("the number of files", len(m.Files), 0, 10)
	v.count("the number of rows", len(m.Components), 0, 5)
	ids := map[string]bool{}
	for _, row := range m.Components {
		v.that(row.Type == Row, "a top-level component must be a row")
		v.count("the number of components in a row", len(row.Components), 1, 5)
		for _, c := range row.Components {
			v.that(c.Type == Button || c.Type == Select && len(row.Components) == 1, "a row holds buttons or exactly one select")
			v.that(c.Component == nil && c.Description == "", "only a label takes a component or a description")
			v.control(c, ids)
		}
	}
}

func (v *validator) control(c Component, ids map[string]bool) {
	v.count("the length of a custom_id", length(c.CustomID), 1, 100)
	v.unique("custom_id", ids, c.CustomID)
	switch c.Type {
	case Button:
		v.count("a button's style", c.Style, 1, 4)
		v.text("a button's label", c.Label, 1, 80)
	case Select:
		v.menu(c)
	case FileUpload:
		least, most := c.Picks()
		v.count("an upload's max_values", most, 1, 10)
		v.count("an upload's min_values", least, 0, most)
		v.that(c.Value == "" && c.Placeholder == "", "an upload has no value or placeholder")
	default:
		v.input(c)
	}
}

func (v *validator) menu(c Component) {
	least, most := c.Picks()
	v.count("the number of select options", len(c.Options), 1, 25)
	v.count("max_values", most, 1, len(c.Options))
	v.count("min_values", least, 0, most)
	v.text("a select's placeholder", c.Placeholder, 0, 150)
	values := map[string]bool{}
	for _, o := range c.Options {
		v.text("an option's label", o.Label, 1, 100)
		v.text("an option's value", o.Value, 1, 100)
		v.text("an option's description", o.Description, 0, 100)
		v.unique("option value", values, o.Value)
	}
}

func (v *validator) input(c Component) {
	v.count("a text input's style", c.Style, 1, 2)
	v.text("a text input's placeholder", c.Placeholder, 0, 100)
	v.count("max_length", or(c.MaxLength, 4000), 1, 4000)
	v.text("a text input's value", c.Value, 0, or(c.MaxLength, 4000))
}

func (v *validator) mentions(a allowedMentions) {
	for _, kind := range a.Parse {
		v.that(kind == "everyone" || kind == "users" && len(a.Users) == 0 || kind == "roles",
			"allowed_mentions.parse: %q is unknown or also has a list", kind)
	}
	v.count("the number of allowed mentions", len(a.Users), 0, 100)
	seen := map[string]bool{}
	for _, id := range a.Users {
		_, err := strconv.ParseUint(id, 10, 64)
		v.that(err == nil, "allowed mention %q is not an id", id)
		v.unique("allowed mention", seen, id)
	}
}
