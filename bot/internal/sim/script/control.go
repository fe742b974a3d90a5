package script

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

// control is a button, or one option of a select.
type control struct {
	post   *post
	of     standin.Component
	option standin.SelectOption
}

func (c control) isButton() bool { return c.of.Type == standin.Button }

func (c control) label() string {
	if c.isButton() {
		return c.of.Label
	}
	return c.option.Label
}

// fullLabel tells apart like options of different selects.
func (c control) fullLabel() string { return strings.TrimSpace(c.of.Placeholder + " " + c.label()) }

// key names what a tap does, whichever message it is on.
func (c control) key() string { return c.of.CustomID + "\n" + c.option.Value }

// controls lists what can be tapped on a message.
func (m *post) controls() []control {
	return slices.Concat(kit.Each(m.Controls(), m.choices)...)
}

func (m *post) choices(c standin.Component) []control {
	switch {
	case c.Disabled:
		return nil
	case c.Type == standin.Button:
		return []control{{post: m, of: c}}
	}
	return kit.Each(c.Options, func(o standin.SelectOption) control { return control{m, c, o} })
}

// match finds a label exactly, else as a beginning, else anywhere.
func match(controls []control, label string) (control, bool) {
	label = strings.ToLower(label)
	exact := func(have, want string) bool { return have == want }
	for _, try := range []struct {
		text func(control) string
		fits func(have, want string) bool
	}{
		{control.label, exact},
		{control.fullLabel, exact},
		{control.label, strings.HasPrefix},
		{control.label, strings.Contains},
		{control.fullLabel, strings.Contains},
	} {
		at := slices.IndexFunc(controls, func(c control) bool { return try.fits(strings.ToLower(try.text(c)), label) })
		if at >= 0 {
			return controls[at], true
		}
	}
	return control{}, false
}

// matchAll finds one label, or else several options of one select.
func matchAll(controls []control, labels string) []control {
	if c, ok := match(controls, labels); ok {
		return []control{c}
	}
	var found []control
	for label := range strings.SplitSeq(labels, ",") {
		c, ok := match(controls, strings.TrimSpace(label))
		if !ok || c.isButton() || strings.TrimSpace(label) == "" {
			return nil
		}
		found, controls = append(found, c), c.post.choices(c.of)
	}
	return found
}

// reachable lists the messages with controls in a place, or anywhere if it is empty:
// first the latest of each kind where the person is, then the rest.
func (r *Room) reachable(p *person, place string) (current, older []*post) {
	var have [direct + 1]bool
	for _, m := range r.history.newest(p) {
		k := kindOf(m.Message)
		inDM := m.ChannelID == r.discord.DM(p.id)
		here := m.ChannelID == p.channelID
		switch {
		case len(m.Controls()) == 0, place == placeDM && !inDM, place != placeDM && place != "" && !here:
		case !have[k] && (here || inDM):
			have[k], current = true, append(current, m)
		default:
			older = append(older, m)
		}
	}
	return current, older
}

func controlsOf(posts []*post) []control {
	return slices.Concat(kit.Each(posts, (*post).controls)...)
}

func (r *Room) find(p *person, place, labels string) []control {
	current, older := r.reachable(p, place)
	found := matchAll(controlsOf(current), labels)
	for ; found == nil && len(older) > 0; older = older[1:] {
		found = matchAll(older[0].controls(), labels)
	}
	return found
}
