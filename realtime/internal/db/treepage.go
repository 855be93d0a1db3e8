package db

import (
	"encoding/binary"
	"slices"
)

// treePage is a page of a table or an index, other than the file's first. Its
// layout is at https://www.sqlite.org/fileformat.html#b_tree_pages.
type treePage struct {
	number int
	data   []byte
}

// gap returns the unused bytes between the page's pointers to its rows and the rows.
func (p treePage) gap() []byte {
	const leafFlag, leafHeader, interiorHeader = 0x08, 8, 12
	header := interiorHeader
	if p.data[0]&leafFlag != 0 {
		header = leafHeader
	}
	from := header + 2*int(binary.BigEndian.Uint16(p.data[3:]))
	to := int(binary.BigEndian.Uint16(p.data[5:]))
	if to < from || to > len(p.data) {
		return nil // a damaged page, or an empty one of 64 KiB
	}
	return p.data[from:to]
}

// hasLeftovers overlooks former pointers, which every deletion leaves in the gap
// and which would have busy pages wiped for ever. No two bytes of text read as one.
func (p treePage) hasLeftovers() bool {
	const pageSize = 4096
	for pair := range slices.Chunk(p.gap(), 2) {
		if int(pair[0])<<8 >= pageSize {
			return true
		}
	}
	return false
}
