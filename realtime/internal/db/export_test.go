package db

import "context"

var (
	EmptyLog       = emptyLog
	ErrLogInUse    = errLogInUse
	ErrPageChanged = errPageChanged
)

func (d *DB) HoldEraser() {
	d.eraser.cancel()
	<-d.eraser.stopped
}

func (d *DB) Erase(ctx context.Context) error { return d.eraser.erase(ctx) }

func (d *DB) ZeroGaps(ctx context.Context, number int, data []byte) error {
	return d.zeroGaps(ctx, []treePage{{number, data}})
}

func (d *DB) SetFreeBytes(free int64) {
	d.backups.freeBytes = func(string) (int64, error) { return free, nil }
}

var CheckCopy = checkCopy

const SpareBytes = spareBytes
