// Package kit holds what every feature is built with.
package kit

import (
	"log/slog"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/jobs"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/socket"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// Kit is given to each feature's New, which adds its routes, tables and jobs to it.
type Kit struct {
	DB      *db.DB
	Web     *web.Server
	Sockets *socket.Server
	Feed    *feed.Feed
	Jobs    *jobs.Runner
	Work    *work.Queue
	Players *player.Registry
	Filter  player.Filter // for the names and titles that others will see
	Log     *slog.Logger
}

// Now returns the server's time, which tests can move.
func (k Kit) Now() time.Time { return k.DB.Now() }

// Map converts a list. An empty one is not nil, so that it is [] in JSON.
func Map[T, V any](items []T, convert func(T) V) []V {
	converted := make([]V, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// RefuseSocket takes the error of [web.Request.Identify] for a socket. A browser does not tell a
// page why an upgrade failed, so a changed login is told over the socket itself.
func (k Kit) RefuseSocket(r *web.Request, err error) error {
	if !fault.Is(err, fault.NoLogin) && !fault.Is(err, fault.LoginChanged) {
		return err
	}
	return r.Upgrade(func(closed func()) { k.Sockets.RefuseLogin(r.Writer, r.Request, err, closed) })
}
