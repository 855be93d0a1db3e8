package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/admin"
)

type moderateCommand struct {
	Database string `default:"nurikabe.db" env:"NURIKABE_DATABASE" placeholder:"FILE|URL" help:"The server's SQLite file or postgres:// URL."`

	List      listCommand      `cmd:"" help:"List results, by default those held as implausibly fast."`
	Release   releaseCommand   `cmd:"" help:"Let held or hidden results count."`
	Hide      hideCommand      `cmd:"" help:"Take results off the leaderboards."`
	HideTitle hideTitleCommand `cmd:"" help:"Hide the titles and bylines of puzzles."`
	Rename    renameCommand    `cmd:"" help:"Replace players' names with generated ones."`
	Ban       banCommand       `cmd:"" help:"Stop players from playing with others and being shown to them."`
	Unban     unbanCommand     `cmd:"" help:"Undo a ban."`
	SignOut   signOutCommand   `cmd:"" help:"Revoke all of an account's logins."`

	Appoint    appointCommand    `cmd:"" help:"Let accounts use the page /moderation."`
	Unappoint  unappointCommand  `cmd:"" help:"Undo an appointment."`
	Moderators moderatorsCommand `cmd:"" help:"List those who are appointed."`
}

// each applies an action to all ids, even past one that fails.
func (c *moderateCommand) each(
	ctx context.Context, con *console, done string, ids []string, action func(*admin.Moderator, context.Context, string) error,
) error {
	moderator, err := admin.NewModerator(ctx, c.Database)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if failed := action(moderator, ctx, id); failed != nil {
			err = errors.Join(err, failed)
		} else {
			fmt.Fprintf(con.stdout, "%s %s.\n", done, id)
		}
	}
	return errors.Join(err, moderator.Close())
}

type resultArguments struct {
	Results []string `arg:"" name:"result" help:"As listed: GAME/p1."`
}

type playerArguments struct {
	Players []string `arg:"" name:"player" help:"A player's id, as listed or as in the address of their profile."`
}

type (
	releaseCommand   struct{ resultArguments }
	hideCommand      struct{ resultArguments }
	banCommand       struct{ playerArguments }
	unbanCommand     struct{ playerArguments }
	signOutCommand   struct{ playerArguments }
	renameCommand    struct{ playerArguments }
	appointCommand   struct{ playerArguments }
	unappointCommand struct{ playerArguments }
)

func (c *releaseCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	return parent.each(ctx, con, "Released", c.Results, (*admin.Moderator).Release)
}

func (c *hideCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	return parent.each(ctx, con, "Hid", c.Results, (*admin.Moderator).Hide)
}

func (c *banCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	return parent.each(ctx, con, "Banned", c.Players, (*admin.Moderator).Ban)
}

func (c *unbanCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	return parent.each(ctx, con, "Unbanned", c.Players, (*admin.Moderator).Unban)
}

func (c *signOutCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	return parent.each(ctx, con, "Signed out", c.Players, (*admin.Moderator).SignOut)
}

func (c *renameCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	return parent.each(ctx, con, "Renamed", c.Players, (*admin.Moderator).Rename)
}

func (c *appointCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	return parent.each(ctx, con, "Appointed", c.Players, (*admin.Moderator).Appoint)
}

func (c *unappointCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	return parent.each(ctx, con, "Unappointed", c.Players, (*admin.Moderator).Unappoint)
}

type hideTitleCommand struct {
	Puzzles []string `arg:"" name:"puzzle" help:"A puzzle's id, as in its address."`
}

func (c *hideTitleCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	return parent.each(ctx, con, "Hid the title of", c.Puzzles, (*admin.Moderator).HideTitle)
}

type moderatorsCommand struct{}

func (moderatorsCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	moderator, err := admin.NewModerator(ctx, parent.Database)
	if err != nil {
		return err
	}
	defer moderator.Close()
	names, err := moderator.Appointed(ctx)
	if err == nil && len(names) == 0 {
		fmt.Fprintln(con.stderr, "There are no moderators.")
	}
	for _, id := range slices.Sorted(maps.Keys(names)) {
		fmt.Fprintf(con.stdout, "%s  %q\n", id, names[id])
	}
	return err
}

type listCommand struct {
	Which  string `arg:"" optional:"" enum:"held,hidden,released,all" default:"held" help:"held, hidden, released or all."`
	Player string `placeholder:"ID" help:"Only this player's results."`
	Limit  uint16 `default:"50" help:"How many of the newest to list, or 0 for all."`
}

func (c *listCommand) Run(ctx context.Context, con *console, parent *moderateCommand) error {
	moderator, err := admin.NewModerator(ctx, parent.Database)
	if err != nil {
		return err
	}
	defer moderator.Close()
	filter := admin.Filter{PlayerID: c.Player, Limit: int(c.Limit)}
	if c.Which != "all" {
		filter.Review = c.Which
	}
	results, err := moderator.Results(ctx, filter)
	if err != nil {
		return err
	}
	if len(results) == 0 {
		fmt.Fprintln(con.stderr, "There are no such results.")
		return nil
	}
	table := tabwriter.NewWriter(con.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RESULT\tFINISHED (UTC)\tBOARD\tTIME\tMOVES\tMISTAKES\tSCORE\tSTATUS\tPLAYER\tNAME")
	for _, r := range results {
		fmt.Fprintf(table, "%s\t%s\t%s\t%.1fs\t%d\t%d\t%d\t%s\t%s\t%q\n", r.ID, r.FinishedAt.Format(time.DateTime),
			r.Board, r.Took.Seconds(), r.Moves, r.Mistakes, r.Score, r.Status, r.PlayerID, r.PlayerName)
	}
	return table.Flush()
}
