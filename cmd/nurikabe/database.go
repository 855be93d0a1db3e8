package main

import (
	"context"
	"fmt"
	"os"

	"github.com/nurikabe-race/nurikabe/internal/redact"
	"github.com/nurikabe-race/nurikabe/realtime/admin"
)

type sqliteFlag struct {
	Database string `default:"nurikabe.db" env:"NURIKABE_DATABASE" placeholder:"FILE" help:"The server's SQLite file."`
}

type backupCommand struct {
	sqliteFlag
	File string `arg:"" help:"Where to write the copy, which must not exist, or - for standard output."`
}

func (c *backupCommand) Run(ctx context.Context, con *console) error {
	if c.File == "-" {
		return admin.BackupTo(ctx, c.Database, con.stdout)
	}
	if err := admin.Backup(ctx, c.Database, c.File); err != nil {
		return err
	}
	fmt.Fprintf(con.stdout, "Backed up %s to %s.\n", c.Database, c.File)
	return nil
}

type restoreCommand struct {
	sqliteFlag
	File string `arg:"" help:"The backup, or - for standard input."`
}

func (c *restoreCommand) Run(ctx context.Context, con *console) error {
	backup := con.stdin
	if c.File != "-" {
		if err := redact.CheckFile(c.File); err != nil {
			return err
		}
		if log, err := os.Stat(c.File + "-wal"); err == nil && log.Size() > 0 {
			return fmt.Errorf("the latest moves of %s are in its -wal file: copy it with `nurikabe backup` first", c.File)
		}
		file, err := os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
		backup = file
	}
	kept, err := admin.Restore(ctx, c.Database, backup)
	if err != nil {
		return err
	}
	if fmt.Fprintf(con.stdout, "Restored %s.\n", c.Database); kept != "" {
		fmt.Fprintf(con.stdout, "The former database is now %s.\n", kept)
	}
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
