//go:build testclock

package realtime

import (
	"net/http"
	"os"
	"strconv"
	"sync/atomic"
	"time"
)

// A server built with the tag testclock, as for the browser tests, starts its
// clock at the RFC 3339 time in NURIKABE_TEST_NOW. POST /test/clock?advance=90s
// moves the clock forward. NURIKABE_TEST_SEED, if set, decides the boards.
func init() {
	boardSeed, _ = strconv.ParseUint(os.Getenv("NURIKABE_TEST_SEED"), 10, 64)
	var offset atomic.Int64
	if start, err := time.Parse(time.RFC3339, os.Getenv("NURIKABE_TEST_NOW")); err == nil {
		offset.Store(int64(time.Until(start)))
	}
	systemNow = func() time.Time { return time.Now().Add(time.Duration(offset.Load())) }
	addTestRoutes = func(s *Server) {
		mux := http.NewServeMux()
		mux.Handle("/", s.handler)
		mux.HandleFunc("POST /test/clock", func(w http.ResponseWriter, r *http.Request) {
			d, err := time.ParseDuration(r.FormValue("advance"))
			if err != nil {
				http.Error(w, err.Error(), http.StatusBadRequest)
			} else if err := s.hub.Skip(d, func(step time.Duration) { offset.Add(int64(step)) }); err != nil {
				http.Error(w, err.Error(), http.StatusConflict)
			}
		})
		s.handler = mux
	}
}
