package cluster

import (
	"log/slog"
	"net"
	"strings"
	"testing"
)

func TestAMistypedAddressOfNATSShowsNoPassword(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	const malformed = "malformed NATS URL"
	for typed, cause := range map[string]string{
		"nats:/me:hunter2@HOST":    malformed,
		"nats//me:hunter2@HOST":    malformed,
		"nats://me:hunter2/@HOST":  malformed,
		"nats://me:hunter2%@HOST":  malformed,
		"nats://me:hunter2,x@HOST": malformed,
		"nats://HOST#hunter2@HOST": malformed,
		"me:hunter2@HOST":          "reach NATS: i/o timeout",
	} {
		_, err := DialNATS(strings.ReplaceAll(typed, "HOST", silent.Addr().String()), slog.New(slog.DiscardHandler))
		if err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q and no password", typed, err, cause)
		}
	}
}
