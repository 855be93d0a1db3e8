package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

func TestHealthFollowsReadiness(t *testing.T) {
	var ready atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/readyz" || !ready.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	defer server.Close()
	t.Setenv("NURIKABE_ADDR", strings.TrimPrefix(server.URL, "http://127.0.0.1"))
	if got := invoke(t, "", "health"); got.code != exitFailure || !strings.Contains(got.stderr, "503") {
		t.Errorf("before it is ready: got %+v", got)
	}
	ready.Store(true)
	if got := invoke(t, "", "health"); got != (outcome{}) {
		t.Errorf("once it is ready: got %+v", got)
	}
}
