// Package redact keeps the passwords in addresses out of messages and file names.
//
// In a mistyped address a password can land in any part: the host, the user, the
// database's name or a path. So nothing here cuts a password out. Instead, no part
// of such an address is repeated at all.
package redact

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
)

var (
	// password matches USER:PASSWORD@HOST with any scheme or none, and password=PASSWORD.
	password = regexp.MustCompile(`(?i)^\s*[^\s{<]*:.*@|\b(pg)?(pass|password|passwd|pwd)\s*[=:]`)
	// punctuation is what is left to go by in a worse typo. A colon between digits is a time of day.
	punctuation = regexp.MustCompile(`[@=]|\D:|:\D`)
	extension   = regexp.MustCompile(`\.(db|sqlite3?|bak)$`)
)

var errNotAFile = errors.New("expected a file, but this looks like an address, which is not shown in case it holds a password: " +
	"write Postgres as postgres://USER:PASSWORD@HOST:PORT/DATABASE, or a file as FOLDER/NAME in a folder that exists")

// HasPassword reports whether text is plainly an address with a password.
func HasPassword(text string) bool {
	name, _ := withoutFolder(text)
	return password.MatchString(name)
}

// MayHavePassword is like [HasPassword], but also suspects any text that has the
// punctuation of an address and is not plainly a file's name.
func MayHavePassword(text string) bool {
	name, folderExists := withoutFolder(text)
	plainFile := folderExists && (name != text || extension.MatchString(name))
	return password.MatchString(name) || punctuation.MatchString(name) && !plainFile
}

// CheckFile refuses a path that may be a mistyped address. Call it before the path
// is used, since the system's errors quote it.
func CheckFile(path string) error {
	if MayHavePassword(path) {
		return errNotAFile
	}
	return nil
}

// withoutFolder drops a path's folder if that exists, as it is then no part of an address.
func withoutFolder(path string) (rest string, folderExists bool) {
	folder, name := filepath.Split(path)
	if _, err := os.Stat(filepath.Clean(folder)); err != nil {
		return path[len(filepath.VolumeName(path)):], false
	}
	return name, true
}
