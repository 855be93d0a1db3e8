package web

import (
	"bytes"
	"encoding/csv"
	"net/http"
	"strings"
)

// SendCSV answers with a spreadsheet to download. Pass each player's text through [CSVText].
func (r *Request) SendCSV(filename string, rows [][]string) error {
	file := bytes.NewBufferString("\ufeff") // without it, Excel does not read UTF-8
	if err := csv.NewWriter(file).WriteAll(rows); err != nil {
		return err
	}
	r.Header("Content-Disposition", `attachment; filename="`+filename+`"`)
	r.Data(http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
	return nil
}

// CSVText keeps a spreadsheet from reading a name as a formula, a number or a
// date. Where semicolons divide cells, what follows one must be no formula either.
func CSVText(name string) string {
	if strings.IndexAny(name, `=+-@＝＋－＠.0123456789`) == 0 {
		name = "'" + name
	}
	return strings.ReplaceAll(name, ";", ";'")
}
