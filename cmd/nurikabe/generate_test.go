package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// report holds the fields of a line of JSON from generate or solve.
type report struct {
	URL, Status string
	Solution    []string
	Seed        uint64
	Millis      *float64
}

func reports(t *testing.T, got outcome) []report {
	t.Helper()
	if got.code != 0 || got.stderr != "" {
		t.Fatalf("got %+v", got)
	}
	var all []report
	for line := range strings.Lines(got.stdout) {
		var r report
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		all = append(all, r)
	}
	return all
}

func generate(t *testing.T, args ...string) outcome {
	t.Helper()
	return invoke(t, "", append([]string{"generate", "--size=6", "--difficulty=easy"}, args...)...)
}

func TestSolveReadsWhatGeneratePrints(t *testing.T) {
	want := reports(t, generate(t, "--count=3", "--seed=7", "--format=json"))
	for _, format := range []string{"text", "url", "pzprv3", "json"} {
		printed := generate(t, "--count=3", "--seed=7", "--format", format)
		got := reports(t, invoke(t, printed.stdout, "solve", "--json"))
		if len(got) != 3 {
			t.Fatalf("%s: got %+v", format, got)
		}
		for i, r := range got {
			if r.Status != "unique" || r.URL != want[i].URL || !cmp.Equal(r.Solution, want[i].Solution) {
				t.Errorf("%s: got %+v, want %+v", format, r, want[i])
			}
		}
	}
}

func TestSeedGivesTheSamePuzzlesOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := reports(t, generate(t, "--count=12", "--seed=0", "--format=json"))
	runtime.GOMAXPROCS(5)
	if diff := cmp.Diff(alone, reports(t, generate(t, "--count=12", "--seed=0", "--format=json"))); diff != "" {
		t.Error(diff)
	}
	last := alone[11]
	if got := generate(t, "--seed", strconv.FormatUint(last.Seed, 10), "--format=url"); got.stdout != last.URL+"\n" || last.URL == alone[0].URL {
		t.Errorf("the last seed alone gave %+v, want %s", got, last.URL)
	}
}

func TestSeedIsRandomByDefault(t *testing.T) {
	if a, b := generate(t, "--count=3"), generate(t, "--count=3"); a == b {
		t.Errorf("got %+v twice", a)
	}
}

func TestGenerateRefusesBadFlags(t *testing.T) {
	for _, flag := range []string{"--size=7", "--difficulty=evil", "--count=0", "--seed=-1", "--format=png"} {
		name, _, _ := strings.Cut(flag, "=")
		if got := invoke(t, "", "generate", flag); got.code != exitUsage || !strings.Contains(got.stderr, name) {
			t.Errorf("%s: got %+v", flag, got)
		}
	}
}

type writerFunc func() error

func (f writerFunc) Write(p []byte) (int, error) { return len(p), f() }

func TestEndlessBatchStops(t *testing.T) {
	args := []string{"generate", "--size=6", "--count=2000000000"}
	full := writerFunc(func() error { return errors.New("disk full") })
	if code := run(t.Context(), args, &console{stdout: full, stderr: io.Discard}); code != exitFailure {
		t.Errorf("on a write error: got exit code %d", code)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	interrupt := writerFunc(func() error { cancel(); return nil })
	if code := run(ctx, args, &console{stdout: interrupt, stderr: io.Discard}); code != exitInterrupted {
		t.Errorf("on a signal: got exit code %d", code)
	}
}

func TestGenerateTakesExpertAndAStyle(t *testing.T) {
	made := invoke(t, "", "generate", "--size=6", "--difficulty=expert", "--style=large", "--seed=1", "--format=json")
	solved := invoke(t, made.stdout, "solve", "--json", "--explain")
	if !strings.Contains(made.stdout, `"style":"large"`) || !strings.Contains(solved.stdout, `"grade":"expert"`) {
		t.Errorf("got %+v and %+v", made, solved)
	}
	if got := invoke(t, "", "generate", "--style=round"); got.code != exitUsage || !strings.Contains(got.stderr, "classic, symmetric or large") {
		t.Errorf("got %+v", got)
	}
}
