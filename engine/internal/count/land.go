package count

// The ring of a cell is its eight neighbours, numbered clockwise from the one
// above. The even ones share an edge with it.
const ringSize = 8

// arcs lists, for each set of land cells in a ring, one cell of each run of
// land. Only a gap at an edge parts two runs, for the sea cannot pass a corner.
var arcs = func() (table [1 << ringSize][]uint8) {
	for ring := range table {
		land := func(i int) bool { return ring>>(i%ringSize)&1 != 0 }
		for gap := 0; gap < ringSize; gap += 2 {
			switch {
			case land(gap):
			case land(gap + 1):
				table[ring] = append(table[ring], uint8(gap+1))
			case land(gap + 2):
				table[ring] = append(table[ring], uint8(gap+2)%ringSize)
			}
		}
	}
	return table
}()

// masses groups the land, frame included, into masses of cells that touch at an
// edge or a corner. Cells leave in the reverse of the order in which they came.
type masses struct {
	around [ringSize]cell // the steps to a cell's ring
	ring   []uint8        // by cell: a bit for each land cell of its ring
	parent []cell         // by cell: a step towards its mass's root, or minus the mass's size
	merges []merge
}

// merge records that the arrival of a cell hung the mass at root under another.
type merge struct{ arrival, root, negativeSize cell }

// init starts with the frame as the only mass.
func (m *masses) init(inside []bool, stride cell) {
	m.around = [ringSize]cell{-stride, 1 - stride, 1, 1 + stride, stride, stride - 1, -1, -stride - 1}
	m.ring, m.parent = make([]uint8, len(inside)), make([]cell, len(inside))
	m.parent[nowhere] = -cell(len(inside))
	for c := range cell(len(inside)) {
		if !inside[c] {
			continue
		}
		for i, step := range m.around {
			if !inside[c+step] {
				m.ring[c] |= 1 << i
			}
		}
	}
}

func (m *masses) root(c cell) cell {
	for m.parent[c] >= 0 {
		c = m.parent[c]
	}
	return c
}

func (m *masses) add(c cell) {
	m.parent[c] = -1
	for i, step := range m.around {
		m.ring[c+step] |= 1 << ((i + ringSize/2) % ringSize)
	}
	for _, i := range arcs[m.ring[c]] {
		m.join(c, c+m.around[i])
	}
	if len(arcs[m.ring[c]]) == 0 && m.ring[c] != 0 {
		m.join(c, c+m.around[0]) // land at all four edges
	}
}

func (m *masses) join(c, neighbour cell) {
	small, large := m.root(c), m.root(neighbour)
	if small == large {
		return
	}
	if m.parent[small] < m.parent[large] {
		small, large = large, small
	}
	m.merges = append(m.merges, merge{c, small, m.parent[small]})
	m.parent[large] += m.parent[small]
	m.parent[small] = large
}

func (m *masses) remove(c cell) {
	for i, step := range m.around {
		m.ring[c+step] &^= 1 << ((i + ringSize/2) % ringSize)
	}
	for n := len(m.merges) - 1; n >= 0 && m.merges[n].arrival == c; n-- {
		last := m.merges[n]
		m.parent[m.parent[last.root]] -= last.negativeSize
		m.parent[last.root] = last.negativeSize
		m.merges = m.merges[:n]
	}
}

// maxLoops is the most that one cell can close: one for each pair of four arcs.
const maxLoops = 6

// appendLoops appends the loops that land at c would close.
func (m *masses) appendLoops(loops []loop, c cell) []loop {
	runs := arcs[m.ring[c]]
	var roots [ringSize / 2]cell
	for i, to := range runs {
		roots[i] = m.root(c + m.around[to])
		for j, from := range runs[:i] {
			if roots[j] == roots[i] {
				loops = append(loops, loop{c, from, to})
			}
		}
	}
	return loops
}
