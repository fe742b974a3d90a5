package hulk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const verbMission dealer.Verb[missionArgs] = "hulk-mission"

// missionArgs sets an extra to 1 or 0. For "librarian", Count is how many there are so
// far, and Mastery that of one more.
type missionArgs struct {
	Part    string
	Count   int
	Mastery int `call:"omitempty"`
}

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

// setupOptions changes a mission. The lists are as typed.
type setupOptions struct {
	hulk.Mission
	hasSergeants, hasCaptains    bool
	hasExtra                     []bool
	librarians, knights, weapons string
	squads                       string
	saved                        string
	plan                         planOptions
}

func setupCommand() dealer.Route {
	return dealer.Command[setupOptions]{Name: "hulk setup", Handler: plays(setUp), Options: func(o *setupOptions) []dealer.Param {
		params := []dealer.Param{
			dealer.Number("sergeants", &o.Sergeants, 0, hulk.MaxLeaders).Given(&o.hasSergeants),
			dealer.Number("captains", &o.Captains, 0, hulk.MaxLeaders).Given(&o.hasCaptains),
			dealer.Text("librarians", &o.librarians, table.MaxName), dealer.Text("knights", &o.knights, table.MaxName),
			dealer.Line("weapons", &o.weapons, 2*table.MaxText),
		}
		o.hasExtra = make([]bool, len(extras(&o.Mission)))
		for i, e := range extras(&o.Mission) {
			params = append(params, dealer.Flag(e.name, e.on).Given(&o.hasExtra[i]))
		}
		params = append(params, dealer.Side(), dealer.Line("squads", &o.squads, table.MaxText))
		return append(append(params, missionParam(&o.saved)), o.plan.params()...)
	}}
}

func setMission(p player, o setupOptions) (_ table.Action, err error) {
	m := p.view.Mission
	if o.saved != "" {
		if m, err = namedMission(p.req.Request, p.req.Game.Server, o.saved); err != nil {
			return nil, err
		}
	}
	m.Sergeants, m.Captains = kit.Either(o.hasSergeants, o.Sergeants, m.Sergeants), kit.Either(o.hasCaptains, o.Captains, m.Captains)
	for i, e := range extras(&m) {
		*e.on = kit.Either(o.hasExtra[i], *extras(&o.Mission)[i].on, *e.on)
	}
	if o.weapons != "" {
		m.Hybrids, m.Weapons = true, kit.Each(strings.Split(o.weapons, ","), strings.TrimSpace)
	}
	err = cmp.Or(p.numbers(o.librarians, hulk.MaxMastery, &m.Librarians), p.numbers(o.knights, hulk.MaxPsi, &m.Knights), o.plan.applyTo(p.req.Request, &m.Plan))
	return hulk.SetMission{Mission: m}, err
}

// numbers reads an option such as "3 1", with a number for each model. A lone 0 is none.
func (p player) numbers(typed string, most int, into *[]int) error {
	if typed == "" {
		return nil
	}
	*into = nil
	for _, word := range splitList(typed) {
		n, err := strconv.Atoi(word)
		if typed == "0" {
			break
		} else if err != nil || n < 1 || n > most {
			return p.req.Refuse("hulk.bad-list", "typed", text.User(word), "max", most)
		}
		*into = append(*into, n)
	}
	return nil
}

func changeMission(p player, a missionArgs) (table.Action, error) {
	m := p.view.Mission
	for _, e := range extras(&m) {
		if e.name == a.Part {
			*e.on = a.Count == 1
			return hulk.SetMission{Mission: m}, nil
		}
	}
	if a.Count != len(m.Librarians) {
		return nil, table.ErrStale
	}
	m.Librarians = append(slices.Clip(m.Librarians), a.Mastery)
	return hulk.SetMission{Mission: m}, nil
}

// setup is the mission so far, and the buttons that change it.
func (b public) setup() render.Screen {
	m, c := b.view.Mission, b.Anyone()
	squads := buttons(b.For(hulk.Marines), []discord.Option{b.squadsOption()})
	if b.view.Fixed {
		return render.Screen{Lines: append(b.Status(), b.T("hulk.plan.fixed")), Buttons: rows(squads)}
	}
	var all []discord.Button
	for mastery := 1; mastery <= hulk.MaxMastery; mastery++ {
		all = append(all, c.Button(b.T("hulk.button.librarian", "mastery", mastery), verbMission.With(missionArgs{"librarian", len(m.Librarians), mastery})))
	}
	for _, e := range extras(&m) {
		label := kit.Either(*e.on, "✓ ", "+ ") + b.T("hulk.switch."+e.name)
		all = append(all, c.Button(label, verbMission.With(missionArgs{Part: e.name, Count: kit.Either(*e.on, 0, 1)})))
	}
	all = append(append(all, squads...), c.Button(b.T("hulk.plan.open"), verbMissions.Call()))
	return render.Screen{Lines: append(b.Status(), b.T("hulk.more-setup")), Buttons: rows(all)}
}

func (v wording) mission(m hulk.Mission) string {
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
	line := v.T(kit.Either(m.Name == "", "hulk.mission", "hulk.plan.named"), "name", text.User(m.Name), "parts", v.List(append(parts, v.plan(m.Plan)...)))
	if m.Hybrids && len(m.Weapons) > 0 {
		line += " " + v.T("hulk.own-weapons", "weapons", strings.Join(kit.Each(m.Weapons, text.User), ", "))
	}
	return line
}

func (v wording) leaders(sergeants, captains int) []string {
	parts := v.say("hulk.sergeants", "count", sergeants)
	if captains > 0 {
		parts = append(parts, v.T("hulk.captains", "count", captains))
	}
	return parts
}
