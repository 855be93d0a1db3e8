//go:build linux || darwin || freebsd || dragonfly

package db

import "golang.org/x/sys/unix"

func freeBytes(folder string) (int64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return int64(disk.Bavail) * int64(disk.Bsize), err //nolint:unconvert // their types differ by system
}
