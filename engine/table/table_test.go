package table

import (
	"strings"
	"testing"

	"warpdealer/engine/dice"
)

func d6() Roll { return Roll{Dice: dice.Expr{Groups: []dice.Group{{Count: 1, Sides: 6}}}} }

func TestRefusals(t *testing.T) {
	t.Parallel()
	after := func(start func(*testing.T) *rig, in Input) func(*testing.T) *rig {
		return func(t *testing.T) *rig { return start(t).do(in) }
	}
	ready := as(First, Ready{Cut: "a"})
	for name, tt := range map[string]struct {
		start func(*testing.T) *rig
		in    Input
		want  error
	}{
		"wrong side":       {dealt, Input{Side: Second, User: "ann", Action: Undo{}}, errNotSeated},
		"no such side":     {joinable, Input{Side: 2, User: "cy", Action: Join{}}, errNotSeated},
		"join twice":       {joinable, Input{Side: Second, User: "ann", Action: Join{}}, errAlreadySeated},
		"join full table":  {seated, Input{Side: Second, User: "cy", Action: Join{Player: Player{ID: "cy"}}}, errNoSeat},
		"ready alone":      {joinable, ready, ErrNoOpponent},
		"ready twice":      {after(seated, ready), ready, errAlreadyReady},
		"ready in play":    {dealt, ready, errAlreadyReady},
		"empty cut":        {seated, as(First, Ready{}), errBadCut},
		"long cut":         {seated, as(First, Ready{Cut: strings.Repeat("é", MaxText+1)}), errBadCut},
		"broken cut":       {seated, as(First, Ready{Cut: "\xff"}), errBadCut},
		"roll before deal": {seated, as(First, d6()), errNotDealt},
		"roll when urgent": {after(dealt, ann("urgent")), as(First, d6()), errUrgent},
		"bad dice":         {dealt, as(First, Roll{Dice: dice.Expr{Groups: []dice.Group{{Count: 1}}}}), dice.ErrSides},
		"game refuses":     {dealt, ann("bad"), errToy},
		"old moment":       {dealt, Input{User: "ann", Action: d6(), After: 2}, ErrStale},
		"no proposal":      {dealt, as(First, Agree{Proposal: 1}), ErrStale},
		"proposed twice":   {after(dealt, ann("consent")), ann("consent"), errAlreadyProposed},
		"nothing to undo":  {seated, as(First, Undo{}), errNothingToUndo},
		"player closes":    {dealt, as(First, Close{By: Player{ID: "ann"}}), errOnlyAPlayer},
	} {
		t.Run(name, func(t *testing.T) { tt.start(t).refuse(tt.in, tt.want) })
	}
}

func TestJoinReadyAndCuts(t *testing.T) {
	t.Parallel()
	r := joinable(t)
	equal(r, "joinable", r.table.View().Joinable, true)
	r.do(as(Second, Join{Player: Player{"bob", "Bob"}})).told(Joined{Side: Second, Player: Player{"bob", "Bob"}})
	equal(r, "joinable", r.table.View().Joinable, false)
	equal(r, "sides", r.table.View().SidesOf("bob"), []Side{Second})

	late := as(Second, Ready{Cut: "b"})
	late.Prompt = r.table.View().Prompts[Second].ID
	r.do(as(First, Ready{Cut: strings.Repeat("é", MaxText)}))
	equal(r, "asked", r.table.View().Asked(), []Side{Second})
	r.do(ann("edit")).told(Unreadied{})
	r.refuse(late, ErrStale)

	r.cut("a", "b").told(Readied{Side: Second, Cut: "b"})
	equal(r, "stage", r.table.View().Stage, Playing)
	first := r.last.Draws[0].Got
	r.undo().told(Agreed{Side: Second}, Undone{Entries: []Seq{5, 6}}, Unreadied{})
	equal(r, "stage after undo", r.table.View().Stage, SettingUp)
	equal(r, "asked after undo", r.table.View().Asked(), []Side{First, Second})
	r.cut("x", "y").told(Readied{Side: Second, Cut: "b"})
	equal(r, "same deal again", r.last.Draws[0].Got == first, false)
}

func TestPromptIsAnsweredOnce(t *testing.T) {
	t.Parallel()
	r := dealt(t)
	a, b := ann("bid"), bob("bid")
	a.Prompt, b.Prompt = r.table.View().Prompts[First].ID, r.table.View().Prompts[Second].ID
	r.do(a).refuse(a, ErrStale)
	r.do(b).refuse(b, ErrStale)
	r.undo().refuse(a, ErrStale)
}

func TestConsent(t *testing.T) {
	t.Parallel()
	rolled := dealt(t).do(as(Second, d6())).last.Events[0].Fact
	for name, tt := range map[string]struct {
		then  func(PromptID) Input
		facts []Fact
		score int
		open  bool
	}{
		"agreed":    {func(id PromptID) Input { return as(Second, Agree{Proposal: id}) }, []Fact{Agreed{Side: Second}}, 1, false},
		"declined":  {func(id PromptID) Input { return as(Second, Decline{Proposal: id}) }, []Fact{Declined{Side: Second}}, 0, false},
		"withdrawn": {func(id PromptID) Input { return as(First, Decline{Proposal: id}) }, []Fact{Declined{Withdrawn: true}}, 0, false},
		"overtaken": {func(PromptID) Input { return bob("loud") }, []Fact{Lapsed{}}, 1, false},
		"replaced":  {func(PromptID) Input { return bob("trust") }, []Fact{Lapsed{}, told{Kind: "trust"}}, 0, false},
		"rolled":    {func(PromptID) Input { return as(Second, d6()) }, []Fact{rolled}, 0, true},
	} {
		t.Run(name, func(t *testing.T) {
			r := dealt(t).do(ann("consent"))
			id := r.proposal()
			r.refuse(as(First, Agree{Proposal: id}), errOwnProposal)
			r.do(tt.then(id)).told(tt.facts...)
			equal(r, "score", r.toy().Score, tt.score)
			if tt.open {
				equal(r, "score once agreed", r.agree(Second).toy().Score, 1)
			}
			r.refuse(as(Second, Agree{Proposal: id}), ErrStale)
		})
	}
}

func TestTrust(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct {
		kind   string
		always bool
		next   Input
		asks   bool
	}{
		"always":               {"trust", true, ann("trust"), false},
		"once":                 {"trust", false, ann("trust"), true},
		"one way":              {"trust", true, bob("trust"), true},
		"not for consent":      {"trust", true, ann("consent"), true},
		"not given by consent": {"consent", true, ann("trust"), true},
	} {
		t.Run(name, func(t *testing.T) {
			r := dealt(t).do(ann(tt.kind))
			r.do(as(Second, Agree{Proposal: r.proposal(), Always: tt.always}), tt.next)
			equal(r, "asks", r.asking(), tt.asks)
		})
	}
}

func TestNobodyToAsk(t *testing.T) {
	t.Parallel()
	for _, second := range []UserID{"ann", ""} {
		r := open(t, second, Secret{}).do(ann("consent"))
		equal(r, "score", r.toy().Score, 1)
	}
}

func TestEndings(t *testing.T) {
	t.Parallel()
	won := End{Result: FirstWon}
	for name, tt := range map[string]struct {
		end  func(*rig) *rig
		want Outcome
	}{
		"agreed":     {func(r *rig) *rig { return r.do(as(First, End{Result: Drawn})).agree(Second) }, Outcome{Result: Drawn}},
		"both ask":   {func(r *rig) *rig { return r.do(as(First, won), as(Second, won)) }, Outcome{Result: FirstWon}},
		"both claim": {func(r *rig) *rig { return r.do(as(First, won), as(Second, End{})).agree(First) }, Outcome{}},
		"conceded":   {func(r *rig) *rig { return r.do(as(First, Concede{})) }, Outcome{Result: SecondWon, Conceded: true}},
		"award":      {func(r *rig) *rig { return r.do(Input{Action: Award{Result: Drawn}}) }, Outcome{Result: Drawn}},
		"manager":    {func(r *rig) *rig { return r.do(Input{User: "cy", Action: Close{By: Player{"cy", "Cy"}}}) }, Outcome{ClosedBy: &Player{"cy", "Cy"}}},
	} {
		t.Run(name, func(t *testing.T) {
			full := dealt(t)
			full.table.s.Seq = MaxActions - 1
			full.do(ann("loud")).refuse(ann("loud"), errTooLong)
			for _, r := range []*rig{dealt(t), full} {
				v := tt.end(r).table.View()
				equal(r, "outcome", v.Outcome, &tt.want)
				equal(r, "asked", v.Asked(), nil)
				equal(r, "states kept", len(r.table.Kept()), 1)
				r.refuse(as(First, Undo{}), errEnded)
			}
		})
	}
	joinable(t).do(as(First, Concede{})).told(Ended{})
}

func TestCodecRefusesStrangers(t *testing.T) {
	t.Parallel()
	r := dealt(t).do(ann("consent"))
	bare := NewCodec(Ruleset{})
	data, err := r.codec.EncodeTable(r.table)
	r.ok(err)
	_, err = bare.DecodeTable(data, r.past)
	equal(r, "unknown kind read", err == nil, false)
	_, err = bare.EncodeEntry(r.last)
	equal(r, "unknown kind written", err == nil, false)
}

func TestWhisperReachesOneSide(t *testing.T) {
	t.Parallel()
	r := dealt(t).do(bob("draw"))
	for reader, want := range map[Audience]bool{Everyone: false, Only(First): false, Only(Second): true} {
		equal(r, "visible", r.last.Events[0].VisibleTo(reader), want)
	}
}

func TestStream(t *testing.T) {
	t.Parallel()
	card := func(secret byte, a, b string, first ...Input) int {
		return open(t, "bob", Secret{secret}).cut(a, b).do(first...).do(ann("draw")).last.Draws[0].Got
	}
	base := card(1, "ab", "c")
	for name, tt := range map[string]struct {
		got  int
		same bool
	}{
		"same inputs":           {card(1, "ab", "c"), true},
		"after another purpose": {card(1, "ab", "c", as(First, d6())), true},
		"second draw":           {card(1, "ab", "c", ann("draw")), false},
		"another secret":        {card(2, "ab", "c"), false},
		"cuts swapped":          {card(1, "c", "ab"), false},
		"cuts split elsewhere":  {card(1, "a", "bc"), false},
	} {
		if (tt.got == base) != tt.same {
			t.Errorf("%s: drew %d against %d, want same = %t", name, tt.got, base, tt.same)
		}
	}
}
