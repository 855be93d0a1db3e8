package main

import (
	"context"
	"fmt"

	"github.com/nurikabe-race/nurikabe/realtime/admin"
)

type sqliteFlag struct {
	Database string `default:"nurikabe.db" env:"NURIKABE_DATABASE" placeholder:"FILE" help:"The server's SQLite file."`
}

type backupCommand struct {
	sqliteFlag
	File string `arg:"" help:"Where to write the copy. It must not exist."`
}

func (c *backupCommand) Run(ctx context.Context, con *console) error {
	if err := admin.Backup(ctx, c.Database, c.File); err != nil {
		return err
	}
	fmt.Fprintf(con.stdout, "Backed up %s to %s.\n", c.Database, c.File)
	return nil
}

type moveCommand struct {
	sqliteFlag
	URL string `arg:"" help:"The postgres:// URL of a new, empty database."`
}

func (c *moveCommand) Run(ctx context.Context, con *console) error {
	rows, err := admin.Move(ctx, c.Database, c.URL)
	if err != nil {
		return err
	}
	fmt.Fprintf(con.stdout, "Copied %d rows to Postgres. Now serve with --database set to its URL.\n", rows)
	return nil
}
