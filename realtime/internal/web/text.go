package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// Postgres fails any query that is given a NUL or invalid UTF-8, so such text is
// refused here, before a handler sees it. guard does the same for the path.

// nameFields are checked by [player.Filter], whose refusal a page can word.
var nameFields = []string{"name", "title", "byline"}

// puzzleField is pasted text, whose reader can say what is wrong with it.
const puzzleField = "puzzle"

func notText(field string) error {
	return fault.Invalid("%.40q holds a NUL or is not valid UTF-8", field)
}

// checkParameters checks the query, and the form of a page. A body under /api/ is
// JSON whatever its content type says, and is left for readJSON.
func checkParameters(c *gin.Context) error {
	if err := checkValues(c.Request.URL.Query()); err != nil {
		return err
	}
	if strings.HasPrefix(c.Request.URL.Path, "/api/") {
		return nil
	}
	_ = c.Request.ParseMultipartForm(maxBody) // it reads plain forms too, and a handler gets only what it has read
	return checkValues(c.Request.PostForm, nameFields...)
}

func checkValues(values url.Values, except ...string) error {
	for field, texts := range values {
		if !slices.Contains(except, field) && !db.Storable(strings.Join(texts, " ")) {
			return notText(field)
		}
	}
	return nil
}

// checkJSON checks the strings in a valid JSON document. It goes by tokens, since
// decoding would hide invalid UTF-8, and the first of two fields with one name.
func checkJSON(body []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	field := ""
	for {
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fault.Invalid("the body is not valid JSON: %v", err)
		}
		text, isString := token.(string)
		if !isString {
			continue
		}
		raw, rest := body[from:decoder.InputOffset()], body[decoder.InputOffset():]
		switch known := strings.ToLower(field); {
		case bytes.HasPrefix(bytes.TrimLeft(rest, " \t\r\n"), []byte(":")):
			field = text
		case known == puzzleField:
		case !utf8.Valid(raw), !db.Storable(text) && !slices.Contains(nameFields, known):
			return notText(field)
		}
	}
}
