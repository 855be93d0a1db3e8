package format_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

func ExampleParse() {
	p, err := format.Parse("Try https://puzz.link/p?nurikabe/4/3/2k.i1g!")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(format.Text(p))
	// Output:
	// 2 . . .
	// . . ? .
	// . . 1 .
}

func ExampleParseAll() {
	_, err := format.ParseAll("nurikabe/3/3/1n\nnurikabe/3/3/1z")
	fmt.Println(err)
	// Output: line 2: the link has more cells than the size allows, 9
}

func ExampleURL() {
	p, err := format.Parse("2;;\n;;\n;;1")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(format.URL(p))
	// Output: https://puzz.link/p?nurikabe/3/3/2m1
}

func ExampleError() {
	_, err := format.Parse("2 . .\n. .\n. . 1")
	if refusal, ok := errors.AsType[*format.Error](err); ok {
		fmt.Println(refusal.Line, refusal.Cause, refusal.Args)
	}
	// Output: 2 ragged-row map[columns:3 found:2]
}

func ExampleWithoutMargin() {
	p, err := format.Parse("2,,,2\n,,,\n,1,,\n,,,\n,,,")
	if err != nil {
		fmt.Println(err)
		return
	}
	if smaller, found := format.WithoutMargin(context.Background(), p, solver.None); found {
		fmt.Print(format.Text(smaller))
	}
	// Output:
	// 2 . . 2
	// . . . .
	// . 1 . .
}
