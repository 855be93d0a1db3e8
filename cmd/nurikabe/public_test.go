package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestAWordListReadsAlikeHoweverItWasSaved(t *testing.T) {
	read := func(content string) ([]string, error) {
		file := filepath.Join(t.TempDir(), "words.txt")
		if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return publicFlags{BlockedWords: file}.blockedWords()
	}
	const windows = "# mine\r\ngrüb \r\n\r\nsea slug"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for _, content := range []string{"grüb\nsea slug\n", windows, "\ufeff" + windows, wide} {
		if words, err := read(content); err != nil || !slices.Equal(words, []string{"grüb", "sea slug"}) {
			t.Errorf("%q: got %q, %v", content, words, err)
		}
	}
	if _, err := read("fine\ngr\xfcb"); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("a Latin-1 file: got %v", err)
	}
	unmarked, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("grub\n")
	if words, err := read(unmarked); err == nil || !strings.Contains(err.Error(), "not UTF-8") {
		t.Errorf("UTF-16 without its mark: got %q, %v", words, err)
	}
}

func TestAMissingWordListStopsTheStart(t *testing.T) {
	folder := t.TempDir()
	got := invoke(t, "", "serve", "--addr", "127.0.0.1:0", "--database", filepath.Join(folder, "test.db"), "--blocked-words", filepath.Join(folder, "none"))
	if got.code != exitFailure || !strings.Contains(got.stderr, "--blocked-words") {
		t.Errorf("got %+v", got)
	}
}
