package dealer

import (
	"path/filepath"
	"testing"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/store"
)

func TestTheNetworkCannotBeHadInsideATransaction(t *testing.T) {
	t.Parallel()
	s, err := store.Open(filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	i := &Interaction{d: New(Config{Store: s, Now: time.Now}), raw: &discord.Interaction{ID: "1"}}
	i.ack.deferred = true
	var inside *Dealer
	if err := i.Check(func(*Request) (err error) { inside, err = i.Network(); return err }); err == nil || inside != nil {
		t.Errorf("inside a transaction, Network gave %v and %v", inside, err)
	}
	if outside, err := i.Network(); err != nil || outside == nil {
		t.Errorf("outside a transaction, Network gave %v and %v", outside, err)
	}
}
