package site

import (
	"encoding/json"
	"net/http"
)

// ServeManifest answers with what a browser needs to install the site as an app. On an error it has written nothing.
func (s *Site) ServeManifest(w http.ResponseWriter, r *http.Request) error {
	const deep = "#0f3b50" // the header's colour
	icon := func(name, sizes, purpose string) map[string]string {
		return map[string]string{"src": s.assets.urls[name], "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	locale := s.Locale(r)
	manifest, err := json.Marshal(map[string]any{
		"id": "/", "start_url": "/", "display": "standalone",
		"name": "Nurikabe Race", "short_name": "Nurikabe",
		"lang": locale.Tag, "description": locale.T("preview.site"),
		"theme_color": deep, "background_color": deep,
		"icons": []any{
			icon("app-192.png", "192x192", "any"), icon("app-512.png", "512x512", "any"), icon("app-512.png", "512x512", "maskable"),
		},
	})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/manifest+json")
	w.Header().Set("Cache-Control", "private, no-cache")
	s.send(w, r, http.StatusOK, manifest)
	return nil
}
