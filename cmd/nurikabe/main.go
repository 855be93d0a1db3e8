// Nurikabe hosts Nurikabe Race, and generates and solves puzzles.
//
// Each command is one file and one field of commands. A command's Run method may
// take a context.Context, which a signal ends, and a *console.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
)

// version is set with -ldflags "-X main.version=…" where Go cannot see the repository.
var version string

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

type commands struct {
	Serve    serveCommand    `cmd:"" default:"withargs" help:"Host the game. This is the default command."`
	Generate generateCommand `cmd:"" help:"Print new puzzles."`
	Solve    solveCommand    `cmd:"" help:"Solve and grade puzzles."`
	Backup   backupCommand   `cmd:"" help:"Copy the SQLite file, even while it is being served."`
	Restore  restoreCommand  `cmd:"" help:"Replace the SQLite file with a backup."`
	Move     moveCommand     `cmd:"" help:"Copy the SQLite file into a new Postgres database."`
	Health   healthCommand   `cmd:"" help:"Exit 0 if the server is ready."`
	Moderate moderateCommand `cmd:"" help:"Review results and ban players."`
	Par      parCommand      `cmd:"" help:"Show how well par fits this site's solves."`

	Version kong.VersionFlag `help:"Print the version."`
}

// console is the standard streams, which tests replace.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the process at once
	os.Exit(run(ctx, os.Args[1:], &console{os.Stdin, os.Stdout, os.Stderr}))
}

// run carries out a command line and returns the exit code.
func run(ctx context.Context, args []string, con *console) int {
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("nurikabe"),
		kong.Description("Play Nurikabe alone or against friends, and generate and solve puzzles."),
		kong.Vars{"version": "nurikabe " + buildVersion()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(con.stdout, con.stderr),
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(con),
	)
	command, err := parse(parser, args)
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(con.stderr, "nurikabe: %v\nRun \"nurikabe --help\" for the commands and their flags.\n", err)
		return exitUsage
	}
	switch err := command.Run(); {
	case err == nil:
		return 0
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		return exitInterrupted
	default:
		fmt.Fprintf(con.stderr, "nurikabe: %v\n", err)
		return exitFailure
	}
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
