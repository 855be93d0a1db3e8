package main

import (
	"strings"
	"testing"
)

type outcome struct {
	code           int
	stdout, stderr string
}

// invoke runs a command line in this process.
func invoke(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	code := run(t.Context(), args, &console{strings.NewReader(stdin), &stdout, &stderr})
	return outcome{code, stdout.String(), stderr.String()}
}

func TestVersionAndHelp(t *testing.T) {
	for flag, want := range map[string]string{"--version": "nurikabe ", "--help": "Usage: nurikabe"} {
		if got := invoke(t, "", flag); got.code != 0 || !strings.HasPrefix(got.stdout, want) || got.stderr != "" {
			t.Errorf("%s: got %+v", flag, got)
		}
	}
}

func TestUnknownFlagIsNamed(t *testing.T) {
	if got := invoke(t, "", "--colour"); got.code != exitUsage || !strings.Contains(got.stderr, "--colour") || got.stdout != "" {
		t.Errorf("got %+v", got)
	}
}
