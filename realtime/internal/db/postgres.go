package db

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
)

const (
	postgresConnections       = 12
	postgresUrgentConnections = 3
	connectTimeout            = 5 * time.Second
)

func (d *DB) openPostgres(ctx context.Context, o Options) error {
	config, err := parsePostgres(o.Database)
	if err != nil {
		return err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	// The pool would keep a connection to a standby for ever.
	config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	// A frozen node would otherwise hold its locks against the node that takes over.
	// This is no start-up parameter, because PgBouncer refuses those.
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		return conn.Exec(ctx, "SET idle_in_transaction_session_timeout = 3000").Close()
	}

	connector := redactingConnector{stdlib.GetConnector(*config)}
	dialector := func() gorm.Dialector { return postgres.New(postgres.Config{Conn: sql.OpenDB(connector)}) }
	if d.write, err = d.connect(dialector(), postgresConnections); err != nil {
		return err
	}
	if d.urgent, err = d.connect(dialector(), postgresUrgentConnections); err != nil {
		return err
	}
	d.read = d.write

	var durable bool
	err = d.write.WithContext(ctx).
		Raw("SELECT current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off'").
		Scan(&durable).Error
	if err != nil {
		return fmt.Errorf("reach Postgres: %w", err)
	}
	if !durable {
		d.log.Warn("Postgres has fsync or synchronous_commit off, so a crash of it can lose acked moves")
	}
	return d.migrate(ctx)
}
