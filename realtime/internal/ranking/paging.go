package ranking

const (
	// PageSize is the number of rows on a page of a leaderboard or a history.
	PageSize = 25
	// MaxPage keeps a page's offset within every database's integers.
	MaxPage = 10_000_000
)

// Paging says where a page stands in a list.
type Paging struct {
	Page  int `json:"page"`
	Pages int `json:"pages"` // at least 1
	Total int `json:"total"`
}

// NewPaging places a page, counted from 1, in a list of total rows.
func NewPaging(page, total int) Paging {
	return Paging{Page: min(max(1, page), MaxPage), Pages: max(1, (total+PageSize-1)/PageSize), Total: total}
}

// Skip returns the number of rows before the page.
func (p Paging) Skip() int { return (p.Page - 1) * PageSize }
