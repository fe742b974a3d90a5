package league

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

// leastCost tries every matching, remembering the best for each set of vertices.
func leastCost(cost [][]int64) int64 {
	best := make([]int64, 1<<len(cost))
	for set := uint(1); set < uint(len(best)); set++ {
		if bits.OnesCount(set)%2 == 1 {
			continue
		}
		best[set] = math.MaxInt64
		i := bits.TrailingZeros(set)
		for j := i + 1; j < len(cost); j++ {
			if set&(1<<j) != 0 {
				best[set] = min(best[set], cost[i][j]+best[set&^(1<<i|1<<j)])
			}
		}
	}
	return best[len(best)-1]
}

// randomCosts makes some vertices dear to everyone, which breeds nested blossoms.
func randomCosts(rng *rand.Rand, n int, limit int64) [][]int64 {
	cost, toll, dear := make([][]int64, n), make([]int64, n), rng.Int64N(3)
	for i := range cost {
		cost[i], toll[i] = make([]int64, n), dear*rng.Int64N(limit)
		for j := range i {
			c := rng.Int64N(limit) + max(toll[i], toll[j])
			cost[i][j], cost[j][i] = c, c
		}
	}
	return cost
}

func TestCheapestIsExact(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	for trial := range 4000 {
		cost := randomCosts(rng, 2+2*rng.IntN(7), []int64{2, 10, 1000, perRematch}[trial%4])
		mate := cheapest(cost)
		var twice int64
		for i, j := range mate {
			if i == j || mate[j] != i {
				t.Fatalf("%v is not a matching of %v", mate, cost)
			}
			twice += cost[i][j]
		}
		if want := leastCost(cost); twice != 2*want {
			t.Fatalf("cost %d, want %d, for %v", twice/2, want, cost)
		}
	}
}

func BenchmarkCheapest64(b *testing.B) {
	cost := randomCosts(rand.New(rand.NewPCG(1, 2)), MaxPlayers, perRematch)
	for b.Loop() {
		cheapest(cost)
	}
}
