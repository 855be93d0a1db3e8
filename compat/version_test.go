package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const module = "github.com/nurikabe-race/nurikabe"

// scratch holds what is built once for all tests.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "nurikabe-compat-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// version is a source tree of this project.
type version struct {
	name, folder string
	edits        []edit // laid over the folder, which itself never changes
	binary       once[string]
}

// edit replaces the first match in a file.
type edit struct{ file, from, to string }

var (
	today    = &version{name: "today", folder: ".."}
	released = &version{name: "released", folder: os.Getenv("NURIKABE_TEST_RELEASE")}
)

func needRelease(t *testing.T) {
	t.Helper()
	if released.folder == "" {
		t.Skip(`run ".ci/run compat", which unpacks the released commit and sets NURIKABE_TEST_RELEASE to its folder`)
	}
	t.Parallel()
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func writeTemp(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// read returns a file with its edits made.
func (v *version) read(t *testing.T, file string) string {
	t.Helper()
	text := string(must(os.ReadFile(filepath.Join(v.folder, file)))(t))
	for _, e := range v.edits {
		if e.file != file {
			continue
		}
		if !strings.Contains(text, e.from) {
			t.Fatalf("%s does not hold %q", file, e.from)
		}
		text = strings.Replace(text, e.from, e.to, 1)
	}
	return text
}

// command returns a command in v's folder. Any Go tool that it starts sees v's
// edits and the added files, and shares its build cache with all other builds.
func (v *version) command(t *testing.T, added map[string]string, name string, args ...string) *exec.Cmd {
	t.Helper()
	overlay := map[string]string{}
	lay := func(file, content string) {
		overlay[must(filepath.Abs(filepath.Join(v.folder, file)))(t)] = writeTemp(t, filepath.Base(file), content)
	}
	for _, e := range v.edits {
		lay(e.file, v.read(t, e.file))
	}
	for file, content := range added {
		lay(file, content)
	}
	list := writeTemp(t, "overlay.json", string(must(json.Marshal(object{"Replace": overlay}))(t)))
	command := exec.CommandContext(t.Context(), name, args...)
	command.Dir = v.folder
	command.Env = append(os.Environ(), "GOFLAGS="+os.Getenv("GOFLAGS")+" -buildvcs=false -overlay="+list)
	return command
}

// output is exec's Output, with the command's complaint in its error.
func output(command *exec.Cmd) ([]byte, error) {
	var complaint bytes.Buffer
	command.Stderr = &complaint
	printed, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", command, err, &complaint)
	}
	return printed, err
}

// program builds v's binary the first time that it is needed.
func (v *version) program(t *testing.T) string {
	t.Helper()
	return v.binary.get(func() string {
		binary := filepath.Join(scratch, v.name)
		must(output(v.command(t, nil, "go", "build", "-ldflags=-s", "-o", binary, "./cmd/nurikabe")))(t)
		return binary
	})
}

// once shares a value between tests. Unlike with sync.Once, a test that fails
// while making it leaves no empty value for the next to pass on.
type once[T any] struct {
	mu    sync.Mutex
	value *T
}

func (o *once[T]) get(produce func() T) T {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.value == nil {
		o.value = new(produce())
	}
	return *o.value
}
