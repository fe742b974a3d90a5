package dealer

import (
	"strconv"
	"testing"
	"time"
)

func TestRatesForgetAllowancesThatAreWholeAgain(t *testing.T) {
	t.Parallel()
	var rs rates
	for n := range 1000 {
		if _, ok := rs.take(rateKey{Posts, strconv.Itoa(n)}, time.Unix(int64(n), 0)); !ok {
			t.Fatalf("user %d's first post was refused", n)
		}
	}
	if len(rs.whole) > 10 {
		t.Errorf("%d users are remembered", len(rs.whole))
	}
}
