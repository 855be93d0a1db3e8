// Package migrations holds the server's SQL schema as goose migrations, in a
// folder for each database. A released migration is never edited.
package migrations

import "embed"

// Files holds the folders "postgres" and "sqlite".
//
//go:embed postgres sqlite
var Files embed.FS
