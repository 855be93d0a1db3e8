package redact

import (
	"errors"
	"fmt"
	"net"
	"os"
	"syscall"
	"testing"
)

func TestFilesAreToldFromMistypedAddresses(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("env=prod@home", 0o700); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{
		"nurikabe.db", "games", "missing/games", "passwords.db", "env=prod@home/games", "me@home.db", "./me@home", "backup-2027-01-06T12:00:00+01:00",
	} {
		if err := CheckFile(file); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
	for _, address := range []string{
		"postgres:/u:pw@h/d", "postgres//u:pw@h/d.db", "://u:pw@h", "//u:pw@h", "u:pw@h", "u:p/w@h.db", "u;pw@h:5432/d", "u:pw", "u pw@h",
		"sqlite://games.db", "Server=h;Pwd=pw.db", "hots=h pasword=pw", "./password=pw",
	} {
		if CheckFile(address) == nil {
			t.Errorf("%s was taken for a file", address)
		}
	}
}

func TestLinksAndPuzzlesHaveNoPassword(t *testing.T) {
	for _, text := range []string{
		"https://puzz.link/p?nurikabe/3/3/j2j", "https://example.org/#m=solve&p=abc", "[::1]:8080", `{"by":"me@example.org"}`,
	} {
		if HasPassword(text) {
			t.Errorf("%s was taken for an address with a password", text)
		}
	}
}

func TestACauseQuotesNoPartOfTheAddress(t *testing.T) {
	for want, cause := range map[string]error{
		"cannot look up its host: no such host": &net.DNSError{Err: "no such host", Name: "hunter2"},
		"invalid port":                          &net.AddrError{Err: "invalid port", Addr: "hunter2"},
		syscall.ECONNREFUSED.Error():            errors.Join(errors.New("an earlier attempt"), syscall.ECONNREFUSED),
	} {
		got := Cause(fmt.Errorf("user=hunter2: %w", &net.OpError{Op: "dial", Addr: &net.UnixAddr{Name: "hunter2"}, Err: cause}))
		if got.Error() != want || !errors.Is(got, cause) {
			t.Errorf("got %q, want %q around its cause", got, want)
		}
	}
}
