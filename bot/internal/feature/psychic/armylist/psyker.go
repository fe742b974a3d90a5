package armylist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

const (
	maxCount  = 9999
	maxFigure = 20
)

// psyker returns the psyker that a selection begins, if any, and the selection that names its rank.
func (f *finder) psyker(s *selection, at place) (*bearer, *selection) {
	name := fold(s.Name)
	kind, isRanked := f.ranked[name]
	inPsyker := at.owner != nil && at.owner.IsPsyker
	if s == at.rank || s.isLevel() || inPsyker && at.owner.listed == name {
		return nil, nil
	}
	rank := s
	row, known := f.psykers[name]
	if isRanked {
		switch ranks := f.ranks(s); {
		case len(ranks) == 1:
			rank, row, known = ranks[0], f.psykers[fold(ranks[0].Name)], true
		case len(ranks) > 1:
			return nil, nil
		case at.owner != nil && at.owner.listed == name: // one of several ranks, called as its parent is
		case row.MinMastery == row.MaxMastery:
			row, known = armies.Psyker{Type: kind}, kind != ""
		}
	}
	if !known && (inPsyker || !saysPsyker(s)) {
		return nil, nil
	}
	b := f.newBearer(s, rank)
	if row.MinMastery != row.MaxMastery && !saysPsyker(s) && !saysPsyker(rank) {
		f.note(noteNoLevel, scalar(b.Add.Name), "")
		return nil, nil
	}
	if !known {
		f.note(noteNewPsyker, s.Name, "")
	}
	b.IsPsyker, b.copies = true, max(f.count(s), f.count(rank))
	b.Add.Type, b.Add.God, b.Add.Figures = row.Type, row.God, figures(rank, row)
	if rank == s && !isRanked {
		b.Add.Models = f.models(s, b.copies)
	}
	f.keep(b)
	for _, id := range row.Traits {
		f.give(b, f.byID[id], at)
	}
	b.Add.Mastery = f.mastery(s, row, b)
	return b, rank
}

func (f *finder) ranks(s *selection) (ranks []*selection) {
	for i := range s.Selections {
		child := &s.Selections[i]
		if _, known := f.psykers[fold(child.Name)]; known && f.count(child) > 0 {
			ranks = append(ranks, child)
		}
	}
	return ranks
}

func saysPsyker(s *selection) bool {
	return s.profile(levelProfile) != nil || slices.ContainsFunc(s.Selections, func(child selection) bool { return child.isLevel() && child.Number != "0" })
}

// models counts those of a squad, whose name starts with theirs. It is 0 for a lone psyker.
func (f *finder) models(s *selection, squads int) (n int) {
	squad := fold(s.Name)
	for i := range s.Selections {
		child := &s.Selections[i]
		if name := fold(child.Name); name != "" && strings.HasPrefix(squad, name) && !child.isLevel() {
			n += f.count(child)
		}
	}
	// A child's number is its total over all of its parent's.
	if n /= squads; n > psychic.MaxModels {
		f.note(noteNumber, s.Name, scalar(strconv.Itoa(n)))
		return 0
	}
	return n
}

// mastery is 0 if the owner must be asked.
func (f *finder) mastery(s *selection, row armies.Psyker, b *bearer) psychic.Mastery {
	for _, t := range b.Add.Traits {
		for _, r := range t.Rules {
			if r.ModelsPerLevel > 0 && b.Add.Models > 0 {
				return psychic.Mastery(min(max(b.Add.Models/r.ModelsPerLevel, 1), psychic.MaxMastery))
			}
		}
	}
	// A level that is bought goes by its name: Grey Knights have the profile of level 1 whichever they buy.
	levels := f.levels(s, 0, namedLevel)
	if len(levels) == 0 && row.MinMastery == row.MaxMastery {
		levels = f.levels(s, 0, profileLevel)
		if len(levels) == 0 {
			return psychic.Mastery(row.MinMastery)
		}
	}
	slices.Sort(levels)
	levels = slices.Compact(levels)
	level := scalar(strings.Join(levels[:min(len(levels), psychic.MaxMastery)], ", "))
	n, _ := level.whole(psychic.MaxMastery)
	if n == 0 && level != "" {
		f.note(noteLevel, scalar(b.Add.Name), level)
	}
	return psychic.Mastery(n)
}

// levelDepth is how far below a psyker its level can be: under its rank, and then under Psyker.
const levelDepth = 2

func (f *finder) levels(s *selection, depth int, read func(*selection) string) (all []string) {
	if level := read(s); level != "" {
		all = append(all, level)
	}
	for i := range s.Selections {
		if child := &s.Selections[i]; depth < levelDepth && f.count(child) > 0 {
			all = append(all, f.levels(child, depth+1, read)...)
		}
	}
	return all
}

func namedLevel(s *selection) string {
	if match := levelName.FindStringSubmatch(fold(s.Name)); match != nil {
		return match[1]
	}
	return ""
}

func profileLevel(s *selection) string {
	if p := s.profile(levelProfile); p != nil {
		return head(p.value("psychiclevel"))
	}
	return ""
}

// figures reads the psyker's own profile, and not that of a mount or a Minder below it.
func figures(s *selection, row armies.Psyker) psychic.Figures {
	var toughness, leadership int
	if p := s.profile(unitProfile); p != nil {
		toughness, _ = p.value("t").whole(maxFigure)
		leadership, _ = p.value("ld").whole(maxFigure)
	}
	return psychic.Figures{Toughness: cmp.Or(toughness, row.Toughness), Leadership: cmp.Or(leadership, row.Leadership)}
}

func (b *bearer) mark(god cards.DisciplineID) {
	if b.IsPsyker && god != b.Add.God && !slices.Contains(b.Marks, god) {
		b.Marks = append(b.Marks, god)
	}
}

// finished applies a bearer's Marks.
func (f *finder) finished(b *bearer) Entry {
	e := b.Entry
	// The catalogue leaves this bonus out of the profile.
	if slices.Contains(e.Marks, "nurgle") && e.Add.Figures.Toughness > 0 {
		e.Add.Figures.Toughness++
	}
	if e.Add.God != "" {
		e.Marks = nil
	} else if len(e.Marks) == 1 {
		e.Add.God, e.Marks = e.Marks[0], nil
	}
	if kind, known := f.set.Type(e.Add.Type); known {
		e.SetType(kind)
	}
	return e
}
