//go:build unix

package crash

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"warpdealer/bot/internal/sim/standin"
)

// faults spoils a fifth of the REST calls. It spares the look-up of the gateway,
// where each fault would only add idle seconds to a start.
type faults struct {
	mu             sync.Mutex
	random         *rand.Rand
	calls, spoiled int
	// lost holds the callbacks that fail however often they are tried, by path.
	lost map[string]bool
	// hung counts the callbacks that were left for the next kill to end. calm stops that.
	hung int
	calm atomic.Bool
}

func (f *faults) choose(r standin.Request) standin.Fault {
	if r.Route == "/gateway/bot" {
		return standin.Fault{}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.calls++
	if refusal := refusePicture(r); refusal.Kind != standin.Pass {
		f.spoiled++
		return refusal
	}
	if !f.lost[r.Path] && f.random.IntN(5) > 0 {
		return standin.Fault{}
	}
	f.spoiled++
	switch n := f.random.IntN(6); {
	case !isCallback(r):
	case n == 0 || f.lost[r.Path]:
		f.lost[r.Path] = true
		return standin.Fault{Kind: standin.Failure}
	case n == 1 && !f.calm.Load():
		f.hung++
		return standin.Fault{Kind: standin.Hang}
	}
	kinds := []standin.Fault{
		{Kind: standin.RateLimit},
		{Kind: standin.GlobalRateLimit},
		{Kind: standin.Failure},
		{Kind: standin.Failure, Status: http.StatusServiceUnavailable},
		{Kind: standin.HTMLFailure},
		// Twice as likely, since it is what tempts the bot to post twice.
		{Kind: standin.DropReply},
		{Kind: standin.DropReply},
	}
	return kinds[f.random.IntN(len(kinds))]
}

func (f *faults) String() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return fmt.Sprintf("faults on %d of %d REST calls, with %d callbacks lost and %d hung", f.spoiled, f.calls, len(f.lost), f.hung)
}

func isCallback(r standin.Request) bool { return strings.HasSuffix(r.Route, "/callback") }
