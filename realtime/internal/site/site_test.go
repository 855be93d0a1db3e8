package site

import (
	"net/http/httptest"
	"strings"
	"testing"
)

func TestEmbeddedClientBuilds(t *testing.T) {
	s, err := Embedded()
	if err != nil {
		t.Fatal(err)
	}
	w := httptest.NewRecorder()
	if err := s.Render(w, httptest.NewRequest("GET", "/", nil), Page{Name: "learn"}); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(w.Body.String(), "New game") {
		t.Errorf("the page has no header:\n%s", w.Body)
	}
}
