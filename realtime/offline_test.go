package realtime

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestAnOfflineBoardComesWithItsSolutionAndMakesNoGuest(t *testing.T) {
	t.Parallel()
	v := startNode(t, Config{Database: dbtest.SQLite(t)}).visitor()
	board := mustHold(t, v.call("POST", "/offline-boards", `{"size":6,"difficulty":"easy"}`), `{"puzzle":{"width":6}}`)
	var sea []int
	for cell, mark := range board.text("solution") {
		if mark == '#' {
			sea = append(sea, cell)
		}
	}
	if want := seaOf(t, board); !slices.Equal(sea, want) {
		t.Errorf("the solution's sea is %v, want %v", sea, want)
	}
	if _, page := v.request("GET", "/offline", ""); !strings.Contains(page, `data-viewer="nobody"`) {
		t.Error("after fetching a board, the visitor's page does not say that they have no login")
	}
	v.refused("POST", "/offline-boards", `{"size":7}`, http.StatusBadRequest, "bad-request")
	v.refused("POST", "/offline-boards", `{"puzzle":"1 ."}`, http.StatusBadRequest, "bad-request")
}

func TestOfflineBoardsHaveAnAllowanceApartFromGames(t *testing.T) {
	t.Parallel()
	still := time.Now()
	v := startNode(t, Config{Database: dbtest.SQLite(t), now: func() time.Time { return still }}).visitor()
	for range 3000 {
		v.refused("POST", "/offline-boards", `{"size":7}`, http.StatusBadRequest, "bad-request")
	}
	v.refused("POST", "/offline-boards", `{"size":6}`, http.StatusTooManyRequests, "rate-limited")
	v.createSmall("solo")
}
