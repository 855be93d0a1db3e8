package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// publicFlags are what a site that is open to strangers needs.
type publicFlags struct {
	Contact      string `env:"NURIKABE_CONTACT" placeholder:"TEXT" help:"How players reach you, shown on /privacy."`
	BlockedWords string `env:"NURIKABE_BLOCKED_WORDS" placeholder:"FILE" help:"More words to refuse in names and titles, one on each line."`
}

// blockedWords reads the host's list, without its blank lines and # comments.
func (f publicFlags) blockedWords() (words []string, err error) {
	if f.BlockedWords == "" {
		return nil, nil
	}
	content, err := os.ReadFile(f.BlockedWords)
	if err != nil {
		return nil, fmt.Errorf("--blocked-words: %w", err)
	}
	lines := bufio.NewScanner(transform.NewReader(bytes.NewReader(content), unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
		if strings.ContainsAny(line, "\ufffd\x00") { // such a word would match no name
			return nil, fmt.Errorf("--blocked-words: line %d of %s is not UTF-8: save the file in that encoding", number, f.BlockedWords)
		}
		if line != "" && !strings.HasPrefix(line, "#") {
			words = append(words, line)
		}
	}
	return words, lines.Err()
}
