package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"github.com/nurikabe-race/nurikabe/migrations"
)

// migrate applies the missing migrations, and refuses a newer schema untouched.
func (d *DB) migrate(ctx context.Context) error {
	provider, err := d.migrationProvider()
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	found, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the schema's version: %w", err)
	}
	if found > known {
		return fmt.Errorf("the database is from a newer version (schema %d, this program knows %d): upgrade the program", found, known)
	}
	if found < known && found >= nodesSince && !d.exclusive {
		if err := d.checkNoServer(ctx, provider); err != nil {
			return err
		}
	}
	if found < known && found >= nodesSince && d.backups != nil { // an earlier schema is one whose first start was cut short
		if err := d.backUpSchema(ctx, found); err != nil {
			return err
		}
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	return nil
}

const (
	nodesSince = 2 // the migration that adds the table of nodes
	// heartbeatWait covers two heartbeats of a live node.
	heartbeatWait = 2500 * time.Millisecond
)

var errServerAlive = errors.New("this version must upgrade the database, and a server of an earlier version is using it: " +
	"stop every node, then start the new ones")

// checkNoServer refuses to change the schema under a running node. It watches for a
// heartbeat, so it needs no correct clock and is not misled by a node that was killed.
func (d *DB) checkNoServer(ctx context.Context, provider *goose.Provider) error {
	const lastBeat = `SELECT COALESCE(MAX(seen_at), 0) FROM nodes WHERE NOT retired`
	before, err := Value[int64](d.Write(ctx).Raw(lastBeat))
	if err != nil || before == 0 {
		return err
	}
	select {
	case <-time.After(heartbeatWait):
	case <-ctx.Done():
	}
	after, err := Value[int64](d.Write(ctx).Raw(lastBeat))
	if err != nil || after <= before {
		return err
	}
	// The heartbeat may be that of a new node, which has migrated meanwhile.
	pending, err := provider.HasPending(ctx)
	if err != nil || !pending {
		return err
	}
	return errServerAlive
}

func (d *DB) migrationProvider() (*goose.Provider, error) {
	dialect, folder := goose.DialectSQLite3, "sqlite"
	options := []goose.ProviderOption{goose.WithDisableGlobalRegistry(true)}
	if d.postgres {
		dialect, folder = goose.DialectPostgres, "postgres"
		// Nodes that start together take turns, trying each second for ten minutes.
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
		if err != nil {
			return nil, err
		}
		options = append(options, goose.WithSessionLocker(locker))
	}
	files, err := fs.Sub(migrations.Files, folder)
	if err != nil {
		return nil, err
	}
	pool, err := d.write.DB()
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, pool, files, options...)
}
