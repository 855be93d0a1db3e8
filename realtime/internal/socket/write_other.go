//go:build !unix

package socket

// writeNow takes nothing on this system, so every write goes through a goroutine.
func writeNow(uintptr, []byte) int { return 0 }
