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
	r.refuse(offer(First, "flo", ""), errAlreadyOffered)
	r.sit(offer(First, "ed", ""))
	r.refuse(taking(late), errSideFull)
	r.refuse(offer(First, "gus", ""), errSideFull)
	r.sit(offer(First, "flo", "cy")).told(Left{Player: Player{ID: "cy"}}, Joined{Player: Player{ID: "flo"}})
	r.refuse(Input{User: "cy", Action: move{}}, errNotSeated)
	r.do(Input{User: "flo", Action: move{}})
}

func TestAnOfferIsForOnePerson(t *testing.T) {
	t.Parallel()
	r := dealt(t)
	o := r.offered(offer(First, "cy", ""))
	r.refuse(Input{User: "di", Action: TakeSeat{Offer: o.ID}}, errNoSeat)
	r.refuse(Input{Side: Second, User: "cy", Action: TakeSeat{Offer: o.ID}}, errNoOffer)
	r.refuse(Input{User: "bob", Action: DropOffer{Offer: o.ID}}, errNoSeat)
	r.do(Input{User: "cy", Action: DropOffer{Offer: o.ID}}).told(OfferDropped{To: o.To, Declined: true})
	r.refuse(taking(o), errNoOffer)
	r.refuse(offer(First, "bob", ""), errHasASeat)
	r.refuse(offer(First, "cy", "bob"), errNobodyToReplace)
	open(t, "ann", Secret{1}).refuse(offer(First, "cy", ""), errPractice)
}

func TestNobodyChangesSidesAfterTheDeal(t *testing.T) {
	t.Parallel()
	r := seated(t).sit(offer(First, "cy", "")).do(leave(First, "cy")).sit(offer(Second, "cy", "")).cut("a", "b")
	early := r.offered(offer(Second, "di", ""))
	r.sit(offer(First, "di", "")).do(leave(First, "di"), leave(Second, "cy")).undo()
	r.refuse(taking(early), errNoOffer)
	r.refuse(offer(Second, "di", ""), errKnowsTooMuch)
	r.refuse(offer(First, "cy", ""), errKnowsTooMuch)
	r.sit(offer(Second, "cy", ""))
}

func TestLeavingEscapesNoConsent(t *testing.T) {
	t.Parallel()
	seated(t).refuse(leave(First, "ann"), errLastPlayer)
	r := dealt(t).sit(offer(First, "cy", "")).sit(offer(Second, "di", "")).do(ann("consent"), leave(Second, "bob"))
	equal(r, "asking", r.asking(), true)
	r.refuse(leave(Second, "di"), errLastPlayer)
	o := r.offered(offer(First, "ed", ""))
	r.do(leave(First, "ann")).told(Lapsed{}, Left{Player: Player{ID: "ann"}}, OfferDropped{To: o.To})
}

func TestAManagerRefillsASide(t *testing.T) {
	t.Parallel()
	r := dealt(t)
	r.refuse(refill("bob", "cy", "ann"), errOnlyAPlayer)
	r.refuse(refill("mod", "cy", ""), errNobodyToReplace)
	r.sit(refill("mod", "cy", "ann"))
	equal(r, "players", r.table.View().Players[First], []Player{{ID: "cy"}})
	r.refuse(refill("ann", "di", "cy"), errOnlyAPlayer)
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
