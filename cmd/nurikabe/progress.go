package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressDelay keeps the bar away from batches that are over in a moment.
const progressDelay = 500 * time.Millisecond

// batch prints the results of a batch, above a progress bar if standard error is a terminal.
type batch struct {
	con     *console
	verb    string
	total   int
	done    int
	started time.Time
	bar     *progressbar.ProgressBar
}

func newBatch(con *console, verb string, total int) *batch {
	return &batch{con: con, verb: verb, total: total, started: time.Now()}
}

// print writes the next result. A bar that cannot be drawn is no reason to stop.
func (b *batch) print(result string) error {
	if b.bar != nil && isTerminal(b.con.stdout) {
		_ = b.bar.Clear()
	}
	if _, err := io.WriteString(b.con.stdout, result); err != nil {
		return err
	}
	b.done++
	if b.bar == nil && b.done < b.total && time.Since(b.started) > progressDelay && isTerminal(b.con.stderr) {
		b.bar = progressbar.NewOptions(b.total, progressbar.OptionSetWriter(b.con.stderr),
			progressbar.OptionSetDescription(b.verb), progressbar.OptionShowCount(), progressbar.OptionSetWidth(30))
	}
	if b.bar != nil {
		_ = b.bar.Set(b.done)
	}
	return nil
}

func (b *batch) close() {
	if b.bar != nil {
		_ = b.bar.Clear()
	}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
