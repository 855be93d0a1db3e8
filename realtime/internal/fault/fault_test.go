package fault

import (
	"errors"
	"fmt"
	"testing"
)

func TestWhatHasNoKnownCodeIsAnInternalError(t *testing.T) {
	for _, c := range []struct {
		err    error
		code   Code
		status int
	}{
		{errors.New("template: no such field"), Internal, 500},
		{New("invented", "text"), "invented", 500},
		{fmt.Errorf("join: %w", New(RaceFull, "the race is full")), RaceFull, 409},
	} {
		if got := From(c.err); got.Code != c.code || got.Code.Status() != c.status {
			t.Errorf("%v: got %s, status %d", c.err, got.Code, got.Code.Status())
		}
	}
}
