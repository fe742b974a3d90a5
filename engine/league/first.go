package league

// cheapest pairs each seat in turn with its cheapest free opponent.
func cheapest(cost [][]int64) []int {
	mate, taken := make([]int, len(cost)), make([]bool, len(cost))
	for i := range cost {
		if taken[i] {
			continue
		}
		best := -1
		for j := i + 1; j < len(cost); j++ {
			if !taken[j] && (best < 0 || cost[i][j] < cost[i][best]) {
				best = j
			}
		}
		mate[i], mate[best], taken[best] = best, i, true
	}
	return mate
}
