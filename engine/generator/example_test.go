package generator_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/generator"
)

func ExampleGenerate() {
	options := generator.Options{Size: 6, Difficulty: engine.Medium, Seed: 1}
	board, err := generator.Generate(context.Background(), options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(format.URL(board.Puzzle))
	for _, row := range board.Solution.Rows(board.Puzzle.Width) {
		fmt.Println(row)
	}
	// Output:
	// https://puzz.link/p?nurikabe/6/6/i6n5h2i3t2g
	// ..#...
	// ..###.
	// .##.#.
	// #.#.#.
	// #..###
	// ####..
}
