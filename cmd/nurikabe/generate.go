package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/generator"
)

type generateCommand struct {
	Size       int               `default:"10" help:"Cells along a side: 6, 8, 10, 12, 15 or 20."`
	Difficulty engine.Difficulty `default:"medium" help:"easy, medium, hard or expert."`
	Style      generator.Style   `default:"classic" help:"classic, symmetric or large."`
	Count      int               `default:"1" help:"How many puzzles."`
	Seed       *uint64           `placeholder:"S" help:"The same seed gives the same puzzles. Random by default."`
	Format     string            `default:"text" enum:"text,url,pzprv3,json" help:"text, url, pzprv3 or json."`
}

// seedLimit keeps the seeds that this command picks exact in JavaScript.
const seedLimit = 1 << 53

func (c *generateCommand) Validate() error {
	if !slices.Contains(generator.Sizes(), c.Size) {
		return fmt.Errorf("--size must be one of %v, not %d", generator.Sizes(), c.Size)
	}
	if c.Count < 1 {
		return errors.New("--count must be at least 1")
	}
	return nil
}

// Run generates on every core and prints in the order of the seeds, so the
// output does not depend on the number of cores.
func (c *generateCommand) Run(ctx context.Context, con *console) error {
	seed := rand.Uint64N(seedLimit)
	if c.Seed != nil {
		seed = *c.Seed
	}
	workers := runtime.GOMAXPROCS(0)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers + 1) // and the printer
	queue := make(chan chan string, 32*workers)
	group.Go(func() error { return c.print(ctx, con, queue) })
	seeds := rand.New(rand.NewPCG(seed, 0))
	for number := 1; number <= c.Count && ctx.Err() == nil; number++ {
		result := make(chan string, 1)
		select {
		case <-ctx.Done():
		case queue <- result:
			options := generator.Options{Size: c.Size, Difficulty: c.Difficulty, Style: c.Style, Seed: seed}
			group.Go(func() error {
				text, err := c.generate(ctx, options, number)
				if err == nil {
					result <- text
				}
				return err
			})
		}
		seed = seeds.Uint64() % seedLimit
	}
	close(queue)
	return group.Wait()
}

func (c *generateCommand) print(ctx context.Context, con *console, queue <-chan chan string) error {
	out := newBatch(con, "Generating", c.Count)
	defer out.close()
	for result := range queue {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case text := <-result:
			if err := out.print(text); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (c *generateCommand) generate(ctx context.Context, options generator.Options, number int) (string, error) {
	board, err := generator.Generate(ctx, options)
	if err != nil {
		return "", err
	}
	switch c.Format {
	case "url":
		return format.URL(board.Puzzle) + "\n", nil
	case "pzprv3":
		return format.PZPRv3(board.Puzzle), nil
	case "json":
		return jsonLine(struct {
			URL string `json:"url"`
			engine.Puzzle
			Solution   []string          `json:"solution"`
			Difficulty engine.Difficulty `json:"difficulty"`
			Style      generator.Style   `json:"style"`
			Seed       uint64            `json:"seed"`
		}{format.URL(board.Puzzle), board.Puzzle, board.Solution.Rows(c.Size), c.Difficulty, c.Style, options.Seed})
	}
	if number > 1 {
		return "\n" + format.Text(board.Puzzle), nil
	}
	return format.Text(board.Puzzle), nil
}
