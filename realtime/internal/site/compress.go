package site

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// A gzip.Writer holds about a megabyte, too much to make one for each page.
var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func compress(content []byte) []byte {
	var out bytes.Buffer
	writer := compressors.Get().(*gzip.Writer)
	defer compressors.Put(writer)
	writer.Reset(&out)
	// Writing to memory cannot fail.
	_, _ = writer.Write(content)
	_ = writer.Close()
	return out.Bytes()
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if strings.EqualFold(coding, "gzip") {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}

func send(w http.ResponseWriter, r *http.Request, status int, body []byte, gzipped func() []byte) {
	header := w.Header()
	header.Add("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	if acceptsGzip(r) {
		header.Set("Content-Encoding", "gzip")
		body = gzipped()
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // An error means that the visitor has gone.
}
