package hulk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbPlanForm dealer.Verb[dealer.None] = "hulk-plan-form"
	verbPlan     dealer.Verb[planForm]    = "hulk-plan"
)

type planForm struct{ Form dealer.Form }

// planNumber is one of a plan's single numbers, as its option and its field name it.
type planNumber struct {
	name  string
	value *int
	most  int
}

func planNumbers(p *hulk.Plan) []planNumber {
	return []planNumber{{"blips", &p.Blips, hulk.MaxBlips}, {"turns", &p.Turns, hulk.MaxTurns}, {"kills", &p.Kills, hulk.MaxCount}}
}

const reinforcements = "reinforcements"

// maxReinforcements is the room for two digits and a space for each turn.
const maxReinforcements = 3 * hulk.MaxTurns

// planOptions changes a plan. The reinforcements are as typed.
type planOptions struct {
	plan           hulk.Plan
	given          [3]bool
	reinforcements string
}

func (o *planOptions) params() []dealer.Param {
	var params []dealer.Param
	for i, n := range planNumbers(&o.plan) {
		params = append(params, dealer.Number(n.name, n.value, 0, n.most).Given(&o.given[i]))
	}
	return slices.Insert(params, 1, dealer.Line(reinforcements, &o.reinforcements, maxReinforcements))
}

func (o planOptions) applyTo(r *dealer.Request, p *hulk.Plan) (err error) {
	for i, n := range planNumbers(p) {
		*n.value = kit.Either(o.given[i], *planNumbers(&o.plan)[i].value, *n.value)
	}
	if o.reinforcements != "" {
		p.Reinforcements, err = readReinforcements(r, o.reinforcements)
	}
	return err
}

func splitList(typed string) []string {
	return strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
}

// readReinforcements reads a number for each turn, such as "3 2". A lone 0 leaves them
// to the players, as it does the plan's other numbers.
func readReinforcements(r *dealer.Request, typed string) ([]int, error) {
	var turns []int
	for _, word := range splitList(typed) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > hulk.MaxBlips || len(turns) == hulk.MaxTurns {
			return nil, r.Refuse("hulk.plan.bad-reinforcements", "typed", text.User(typed), "max", hulk.MaxBlips, "turns", hulk.MaxTurns)
		}
		turns = append(turns, n)
	}
	if slices.Equal(turns, []int{0}) {
		return nil, nil
	}
	return turns, nil
}

func openPlanForm(p player, _ dealer.None) (render.Screen, error) {
	plan := p.view.Mission.Plan
	field := func(id, value string, longest int) discord.Field {
		return discord.Field{ID: id, Label: p.T("hulk.plan.label." + id), Help: p.T("hulk.plan.help." + id), Value: value, MaxLength: longest}
	}
	fields := kit.Each(planNumbers(&plan), func(n planNumber) discord.Field {
		return field(n.name, kit.Either(*n.value > 0, strconv.Itoa(*n.value), ""), len(strconv.Itoa(n.most)))
	})
	fields = slices.Insert(fields, 1, field(reinforcements, strings.Join(kit.Each(plan.Reinforcements, strconv.Itoa), " "), maxReinforcements))
	return p.req.OpenForm(discord.Modal{
		ID: p.For(p.own.Side).ID(verbPlan.Call()), Title: p.T("hulk.plan.title"), Fields: append(fields, field("name", plan.Name, table.MaxName)),
	})
}

// enterPlan sets the table's mission from the form, and saves it if it has a name.
func enterPlan(p player, a planForm) (render.Screen, error) {
	r, m := p.req.Request, p.view.Mission
	m.Name = a.Form.Line("name")
	for _, n := range planNumbers(&m.Plan) {
		typed := a.Form.Line(n.name)
		value, err := strconv.Atoi(cmp.Or(typed, "0"))
		if err != nil || value < 0 || value > n.most {
			return render.Screen{}, r.Refuse("hulk.plan.bad-number", "field", p.T("hulk.plan.label."+n.name), "typed", text.User(typed), "max", n.most)
		}
		*n.value = value
	}
	var err error
	if m.Reinforcements, err = readReinforcements(r, a.Form.Line(reinforcements)); err != nil {
		return render.Screen{}, err
	}
	if m.Name == "" {
		return p.req.Play(hulk.SetMission{Mission: m})
	}
	if !sameMission(m, p.view.Mission) {
		if err := p.req.Do(hulk.SetMission{Mission: m}); err != nil {
			return render.Screen{}, err
		}
	}
	notes, err := saveMission(r, p.req.Game.Server, m)
	if err != nil {
		return render.Screen{}, err
	}
	return p.req.Panel(notes...)
}

// plan is what a mission sets beyond its forces, a part for each.
func (v wording) plan(p hulk.Plan) []string {
	var parts []string
	for _, n := range planNumbers(&p) {
		if *n.value > 0 {
			parts = append(parts, v.T("hulk.plan."+n.name, "count", *n.value))
		}
		if last := len(p.Reinforcements) - 1; n.value == &p.Blips && last >= 0 {
			id := kit.Either(last == 0, "hulk.plan.reinforcements", "hulk.plan.reinforcements-by-turn")
			parts = append(parts, v.T(id, "first", faces(p.Reinforcements[:last]), "count", p.Reinforcements[last]))
		}
	}
	return parts
}

// progress is how near the mission is to its turn limit and its kill count.
func (b public) progress() []string {
	var parts []string
	m := b.view.Mission
	if m.Turns > 0 && b.view.Turn > 0 {
		parts = append(parts, b.T("hulk.plan.turn-of", "turn", b.view.Turn, "turns", m.Turns))
	}
	if m.Kills > 0 && b.view.Turn > 0 {
		parts = append(parts, b.T("hulk.plan.kills-of", "kills", b.view.Kills, "needed", m.Kills))
	}
	if len(parts) == 0 {
		return nil
	}
	return []string{"-# " + strings.Join(parts, " · ")}
}

// endGameButtons is End the game, once the turn limit or the kill count is reached.
func (h private) endGameButtons() []discord.Button {
	m, played := h.view.Mission, h.view.Turn-kit.Either(h.view.Stage == hulk.StageBetween, 0, 1)
	if m.Turns > 0 && played >= m.Turns || m.Kills > 0 && h.view.Kills >= m.Kills {
		return []discord.Button{game.EndButton(h.GameView, h.own.Side)}
	}
	return nil
}

func (v wording) tellPlan(fact table.Fact) []string {
	switch f := fact.(type) {
	case hulk.TurnsOver:
		return v.say("hulk.plan.told.turns-over", "count", f.Turns)
	case hulk.KillsReached:
		return v.say("hulk.plan.told.kills-reached", "count", f.Kills)
	case hulk.KillsSet:
		return v.say("hulk.plan.told.kills-set", "count", f.Kills)
	case hulk.BlipDue:
		return v.say("hulk.plan.told.blip-due")
	case hulk.ExtraBlipsAsked:
		return v.say("hulk.plan.told.extra-asked", "count", f.Count)
	}
	return nil
}
