package format_test

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

// One puzzle in each format.
const (
	grid   = ". 2 . . .\n. . . . 3\n1 . ? . .\n. . . . .\n"
	link   = "https://puzz.link/p?nurikabe/5/4/g2m31g.m"
	pzprv3 = "pzprv3\nnurikabe\n4\n5\n. 2 . . . \n. . . . 3 \n1 . - . . \n. . . . . \n"
)

func swap(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func encode(t testing.TB, as encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

// spellings returns ways in which people write the puzzle above.
func spellings(t testing.TB) map[string]string {
	t.Helper()
	csv := swap(grid, ".", "", " ", ",")
	compact := swap(grid, " ", "")
	return map[string]string{
		"link":                   link,
		"old host":               swap(link, "https://puzz.link/p", "http://pzv.jp/p.html"),
		"no host":                "nurikabe/5/4/g2m31g.m",
		"no last blanks":         "nurikabe/5/4/g2m31g./",
		"no last blanks or end":  "nurikabe/5/4/g2m31g.",
		"editor and parameters":  swap(link, "?nurikabe", "?type=editor&nurikabe_edit") + "=&fbclid=abc#top",
		"capitals":               strings.ToUpper(link),
		"in a sentence":          "Try this one: " + link + ". It's easy!\nSee you",
		"in Japanese":            "これ「" + link + "」です。",
		"angle brackets":         "<" + link + ">",
		"chat label":             "<" + link + "|puzz.link/p?nurikabe/5/4/g2…>",
		"markdown":               "[" + link + "](" + link + ")",
		"html":                   `<a href="` + swap(link, "?", "?type=player&amp;") + `">Sunday</a>`,
		"json":                   `{"url":"` + swap(link, "/", `\/`) + `","solution":["#.##"]}`,
		"percent-encoded":        "https://chat.example/out?u=" + url.QueryEscape(link) + "&h=AT0",
		"encoded twice":          url.QueryEscape(url.QueryEscape(link)),
		"wrapped":                swap(link, "m31", "m\n31"),
		"wrapped and joined":     swap(link, "m31", "m 31"),
		"wrapped twice in reply": "> " + swap(link, "m31", "m=\r\n> 3=\r\n> 1") + "\r\n",
		"invisible characters":   "\u200e" + swap(link, "/", "/\u200b", "g2", "g\u00ad2"),
		"full-width link":        "ｎｕｒｉｋａｂｅ／５／４／ｇ２ｍ３１ｇ．ｍ",
		"shortcut file":          "[InternetShortcut]\r\nURL=" + link + "\r\n",

		"duplicated board":   "https://puzz.link/p?type=editor&" + swap(pzprv3, "\n", "/", " ", "%20"),
		"duplicated, played": "See https://puzz.link/p?" + swap(pzprv3, "v3", "v3.1", ". 2 .", "%2B%202%20%23", "\n", "/", " ", "%20") + "history%3A%7B/%7D/ for it",
		"kanpen":             "(http://www.kanpen.net/nurikabe.html?problem=4/5/" + swap(grid, " ", "_", "\n", "_/") + "/) is hard",
		"kanpen with pzpr":   "http://www.kanpen.net/nurikabe.html?pzpr=/5/4/g2m31g.m",
		"in Penpa's address": "https://example.com/penpa-edit/#m=edit&p=" + link,

		"pzprv3":            pzprv3,
		"pzprv3 slashes":    swap(pzprv3, "\n", "/"),
		"pzprv3 with marks": swap(pzprv3, ". 2 . . .", "+ 2 # # #"),
		"pzprv3 with notes": swap(pzprv3, "v3", "v3.1") + "info:{\n \"metadata\": {\"comment\": \"" + link + "\"}\n}\n",
		"pzprv3 in a fence": "```text\n" + pzprv3 + "```",

		"grid":                 grid,
		"underscores":          swap(grid, ".", "_"),
		"zeros":                swap(grid, ".", "0"),
		"compact zeros":        swap(compact, ".", "0"),
		"compact dashes":       swap(compact, ".", "-"),
		"compact, indented":    "\t" + swap(compact, "\n", "\n\t"),
		"compact, solved":      "o2###\n###o3\n1#?#o\n#####",
		"corrected dots":       swap(compact, "...", "…"),
		"corrected dashes":     swap(grid, ".", "–"),
		"tabs and spaces":      "\t" + swap(grid, "2 ", "2\t ", "\n", " \t\n\t"),
		"csv":                  csv,
		"semicolons":           swap(csv, ",", ";"),
		"tabs":                 swap(csv, ",", "\t"),
		"bars":                 swap(csv, ",", "|"),
		"commas and spaces":    swap(grid, " ", ", "),
		"trailing commas":      swap(grid, " ", ",", "\n", ",\n"),
		"quoted":               strings.TrimSuffix(`"`+swap(csv, ",", `","`, "\n", "\"\n\""), `"`),
		"decimals":             swap(csv, ",", ";", "2", "2,0", "3", "3.0"),
		"separator hint":       "sep=;\n" + swap(csv, ",", ";"),
		"padded title":         "Sunday puzzle,,,,\n" + csv,
		"padded size":          "4,5,,,\n" + csv,
		"padded spacers":       "Sunday,,,,\n,,,,\n" + swap(grid, " ", ",", ".", "0") + ",,,,\n",
		"markdown table":       "| . | 2 | . | . | . |\n|---|---|---|---|---|\n| . | . | . | . | 3 |\n| 1 | . | ? | . | . |\n| . | . | . | . | . |",
		"drawn frame":          "┌─┬─┬─┬─┬─┐\n│ │2│ │ │ │\n│ │ │ │ │3│\n│1│ │?│ │ │\n│ │ │ │ │ │\n└─┴─┴─┴─┴─┘",
		"ruled table":          swap("=\n| |2| | | |\n=\n| | | | |3|\n=\n|1| |?| | |\n=\n| | | | | |\n=", "=", "-----------"),
		"grid table":           swap("=\n| |2| | | |\n=\n| | | | |3|\n=\n|1| |?| | |\n=\n| | | | | |\n=", "=", "+ + + + + +"),
		"box of spaces":        "Sunday\n+-----+\n| 2   |\n|    3|\n|1 ?  |\n|     |\n+-----+",
		"box of dots":          "╔═══════════╗\n║ " + swap(strings.TrimSpace(grid), "\n", " ║\n║ ") + " ║\n╚═══════════╝",
		"box of dashes":        "+-----+\n|-2---|\n|----3|\n|1-?--|\n|-----|\n+-----+",
		"pencilbox":            "4\n5\n" + swap(grid, "\n", " \r\n"),
		"pencilbox, compact":   "4\n5\n" + compact,
		"slashes":              swap(compact, "\n", "/"),
		"slashes and size":     "4/5/" + swap(grid, "\n", "/"),
		"json rows":            `[[0,2,0,0,0],[0,0,0,0,3],[1,0,"?",0,0],[0,0,0,0,0]]`,
		"json, a cell a line":  swap(`[[null,2,"","",""],[0,0,0,0,3],[1,0,"?",0,0],[0,0,0,0,0]]`, ",", ",\n  ", "[", "[\n"),
		"python":               "size = (4, 5)\nb = [\n (None, 2, 0, 0, 0),  # top row (easy)\n (0, 0, 0, 0, 3),\n # lower half\n (1, 0, '?', 0, 0),\n (0, 0, 0, 0, 0),\n]\nsolve(b)",
		"java":                 "int[][] board = {{0,2,0,0,0}, {0,0,0,0,3}, {1,0,'?',0,0}, {0,0,0,0,0}};",
		"printed rows":         "[0 2 0 0 0]\n[0 0 0 0 3]\n[1 0 ? 0 0]\n[0 0 0 0 0]",
		"list of strings":      `rows = [".2...", "....3", "1.?..", "....."]`,
		"strings with spaces":  `[" 2   ", "    3", "1 ?  ", "     "]`,
		"title in brackets":    "Sunday (4, 5) [easy]\n" + grid,
		"in html":              "<pre>\n" + grid + "</pre>",
		"short comment":        "# A\n" + grid,
		"comment inside":       swap(csv, "3\n", "3\n# checked twice\n"),
		"comments, last row":   swap(csv, "?,,\n", "?,,\n// from Sunday\n# by post,,,,\n"),
		"comment at the end":   csv + "# saved today\n",
		"comments around":      "# Sunday\n" + grid + "# the end",
		"spare first column":   "," + swap(grid, " ", ",", "\n", ",,\n,") + ",,,,,,",
		"rows and columns":     "4 5\n" + grid,
		"size as a comment":    "#5 4\n" + swap(compact, ".", "0"),
		"size, then a comment": "# size\n4,5\n\n# clues\n" + csv,
		"columns by rows":      "5x4\n\n" + compact,
		"title and note":       "Puzzle 12\n=========\n\n" + grid + "\nFrom https://example.com/Nurikabe/12/3.htm",
		"title as wide":        "Today\n" + compact,
		"dated":                "2027-01-31\n" + grid,
		"double-spaced":        swap(grid, "\n", "\n\n"),
		"carriage returns":     swap(csv, "\n", "\r"),
		"converted twice":      swap(csv, "\n", "\r\r\n"),
		"line separators":      swap(grid, "\n", "\u2028"),
		"other scripts":        swap(grid, "1", "១", "2", "٢", "3", "३"),
		"mathematical digits":  swap(grid, "1", "𝟙", "2", "②", "3", "3️⃣", ".", "⬜"),
		"full-width":           swap(grid, "1", "１", "2", "２", "3", "３", "?", "？", " ", "　", ".", "・"),
		"utf-8 mark":           "\ufeff" + csv,
		"utf-16":               encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), swap(csv, ",", "\t", "\n", "\r\n")),
		"utf-16 big-endian":    encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), pzprv3),
		"windows-1252 title":   encode(t, charmap.Windows1252, "Rätsel für Zoë\n"+grid+"© Müller"),
		"windows-1252, short":  encode(t, charmap.Windows1252, "Été,,,,\n"+csv),
		"windows-1252 quotes":  encode(t, charmap.Windows1252, "Voilà “"+link+"”"),
	}
}

func TestEverySpellingGivesTheSamePuzzle(t *testing.T) {
	want, _ := drawn.Board(grid)
	for name, text := range spellings(t) {
		got, err := format.Parse(text)
		if err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: got %v, %v from\n%s", name, got, err, text)
		}
	}
}

func TestAnotherEncodingIsRefusedWithTheCure(t *testing.T) {
	texts := []string{
		encode(t, charmap.Windows1252, "Rätsel\n"+swap(grid, ".", "·")),
		encode(t, charmap.Windows1252, swap(grid, " ", "\u00a0")),
		encode(t, charmap.Windows1252, "……\n.2....\n....3."),
		encode(t, charmap.Windows1252, "puzz.link/p?nurikabe/5/4/g2…"),
		encode(t, japanese.ShiftJIS, swap(grid, "2", "２", ".", "・")),
	}
	for _, as := range []encoding.Encoding{
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM),
	} {
		for _, text := range []string{grid, "Sunday\r\n" + swap(grid, ".", "", " ", ",", "\n", "\r\n"), link, pzprv3} {
			texts = append(texts, encode(t, as, text))
		}
	}
	for _, text := range texts {
		if p, err := format.Parse(text); err == nil || !strings.Contains(err.Error(), "save it as UTF-8") {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

func TestCluesWithEmptyCellsBetweenThemAreNoSize(t *testing.T) {
	want, _ := drawn.Board("2 . 3\n. . .\n. 1 .")
	if got, err := format.Parse("2\t\t3\n\t\t\n\t1\t"); err != nil || !cmp.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestStrayBlankLineInASquareGrid(t *testing.T) {
	want, _ := drawn.Board("2 . .\n. . .\n. . 1")
	if got, err := format.Parse("2,,\n \n,,\n,,1"); err != nil || !cmp.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTitledHalvesOfASquareAreTwoPuzzles(t *testing.T) {
	if puzzles, err := format.ParseAll("# One\n1,,,\n,,,\n# Two\n,,,2\n,,,"); err != nil || len(puzzles) != 2 {
		t.Errorf("got %v, %v", puzzles, err)
	}
}

func TestSpacesInAFrameMakeASquare(t *testing.T) {
	want, _ := drawn.Board("2 . .\n. . .\n. . 1")
	for _, text := range []string{"|2    |\n|     |\n|    1|", "| 2     |\n|       |\n|     1 |", "| 2       |\n|         |\n|       1 |"} {
		if got, err := format.Parse(text); err != nil || !cmp.Equal(got, want) {
			t.Errorf("got %v, %v from\n%s", got, err, text)
		}
	}
}

func TestLargeClueSurvivesAWebForm(t *testing.T) {
	want := "https://puzz.link/p?nurikabe/20/20/g+12c" + strings.Repeat("z", 19) + "w-10"
	for _, text := range []string{want, swap(want, "+", " "), swap(want, "+", "%2B"), swap(want, "+", "%20")} {
		p, err := format.Parse(text)
		if err != nil || format.URL(p) != want || p.Clues[1] != 300 || p.Clues[399] != 16 {
			t.Errorf("%s: got %v, %v", text, p, err)
		}
	}
}

var refusals = []struct{ text, cause string }{
	{"", "no puzzle found"},
	{"Hello there,\nno puzzle today", "no puzzle found"},
	{"PK\x03\x04\x14\x00\x00\x00\x08", "not plain text"},
	{strings.Repeat(". ", 200_000), "over the size limit of 256 KiB"},

	{swap(link, "nurikabe", "nurimisaki"), `"nurimisaki", not Nurikabe`},
	{"slither/5/4/g2m", `"slither", not Nurikabe`},
	{swap(link, "/5/", "/v:/5/"), "non-standard rules"},
	{swap(link, "/5/", "/51/"), "51×4 is over the size limit"},
	{swap(link, "/5/", "/0/"), "at least one row and one column"},
	{swap(link, "/5/", "/99999999999999999999/"), "no readable size"},
	{"https://puzz.link/p?nurikabe/5/4", "ends after its size"},
	{link + "g", "more cells than the size allows, 20"},
	{"nurikabe/5/4/g+1", `incomplete clue, "+1"`},
	{"nurikabe/5/4/g0", "the clue 0"},
	{"nurikabe/5/4/g-15", "row 1, column 2: the clue 21 exceeds the cell count"},
	{swap(link, "m31", "m!31"), `holds "!"`},
	{"puzz.link/p?nurikabe/5/4/g2…", "shortened"},
	{"Try nurikabe/5/4/g2m31g.", "could be a full stop"},
	{"nurikabe/5/4/g2m\n31g", "go on in the next line"},
	{link + "\nnurikabe/2/2/1", "holds 2 puzzles"},
	{"https://puzz.link/p?v:/pzprv3/nurikabe/1/2/1%20./", "non-standard rules"},
	{"https://puzz.link/p?pzprv3/lits/1/2/1%20./", `"lits", not Nurikabe`},
	{"https://puzz.link/p?pzprv3/nurikabe/2/2/1%20./", "cut off"},
	{"http://www.kanpen.net/hitori.html?problem=1/2/1_2_/", `"hitori", not Nurikabe`},
	{"http://www.kanpen.net/nurikabe.html?problem=2/2/1_._/", "cut off"},

	{"v:\n" + pzprv3, "non-standard rules"},
	{swap(pzprv3, "nurikabe", "akari"), `line 2: the puzzle is "akari"`},
	{"pzprv3\nnurikabe", "ends before its size"},
	{swap(pzprv3, "4\n5", "four\n5"), "line 3: expected the number of rows"},
	{swap(pzprv3, "4\n5", "5\n5"), "ends after 4 of its 5 rows"},
	{swap(pzprv3, "4\n5", "3\n5"), "line 8: the pzprv3 file has more than its 3 rows"},
	{swap(pzprv3, "4\n5", "4\n6"), "line 5: a row of another length"},
	{swap(pzprv3, "4\n5", "4000000000\n5"), "over the size limit"},
	{swap(pzprv3, "1 .", "0 ."), "line 7: cell 1: the clue is 0"},

	{swap(grid, ". 2 . . .", ". 2 . ."), "line 1: a row of another length: 4 cells, where the others have 5"},
	{"R\xe4tsel\n" + swap(grid, ". 2 . . .", ". 2 . ."), "line 2: a row of another length"},
	{swap(grid, "2", "z"), `line 1: cell 2: "z" is not a clue`},
	{swap(grid, "2", "two"), `line 1: cell 2: "two" is not a clue`},
	{swap(grid, ". 2 . . .", ". two . ."), `line 1: cell 2: "two" is not a clue`},
	{swap(grid, ".", "", " ", ",", "3", "three"), `line 2: cell 5: "three" is not a clue`},
	{swap(grid, ".", "", " ", ",", "1", "one", "?", ""), `line 3: cell 1: "one" is not a clue`},
	{swap(grid, "3", "-1"), `line 2: cell 5: "-1" is not a clue`},
	{swap(grid, "3", "3.5"), `"3.5" is not a clue`},
	{swap(grid, "3", "30"), "row 2, column 5: the clue 30 exceeds"},
	{swap(grid, " ", "", "2", "12"), "line 1: a row of another length"},
	{swap(grid, " ", "", "2", "A"), `line 1: cell 2: "A" is not a clue`},
	{grid + ".....", "line 5"},
	{swap(grid, "3\n", "3\n\n"), "line 3: a blank line inside the grid"},
	{"5 5\n" + grid, "the size says 5 by 5, but the grid has 4 rows and 5 columns"},
	{"Sunday,,\n,,\n1,,\n,,2", "line 2: an empty row beside words"},
	{"3   1\n 3  2", "not a space"},
	{",0,1,2\n0,,2,\n1,,,\n2,1,,", "seem to be numbered"},
	{"   2\n    \n3   \n 1 2", "not a space"},
	{"5\n" + grid, "the size says 5 by 5, but the grid has 4 rows and 5 columns"},
	{",,\nSaved today\n,1,\n2,,", "line 1: an empty row beside words"},
	{"|2     |\n|      |\n|      |\n|    1 |", "how wide a cell is"},
	{"|   A 2|\n|      |\n|B 1   |", "letters beside its clues"},
	{"x = [\n [0, 2, 0],\n [0, 0],\n [1, 0, 0]]", "line 3: a row of another length"},
	{"[[-1, 2], [-1, -1]]", `"-1" is not a clue`},
	{"[[0, 2, 0],\n [0, two, 0],\n [1, 0, 0],\n [0, 0, 0]]", `line 2: cell 2: "two" is not a clue`},
	{`{"grid": [[2, 0], [0, 0]]}`, "looks like a program's own JSON"},
	{`puzzle = {width: 2, cells: "2..."}`, "looks like a program's own JSON"},
	{"<?xml version=\"1.0\"?>\n<board size=\"2\">\n<n r=\"1\" c=\"1\" n=\"2\"/>\n</board>", "looks like a program's own XML"},
	{"clues = {(0, 2): 1, (1, 1): 2}", "by their coordinates"},
	{"[(0, 2, 1), (1, 1, 2), (3, 0, 4)]", "by their coordinates"},
	{"5x6\n2,1,4\n3,2,2\n5,3,2", "by their coordinates"},
	{"# columns, rows\n6,6\n\n# island size, row, column\n5,2,4\n1,2,6\n2,3,3\n4,6,4\n4,6,6\n", "by their coordinates"},
	{"4.3.1............2.........3.......2\n", "line 1: the grid is on one line"},
	{"Sunday\n" + swap(grid, "\n", " "), "line 2: the grid is on one line"},
	{strings.Repeat("2,,,,", 20), "the grid is on one line"},
	{swap(grid, " ", "\n", ".", "0"), "each line holds one cell"},
	{strings.Repeat("2\n.\n.\n.\n", 25), "each line holds one cell"},
	{"6x4:b2c.f.d2a.2a3c", "game ID"},
	{strings.Repeat(strings.Repeat(".", 51)+"\n", 2), "51×2 is over the size limit"},
}

func causeOf(t *testing.T, err error) string {
	t.Helper()
	refusal, ok := errors.AsType[*format.Error](err)
	if !ok {
		t.Fatalf("the error has no cause: %v", err)
	}
	return refusal.Cause
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for _, c := range refusals {
		if p, err := format.Parse(c.text); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.200q: got %v, %v; want %q", c.text, p, err, c.cause)
		} else {
			causeOf(t, err)
		}
	}
}

func TestParseAll(t *testing.T) {
	const a, b = "https://puzz.link/p?nurikabe/2/2/1i", "https://puzz.link/p?nurikabe/2/2/i2"
	for _, text := range []string{
		"My puzzles\n" + a + "\r\n\r\n# harder\n" + b + "\n",
		a + " " + b,
		"link,name\n" + a + ",first\n\"" + b + "\",second\n,\n",
		"pzprv3/nurikabe/2/2/1 ./. ./\npzprv3\nnurikabe\n2\n2\n. .\n. 2\n",
		"First\n1 .\n. .\n\nSecond\n. .\n. 2\n",
		"1.\n..\n\n..\n.2\n",
		"# A\n1,\n,\n# B\n,\n,2\n",
		"2\n2\n1 .\n. .\n\n2\n2\n. .\n. 2\n",
		"[[[1,0],[0,0]], [[0,0],[0,2]]]",
	} {
		puzzles, err := format.ParseAll(text)
		if err != nil || len(puzzles) != 2 || format.URL(puzzles[0]) != a || format.URL(puzzles[1]) != b {
			t.Errorf("%q: got %v, %v", text, puzzles, err)
		}
	}
	for text, want := range map[string]string{
		a + "\n\n" + b + "z\n":     "line 3: the link has more cells",
		a + "\npuzz.link/p?nurika": `line 2: "puzz.link/p?nurika" is not a puzz.link link`,
		"puzz.link/p?nurika\n" + a: `line 1: "puzz.link/p?nurika" is not a puzz.link link`,
	} {
		if _, err := format.ParseAll(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got the error %v, want %q", text, err, want)
		}
	}
}
