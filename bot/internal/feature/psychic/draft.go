package psychic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const verbDraft dealer.Verb[draft] = "draft"

// draft is what a player has said so far of a new psyker or bearer. What is zero
// comes from its unit, or is asked.
type draft struct {
	// After is the side's newest psyker when the draft was begun, so that it is added once.
	After psychic.PsykerID
	// Unit is the nameKey of a known character, rank or unit.
	Unit    string
	Type    cards.TypeID
	God     cards.DisciplineID
	Mastery psychic.Mastery
	// NoMastery is a mastery of 0 that was typed.
	NoMastery bool
	Models    int
	Name      string
	Traits    []armies.TraitID
}

// draftOf reads the options of /psyker add. With a type and a mastery, which is all that
// the first release took, the name is only a name and brings nothing with it.
func (p player) draftOf(o psykerOptions) (d draft, err error) {
	d = draft{After: p.newest(), Name: o.name, Mastery: o.mastery, NoMastery: o.hasMastery && o.mastery == 0, Models: o.models}
	unit, known := p.unitNamed(o.name)
	if o.kind != "" {
		rank, ranked := p.unitNamed(o.kind)
		switch types := pick.Matching(p.types(), o.kind); {
		case len(types) == 1 && o.mastery > 0:
			d.Type, known = types[0].Thing, false
		case len(types) == 1 && (known || !ranked):
			d.Type = types[0].Thing
		case ranked:
			unit, known = rank, true
		case len(types) > 1:
			_, err = pick.One(p.req.Request, types, "refusal.no-type", o.kind)
		default:
			unit, err = named(p, o.kind, units(), "refusal.no-type")
			known = true
		}
		if err != nil {
			return d, err
		}
	}
	if known {
		d.Unit = nameKey(unit.Names[0])
	}
	if o.god != "" {
		if d.God, err = named(p, o.god, p.gods(), "refusal.no-god"); err != nil {
			return d, err
		}
	}
	d.Traits, err = p.namedTraits(o.traits)
	return d, err
}

// filled is a draft with all that its unit and its traits say.
func (p player) filled(d draft) (psychic.AddPsyker, armies.Unit) {
	u, _ := p.unitNamed(d.Unit)
	a := psychic.AddPsyker{
		Profile: psychic.Profile{Name: d.Name, Type: cmp.Or(d.Type, u.Type), Mastery: d.Mastery, God: d.God, Models: d.Models},
		Traits:  p.traitsOf(slices.Concat(u.Traits, d.Traits)...),
	}
	if u.MinMastery == u.MaxMastery && !d.NoMastery {
		a.Mastery = cmp.Or(a.Mastery, psychic.Mastery(u.MinMastery))
	}
	kind, typed := p.view.Cards.Type(a.Type)
	if !typed {
		a.Type = "" // a club's cards may lack the unit's type
	} else if kind.Worship != cards.NoGod {
		a.God = cmp.Or(a.God, u.God, p.markedBy(a.Traits))
	}
	rank := rankAt(u, int(a.Mastery))
	a.Figures = psychic.Figures{Toughness: rank.Toughness, Leadership: rank.Leadership}
	if d.Unit != "" && len(u.Names) > 0 {
		a.Name = cmp.Or(a.Name, u.Names[0])
		if !u.Character {
			a.Name = p.numbered(a.Name)
		}
	} else if a.Name == "" && len(a.Traits) > 0 {
		name := []rune(a.Traits[0].Name.In(p.Language))
		a.Name = p.numbered(string(name[:min(len(name), table.MaxName)]))
	}
	return a, u
}

// rankAt is the rank of a unit's army and type that has some mastery, for its figures.
func rankAt(u armies.Unit, mastery int) armies.Unit {
	if u.Character || u.MinMastery == 0 || u.MinMastery != u.MaxMastery || u.MinMastery == mastery {
		return u
	}
	for _, o := range armies.Units() {
		if o.Army == u.Army && o.Type == u.Type && o.God == u.God && o.MinMastery == mastery && !o.Character {
			return o
		}
	}
	return u
}

func rulesOf(traits []armies.Trait) []armies.Rule {
	return slices.Concat(kit.Each(traits, func(t armies.Trait) []armies.Rule { return t.Rules })...)
}

// isPack reports whether the engine takes a bearer's mastery from its models (G18).
func isPack(traits []armies.Trait) bool {
	return slices.ContainsFunc(rulesOf(traits), func(r armies.Rule) bool { return r.ModelsPerLevel > 0 })
}

// numbered tells a second Warlock from the first.
func (p player) numbered(name string) string {
	taken := func(name string) bool {
		return slices.ContainsFunc(p.view.Psykers[p.own.Side], func(v psychic.PsykerView) bool { return strings.EqualFold(v.Name, name) })
	}
	free := name
	for n := 2; taken(free); n++ {
		number := " " + strconv.Itoa(n)
		free = string([]rune(name)[:min(length(name), table.MaxName-len(number))]) + number
	}
	return free
}

// draftAnswer is one way to complete a draft.
type draftAnswer struct {
	label string
	draft draft
}

// missing names the first option that a draft still needs, if any, and lists its values.
func (p player) missing(d draft) (option string, answers []draftAnswer) {
	a, u := p.filled(d)
	offer := func(label string, change func(*draft)) {
		next := d
		change(&next)
		answers = append(answers, draftAnswer{label, next})
	}
	dealtNothing := slices.ContainsFunc(rulesOf(a.Traits), func(r armies.Rule) bool { return r.Replaces && r.Change == 0 })
	needsPsyker := slices.ContainsFunc(a.Traits, func(t armies.Trait) bool { return t.Bearer == armies.ByPsyker })
	kind, _ := p.view.Cards.Type(a.Type)
	switch {
	case a.Type == "" && a.Mastery == 0 && len(a.Traits) > 0 && !needsPsyker && (u.Mundane || d.Unit == "" || d.NoMastery):
		return "", nil
	case a.Type == "" && !dealtNothing:
		for _, t := range p.types() {
			offer(t.Label, func(d *draft) { d.Type = t.Thing })
		}
		return "type", answers
	case a.Models == 0 && (u.Squad || isPack(a.Traits)):
		for n := 1; n <= render.MaxOptions; n++ {
			offer(p.T("psyker.models", "count", n), func(d *draft) { d.Models = n })
		}
		return "models", answers
	case a.Mastery == 0 && !d.NoMastery && !isPack(a.Traits):
		for level := max(u.MinMastery, 1); level <= cmp.Or(u.MaxMastery, psychic.MaxMastery); level++ {
			offer(p.T("enlist.level", "level", level), func(d *draft) { d.Mastery = psychic.Mastery(level) })
		}
		return "mastery", answers
	case a.God == "" && kind.Worship == cards.GodRequired:
		for _, god := range p.gods() {
			offer(god.Label, func(d *draft) { d.God = god.Thing })
		}
		return "god", answers
	}
	return "", nil
}

func addDraft(p player, d draft) (render.Screen, error) {
	if d.After != p.newest() {
		return render.Screen{}, table.ErrStale
	}
	return p.enlist(d, psykerOptions{})
}

// newest is the side's last psyker, or 0.
func (p player) newest() (id psychic.PsykerID) {
	for _, psyker := range p.view.Psykers[p.own.Side] {
		id = max(id, psyker.ID)
	}
	return id
}

// enlist adds a draft with the rest of its options, or asks for what it lacks.
func (p player) enlist(d draft, rest psykerOptions) (render.Screen, error) {
	a, _ := p.filled(d)
	if option, answers := p.missing(d); option != "" && !rest.inForm {
		options := kit.Each(answers, func(a draftAnswer) discord.Option { return dealer.Option(a.label, "", verbDraft.With(a.draft)) })
		// A control is too short to carry free text.
		if rest.reminder+rest.split+rest.why.Reason+rest.owner.ID != "" || rest.stores > 0 ||
			slices.ContainsFunc(options, func(o discord.Option) bool { return length(o.Value) > discord.MaxValue }) {
			return render.Screen{}, p.req.Refuse("enlist.needs."+option, "name", text.User(a.Name))
		}
		s := fit(p.drafting(), questionRows, choices{menu: p.T("enlist.menu." + option), options: options})
		s.Lines = p.say("enlist.ask."+option, "name", text.User(a.Name))
		s.Row(p.backToArmies())
		return s, nil
	}
	if err := p.checkMarks(a.Profile, a.Traits); err != nil {
		return render.Screen{}, err
	}
	a.Gear, a.Reminder, a.Owner, a.Why = rest.armed(psychic.Gear{}), rest.reminder, table.UserID(rest.owner.ID), rest.why
	a, err := p.withSplit(rest.split, a)
	if err != nil {
		return render.Screen{}, err
	}
	return p.register(0, a)
}

// drafting is the control of a question about a new psyker. In setup it outlasts what the
// other side does meanwhile. Later it does not, or a second tap would ask for consent again.
func (p player) drafting() dealer.Control {
	return kit.Either(p.view.Stage == psychic.StageSetup, p.For(p.own.Side), p.Once(p.own.Side))
}
