package web

import (
	"strings"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
)

// zoneCookie holds the browser's time zone. A page's script sets it.
const zoneCookie = "nurikabe_zone"

// LocalTime returns the present time in the zone that the request names as ?zone=.
// Without that, a page goes by the browser's zone, and the API by UTC.
func (r *Request) LocalTime() (time.Time, error) {
	now := r.server.config.Now().UTC()
	if name := r.Query("zone"); name != "" || strings.HasPrefix(r.Request.URL.Path, APIPrefix) {
		zone, err := calendar.Zone(name)
		if err != nil {
			return now, err
		}
		return now.In(zone), nil
	}
	name, _ := r.Cookie(zoneCookie)
	if zone, err := calendar.Zone(name); err == nil { // a zone that is newer than this program must not cost the page
		now = now.In(zone)
	}
	return now, nil
}

// Zoned describes the parameter that [Request.LocalTime] reads.
func (o *Operation) Zoned() *Operation {
	return o.Query("zone", "The time zone whose day is today, such as America/Los_Angeles. UTC if absent.")
}
