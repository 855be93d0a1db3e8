// Bench runs one open-loop load against Nurikabe Race, Centrifuge and a bare
// relay, each in its own process on loopback, and prints what a move costs. It
// also measures a round of many racers, and what heavy requests cost a bystander.
//
// It is a module of its own to keep Centrifuge out of the server's dependencies.
// It reads /proc, and so needs Linux.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Targets     []string      `default:"relay,centrifuge,sqlite,postgres" enum:"relay,centrifuge,sqlite,postgres" help:"Servers to measure. postgres needs --postgres."`
	Loads       []string      `default:"large,small,watched,crowd,visitors,party,school,boards" enum:"large,small,watched,crowd,visitors,party,school,boards" help:"Loads to run. All but the first three run on SQLite alone."`
	Connections int           `default:"10000" help:"Connections of the large load. The small load has a tenth, and so many watch."`
	Rates       []int         `default:"2000,5000" help:"Moves a second in games of four."`
	WatchedRate int           `default:"20" help:"Moves a second of the watched player."`
	Racers      int           `default:"100" help:"Racers in the crowd's round, and members of the party."`
	Rounds      int           `default:"50" help:"Rounds of the party."`
	Pupils      int           `default:"300" help:"Pupils of the school."`
	Boards      int           `default:"10" help:"Boards of each kind."`
	Released    string        `placeholder:"FILE" type:"existingfile" help:"An earlier nurikabe program, with whose CPU time the dearest kind of board is compared."`
	Views       int           `default:"200" help:"Views that visitors ask for at once. The long game has ten times as many moves, and the short one a tenth."`
	LargeBoard  int           `default:"20" help:"Size of the large boards that visitors ask for, and the largest of all kinds."`
	Runs        int           `default:"3" help:"Runs at each rate, of which the median and the range are given."`
	Duration    time.Duration `default:"10s" help:"Time of each run."`
	Settle      time.Duration `default:"5m" help:"Longest wait for a new server to stock its boards and go idle. 0 measures at once."`
	Cores       int           `default:"1" help:"GOMAXPROCS of each server."`
	Postgres    string        `placeholder:"URL" help:"A Postgres on this machine, in which a database is made and dropped."`
	Binary      string        `placeholder:"FILE" help:"The nurikabe program. By default it is built from the folder above."`
	Profiles    string        `placeholder:"FOLDER" type:"existingdir" help:"Write CPU and heap profiles here, which slows the servers."`

	folder string // for databases and logs
}

func (o *options) Validate() error {
	if o.Connections < 40 || o.Connections%40 != 0 {
		return errors.New("--connections must be a multiple of 40")
	}
	if o.Duration < time.Second || o.Duration > 2*time.Minute {
		return errors.New("--duration must be from 1s to 2m")
	}
	if o.Racers < 4 || o.Racers > 100 || o.Views < 10 || o.Views > 200 {
		return errors.New("--racers must be from 4 to 100, and --views from 10 to 200")
	}
	if o.Rounds < 2 || o.Rounds > 50 || o.Pupils < 1 || o.Pupils > 500 {
		return errors.New("--rounds must be from 2 to 50, and --pupils from 1 to 500")
	}
	if o.Cores < 1 || o.Runs < 1 || o.Boards < 1 || o.WatchedRate < 1 || len(o.Rates) == 0 || slices.Min(o.Rates) < 1 {
		return errors.New("--cores, --runs, --boards and the rates must be above zero")
	}
	return nil
}

func main() {
	servePeerIfAsked()
	var o options
	command := kong.Parse(&o, kong.Name("bench"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	_, err := o.run(ctx, os.Stdout)
	stop()
	command.FatalIfErrorf(err)
}

func (o *options) run(ctx context.Context, out io.Writer) (all []measurement, err error) {
	if o.folder, err = os.MkdirTemp("", "nurikabe-bench-"); err != nil {
		return nil, err
	}
	defer os.RemoveAll(o.folder)
	if o.Binary == "" {
		o.Binary = filepath.Join(o.folder, "nurikabe")
		if output, err := exec.CommandContext(ctx, "go", "build", "-C", "..", "-o", o.Binary, "./cmd/nurikabe").CombinedOutput(); err != nil {
			return nil, fmt.Errorf("build the server: %w\n%s", err, output)
		}
	}
	if o.Postgres == "" && slices.Contains(o.Targets, "postgres") {
		fmt.Fprintln(out, "Leaving out Postgres, for want of --postgres.")
		o.Targets = slices.DeleteFunc(o.Targets, func(target string) bool { return target == "postgres" })
	}
	flushes, err := timeFlushes(o.folder)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(out, "A flush to disk in %s takes %.2f ms at p50 and %.2f ms at p99.\n", os.TempDir(), flushes.millis(50), flushes.millis(99))

	loads := map[string]load{
		"large":   {games: o.Connections / 4, players: 4, rates: o.Rates},
		"small":   {games: o.Connections / 40, players: 4, rates: o.Rates},
		"watched": {games: 1, players: 1, watchers: o.Connections / 10, rates: []int{o.WatchedRate}},
	}
	others := map[string]func(context.Context, *server, io.Writer) error{
		"crowd": o.measureCrowd, "visitors": o.measureVisitors, "party": o.measureParty, "school": o.measureSchool, "boards": o.measureBoards,
	}
	for _, name := range o.Loads {
		if measure, ok := others[name]; ok {
			if err := o.onSQLite(ctx, out, name == "school", measure); err != nil {
				return nil, fmt.Errorf("%s load: %w", name, err)
			}
			continue
		}
		fmt.Fprint(out, "\n", tableHead)
		for _, target := range o.Targets {
			measured, err := o.measure(ctx, target, loads[name])
			if err != nil {
				return nil, fmt.Errorf("%s, %s load: %w", target, name, err)
			}
			for _, m := range measured {
				all = append(all, m)
				fmt.Fprint(out, m.row(all))
			}
		}
	}
	return all, nil
}
