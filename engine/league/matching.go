package league

import "math"

// cheapest solves minimum-cost perfect matching exactly, by Edmonds' blossom
// method, and returns each vertex's mate. The matrix is symmetric, of even
// size, and has no negative cost.
//
// Every vertex carries a price, and no edge may cost less than the prices of
// its ends. Only edges that cost exactly that, the tight ones, are matched,
// which is what proves the result cheapest. From each unmatched vertex a tree
// of tight edges is grown, moving prices when it is stuck, until it reaches
// another. Scanning every edge at each step makes it O(n⁴), ample for a league.
func cheapest(cost [][]int64) []int {
	n := len(cost)
	m := matcher{cost: cost, price: make([]int64, n), mate: make([]int, n), top: make([]*blossom, n)}
	for v := range n {
		m.mate[v] = unmatched
		m.top[v] = &blossom{base: v, vertices: []int{v}}
	}
	for v := range n {
		if m.mate[v] == unmatched {
			m.matchFrom(v)
		}
	}
	return m.mate
}

const unmatched = -1

type matcher struct {
	cost [][]int64
	// price is a vertex's own plus those of the blossoms around it, in half
	// units of cost so that it stays whole.
	price []int64
	mate  []int
	top   []*blossom // the outermost blossom around each vertex
}

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// role is a blossom's place in the tree. Its value is the way its price moves.
type role int64

const (
	inner   role = -1 // an odd number of edges from the root
	outside role = 0
	outer   role = 1 // an even number of edges from the root
)

// step is what the tree can do next, once prices have moved by shift: open a
// blossom, or else follow an edge.
type step struct {
	shift int64
	open  *blossom
	edge  edge
}

// matchFrom grows a tree from root until the matching has one more edge.
func (m *matcher) matchFrom(root int) {
	for _, b := range m.top {
		b.role = outside
	}
	m.top[root].role = outer
	for m.mate[root] == unmatched {
		s := m.nextStep()
		m.movePrices(s.shift)
		switch reached := m.top[s.edge.to]; {
		case s.open != nil:
			m.expand(s.open)
		case reached.role == outer:
			m.shrink(s.edge)
		case m.mate[reached.base] == unmatched:
			m.augment(s.edge)
		default:
			reached.role, reached.entry = inner, s.edge
			m.top[m.mate[reached.base]].role = outer
		}
	}
}

// nextStep finds the step that needs the least shift. There always is one,
// since every vertex has an edge to some unmatched vertex outside the tree.
func (m *matcher) nextStep() step {
	best := step{shift: math.MaxInt64}
	for u, a := range m.top {
		if a.role == inner && a.ring != nil && a.price < best.shift {
			best = step{shift: a.price, open: a}
		}
		if a.role != outer {
			continue
		}
		for v, b := range m.top {
			if b == a || b.role == inner {
				continue
			}
			slack := 2*m.cost[u][v] - m.price[u] - m.price[v]
			if b.role == outer {
				slack /= 2 // both ends rise; prices in one tree share their parity
			}
			if slack < best.shift {
				best = step{shift: slack, edge: edge{u, v}}
			}
		}
	}
	return best
}

func (m *matcher) movePrices(shift int64) {
	for v, b := range m.top {
		m.price[v] += shift * int64(b.role)
		if v == b.base {
			b.price += shift * int64(b.role)
		}
	}
}

// augment matches e, which leads from the tree to an unmatched vertex, and
// swaps matched and unmatched edges all the way back to the root.
func (m *matcher) augment(e edge) {
	for {
		above := m.mate[m.top[e.from].base]
		m.match(e, m.top[e.from], m.top[e.to])
		if above == unmatched {
			return
		}
		e = m.top[above].entry
	}
}

// match joins two blossoms by an edge that runs from one to the other.
func (m *matcher) match(e edge, from, to *blossom) {
	m.rebase(from, e.from)
	m.rebase(to, e.to)
	m.mate[e.from], m.mate[e.to] = e.to, e.from
}
