// Package webclient embeds the sources of the web client: templates, TypeScript,
// CSS, translations and images. The server bundles them when it starts, so
// nothing generated is kept here and Node is needed only to lint and test.
package webclient

import (
	"embed"
	"io/fs"
)

//go:embed locales src static styles templates
var sources embed.FS

// Sources returns the client's files. Their names and contents are no part of
// the API and may change in any release.
func Sources() fs.FS { return sources }
