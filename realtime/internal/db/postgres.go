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

// Without the first, a frozen node would hold its locks against the node that takes over.
// The second makes an ack mean saved, and leaves any other choice of the host's alone.
const sessionSettings = `SET idle_in_transaction_session_timeout = 3000;
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`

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
	// These are no start-up parameters, because PgBouncer refuses those.
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		return conn.Exec(ctx, sessionSettings).Close()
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

	if o.Exclusive {
		if err := d.checkSessions(ctx); err != nil {
			return err
		}
	}
	var durable bool
	err = d.write.WithContext(ctx).
		Raw("SELECT current_setting('fsync') = 'on'").
		Scan(&durable).Error
	if err != nil {
		return fmt.Errorf("reach Postgres: %w", err)
	}
	if !durable {
		d.log.Warn("Postgres has fsync off, so a crash of its machine can lose acked moves")
	}
	return d.migrate(ctx)
}
