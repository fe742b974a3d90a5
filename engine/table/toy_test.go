package table

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"
)

// toy asks both sides for a bid each round, and has a move for each service of Play.
type toy struct {
	Score, Round int
	Bid          BySide[bool]
	Urgent       bool
}

type (
	move struct {
		IsAction
		Kind string
	}
	told struct {
		IsFact
		Kind string
	}
)

const errToy Refusal = "toy"

func (g *toy) Clone() Game { return new(*g) }

func (g *toy) Begin(p Play) error {
	g.Round = 1
	p.Draw("deal", 1<<30)
	return nil
}

func (g *toy) Question(s Side) Question {
	if g.Bid[s] {
		return Question{}
	}
	return Question{Topic: "bid", Round: g.Round, Urgent: g.Urgent}
}

func (g *toy) Apply(p Play, a Action) error {
	g.Score++
	switch kind := a.(move).Kind; kind {
	case "quiet":
		p.Retractable()
	case "draw":
		p.Retractable()
		p.Draw("card", 1<<30)
		p.Whisper(p.Side(), told{Kind: kind})
	case "bid":
		g.Bid[p.Side()] = true
		if !g.Bid[p.Side().Other()] {
			p.Sealed()
			return nil
		}
		g.Bid, g.Round = BySide[bool]{}, g.Round+1
		p.Roll("tie", p.Side(), 6)
		p.Resolves()
	case "batch":
		p.Whisper(p.Side(), told{Kind: kind})
		p.Sealed()
	case "consent":
		return p.Consent(told{Kind: kind})
	case "trust":
		return p.Trust(told{Kind: kind})
	case "urgent":
		g.Urgent = true
	case "bad":
		p.Draw("card", 2)
		return errToy
	}
	return nil
}

func toyRules() Ruleset {
	return Ruleset{Name: "toy", Version: 1, Empty: func() Game { return &toy{} }, Actions: []Action{move{}}, Facts: []Fact{told{}}}
}

func as(s Side, a Action) Input {
	return Input{Side: s, User: BySide[UserID]{"ann", "bob"}[s], Action: a}
}
func ann(kind string) Input { return as(First, move{Kind: kind}) }
func bob(kind string) Input { return as(Second, move{Kind: kind}) }

// rig plays a table, and checks on every input what must always hold: the old
// table is untouched, the codec loses nothing, and no id or draw comes twice.
type rig struct {
	*testing.T
	table Table
	codec *Codec
	games map[Seq]Game
	ids   map[PromptID]bool
	next  map[Purpose]uint64
	last  Entry
}

func open(t *testing.T, second UserID, secret Secret) *rig {
	table, entry, err := Open(toyRules(), &toy{}, Opening{Players: BySide[Player]{{ID: "ann"}, {ID: second}}}, secret)
	r := &rig{t, table, NewCodec(toyRules()), map[Seq]Game{1: table.Game()}, map[PromptID]bool{}, map[Purpose]uint64{}, entry}
	r.ok(err)
	r.checkIDs(View{})
	r.checkCodec()
	return r
}

func seated(t *testing.T) *rig   { return open(t, "bob", Secret{1}) }
func joinable(t *testing.T) *rig { return open(t, "", Secret{1}) }
func dealt(t *testing.T) *rig    { return seated(t).cut("a", "b") }

func (r *rig) cut(a, b string) *rig { return r.do(as(First, Ready{Cut: a}), as(Second, Ready{Cut: b})) }
func (r *rig) toy() toy             { return *r.table.Game().(*toy) }
func (r *rig) asking() bool         { return r.table.View().Proposal != nil }
func (r *rig) proposal() PromptID   { return r.table.View().Proposal.ID }
func (r *rig) agree(s Side) *rig    { return r.do(as(s, Agree{Proposal: r.proposal()})) }
func (r *rig) undo() *rig           { return r.do(as(First, Undo{})).agree(Second) }

func (r *rig) past(seq Seq) (Game, error) {
	if r.games[seq] == nil {
		return nil, errors.New("not kept")
	}
	return r.games[seq], nil
}

func (r *rig) ok(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func equal[T any](r *rig, what string, got, want T) {
	r.Helper()
	if !reflect.DeepEqual(got, want) {
		r.Fatalf("%s = %+v, want %+v", what, got, want)
	}
}

func (r *rig) told(want ...Fact) {
	r.Helper()
	var got []Fact
	for _, e := range r.last.Events {
		got = append(got, e.Fact)
	}
	equal(r, "facts", got, want)
}

func (r *rig) dump(t Table) string {
	head, err := r.codec.EncodeTable(t)
	r.ok(err)
	game, err := json.Marshal(t.Game())
	r.ok(err)
	return string(head) + string(game)
}

func (r *rig) refuse(in Input, want error) {
	r.Helper()
	before := r.dump(r.table)
	got, _, err := r.table.Apply(in, r.past)
	equal(r, "refusal", err, want)
	equal(r, "table after a refusal", r.dump(got), before)
}

func (r *rig) do(inputs ...Input) *rig {
	r.Helper()
	for _, in := range inputs {
		old, before := r.table, r.dump(r.table)
		var err error
		r.table, r.last, err = old.Apply(in, r.past)
		r.ok(err)
		equal(r, "old table", r.dump(old), before)
		after := r.dump(r.table)
		// A second future from the same table must not write into the first.
		if _, _, err := old.Apply(ann("draw"), r.past); err == nil {
			equal(r, "table after a sibling", r.dump(r.table), after)
		}
		for _, d := range r.last.Draws {
			equal(r, "counter of "+string(d.Purpose), d.Counter, r.next[d.Purpose])
			r.next[d.Purpose]++
		}
		kept := map[Seq]Game{}
		r.games[r.last.Seq] = r.table.Game()
		for _, seq := range r.table.Kept() {
			kept[seq] = r.games[seq]
		}
		r.games = kept
		r.checkIDs(old.View())
		r.checkCodec()
	}
	return r
}

func (r *rig) checkIDs(old View) {
	ids := func(v View) [3]PromptID {
		if v.Proposal == nil {
			v.Proposal = &Proposal{}
		}
		return [3]PromptID{v.Prompts[First].ID, v.Prompts[Second].ID, v.Proposal.ID}
	}
	for i, id := range ids(r.table.View()) {
		if id != 0 && id != ids(old)[i] && r.ids[id] {
			r.Fatalf("id %d is used again", id)
		}
		r.ids[id] = true
	}
}

func (r *rig) checkCodec() {
	data, err := r.codec.EncodeTable(r.table)
	r.ok(err)
	table, err := r.codec.DecodeTable(data, r.past)
	r.ok(err)
	equal(r, "decoded view", table.View(), r.table.View())
	equal(r, "decoded proposal", table.s.proposal, r.table.s.proposal)
	equal(r, "decoded stream", table.s.Stream, r.table.s.Stream)
	equal(r, "decoded table", r.dump(table), r.dump(r.table))
	data, err = r.codec.EncodeEntry(r.last)
	r.ok(err)
	entry, err := r.codec.DecodeEntry(data)
	r.ok(err)
	equal(r, "decoded entry", entry, r.last)
}
