package format

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// These match text that has been through unwrap.
var (
	// linkStart matches up to the slash after the genre. Without the page's
	// address, only Nurikabe's name or a whole link tells a link from words.
	linkStart = regexp.MustCompile(`(?:/p(?:\.html)?\?(?:[^\s&/]*&)*(pzprv3\.\d|v:[\w-]*|[a-z][\w-]*)|(?:^|[^\w/.-])(nurikabe(?:_edit|_play)?))/`)
	bareLink  = regexp.MustCompile(`^([a-z]+)/\d\d?/\d\d?/[0-9a-z.+-]*[a-z][0-9a-z.+/-]*$`)
	linkSize  = regexp.MustCompile(`^(\d{1,9})/(\d{1,9})(?:/|$|\s)`)
	linkBody  = regexp.MustCompile(`^[0-9a-z.+-]*`)
	// lostPlus is a large clue whose "+" became a space in a web form.
	lostPlus = regexp.MustCompile(`^ [1-9][0-9a-f]{2}[0-9a-z.+-]*`)
	// strayTail is more of the body, after a character that has no place in one.
	strayTail = regexp.MustCompile(`^([^\s/&#?"'<>()\[\]|,;0-9a-z])[^\s/&#?"'<>()\[\]|,;]*[0-9a-z]`)
	escape    = regexp.MustCompile(`%(?:25)*[0-9a-fA-F]{2}`)
)

// unescape undoes the escapes of redirectors, JSON, Markdown and HTML.
func unescape(text string) string {
	text = escape.ReplaceAllStringFunc(text, func(code string) string {
		symbol, _ := strconv.ParseUint(code[len(code)-2:], 16, 8) // escape matched two hex digits
		return string(rune(symbol))
	})
	return strings.TrimSpace(escapes.Replace(text))
}

// unwrap gives all links but those of Penpa+ one form, in small letters.
func unwrap(text string) string { return asPuzzLink(strings.ToLower(unescape(strings.ToLower(text)))) }

var escapes = strings.NewReplacer(`\u0026`, "&", `\u002b`, "+", `\u002B`, "+", `\`, "", "&amp;", "&", "&#43;", "+", "&#x2b;", "+", "&#x2f;", "/", "&#x2B;", "+", "&#x2F;", "/")

func holdsLink(l line) bool {
	if !strings.ContainsAny(l.text, "/%&") {
		return false
	}
	text := unwrap(l.text)
	return linkStart.MatchString(text) || bareLink.MatchString(text) || penpaData(l, 1) != nil
}

func readLinks(lines []line, onlyLinks bool) ([]engine.Puzzle, error) {
	const maxFaults = 20
	var puzzles []engine.Puzzle
	var faults []error
	cells := 0
	for i := 0; i < len(lines); i++ {
		if len(faults) == maxFaults {
			return nil, errors.Join(append(faults, lines[i].refuse(tooManyFaults, maxFaults))...)
		}
		l := lines[i]
		if !holdsLink(l) {
			text := strings.Trim(l.text, " \t,;")
			if onlyLinks && (puzzles != nil || strings.Contains(text, "?nuri")) && text != "" && text[0] != '#' {
				faults = append(faults, l.refuse(notALink, text))
			}
			continue
		}
		found, wrapped, err := readLinkLine(l, lines[i+1:])
		if err != nil {
			faults = append(faults, l.blame(err))
		}
		for _, p := range found {
			cells += len(p.Clues)
		}
		if cells > maxListCells {
			return nil, l.refuse(tooManyCells, maxListCells)
		}
		puzzles = append(puzzles, found...)
		i += wrapped
	}
	return puzzles, errors.Join(faults...)
}

// readLinkLine reads the links in one line, and counts the lines below that the
// last one wraps onto.
func readLinkLine(l line, below []line) (puzzles []engine.Puzzle, wrapped int, err error) {
	const maxLinks = 100
	text := unwrap(l.text)
	starts, penpa := linkStart.FindAllStringSubmatchIndex(text, maxLinks+1), penpaData(l, maxLinks+1)
	switch {
	case len(starts) > maxLinks || len(penpa) > maxLinks:
		return nil, 0, tooManyLinks.with(maxLinks)
	case starts == nil && penpa != nil:
		return readPenpaLinks(penpa, below)
	case starts == nil:
		genre, _, _ := strings.Cut(text, "/")
		return nil, 0, otherGenre.with(genre)
	}
	for _, at := range starts {
		var p engine.Puzzle
		switch genre := text[max(at[2], at[4]) : at[1]-1]; {
		case genre == "nurikabe" || genre == "nurikabe_edit" || genre == "nurikabe_play":
			p, wrapped, err = readLink(text[at[1]:], strings.Contains(text[:at[0]+1], " "), below)
		case strings.HasPrefix(genre, "pzprv3"):
			p, err = readFileLink(text[at[1]:])
		case strings.HasPrefix(genre, "v:"):
			err = linkVariant.with()
		default:
			err = otherGenre.with(genre)
		}
		if linkShortened.caused(err) {
			continue // it may be the label of a whole link
		}
		if err != nil {
			return nil, 0, err
		}
		puzzles = appendNew(puzzles, p)
	}
	if puzzles == nil {
		return nil, 0, linkShortened.with()
	}
	return puzzles, wrapped, nil
}

// readLink reads "COLUMNS/ROWS/BODY" from the start of text.
func readLink(text string, inSentence bool, below []line) (p engine.Puzzle, wrapped int, err error) {
	if strings.HasPrefix(text, "v:") {
		return p, 0, linkVariant.with()
	}
	size := linkSize.FindStringSubmatch(text)
	if size == nil {
		return p, 0, linkNoSize.with()
	}
	if p, err = blankPuzzle(number(size[1]), number(size[2])); err != nil {
		return p, 0, err
	}
	if !strings.HasSuffix(size[0], "/") {
		return p, 0, linkNoCells.with()
	}
	cells := len(p.Clues)
	body := linkBody.FindString(text[len(size[0]):])
	tail := text[len(size[0])+len(body):]
	for range cells / 0x100 { // as many as there is room for
		more := lostPlus.FindString(tail)
		if more == "" || covers(body, cells) {
			break
		}
		body, tail = body+"+"+more[1:], tail[len(more):]
	}
	if clues, err := decodeBody(body, cells); len(clues) < cells && !linkOverflow.caused(err) {
		if body, wrapped, err = completeBody(body, tail, cells, inSentence, below); err != nil {
			return p, 0, err
		}
	}
	clues, err := decodeBody(body, cells)
	if err != nil {
		return p, 0, err
	}
	copy(p.Clues, clues)
	return p, wrapped, checkClues(p)
}

func covers(body string, cells int) bool {
	clues, err := decodeBody(body, cells)
	return err == nil && len(clues) == cells
}

// completeBody handles a body that does not reach the last cell. That is legal,
// as the last blanks are optional, but it is also how a damaged link looks.
func completeBody(body, tail string, cells int, inSentence bool, below []line) (whole string, wrapped int, err error) {
	if strings.HasPrefix(tail, "\ufffd") { // perhaps the "…" of a shortened link
		return "", 0, notText.with()
	}
	if stray := strayTail.FindStringSubmatch(tail); stray != nil {
		return "", 0, linkStray.with(stray[1])
	}
	if more := linkBody.FindString(strings.TrimLeft(tail, " ")); more != "" && covers(body+more, cells) {
		return body + more, 0, nil
	}
	if tail == "" || tail == "=" { // mail marks a wrapped line with "="
		whole = body
		for i, l := range below {
			text := strings.TrimRight(unwrap(l.text), `=/>)"`)
			if text == "" || text != linkBody.FindString(text) || len(whole) > 4*cells {
				break
			}
			if whole += text; covers(whole, cells) {
				return whole, i + 1, nil
			}
		}
		if whole != body {
			return "", 0, linkWrapped.with()
		}
	}
	switch {
	case strings.HasPrefix(tail, "/"):
	case strings.HasSuffix(body, "..."):
		return "", 0, linkShortened.with()
	case strings.HasSuffix(body, ".") && inSentence:
		return "", 0, linkFullStop.with()
	}
	return body, 0, nil
}

// number reads digits that a pattern has matched, and that fit an int.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
