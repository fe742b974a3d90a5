package table

import "testing"

func TestKindsAreStoredByTheirGivenNameOrElseTheirTypes(t *testing.T) {
	t.Parallel()
	type renamed struct{ IsAction }
	type unnamed Lapsed
	c := NewCodec(Ruleset{Actions: []Action{renamed{}}, Facts: []Fact{unnamed{}}, Names: map[string]any{"Given": renamed{}}})
	const want = `{"seq":0,"side":0,"action":{"kind":"Given","data":{}},"events":[{"kind":"unnamed","data":{}}]}`
	data, err := c.EncodeEntry(Entry{Action: renamed{}, Events: []Event{{Fact: unnamed{}}}})
	if err != nil || string(data) != want {
		t.Fatalf("wrote %s (%v), want %s", data, err, want)
	}
	if e, err := c.DecodeEntry(data); err != nil || e.Action != (renamed{}) || e.Events[0].Fact != (unnamed{}) {
		t.Errorf("read %#v (%v)", e, err)
	}
}
