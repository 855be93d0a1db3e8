package format

// Any format.
var (
	noPuzzle       = newCause("no-puzzle", "no puzzle found: expected a puzz.link link, a pzprv3 file or a grid of numbers and dots")
	notText        = newCause("not-text", "this is not plain text in UTF-8: save it as UTF-8 text, or a spreadsheet as CSV UTF-8")
	textTooLong    = newCause("text-too-long", "the text is over the size limit of %d KiB", "limit")
	listTooLong    = newCause("list-too-long", "the text is over the size limit of %d MiB", "limit")
	tooManyLines   = newCause("too-many-lines", "the text is over the size limit of %d lines", "limit")
	tooManyCells   = newCause("too-many-cells", "the list is over the size limit of %d cells", "limit")
	severalPuzzles = newCause("several-puzzles", "the text holds %d puzzles: give one at a time", "puzzles")
	otherGenre     = newCause("other-genre", "the puzzle is %.30q, not Nurikabe", "genre")
	boardEmpty     = newCause("board-empty", "a puzzle needs at least one row and one column")
	boardTooLarge  = newCause("board-too-large", "%d×%d is over the size limit of %d×%[3]d", "width", "height", "limit")
	clueTooLarge   = newCause("clue-too-large", "row %d, column %d: the clue %d exceeds the cell count, %d", "row", "column", "clue", "cells")
)

// Links.
var (
	notALink       = newCause("not-a-link", "%.40q is not a puzz.link link", "text")
	tooManyFaults  = newCause("too-many-faults", "gave up after %d faulty lines", "limit")
	tooManyLinks   = newCause("too-many-links", "over %d links in a line: put each on its own", "limit")
	linkVariant    = newCause("link-variant", `the link is marked as having non-standard rules ("v:")`)
	linkShortened  = newCause("link-shortened", `the link ends in "...": copy its address, not the shortened text`)
	linkNoSize     = newCause("link-no-size", "the link has no readable size: expected nurikabe/COLUMNS/ROWS/CELLS")
	linkNoCells    = newCause("link-no-cells", "the link ends after its size: it may be cut off")
	linkCutOff     = newCause("link-cut-off", "the link is cut off or damaged: copy all of it again")
	linkOverflow   = newCause("link-overflow", "the link has more cells than the size allows, %d", "cells")
	linkCutClue    = newCause("link-cut-clue", "the link has an incomplete clue, %q: it may be cut off", "text")
	linkZero       = newCause("link-zero", "the link has the clue 0, but an island has at least one cell")
	linkStray      = newCause("link-stray", "the link holds %q, which stands for no cell", "text")
	linkWrapped    = newCause("link-wrapped", "the link seems to go on in the next line, but does not fit its size: put it on one line")
	linkFullStop   = newCause("link-full-stop", `the link's last "." could be a full stop or the clue "?": remove it, or put "/" after it`)
	penpaTooLarge  = newCause("penpa-too-large", "the Penpa+ link unpacks to more than %d KiB: share it again without its undo history", "limit")
	penpaOld       = newCause("penpa-old", "the link is from Penpa's first version: open it in Penpa+, and share it again")
	penpaShape     = newCause("penpa-shape", "the Penpa+ board is not a plain rectangle of square cells")
	penpaDrawings  = newCause("penpa-drawings", "the Penpa+ puzzle has lines, shapes or numbers outside its cells, so its rules may not be Nurikabe's")
	penpaNotNumber = newCause("penpa-not-number", `the Penpa+ puzzle has the clue %.20q: only "?" and numbers from 1 are read`, "text")
)

// pzprv3 files.
var (
	fileVariant    = newCause("file-variant", `the pzprv3 file is marked as having non-standard rules ("v:")`)
	fileNoSize     = newCause("file-no-size", "the pzprv3 file ends before its size")
	fileBadRows    = newCause("file-bad-rows", "expected the number of rows, not %.20q", "text")
	fileBadColumns = newCause("file-bad-columns", "expected the number of columns, not %.20q", "text")
	fileTooShort   = newCause("file-too-short", "the pzprv3 file ends after %d of its %d rows", "found", "rows")
	fileTooLong    = newCause("file-too-long", "the pzprv3 file has more than its %d rows", "rows")
	fileRaggedRow  = newCause("file-ragged-row", "a row of another length: %d cells, where the file's size says %d", "found", "columns")
	fileZero       = newCause("file-zero", "cell %d: the clue is 0, but an island has at least one cell", "cell")
	fileBadCell    = newCause("file-bad-cell", `cell %d: %.20q is not a number, "-", ".", "#" or "+"`, "cell", "text")
)

// Text grids.
var (
	badCell        = newCause("bad-cell", `cell %d: %.20q is not a clue or a blank: use a number, "?" or "."`, "cell", "text")
	raggedRow      = newCause("ragged-row", "a row of another length: %d cells, where the others have %d", "found", "columns")
	blankLine      = newCause("blank-line", "a blank line inside the grid: remove it, fill it with dots, or put a title above each puzzle")
	wrongSize      = newCause("wrong-size", "the size says %d by %d, but the grid has %d rows and %d columns", "first", "second", "rows", "columns")
	emptyRow       = newCause("empty-row", "an empty row beside words could be a gap or a part of the grid: remove the words, or fill the grid's blanks with dots")
	spacesAsBlanks = newCause("spaces-as-blanks", `every cell holds a clue: write "." for a blank, not a space`)
	numberedGrid   = newCause("numbered-grid", "the rows or columns seem to be numbered: remove the numbers, which would pass for clues")
	oneRow         = newCause("one-row", "the grid is on one line, with no row breaks: put each row on a line of its own")
	oneColumn      = newCause("one-column", "each line holds one cell, with no row breaks: put each row on a line of its own")
	spareSeparator = newCause("spare-separator", "every row ends in a comma or another separator, which may be spare, so the puzzle could be %s or %s: write its size on a line above the grid", "whole", "smaller")
	spareMargin    = newCause("spare-margin", "the empty rows or columns at the grid's edge may be spare, so the puzzle could be %s or %s: remove them, or write %[1]s on a line above the grid", "whole", "smaller")
	frameSpaces    = newCause("frame-spaces", `the spaces in the frame do not tell how wide a cell is: write "." for each blank`)
	frameLetters   = newCause("frame-letters", `the frame holds letters beside its clues: remove them, and write "." for each blank`)
)

const whatIsRead = ", which is not read: give a puzz.link or Penpa+ link, a pzprv3 or PencilBox text file, or a grid of numbers and dots"

// Forms that only one program knows.
var (
	foreignJSON        = newCause("foreign-json", "this looks like a program's own JSON"+whatIsRead)
	foreignXML         = newCause("foreign-xml", "this looks like a program's own XML or HTML"+whatIsRead)
	foreignCoordinates = newCause("foreign-coordinates", "this looks like a list of clues by their coordinates"+whatIsRead)
	foreignGameID      = newCause("foreign-game-id", "this looks like a program's own game ID"+whatIsRead)
)
