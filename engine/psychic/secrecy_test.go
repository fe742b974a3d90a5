package psychic

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// disguise returns the game with other secrets for one side: its warp cards,
// the powers that it has not shown, which it returns, and its die and bid.
func (w walk) disguise(g *game, side table.Side) *game {
	twin := g.Clone().(*game)
	size := twin.Hands[side].Size()
	twin.Hands[side].MoveAll(&twin.Deck)
	for range size {
		twin.Deck.Move(oneOf(w, twin.Deck.Cards()...), 1, &twin.Hands[side])
	}
	for h := range twin.powers() {
		if h.owner.Side != side || h.Public || h.Seen {
			continue
		}
		h.Card = oneOf(w, append(twin.drawable(h.owner, twin.card(h).Discipline), h.Card)...)
		h.Returned = twin.Stage == StageExchange && twin.Paused == (paused{}) && !h.owner.Undecided && w.IntN(2) == 0
	}
	if twin.Stage == StageBid {
		twin.Cast.Dice[side] = 1 + w.IntN(6)
		if !twin.Asked[side] {
			twin.Cast.Bids[side] = w.IntN(twin.Hands[side].Count(cards.Force) + 1)
		}
	}
	return twin
}

// sight is all that reaches a side, and the channel, from one action.
type sight struct {
	Refusal error
	Facts   []table.Fact
	Table   table.View
	Public  PublicView
	Own     SideView
}

func (s sitting) watch(reader, actor table.Side, a table.Action) sight {
	next, entries, err := s.play(actor, a)
	seen := sight{err, nil, next.View(), Public(next.Table), Private(next.Table, reader)}
	for _, entry := range entries {
		for _, event := range entry.Events {
			if event.VisibleTo(table.Only(reader)) {
				seen.Facts = append(seen.Facts, event.Fact)
			}
		}
	}
	return seen
}

// untilRevealed cuts a sight off where a rule lets something hidden show: a
// draw from what is left of a deck, a card that is played, lost, shown or looked
// at, bids, or the number kept or stored.
func (s sight) untilRevealed() sight {
	for i, fact := range s.Facts {
		switch fact := fact.(type) {
		case WarpReceived, PowersExchanged, PowerLost, BidsRevealed, PhaseEnded, ForceStored,
			PowersDealt, StoreStarted, WarpShown, HandSeen, PowerSeen, PowerRevealed:
			return sight{Facts: s.Facts[:i]}
		case PowerCast:
			if fact.Revealed && fact.Power.Psyker.Side != s.Own.Side {
				return sight{Facts: s.Facts[:i]}
			}
		case ToolUsed:
			if fact.Tool == toolGiveRandom {
				return sight{Facts: s.Facts[:i+1]}
			}
		}
	}
	return s
}

func TestOneSidesSecretsChangeNothingThatTheOtherSees(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, w walk, s sitting) {
		hider := oneOf(w, alice, bob)
		reader := hider.Other()
		twin := s.with(t, w.disguise(s.state(), hider))
		same := func(actor table.Side, a, b table.Action) {
			one, other := s.watch(reader, actor, a).untilRevealed(), twin.watch(reader, actor, b).untilRevealed()
			if !reflect.DeepEqual(one, other) {
				t.Fatalf("%T%+v by side %d shows\n%+v\nor\n%+v", a, a, actor, one, other)
			}
		}

		probes := slices.Concat(w.conceivable(s.state()), w.meddling(s.state(), reader), offered(s, reader))
		for h := range s.state().powers() {
			probes = append(probes, Redeclare{Power: h.id(), Values: Values{Duration: cards.Stays}})
		}
		for _, a := range probes {
			act, ours := a.(action)
			if !ours {
				continue
			}
			if one, other := act.check(s.state(), reader), act.check(twin.state(), reader); one != other {
				t.Fatalf("%T%+v is refused with %+v or %+v", a, a, one, other)
			}
		}
		// The hider's refusals are its own, so only what both of its hands allow is compared.
		for range 4 {
			actor, a := w.next(s)
			act, ours := a.(action)
			if actor == reader || !ours || !act.check(s.state(), hider).refused() && !act.check(twin.state(), hider).refused() {
				same(actor, a, a)
			}
		}

		same(hider, LetAllThrough{On: true}, LetAllThrough{On: true})
		same(hider, StopCast{}, StopCast{})

		// The hider's own plays that show no card: passing, keeping and bidding.
		if plays := offered(s, hider); s.state().Stage == StageBid && len(plays) > 0 {
			same(hider, oneOf(w, plays...), oneOf(w, offered(twin, hider)...))
		} else if len(plays) > 0 {
			same(hider, plays[0], plays[0])
		}
	})
}

func TestAToolAndItsUndoNameNoSecretCard(t *testing.T) {
	t.Parallel()
	r, first := facing(t, Rulebook, "assail", 2)
	r.phase(hand(1, cards.Nullify), hand(1))
	s := sitDown(t, Setup{}).deal(t).with(t, r.game)
	for _, pair := range [][2]table.Action{
		{DiscardWarp{Card: cards.Force, Count: 1}, DiscardWarp{Card: cards.Nullify, Count: 1}},
		{GivePower{Psyker: first.Psyker, Card: scan}, GivePower{Psyker: first.Psyker, Card: "the-gate"}},
	} {
		equal(t, s.watch(bob, alice, pair[0]), s.watch(bob, alice, pair[1]))
		one, other := s.must(t, alice, pair[0]), s.must(t, alice, pair[1])
		equal(t, one.watch(bob, alice, table.Undo{}), other.watch(bob, alice, table.Undo{}))
	}
}
