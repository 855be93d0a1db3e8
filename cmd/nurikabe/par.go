package main

import (
	"context"
	"fmt"
	"text/tabwriter"

	"github.com/nurikabe-race/nurikabe/realtime/admin"
)

type parCommand struct {
	Database string `default:"nurikabe.db" env:"NURIKABE_DATABASE" placeholder:"FILE|URL" help:"The server's SQLite file or postgres:// URL."`
}

const parLegend = `
TIME/PAR     The median time as a multiple of par.
CORRELATION  Whether boards with a higher par take the same player longer: 1 always, 0 not at all.
SPREAD       Half of the solves lie within this factor of what par and the player's usual speed predict.
`

func (c *parCommand) Run(ctx context.Context, con *console) error {
	fits, err := admin.FitPar(ctx, c.Database)
	if err != nil {
		return err
	}
	if len(fits) == 0 {
		fmt.Fprintln(con.stderr, "No player has three solves that count yet.")
		return nil
	}
	table := tabwriter.NewWriter(con.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "BOARD\tSOLVES\tPLAYERS\tTIME/PAR\tCORRELATION\tSPREAD")
	for _, f := range fits {
		fmt.Fprintf(table, "%s\t%d\t%d\t%.2f\t%.2f\t%.2f\n", f.Board, f.Solves, f.Players, f.OfPar, f.Correlation, f.Spread)
	}
	fmt.Fprint(table, parLegend)
	return table.Flush()
}
