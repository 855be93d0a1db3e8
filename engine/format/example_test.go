package format_test

import (
	"fmt"

	"github.com/nurikabe-race/nurikabe/engine/format"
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
