package standin

import (
	"slices"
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
	v.count("the number of embeds", len(m.Embeds), 0, 10)
	total := 0
	for _, e := range m.Embeds {
		total += v.embed(e, m.Files)
	}
	v.count("the length of all embeds", total, 0, 6000)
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

func (e Embed) texts() []string {
	all := []string{e.Title, e.Description, e.Footer.Text, e.Author.Name}
	for _, f := range e.Fields {
		all = append(all, f.Name, f.Value)
	}
	return all
}

// embed returns the embed's share of the 6000 characters.
func (v *validator) embed(e Embed, files []File) int {
	v.text("an embed's title", e.Title, 0, 256)
	v.text("an embed's description", e.Description, 0, 4096)
	v.text("an embed's footer", e.Footer.Text, 0, 2048)
	v.text("an embed's author", e.Author.Name, 0, 256)
	v.count("an embed's color", e.Color, 0, 0xffffff)
	v.count("the number of fields", len(e.Fields), 0, 25)
	for _, f := range e.Fields {
		v.text("a field's name", f.Name, 1, 256)
		v.text("a field's value", f.Value, 1, 1024)
	}
	for _, url := range e.pictures() {
		if name, attached := strings.CutPrefix(url, "attachment://"); attached {
			v.that(slices.ContainsFunc(files, func(f File) bool { return f.Name == name }), "%s is not attached", url)
		}
	}
	total := 0
	for _, text := range e.texts() {
		total += length(strings.TrimSpace(text))
	}
	v.that(total > 0 || e.Image.URL+e.Thumbnail.URL != "", "an embed is empty")
	return total
}

func (v *validator) control(c Component, ids map[string]bool) {
	const linkStyle = 5
	if c.Type == Button && c.Style == linkStyle {
		v.that(c.CustomID == "", "a link button takes no custom_id")
		v.text("a link button's url", c.URL, 1, 512)
	} else {
		v.that(c.URL == "", "only a link button takes a url")
		v.count("the length of a custom_id", length(c.CustomID), 1, 100)
		v.unique("custom_id", ids, c.CustomID)
	}
	v.emoji(c.Emoji)
	switch c.Type {
	case Button:
		v.count("a button's style", c.Style, 1, linkStyle)
		v.text("a button's label", c.Label, 0, 80)
		v.that(strings.TrimSpace(c.Label) != "" || c.Emoji != nil, "a button needs a label or an emoji")
	case Select:
		v.menu(c)
	default:
		v.input(c)
	}
}

func (v *validator) emoji(e *Emoji) { v.that(e == nil || e.Name != "", "an emoji needs a name") }

func (v *validator) menu(c Component) {
	least, most := c.Picks()
	v.count("the number of select options", len(c.Options), 1, 25)
	v.count("max_values", most, 1, len(c.Options))
	v.count("min_values", least, 0, most)
	v.text("a select's placeholder", c.Placeholder, 0, 150)
	values, defaults := map[string]bool{}, 0
	for _, o := range c.Options {
		v.text("an option's label", o.Label, 1, 100)
		v.text("an option's value", o.Value, 1, 100)
		v.text("an option's description", o.Description, 0, 100)
		v.unique("option value", values, o.Value)
		v.emoji(o.Emoji)
		if o.Default {
			defaults++
		}
	}
	v.count("the number of default options", defaults, 0, most)
}

func (v *validator) input(c Component) {
	v.count("a text input's style", c.Style, 1, 2)
	v.text("a text input's placeholder", c.Placeholder, 0, 100)
	v.count("max_length", or(c.MaxLength, 4000), 1, 4000)
	v.count("min_length", or(c.MinLength, 0), 0, or(c.MaxLength, 4000))
	v.text("a text input's value", c.Value, 0, or(c.MaxLength, 4000))
}

func (v *validator) mentions(a allowedMentions) {
	for _, kind := range a.Parse {
		v.that(kind == "everyone" || kind == "users" && len(a.Users) == 0 || kind == "roles" && len(a.Roles) == 0,
			"allowed_mentions.parse: %q is unknown or also has a list", kind)
	}
	for _, ids := range [][]string{a.Users, a.Roles} {
		v.count("the number of allowed mentions", len(ids), 0, 100)
		seen := map[string]bool{}
		for _, id := range ids {
			_, err := strconv.ParseUint(id, 10, 64)
			v.that(err == nil, "allowed mention %q is not an id", id)
			v.unique("allowed mention", seen, id)
		}
	}
}
