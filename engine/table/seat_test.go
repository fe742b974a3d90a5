package table

import "testing"

func offer(side Side, to, replacing UserID) Input {
	return as(side, OfferSeat{To: Player{ID: to}, Replacing: replacing})
}

func refill(by, to, replacing UserID) Input {
	return Input{User: by, Action: Refill{OfferSeat{To: Player{ID: to}, Replacing: replacing}, Player{ID: by}}}
}

func taking(o Offer) Input { return Input{Side: o.Side, User: o.To.ID, Action: TakeSeat{Offer: o.ID}} }

func leave(side Side, user UserID) Input { return Input{Side: side, User: user, Action: Leave{}} }

func (r *rig) offered(in Input) Offer { return r.do(in).last.Events[0].Fact.(SeatOffered).Offer }
func (r *rig) sit(in Input) *rig      { return r.do(taking(r.offered(in))) }

func TestASideSeatsFour(t *testing.T) {
	t.Parallel()
	r := dealt(t).sit(offer(First, "cy", "")).sit(offer(First, "di", ""))
	late := r.offered(offer(First, "flo", ""))
	r.refuse(offer(First, "flo", ""), ErrAlreadyOffered)
	r.sit(offer(First, "ed", ""))
	r.refuse(taking(late), ErrSideFull)
	r.refuse(offer(First, "gus", ""), ErrSideFull)
	r.sit(offer(First, "flo", "cy")).told(Left{Player: Player{ID: "cy"}}, Joined{Player: Player{ID: "flo"}})
	r.refuse(Input{User: "cy", Action: move{}}, ErrNotSeated)
	r.do(Input{User: "flo", Action: move{}})
}

func TestAnOfferIsForOnePerson(t *testing.T) {
	t.Parallel()
	r := dealt(t)
	o := r.offered(offer(First, "cy", ""))
	r.refuse(Input{User: "di", Action: TakeSeat{Offer: o.ID}}, ErrNoSeat)
	r.refuse(Input{Side: Second, User: "cy", Action: TakeSeat{Offer: o.ID}}, ErrNoOffer)
	r.refuse(Input{User: "bob", Action: DropOffer{Offer: o.ID}}, ErrNoSeat)
	r.do(Input{User: "cy", Action: DropOffer{Offer: o.ID}}).told(OfferDropped{To: o.To, Declined: true})
	r.refuse(taking(o), ErrNoOffer)
	r.refuse(offer(First, "bob", ""), ErrHasASeat)
	r.refuse(offer(First, "cy", "bob"), ErrNobodyToReplace)
	open(t, "ann", Secret{1}).refuse(offer(First, "cy", ""), ErrPractice)
}

func TestNobodyChangesSidesAfterTheDeal(t *testing.T) {
	t.Parallel()
	r := seated(t).sit(offer(First, "cy", "")).do(leave(First, "cy")).sit(offer(Second, "cy", "")).cut("a", "b")
	early := r.offered(offer(Second, "di", ""))
	r.sit(offer(First, "di", "")).do(leave(First, "di"), leave(Second, "cy")).undo()
	r.refuse(taking(early), ErrNoOffer)
	r.refuse(offer(Second, "di", ""), ErrKnowsTooMuch)
	r.refuse(offer(First, "cy", ""), ErrKnowsTooMuch)
	r.sit(offer(Second, "cy", ""))
}

func TestLeavingEscapesNoConsent(t *testing.T) {
	t.Parallel()
	seated(t).refuse(leave(First, "ann"), ErrLastPlayer)
	r := dealt(t).sit(offer(First, "cy", "")).sit(offer(Second, "di", "")).do(ann("consent"), leave(Second, "bob"))
	equal(r, "asking", r.asking(), true)
	r.refuse(leave(Second, "di"), ErrLastPlayer)
	o := r.offered(offer(First, "ed", ""))
	r.do(leave(First, "ann")).told(Lapsed{}, Left{Player: Player{ID: "ann"}}, OfferDropped{To: o.To})
}

func TestAManagerRefillsASide(t *testing.T) {
	t.Parallel()
	r := dealt(t)
	r.refuse(refill("bob", "cy", "ann"), ErrOnlyAPlayer)
	r.refuse(refill("mod", "cy", ""), ErrNobodyToReplace)
	r.sit(refill("mod", "cy", "ann"))
	equal(r, "players", r.table.View().Players[First], []Player{{ID: "cy"}})
	r.refuse(refill("ann", "di", "cy"), ErrOnlyAPlayer)
}

func TestAnUnseenChoiceLeavesARequestOpen(t *testing.T) {
	t.Parallel()
	asked := UndoAsked{Entries: []Seq{4}}
	r := dealt(t).do(ann("loud"), bob("batch"), as(First, Undo{}))
	r.told(asked)
	r.do(bob("batch")).told(told{Kind: "batch"})
	r.agree(Second).told(Agreed{Side: Second}, Undone{Entries: []Seq{4, 5, 7}})
	equal(r, "game", r.toy(), toy{Round: 1})
}

func TestUndoSaysThatAChoiceIsSealed(t *testing.T) {
	t.Parallel()
	dealt(t).do(bob("bid"), as(First, Undo{})).told(UndoAsked{Entries: []Seq{4}, Sealed: true})
}
