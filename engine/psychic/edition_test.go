package psychic

import (
	"bytes"
	"fmt"
	"testing"

	"warpdealer/engine/table"
)

func TestARecordNamesItsEditionAndReplaysUnderNoOther(t *testing.T) {
	t.Parallel()
	for e, version := range map[edition]int{edition1: 1, edition2: 2} {
		s := sitDownUnder(t, e, Setup{}, table.Secret{})
		s = s.with(t, s.Game()).deal(t).must(t, alice, table.End{}) // stored and read while open
		record, err := s.codec.Record(s.Table, s.log())
		equal(t, err, nil)
		equal(t, bytes.Contains(record, []byte(`"edition"`)), e != edition1)
		key := func(version int) []byte { return fmt.Appendf(nil, `"rules_version":%d`, version) }
		for claimed := range int(latestEdition) + 2 {
			report, err := table.Verify(bytes.Replace(record, key(version), key(claimed), 1), Ruleset())
			if report.Replayed != (claimed == version) || (err != nil) != (claimed != version) {
				t.Errorf("version %d, claiming %d: replayed %t, error %v", version, claimed, report.Replayed, err)
			}
		}
	}
}

func TestTheSetupDigestCoversTheEdition(t *testing.T) {
	t.Parallel()
	s := sitDown(t, Setup{}).deal(t).must(t, alice, table.End{})
	record, err := s.codec.Record(s.Table, s.log())
	equal(t, err, nil)
	record = bytes.Replace(record, fmt.Appendf(nil, `"rules_version":%d`, latestEdition), []byte(`"rules_version":1`), 1)
	record = bytes.Replace(record, fmt.Appendf(nil, `"edition":%d,`, latestEdition), nil, 1)
	if _, err := table.Verify(record, Ruleset()); err == nil || !bytes.Contains([]byte(err.Error()), []byte("records Opened")) {
		t.Errorf("a record moved to another edition gave %v", err)
	}
}

// team is Alice and Carol, who added psykers 1 and 2, at their exchange.
func team(t *testing.T, e edition) (s sitting, as func(sitting, table.UserID, table.Action) sitting) {
	t.Helper()
	as = func(s sitting, user table.UserID, a table.Action) sitting {
		t.Helper()
		next, entry, err := s.Apply(table.Input{Side: alice, User: user, Action: a}, s.past)
		equal(t, err, nil)
		return sitting{next, s.codec, &step{entry, next.Game(), s.last}}
	}
	s = sitDownUnder(t, e, Setup{}, table.Secret{}).must(t, alice, table.OfferSeat{To: table.Player{ID: "carol"}})
	s = as(s, "carol", table.TakeSeat{Offer: s.View().Offers[0].ID})
	s = as(s, "alice", AddPsyker{Profile: Profile{Name: "Libby", Type: "librarian", Mastery: 3}})
	s = as(s, "carol", LoadRoster{Psykers: []AddPsyker{{Profile: Profile{Name: "Seer", Type: "farseer", Mastery: 4}}}})
	return s.must(t, alice, table.SetClock{Seconds: 60}).deal(t), as
}

func TestP8_WhoeverAddedAPsykerDecidesItsExchange(t *testing.T) {
	t.Parallel()
	s, as := team(t, latestEdition)
	decider := func(s sitting) table.UserID { return Public(s.Table).Psykers[alice][1].Decider }
	equal(t, decider(s), "carol")
	_, _, err := s.try(alice, Exchange{Psykers: []PsykerID{2}})
	equal(t, err, error(Refusal{Reason: notOwner, Psyker: s.state().psyker(2).PsykerRef}))

	kept := as(s, "alice", Keep{})
	equal(t, kept.state().undecided(alice), []PsykerID{2})
	equal(t, as(kept, "carol", Keep{}).state().Stage, StageBetween)
	equal(t, as(s, "", table.TimeOut{Side: alice}).state().Stage, StageBetween)

	owned := as(s, "alice", SetOwner{Psyker: 2, Owner: "alice"})
	equal(t, decider(owned), "alice")
	first, _ := team(t, edition1)
	for _, open := range []sitting{as(s, "carol", table.Leave{}), as(owned, "alice", SetOwner{Psyker: 2}), first} {
		equal(t, decider(open), "")
		equal(t, as(open, "alice", Keep{}).state().Stage, StageBetween)
	}
}
