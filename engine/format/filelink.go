package format

import (
	"regexp"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// kanpenLink is the address of a PencilBox applet, as on kanpen.net. With "problem" it
// holds a PencilBox file, with "_" for a space. With "pzpr" it holds what a puzz.link link does.
var kanpenLink = regexp.MustCompile(`(\w+)\.html\?(?:problem=(\d+/\d+/[\d.?#+_/]*)|pzpr=/?(\d+/\d+/))`)

// asPuzzLink rewrites kanpen links as the links of pzprjs that say the same.
func asPuzzLink(text string) string {
	if !strings.Contains(text, ".html?p") {
		return text
	}
	return kanpenLink.ReplaceAllStringFunc(text, func(link string) string {
		parts := kanpenLink.FindStringSubmatch(link)
		if parts[2] == "" {
			return "/p?" + parts[1] + "/" + parts[3]
		}
		return "/p?pzprv3/" + parts[1] + "/" + strings.ReplaceAll(parts[2], "_", " ") + "/"
	})
}

// readFileLink reads the link of a duplicated board: a pzprv3 file, from after its first line.
func readFileLink(text string) (engine.Puzzle, error) {
	p, err := readPZPRv3File(splitAtSlashes(line{text: "pzprv3/" + text}))
	if fileNoSize.caused(err) || fileTooShort.caused(err) {
		err = linkCutOff.with()
	}
	return p, err
}
