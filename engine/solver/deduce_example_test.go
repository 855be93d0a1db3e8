package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

func ExampleDeduce() {
	p := engine.Puzzle{Width: 3, Height: 3, Clues: []int{
		5, 0, 0,
		0, 0, 0,
		0, 0, 1,
	}}
	deduction, err := solver.Deduce(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(deduction.Difficulty)
	for _, step := range deduction.Steps {
		fmt.Println(step.Technique, step.Mark, step.Cells)
	}
	// Output:
	// medium
	// finished-island sea [5 7]
	// sea-bottleneck sea [4]
	// exact-fit island [1 2 3 6]
}

func ExampleNext() {
	p := engine.Puzzle{Width: 3, Height: 3, Clues: []int{
		0, 0, 0,
		0, 0, 2,
		0, 0, 0,
	}}
	marks, err := engine.ParseMarks("##." + "#.." + "#..")
	if err != nil {
		log.Fatal(err)
	}
	step, ok, err := solver.Next(context.Background(), p, marks)
	if err != nil || !ok {
		log.Fatal("no hint: ", err)
	}
	fmt.Println("Look at", step.Reason)
	fmt.Println(step.Technique.Explain())
	fmt.Println("So mark", step.Cells, "as", step.Mark)
	// Output:
	// Look at [0 1 3]
	// A cell that would complete a 2×2 block of sea is island.
	// So mark [4] as island
}
