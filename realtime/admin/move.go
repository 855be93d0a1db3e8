package admin

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

// Move copies all of a SQLite database into an empty Postgres database, in one
// transaction, and returns the number of rows. The file stays as it is. No
// server may be using it, since what it acked later would be left behind.
func Move(ctx context.Context, database, postgresURL string) (int64, error) {
	if db.IsPostgres(database) || !db.IsPostgres(postgresURL) {
		return 0, errors.New("the source must be a SQLite file, and the target a postgres:// URL")
	}
	path, err := db.ExistingFile(database)
	if err != nil {
		return 0, err
	}
	unlock, err := db.Lock(path)
	if err != nil {
		return 0, fmt.Errorf("stop the server first: %w", err)
	}
	defer func() { _ = unlock() }() // the lock ends with the process at the latest

	// Both sides need this version's schema, so a copy is migrated in the file's stead.
	folder, err := os.MkdirTemp(filepath.Dir(path), filepath.Base(path)+".move-*")
	if err != nil {
		return 0, fmt.Errorf("make a working copy: %w", err)
	}
	defer os.RemoveAll(folder)
	working := filepath.Join(folder, filepath.Base(path))
	if err := db.Snapshot(ctx, path, working); err != nil {
		return 0, err
	}
	source, err := db.Open(ctx, db.Options{Database: working})
	if err != nil {
		return 0, err
	}
	defer source.Close()
	target, err := db.Open(ctx, db.Options{Database: postgresURL})
	if err != nil {
		return 0, err
	}
	if err := target.Close(); err != nil {
		return 0, err
	}
	return copyTo(ctx, source, postgresURL)
}

// copyTo learns the tables from the schema, so a new migration needs no change here.
func copyTo(ctx context.Context, source *db.DB, postgresURL string) (total int64, err error) {
	tables, err := tablesParentsFirst(ctx, source)
	if err != nil {
		return 0, fmt.Errorf("list the tables: %w", err)
	}
	conn, err := pgx.Connect(ctx, postgresURL)
	if err != nil {
		return 0, fmt.Errorf("reach Postgres: %w", db.RedactConnecting(err))
	}
	defer conn.Close(ctx)
	err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		for _, table := range tables {
			rows, err := copyTable(ctx, source, tx, table)
			if err != nil {
				return fmt.Errorf("table %s: %w", table, err)
			}
			total += rows
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return total, nil
}

func tablesParentsFirst(ctx context.Context, source *db.DB) ([]string, error) {
	var links []struct{ Child, Parent string }
	err := source.Read(ctx).Raw(`SELECT t.name AS child, COALESCE(k."table", t.name) AS parent
		FROM sqlite_schema t LEFT JOIN pragma_foreign_key_list(t.name) k
		WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND t.name <> ?`, goose.DefaultTablename).Scan(&links).Error
	var seen, tables []string
	var visit func(table string)
	visit = func(table string) {
		if slices.Contains(seen, table) {
			return
		}
		seen = append(seen, table)
		for _, link := range links {
			if link.Child == table {
				visit(link.Parent)
			}
		}
		tables = append(tables, table)
	}
	for _, link := range links {
		visit(link.Child)
	}
	return tables, err
}

func copyTable(ctx context.Context, source *db.DB, tx pgx.Tx, table string) (int64, error) {
	name := pgx.Identifier{table}.Sanitize()
	if _, err := tx.Exec(ctx, "LOCK TABLE "+name); err != nil {
		return 0, err
	}
	var used bool
	if err := tx.QueryRow(ctx, "SELECT EXISTS (SELECT FROM "+name+")").Scan(&used); err != nil {
		return 0, err
	}
	if used {
		return 0, errors.New("the Postgres database has been used already: move into a new one, before any server starts on it")
	}

	rows, err := source.Read(ctx).Raw("SELECT * FROM " + name).Rows()
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	return copyRows(ctx, tx, table, rows)
}

// copyRows writes rows of SQLite into a table of Postgres, which has real booleans.
func copyRows(ctx context.Context, tx pgx.Tx, table string, rows *sql.Rows) (int64, error) {
	types, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	columns, values, targets := make([]string, len(types)), make([]any, len(types)), make([]any, len(types))
	for i, column := range types {
		columns[i], targets[i] = column.Name(), &values[i]
	}
	return tx.CopyFrom(ctx, pgx.Identifier{table}, columns, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err := rows.Scan(targets...)
		for i, column := range types {
			if number, ok := values[i].(int64); ok && column.DatabaseTypeName() == "BOOLEAN" {
				values[i] = number != 0
			}
		}
		return values, err
	}))
}
