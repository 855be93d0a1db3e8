package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// readJSON decodes the request's body into target. An empty body changes nothing.
func readJSON(c *gin.Context, target any) error {
	body, err := io.ReadAll(c.Request.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fault.New(fault.TooLarge, "the request is over the limit of %d KiB", maxBody>>10)
	}
	if err != nil {
		return fault.Invalid("the request's body did not arrive")
	}
	if len(bytes.TrimSpace(body)) == 0 {
		return nil
	}
	err = json.Unmarshal(body, target)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fault.Invalid("the body must be a JSON object")
		}
		field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:] // without the names of Go types
		return fault.Invalid("the field %q cannot be this %.30s", field, mismatch.Value)
	}
	if err != nil {
		return fault.Invalid("the body is not valid JSON: %v", err)
	}
	return checkJSON(body)
}
