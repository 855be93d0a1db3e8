package db

import (
	"cmp"
	"context"
	"database/sql/driver"
	"errors"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/nurikabe-race/nurikabe/internal/redact"
)

var (
	postgresAddress = regexp.MustCompile(`(?i)^\s*postgres(ql)?://|(^|\s)(host|hostaddr|port|dbname|user|password|passfile|service|sslmode)\s*=`)
	settingName     = regexp.MustCompile(`^[\w.]+$`)
)

var errMalformedPostgres = errors.New("malformed Postgres URL: expected postgres://USER:PASSWORD@HOST:PORT/DATABASE with any " +
	"punctuation in the password percent-encoded, or host=HOST dbname=DATABASE password='PASSWORD'")

// IsPostgres reports whether database names a Postgres server, by a URL or by
// keywords such as "host=db user=nurikabe".
func IsPostgres(database string) bool { return postgresAddress.MatchString(database) }

// parsePostgres also refuses the typos that pgx would send on, with the password
// in them, as the name of a host or of a setting.
func parsePostgres(address string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, errMalformedPostgres // the parser's message may quote the password
	}
	if network, _ := pgconn.NetworkAddress(config.Host, config.Port); network == "tcp" && strings.ContainsAny(config.Host, "@=; ") {
		return nil, errMalformedPostgres
	}
	for name := range config.RuntimeParams {
		if !settingName.MatchString(name) {
			return nil, errMalformedPostgres
		}
	}
	return config, nil
}

// redactingConnector keeps the address out of each failure to connect.
type redactingConnector struct{ driver.Connector }

func (c redactingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, RedactConnecting(err)
	}
	return conn, nil
}

// refusals stand in for the messages of Postgres, which quote the user, the database or a setting.
var refusals = map[string]string{
	"08P01": "it rejects a setting in the address, or a pooler rejects the login",
	"22023": "a setting in the address has a wrong value",
	"28000": "there is no such user, or pg_hba.conf does not let them in",
	"28P01": "the user or the password is wrong",
	"3D000": "there is no such database",
	"42501": "the user lacks permission",
	"42704": "the address has an unknown setting",
	"53300": "it has too many connections",
	"57P03": "it is starting or stopping",
}

// RedactConnecting rewords a failure to connect, so that it holds no part of the address.
func RedactConnecting(err error) error {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return redact.Cause(err)
	}
	reason := cmp.Or(refusals[refusal.Code], "it refuses the connection, and its log says why")
	return redact.Reword(err, reason+" (SQLSTATE "+refusal.Code+")")
}
