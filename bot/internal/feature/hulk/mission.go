package hulk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

// verbMission takes an extra and 1 or 0, or else "librarian", how many there are
// so far, and the mastery of one more.
const verbMission dealer.Verb = "hulk-mission"

// extra is a part of a mission that is either there or not.
type extra struct {
	name string
	on   *bool
}

func extras(m *hulk.Mission) []extra {
	return []extra{
		{"novice", &m.Novice}, {"large-blips", &m.LargeBlips}, {"hybrids", &m.Hybrids}, {"ambush", &m.Ambush},
		{"broodlord", &m.Broodlord}, {"patriarch", &m.Patriarch}, {"magus", &m.Magus},
	}
}

func setupCommand() dealer.Command {
	params := []dealer.Param{
		dealer.Number("sergeants", 0, hulk.MaxLeaders), dealer.Number("captains", 0, hulk.MaxLeaders),
		dealer.Text("librarians", table.MaxName), dealer.Text("knights", table.MaxName), dealer.Text("weapons", 2*table.MaxText),
	}
	for _, e := range extras(&hulk.Mission{}) {
		params = append(params, dealer.Flag(e.name))
	}
	return dealer.Command{Name: "hulk setup", Seated: true, Options: params, Handler: dealer.PlaysAs(playerAt, setMission)}
}

func setMission(p player) (table.Action, error) {
	s, m := p.sitting, p.view.Mission
	m.Sergeants, m.Captains = s.Number("sergeants", m.Sergeants), s.Number("captains", m.Captains)
	for _, e := range extras(&m) {
		if s.Option(e.name) != "" {
			*e.on = s.Flag(e.name)
		}
	}
	if typed := s.Line("weapons"); typed != "" {
		m.Hybrids, m.Weapons = true, kit.Each(strings.Split(typed, ","), strings.TrimSpace)
	}
	err := cmp.Or(p.numbers("librarians", hulk.MaxMastery, &m.Librarians), p.numbers("knights", hulk.MaxPsi, &m.Knights))
	return hulk.SetMission{Mission: m}, err
}

// numbers reads an option such as "3 1", with a number for each model. A lone 0 is none.
func (p player) numbers(option string, most int, into *[]int) error {
	typed := p.sitting.Option(option)
	if typed == "" {
		return nil
	}
	*into = nil
	for word := range strings.FieldsFuncSeq(typed, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		n, err := strconv.Atoi(word)
		if typed == "0" {
			break
		} else if err != nil || n < 1 || n > most {
			return p.sitting.Refuse("hulk.bad-list", "typed", text.User(word), "max", most)
		}
		*into = append(*into, n)
	}
	return nil
}

func changeMission(p player) (table.Action, error) {
	s, m := p.sitting, p.view.Mission
	for _, e := range extras(&m) {
		if e.name == s.Word(0) {
			*e.on = s.Arg(1) == 1
			return hulk.SetMission{Mission: m}, nil
		}
	}
	if s.Arg(1) != len(m.Librarians) {
		return nil, table.ErrStale
	}
	m.Librarians = append(slices.Clip(m.Librarians), s.Arg(2))
	return hulk.SetMission{Mission: m}, nil
}

func (b board) missionMenu() render.Menu {
	m := b.view.Mission
	var options []discord.Option
	for mastery := 1; mastery <= hulk.MaxMastery; mastery++ {
		options = append(options, dealer.Option(b.T("hulk.add", "what", b.T("hulk.librarian", "mastery", mastery)), "",
			verbMission.With("librarian", len(m.Librarians), mastery)))
	}
	for _, e := range extras(&m) {
		options = append(options, dealer.Option(b.T(kit.Either(*e.on, "hulk.remove", "hulk.add"), "what", b.T("hulk.extra."+e.name)), "",
			verbMission.With(e.name, kit.Either(*e.on, 0, 1))))
	}
	return b.Anyone().Menu(b.T("hulk.menu.mission"), options)
}

func (v voice) mission(m hulk.Mission) string {
	parts := v.leaders(m.Sergeants, m.Captains)
	for _, mastery := range m.Librarians {
		parts = append(parts, v.T("hulk.librarian", "mastery", mastery))
	}
	for _, psi := range m.Knights {
		parts = append(parts, v.T("hulk.knight", "psi", psi))
	}
	for _, e := range extras(&m) {
		if *e.on {
			parts = append(parts, v.T("hulk.extra."+e.name))
		}
	}
	line := v.T("hulk.mission", "parts", v.List(parts))
	if m.Hybrids && len(m.Weapons) > 0 {
		line += " " + v.T("hulk.own-weapons", "weapons", strings.Join(kit.Each(m.Weapons, text.User), ", "))
	}
	return line
}

func (v voice) leaders(sergeants, captains int) []string {
	parts := v.say("hulk.sergeants", "count", sergeants)
	if captains > 0 {
		parts = append(parts, v.T("hulk.captains", "count", captains))
	}
	return parts
}
