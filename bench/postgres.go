package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// postgres is a database made for one measurement.
type postgres struct {
	admin     *pgx.Conn
	name, url string
}

func createDatabase(ctx context.Context, server string) (_ *postgres, err error) {
	address, err := url.Parse(server)
	if err != nil || address.Hostname() != "localhost" && !net.ParseIP(address.Hostname()).IsLoopback() {
		return nil, errors.New("--postgres must be a URL on loopback, since its CPU time is read from /proc")
	}
	p := &postgres{name: "nurikabe_bench_" + strings.ToLower(rand.Text())}
	address.Path = "/" + p.name
	p.url = address.String()
	if p.admin, err = pgx.Connect(ctx, server); err != nil {
		return nil, err
	}
	if err := p.create(ctx); err != nil {
		return nil, errors.Join(err, p.admin.Close(ctx))
	}
	return p, nil
}

func (p *postgres) create(ctx context.Context) error {
	var durable bool
	err := p.admin.QueryRow(ctx, "SELECT current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off'").Scan(&durable)
	if err != nil {
		return err
	}
	if !durable {
		return errors.New("--postgres has fsync or synchronous_commit off, which would flatter the result")
	}
	_, err = p.admin.Exec(ctx, "CREATE DATABASE "+p.name)
	return err
}

func (p *postgres) drop() {
	ctx := context.Background() // also after an interrupt
	if _, err := p.admin.Exec(ctx, "DROP DATABASE "+p.name+" WITH (FORCE)"); err != nil {
		log.Printf("drop %s: %v", p.name, err)
	}
	p.admin.Close(ctx)
}

// cpuTimes returns the CPU time of each of this database's sessions, and of
// Postgres's background processes.
func (p *postgres) cpuTimes(ctx context.Context) (map[int]time.Duration, error) {
	rows, _ := p.admin.Query(ctx, "SELECT pid FROM pg_stat_activity WHERE datname = $1 OR datname IS NULL", p.name)
	pids, err := pgx.CollectRows(rows, pgx.RowTo[int]) // with the query's error
	if err != nil {
		return nil, err
	}
	times := map[int]time.Duration{}
	for _, pid := range pids {
		if spent, err := cpuTime(pid); err == nil { // it may just have ended
			times[pid] = spent
		}
	}
	if len(times) == 0 {
		return nil, fmt.Errorf("none of Postgres's %d processes is in /proc: is it in a container?", len(pids))
	}
	return times, nil
}
