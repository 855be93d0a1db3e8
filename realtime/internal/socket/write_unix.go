//go:build unix

package socket

import "syscall"

// writeNow returns how much of p a non-blocking socket took. An error counts as
// nothing: the blocking write that follows reports it.
func writeNow(fd uintptr, p []byte) int {
	n, _ := syscall.Write(int(fd), p)
	return max(n, 0)
}
