package armylist

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
)

// What a side can hold in a game.
const (
	maxEntries = 20
	maxTraits  = 12
)

// finder walks a list, and gives each trait to its bearer.
type finder struct {
	catalogue
	bearers []*bearer
	army    *bearer
	notes   []Note
	visited int
}

// bearer is a selection that traits can belong to.
type bearer struct {
	Entry
	// listed is its name in the catalogue, folded.
	listed string
	copies int
	found  bool
}

// place is where the walk stands.
type place struct {
	force *force
	// owner bears the gear that is selected here. It is nil at the top of a force.
	owner *bearer
	// rank is the child that says which psyker the owner is.
	rank *selection
	// shared is the force's rules that each of its models has.
	shared []armies.Trait
	depth  int
}

func newFinder() *finder { return &finder{catalogue: newCatalogue()} }

func (f *finder) forces(all []force, depth int) error {
	for i := range all {
		if depth == maxDepth {
			return errTooDeep
		}
		at := place{force: &all[i], depth: depth + 1}
		for _, r := range at.force.Rules {
			switch t, known := f.traits[fold(r.Name)]; {
			case t.Bearer == armies.ByArmy:
				f.give(nil, t, at)
			case known && !holds(at.shared, t):
				at.shared = append(at.shared, t)
			}
		}
		if err := cmp.Or(f.selections(at.force.Selections, at), f.forces(at.force.Forces, depth+1)); err != nil {
			return err
		}
	}
	return nil
}

func (f *finder) selections(all []selection, at place) error {
	for i := range all {
		if at.depth >= maxDepth {
			return errTooDeep
		}
		if f.visited++; f.visited > maxSelections {
			return errTooLong
		}
		if s := &all[i]; f.count(s) > 0 {
			if err := f.selections(s.Selections, f.visit(s, at)); err != nil {
				return err
			}
		}
	}
	return nil
}

// count is how many of a selection were taken.
func (f *finder) count(s *selection) int {
	n, ok := cmp.Or(s.Number, "1").whole(maxCount)
	if !ok {
		f.note(noteNumber, s.Name, s.Number)
		return 1
	}
	return n
}

// visit reads one selection, and returns the place of its children.
func (f *finder) visit(s *selection, at place) place {
	at.depth++
	name := fold(s.Name)
	gear, isGear := f.traits[name]
	isModel := s.profile(unitProfile) != nil
	var carrier *bearer
	if p, rank := f.psyker(s, at); p != nil {
		at.owner, at.rank, carrier = p, rank, p
	} else if at.owner != nil && (at.owner.IsPsyker || isGear || s == at.rank) {
		carrier = at.owner
	} else if carrier = f.newBearer(s, s); isModel || at.owner == nil {
		at.owner = carrier
	}
	if god, isMark := f.marks[name]; isMark {
		at.owner.mark(god)
	}
	_, isPsyker := f.psykers[name]
	switch {
	case isGear && gear.Bearer == armies.ByPsyker && !carrier.IsPsyker:
		f.note(noteNoPsyker, scalar(carrier.Add.Name), s.Name)
	case isGear:
		f.give(carrier, gear, at)
	case !isPsyker && !f.powers[name] && f.unknownGear(s, carrier):
		f.note(noteUnknown, s.Name, "")
	}
	f.builtIn(s, carrier, at)
	if isModel {
		for _, t := range at.shared {
			f.give(carrier, t, at)
		}
	}
	return at
}

func (f *finder) unknownGear(s *selection, carrier *bearer) bool {
	isItself := carrier.IsPsyker && carrier.listed == fold(s.Name)
	return !isItself && !s.isLevel() && soundsPsychic.MatchString(head(s.Name))
}

// builtIn gives the traits that come with a selection as its rules or profiles.
func (f *finder) builtIn(s *selection, carrier *bearer, at place) {
	for _, r := range s.Rules {
		if t, known := f.traits[fold(r.Name)]; known {
			f.give(carrier, t, at)
		}
	}
	for _, p := range s.Profiles {
		// A vehicle's Daemonic Possession is not the army's rule.
		if t, known := f.traits[fold(p.Name)]; known && t.Bearer != armies.ByArmy {
			f.give(carrier, t, at)
		}
	}
}

// newBearer names a bearer after its rank, which may be the selection itself.
func (f *finder) newBearer(s, rank *selection) *bearer {
	name := cmp.Or(Line(rank.Custom), Line(s.Custom), shortName(rank.Name), "?")
	return &bearer{Entry: Entry{Add: psychic.AddPsyker{Profile: psychic.Profile{Name: name}}}, listed: fold(rank.Name), copies: 1}
}

func (f *finder) give(b *bearer, t armies.Trait, at place) {
	if t.Bearer == armies.ByArmy {
		if f.army == nil {
			named := &selection{Name: scalar(strings.TrimPrefix(head(at.force.Catalogue), "Codex - "))}
			f.army = f.newBearer(named, named)
		}
		b = f.army
	}
	home := f.homes[t.ID]
	switch {
	case holds(b.Add.Traits, t), !b.IsPsyker && forPsykers(t):
	case !strings.Contains(b.listed, home.bearer), home.catalogue != "" && !strings.Contains(fold(at.force.Catalogue), home.catalogue):
	case len(b.Add.Traits) == maxTraits:
		f.note(noteTraits, scalar(b.Add.Name), scalar(t.Name.English))
	default:
		b.Add.Traits = append(b.Add.Traits, t)
		f.keep(b)
	}
}

func holds(traits []armies.Trait, t armies.Trait) bool {
	return slices.ContainsFunc(traits, func(o armies.Trait) bool { return o.ID == t.ID })
}

// forPsykers reports whether a trait does nothing for anyone else, as a Troll's Stupidity.
func forPsykers(t armies.Trait) bool {
	return t.Bearer == armies.ByPsyker || !slices.ContainsFunc(t.Rules, func(r armies.Rule) bool { return r.Mechanism != armies.Shutdown || r.OnOthers })
}

func (f *finder) keep(b *bearer) {
	if !b.found {
		b.found, f.bearers = true, append(f.bearers, b)
	}
}

// fielded is the entries that a side has room for, psykers first.
func (f *finder) fielded() (entries []Entry) {
	for _, psykers := range []bool{true, false} {
		for _, b := range f.bearers {
			if b.IsPsyker != psykers {
				continue
			}
			room := min(b.copies, maxEntries-len(entries))
			if room < b.copies {
				f.note(noteFull, scalar(b.Add.Name), "")
			}
			entries = append(entries, slices.Repeat([]Entry{f.finished(b)}, room)...)
		}
	}
	number(entries)
	return entries
}
