// Package audit holds only tests. They hold each step, and every sentence that the
// web client shows of it, against its position, with slow and plain code that
// shares nothing with the deductions.
package audit
