package photo

import (
	"image"
	"slices"
)

// A mask marks the pixels of an overview that are not the table.
type mask struct {
	w, h  int
	on    []bool
	spill float64 // how far the marks reach beyond a card's edge
	queue []int32
}

func newMask(img *image.RGBA) *mask {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	return &mask{w: w, h: h, on: make([]bool, w*h), queue: make([]int32, 0, w*h)}
}

// difference is the largest in any channel between two pixels, which are numbered in reading order.
func difference(img *image.RGBA, i, j int) uint8 {
	a, b := img.Pix[4*i:4*i+3], img.Pix[4*j:4*j+3]
	return max(max(a[0], b[0])-min(a[0], b[0]), max(a[1], b[1])-min(a[1], b[1]), max(a[2], b[2])-min(a[2], b[2]))
}

// contrasts returns, for each pixel, how much its opposite neighbours differ.
func contrasts(img *image.RGBA) []uint8 {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	out := make([]uint8, w*h)
	for y := 1; y < h-1; y++ {
		for i := y*w + 1; i < (y+1)*w-1; i++ {
			out[i] = max(difference(img, i-1, i+1), difference(img, i-w, i+w))
		}
	}
	return out
}

// markEdges marks what sharp edges enclose. Uneven light and soft shadows do not mislead it.
func (m *mask) markEdges(contrasts []uint8, threshold uint8) {
	for i, c := range contrasts {
		m.on[i] = c >= threshold
	}
	m.spill = 0.5
	m.tidy()
}

// markColours marks what has none of the colours of the picture's rim, in light that is stronger or weaker by up to
// the given share. The grain of wood and the pattern of a cloth do not mislead it.
func (m *mask) markColours(img *image.RGBA, light float64) {
	const levels = 32
	bin := func(i int, gain float64) (n int) {
		for _, c := range img.Pix[4*i : 4*i+3] {
			n = n*levels + min(255, int(float64(c)*gain))/(256/levels)
		}
		return n
	}
	seen := make([]int32, levels*levels*levels)
	for depth := range 1 + min(m.w, m.h)/60 {
		for _, i := range m.rim(depth) {
			for gain := 1 - light; gain <= 1+light; gain += 0.02 {
				seen[bin(i, gain)]++
			}
		}
	}
	for i := range m.on {
		m.on[i] = seen[bin(i, 1)] < 3
	}
	m.spill = -0.5
	m.tidy()
}

// rim lists the pixels at a depth from the picture's edge.
func (m *mask) rim(depth int) (pixels []int) {
	for x := range m.w {
		pixels = append(pixels, depth*m.w+x, (m.h-1-depth)*m.w+x)
	}
	for y := range m.h {
		pixels = append(pixels, y*m.w+depth, (y+1)*m.w-1-depth)
	}
	return pixels
}

// tidy fills what the marks enclose, and then removes specks and thin lines. It leaves the rim unmarked.
func (m *mask) tidy() {
	visited := slices.Clone(m.on)
	for _, i := range m.rim(0) {
		visited[i] = true
	}
	for i := range m.on {
		m.on[i] = true
	}
	for _, i := range m.rim(1) {
		for _, j := range m.flood(visited, i) {
			m.on[j] = false
		}
	}
	for _, i := range m.rim(0) {
		m.on[i] = false
	}
	const radius = 3
	m.spread(false, radius)
	m.spread(true, radius)
}

// flood visits, and returns until the next call, the pixels joined to start. The rim must count as visited.
func (m *mask) flood(visited []bool, start int) []int32 {
	if visited[start] {
		return nil
	}
	visited[start] = true
	queue, w := m.queue[:1], int32(m.w)
	queue[0] = int32(start)
	for n := 0; n < len(queue); n++ {
		i := queue[n]
		for _, j := range [4]int32{i - 1, i + 1, i - w, i + w} {
			if !visited[j] {
				visited[j] = true
				queue = append(queue, j)
			}
		}
	}
	return queue
}

// spread gives value to every pixel within a square around one that has it.
func (m *mask) spread(value bool, radius int) {
	// Only a change of value needs work, and most of a mask has none.
	for _, step := range []int{1, m.w} {
		changes := m.queue[:0]
		for i, next := range m.on[step:] {
			if m.on[i] != next {
				changes = append(changes, int32(i))
			}
		}
		for _, c := range changes {
			for n := 1 - radius; n <= radius; n++ {
				if i := int(c) + n*step; i >= 0 && i < len(m.on) {
					m.on[i] = value
				}
			}
		}
	}
}

// outlines returns the edge of each marked patch that is large enough to be a card.
func (m *mask) outlines() (outlines [][]point) {
	visited := make([]bool, len(m.on))
	for i, on := range m.on {
		visited[i] = !on
	}
	for start := range visited {
		patch := m.flood(visited, start)
		if len(patch) < len(m.on)/(6*MaxFiles) || len(patch) == 0 {
			continue
		}
		var outline []point
		for _, p := range patch {
			if i := int(p); !m.on[i-1] || !m.on[i+1] || !m.on[i-m.w] || !m.on[i+m.w] {
				outline = append(outline, point{float64(i%m.w) + 0.5, float64(i/m.w) + 0.5})
			}
		}
		outlines = append(outlines, outline)
	}
	return outlines
}

// covers reports whether most of q is marked.
func (m *mask) covers(q quad) bool {
	marked, cells := 0, q.cells(Grid{8, 8})
	for _, cell := range cells {
		c := cell.centre()
		if x, y := int(c.x), int(c.y); x >= 0 && x < m.w && y >= 0 && y < m.h && m.on[y*m.w+x] {
			marked++
		}
	}
	return marked > len(cells)/3
}
