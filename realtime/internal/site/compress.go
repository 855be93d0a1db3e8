package site

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

// newCompressor compresses even small replies, since a page may have many small scripts.
func newCompressor() (func(http.Handler) http.HandlerFunc, error) {
	return gzhttp.NewWrapper(gzhttp.MinSize(200), gzhttp.EnableZstd(false), gzhttp.ExceptContentTypes([]string{"image/png"}))
}

func (s *Site) send(w http.ResponseWriter, r *http.Request, status int, body []byte) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	s.compress(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = w.Write(body) // An error means that the visitor has gone.
	}))(w, r)
}
