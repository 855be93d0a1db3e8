package site

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

const assetPath = "/assets/"

// contentTypes does not come from package mime, whose answers depend on the host's settings.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".png": "image/png",
	".svg": "image/svg+xml",
}

type assets struct {
	urls  map[string]string // by name, such as "base.css"
	files map[string][]byte // by URL
}

func newAssets() assets {
	return assets{urls: map[string]string{}, files: map[string][]byte{}}
}

// add returns the asset's URL, which changes whenever its content does.
func (a assets) add(name string, content []byte) string {
	extension := path.Ext(name)
	hash := sha256.Sum256(content)
	url := fmt.Sprintf("%s%s-%x%s", assetPath, strings.TrimSuffix(name, extension), hash[:5], extension)
	a.urls[name] = url
	a.files[url] = content
	return url
}

func (a assets) addFolder(sources fs.FS, folder string) error {
	entries, err := fs.ReadDir(sources, folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		content, err := fs.ReadFile(sources, path.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		a.add(entry.Name(), content)
	}
	return nil
}

// AssetURL returns the address of a file of the static folder or of a style sheet.
func (s *Site) AssetURL(name string) (string, error) {
	url, ok := s.assets.urls[name]
	if !ok {
		return "", fmt.Errorf("no asset is named %q", name)
	}
	return url, nil
}

// asset builds a view to find one of its scripts, since another node may have served the page.
func (s *Site) asset(url string) ([]byte, bool) {
	files := s.assets.files
	name, _, _ := strings.Cut(path.Base(url), "~")
	if build, ok := s.views[name]; ok {
		v, _ := build() // A view that fails has no files, and Render reports why.
		files = v.script.files
	}
	content, ok := files[url]
	return content, ok
}

// ServeAsset answers a request for a path below /assets/.
func (s *Site) ServeAsset(w http.ResponseWriter, r *http.Request) {
	content, ok := s.asset(r.URL.Path)
	if !ok {
		// During an upgrade another node may have it, so the refusal must not be kept.
		w.Header().Set("Cache-Control", "no-store")
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(r.URL.Path)])
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	s.send(w, r, http.StatusOK, content)
}
