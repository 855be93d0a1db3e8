package dbtest

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/nurikabe-race/nurikabe/migrations"
)

const variable = "NURIKABE_TEST_POSTGRES"

// EmptyPostgres returns the URL of a new database on the server that NURIKABE_TEST_POSTGRES
// names. Without the variable the test is skipped; with it, a server that does not answer fails the test.
func EmptyPostgres(tb testing.TB) string {
	tb.Helper()
	return clone(tb, func() (string, error) { return "template1", nil })
}

// Postgres is like [EmptyPostgres], and the database has the schema.
func Postgres(tb testing.TB) string {
	tb.Helper()
	return clone(tb, preparedPostgres)
}

func clone(tb testing.TB, template func() (string, error)) string {
	tb.Helper()
	if os.Getenv(variable) == "" {
		tb.Skip("set " + variable + " to a postgres:// URL to run this test")
	}
	from, err := template()
	if err != nil {
		tb.Fatal(err)
	}
	name := "nurikabe_test_" + strings.ToLower(rand.Text())
	if err := execute("CREATE DATABASE " + name + " TEMPLATE " + from); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := execute("DROP DATABASE " + name + " WITH (FORCE)"); err != nil {
			tb.Error(err)
		}
	})
	return urlOf(name)
}

// preparedPostgres returns a template that is named for the migrations, and that stays on the server for later runs.
var preparedPostgres = sync.OnceValues(func() (string, error) {
	files, err := fs.Glob(migrations.Files, "postgres/*.sql")
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	for _, file := range files {
		text, err := migrations.Files.ReadFile(file)
		if err != nil {
			return "", err
		}
		hash.Write(text)
	}
	name, draft := fmt.Sprintf("nurikabe_template_%.8x", hash.Sum(nil)), "nurikabe_test_"+strings.ToLower(rand.Text())
	if err := execute("CREATE DATABASE " + draft); err != nil {
		return "", err
	}
	if err := migrate(urlOf(draft)); err != nil {
		return "", err
	}
	err = execute("ALTER DATABASE " + draft + " RENAME TO " + name)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && (refusal.Code == "42P04" || refusal.Code == "23505") { // another run made it first
		err = execute("DROP DATABASE " + draft + " WITH (FORCE)")
	}
	return name, err
})

// urlOf needs the variable to have worked once.
func urlOf(database string) string {
	address, _ := url.Parse(os.Getenv(variable))
	address.Path = "/" + database
	return address.String()
}

func execute(statement string) error {
	ctx := context.Background() // a test's own context has ended by its clean-up
	conn, err := pgx.Connect(ctx, os.Getenv(variable))
	if err != nil {
		return fmt.Errorf("connect to Postgres: %w", err)
	}
	defer func() { _ = conn.Close(ctx) }()
	if _, err := conn.Exec(ctx, statement); err != nil {
		return fmt.Errorf("%s: %w", statement, err)
	}
	return nil
}
