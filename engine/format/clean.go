package format

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const maxLines = 1 << 20

// line is a line of cleaned text, and its number in the input from 1.
type line struct {
	number int
	text   string
}

func joinLines(lines []line) string {
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.text + "\n")
	}
	return text.String()
}

// splitAtSlashes takes "/" for a line end, and drops the lines that are then blank.
func splitAtSlashes(l line) (parts []line) {
	for text := range strings.SplitSeq(l.text, "/") {
		if text = strings.TrimSpace(text); text != "" {
			parts = append(parts, line{l.number, text})
		}
	}
	return parts
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n",
	"\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// cleanLines undoes what editors, keyboards and chat apps do to text, so that
// the readers see ASCII wherever a character has an ASCII twin.
func cleanLines(text string) ([]line, error) {
	// Bytes that are not UTF-8 become U+FFFD, which does no harm in a title.
	text, _, err := transform.String(encoding.BOMOverride(encoding.UTF8.NewDecoder()), text)
	if err != nil {
		return nil, notText.with()
	}
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS
	text = lineEnds.Replace(plain(text))
	if strings.Count(text, "\n") > maxLines {
		return nil, tooManyLines.with(maxLines)
	}
	var lines []line
	for text := range strings.SplitSeq(text, "\n") {
		if strings.HasPrefix(text, ">") {
			text = strings.TrimLeft(text, "> ") // quoted in a reply
		}
		if strings.HasPrefix(text, "```") && !strings.ContainsAny(text, "./") {
			text = "" // a code fence
		}
		lines = append(lines, line{len(lines) + 1, strings.Trim(text, "`")})
	}
	return lines, nil
}

// garbled reports whether l holds what is left of bytes in another encoding, or of a file that is not text.
func garbled(l line) bool { return strings.ContainsAny(l.text, "\ufffd\x00") }

// blameEncoding names the true cause of err, if the lines that it is about are garbled.
func blameEncoding(lines []line, err error) error {
	refusal, ok := errors.AsType[*Error](err)
	switch {
	case ok && refusal.Line == 0 && slices.ContainsFunc(lines, garbled):
		return notText.with()
	case ok && refusal.Line > 0 && refusal.Line <= len(lines) && garbled(lines[refusal.Line-1]):
		return lines[refusal.Line-1].refuse(notText)
	}
	return err
}

func plain(text string) string { return strings.Map(plainRune, norm.NFKC.String(text)) }

// plainRune returns the ASCII twin of r, r if it has none, or -1 if r is invisible.
func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Me):
		return -1
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	case unicode.Is(unicode.Pd, r) || strings.ContainsRune("−ー", r):
		return '-'
	}
	for _, twins := range []string{`"“”„`, "'‘’", ",、،", ";؛", "?؟", ".·・•∙⋅。□◻⬜", "#■█◼⬛", "|│┃║"} {
		if strings.ContainsRune(twins, r) {
			return rune(twins[0])
		}
	}
	if r >= '─' && r <= '╿' {
		return '=' // the rest of a drawn frame
	}
	return r
}

// digitValue relies on Unicode's promise that decimal digits come in runs from 0 to 9.
func digitValue(r rune) rune {
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (r - first) % 10
}
