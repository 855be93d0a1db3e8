package engine_test

import (
	"fmt"
	"log"

	"github.com/nurikabe-race/nurikabe/engine"
)

func Example() {
	p := engine.Puzzle{Width: 3, Height: 3, Clues: []int{
		5, 0, 0,
		0, 0, 0,
		0, 0, 1,
	}}
	for _, text := range []string{".##" + ".##" + "...", "..." + ".##" + ".#."} {
		marks, err := engine.ParseMarks(text)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("live errors:", p.LiveErrors(marks), "solved:", len(p.Check(marks)) == 0)
	}
	fmt.Println("score:", engine.Score(41, 1))
	// Output:
	// live errors: [{pool [1 2 4 5]}] solved: false
	// live errors: [] solved: true
	// score: 9595
}
