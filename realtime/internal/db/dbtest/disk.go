package dbtest

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"
	"time"
)

// Readable returns those of texts that are in a SQLite file or its log.
func Readable(tb testing.TB, file string, texts ...string) []string {
	tb.Helper()
	var disk []byte
	for _, name := range []string{file + "-wal", file} { // in the order that pages travel
		part, err := os.ReadFile(name)
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			tb.Fatal(err)
		}
		disk = append(disk, part...)
	}
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !bytes.Contains(disk, []byte(text)) })
}

// AwaitWiped waits until none of texts is [Readable].
func AwaitWiped(tb testing.TB, file string, texts ...string) {
	tb.Helper()
	giveUp := time.Now().Add(time.Minute) // only ends a test that would hang
	for left := texts; len(left) > 0; left = Readable(tb, file, texts...) {
		if time.Now().After(giveUp) {
			tb.Fatalf("still on the disk: %q", left)
		}
		time.Sleep(20 * time.Millisecond)
	}
}
