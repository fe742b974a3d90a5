package league

import "slices"

// blossom is one vertex, or an odd ring of smaller blossoms that is treated as
// one. Every vertex in it but the base is matched within it.
type blossom struct {
	base     int
	vertices []int
	// ring starts at the part that holds the base. links[i] leads from ring[i]
	// to the next part, and is matched when i is odd.
	ring  []*blossom
	links []edge
	// price may not fall below zero for a ring, which is opened instead.
	price int64
	role  role
	entry edge // how the tree came in, if inner
}

// part is the place in the ring of the blossom that holds v.
func (b *blossom) part(v int) int {
	return slices.IndexFunc(b.ring, func(p *blossom) bool { return slices.Contains(p.vertices, v) })
}

// mirror runs the ring the other way round from the same start.
func (b *blossom) mirror() {
	slices.Reverse(b.ring[1:])
	slices.Reverse(b.links)
	for i, e := range b.links {
		b.links[i] = e.reversed()
	}
}

// rebase rematches the inside of b so that v is the vertex left over.
func (m *matcher) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	i := b.part(v)
	b.base = v
	b.ring = slices.Concat(b.ring[i:], b.ring[:i])
	b.links = slices.Concat(b.links[i:], b.links[:i])
	m.rebase(b.ring[0], v)
	for k := 1; k < len(b.ring); k += 2 {
		m.match(b.links[k], b.ring[k], b.ring[k+1])
	}
}

// shrink makes one outer blossom of the odd ring that e closes in the tree.
func (m *matcher) shrink(e edge) {
	left, right := m.descent(m.top[e.from]), m.descent(m.top[e.to])
	for len(left) > 1 && len(right) > 1 && left[1] == right[1] {
		left, right = left[1:], right[1:]
	}
	b := &blossom{base: left[0].base, role: outer, ring: left}
	for _, p := range left[1:] {
		b.links = append(b.links, m.upward(p).reversed())
	}
	b.links = append(b.links, e)
	for _, p := range slices.Backward(right[1:]) {
		b.ring = append(b.ring, p)
		b.links = append(b.links, m.upward(p))
	}
	for _, p := range b.ring {
		b.vertices = append(b.vertices, p.vertices...)
	}
	m.makeOutermost(b)
}

// expand opens an inner blossom. The even way round from its entry to its base
// stays in the tree, and the other parts drop out in matched pairs.
func (m *matcher) expand(b *blossom) {
	for _, p := range b.ring {
		p.role = outside
		m.makeOutermost(p)
	}
	if b.part(b.entry.to)%2 == 1 {
		b.mirror()
	}
	entry := b.entry
	for k := b.part(entry.to); k > 0; k -= 2 {
		b.ring[k].role, b.ring[k].entry = inner, entry
		b.ring[k-1].role = outer
		entry = b.links[k-2].reversed()
	}
	b.ring[0].role, b.ring[0].entry = inner, entry
}

// makeOutermost makes b the outermost blossom of its vertices.
func (m *matcher) makeOutermost(b *blossom) {
	for _, v := range b.vertices {
		m.top[v] = b
	}
}

// descent lists the tree's blossoms from the root down to b.
func (m *matcher) descent(b *blossom) []*blossom {
	if up := m.upward(b); up.to != unmatched {
		return append(m.descent(m.top[up.to]), b)
	}
	return []*blossom{b}
}

// upward is the edge from b towards the root. The root's leads to unmatched.
func (m *matcher) upward(b *blossom) edge {
	if b.role == inner {
		return b.entry.reversed()
	}
	return edge{b.base, m.mate[b.base]}
}
