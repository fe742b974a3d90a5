package script

import (
	"math/rand/v2"
	"slices"
	"strings"

	"warpdealer/bot/internal/ui/kit"
)

// The English labels that the autoplayer knows, by their beginnings.
const (
	labelJoin    = "Join"
	labelReady   = "Ready"
	labelKeep    = "Keep"
	labelStart   = "Start phase"
	labelHand    = "My hand"
	labelPass    = "Pass"
	labelThrough = "Let it through"
	labelAgree   = "Agree"
)

// Next is a sensible line for a person, from the controls that they have now,
// or false if they seem to be waiting. It changes nothing. It plays rather than
// passes, and never tries the same control twice.
func (r *Room) Next(name string, random *rand.Rand) (string, bool) {
	p := r.person(name)
	table, panel := r.postAndPanel(p)
	onTable, onPanel := p.untried(table), p.untried(panel)
	choices := plays(onPanel)
	if len(choices) == 0 {
		choices = r.tableMoves(p, onTable, panel == nil)
	}
	if len(choices) == 0 {
		return "", false
	}
	return r.lineFor(p, choices[random.IntN(len(choices))]), true
}

// postAndPanel finds the public post to act on and the person's panel. Either may
// be nil. A panel in the channel is only good until the next post.
func (r *Room) postAndPanel(p *person) (table, panel *post) {
	for _, m := range r.history.newest(p) {
		switch k := kindOf(m.Message); {
		case k == public:
			if table == nil && m.ChannelID == p.channelID && len(m.Controls()) > 0 {
				table = m
			}
		case panel != nil:
		case k == direct:
			panel = m
		case table == nil && len(m.Controls()) > 0 && slices.Contains([]string{"", "hand", "cast"}, m.command):
			panel = m
		}
	}
	return table, panel
}

func (p *person) untried(m *post) []control {
	if m == nil {
		return nil
	}
	return slices.DeleteFunc(m.controls(), func(c control) bool { return slices.Contains(p.tried, c.attempt()) })
}

// attempt identifies a tap, so that it is not repeated. My hand counts as a new tap
// on each post.
func (c control) attempt() string {
	if c.is(labelHand) {
		return c.post.ID
	}
	return c.key()
}

func (c control) is(labels ...string) bool {
	return c.isButton() && slices.ContainsFunc(labels, func(l string) bool { return strings.HasPrefix(c.label(), l) })
}

func withLabel(controls []control, labels ...string) []control {
	return kit.Only(controls, func(c control) bool { return c.is(labels...) })
}

// plays lists the best kind of thing to do on a panel.
func plays(panel []control) []control {
	if keep := withLabel(panel, labelKeep); len(keep) > 0 {
		return keep
	}
	active := slices.DeleteFunc(slices.Clone(panel), func(c control) bool {
		menu := strings.ToLower(c.of.Placeholder)
		return strings.Contains(menu, "casualt") || strings.Contains(menu, "exchange") || c.is(
			labelPass, labelThrough, labelHand, labelStart, labelReady, labelAgree,
			"More", "Card…", "Back", "Cancel", "Decline", "Undo", "Page", "Add psyker", "Same as last game", "Let everything", "Other…", "Stop asking",
			"Use the starter deck", "Use Dark Millennium", "End the game")
	})
	if len(active) > 0 {
		return active
	}
	return withLabel(panel, labelPass, labelThrough)
}

func (r *Room) tableMoves(p *person, table []control, needsPanel bool) []control {
	if len(table) == 0 {
		return nil
	}
	m := table[0].post
	if offers := withLabel(table, labelJoin, labelAgree); len(offers) > 0 && m.by != p {
		return offers
	}
	if ready := withLabel(table, labelReady); len(ready) > 0 {
		return ready
	}
	if starts := withLabel(table, labelStart); len(starts) > 0 {
		// The sides take turns.
		at := slices.IndexFunc(starts, func(c control) bool { return c.label() != r.lastStart })
		return starts[max(at, 0):][:1]
	}
	if needsPanel && (len(m.Pinged) == 0 || slices.Contains(m.Pinged, p.id)) {
		return withLabel(table, labelHand)
	}
	return nil
}

// lineFor writes the shortest line that reaches a control.
func (r *Room) lineFor(p *person, c control) string {
	own := kit.Either(c.post.ChannelID == r.discord.DM(p.id), placeDM, placeChannel)
	var text string
	for _, place := range []string{"", own} {
		for _, label := range []string{c.label(), c.fullLabel()} {
			text = strings.TrimSpace(p.name+" "+place) + " [" + label + "]"
			if found := r.find(p, place, label); len(found) == 1 && found[0].key() == c.key() {
				return text
			}
		}
	}
	return text
}
