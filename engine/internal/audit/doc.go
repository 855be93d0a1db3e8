// Package audit holds only tests. They hold the reason that each step states
// against its position, with slow and plain code that shares nothing with the
// deductions.
package audit
