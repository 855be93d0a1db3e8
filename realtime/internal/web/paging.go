package web

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	// PageSize is the number of rows on a page of a list.
	PageSize = 25
	// maxPage keeps a page's offset within every database's integers.
	maxPage = 10_000_000
)

// Paging says where a page stands in a list.
type Paging struct {
	Page  int `json:"page"`
	Pages int `json:"pages"` // at least 1
	Total int `json:"total"` // rows on all pages
}

// NewPaging places a page, counted from 1, in a list of total rows.
func NewPaging(page, total int) Paging {
	return Paging{Page: min(max(1, page), maxPage), Pages: max(1, (total+PageSize-1)/PageSize), Total: total}
}

// Skip returns the number of rows before the page.
func (p Paging) Skip() int { return (p.Page - 1) * PageSize }

// Page returns the page that the query asks for, from 1.
func (r *Request) Page() (int, error) {
	page, err := strconv.Atoi(cmp.Or(r.Query("page"), "1"))
	if err != nil || page < 1 || page > maxPage {
		return 0, fault.Invalid("page must be a number from 1 to %d", maxPage)
	}
	return page, nil
}

// Links makes the addresses of other views of the present page.
type Links struct {
	here   *url.URL
	anchor string
}

// Links takes an anchor such as "#table" for a list that is not at the top of its page.
func (r *Request) Links(anchor string) Links { return Links{r.Request.URL, anchor} }

// Here returns the present page's own address.
func (l Links) Here() string { return l.here.RequestURI() }

// With changes one parameter. A change of any but the page goes back to the first page.
func (l Links) With(name string, value any) string {
	query := l.here.Query()
	query.Del("page")
	query.Set(name, fmt.Sprint(value))
	return "?" + query.Encode() + l.anchor
}

// Previous returns the address of the page before p.
func (l Links) Previous(p Paging) string { return l.With("page", min(p.Page-1, p.Pages)) }

// Next returns the address of the page after p.
func (l Links) Next(p Paging) string { return l.With("page", p.Page+1) }

// Pager is what the template of that name draws.
type Pager struct {
	Paging
	Links Links
}
