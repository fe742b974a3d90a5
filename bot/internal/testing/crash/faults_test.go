//go:build unix

package crash

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"

	"warpdealer/bot/internal/sim/standin"
)

// faults spoils a fifth of the REST calls. It spares the look-up of the gateway,
// where each fault would only add idle seconds to a start.
type faults struct {
	mu             sync.Mutex
	random         *rand.Rand
	calls, spoiled int
}

func (f *faults) choose(r standin.Request) standin.Fault {
	if r.Route == "/gateway/bot" {
		return standin.Fault{}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.calls++
	if f.random.IntN(5) > 0 {
		return standin.Fault{}
	}
	f.spoiled++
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
	return fmt.Sprintf("faults on %d of %d REST calls", f.spoiled, f.calls)
}
