package format_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"net/url"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine/format"
)

// penpaText is the puzzle playable as Penpa+ writes it. A row of its canvas has 8 points.
const penpaText = `square,4,3,38,0,1,1,190,152,92,92,0,0,0,0,Title: PuzZzZle,Author: ,,,OFF,false
[0,0,0,0]
["1","2","1"]~zS~["",1]
{zR:{z_:[]},zU:{z_:[["x",zO]]},zS:{},zN:{"18":["2",1,"1"],"21":["2",1,"1"],"35":["1",1,"1"]},zY:{},zT:[],zE:{}}

[18,1,1,1,5,1,1,1,5,1,1,1]
[]` + "\n\n\n\n\n\n\n\n\n\n\n" + `["nurikabe"]
false`

func penpaLink(t testing.TB, text string) string {
	t.Helper()
	var packed bytes.Buffer
	packer, err := flate.NewWriter(&packed, flate.BestSpeed)
	if err == nil {
		_, err = packer.Write([]byte(text))
	}
	if err != nil || packer.Close() != nil {
		t.Fatal(err)
	}
	return "https://example.com/penpa-edit/#m=solve&p=" + base64.RawStdEncoding.EncodeToString(packed.Bytes())
}

func TestPenpaLinks(t *testing.T) {
	link := penpaLink(t, penpaText)
	if !strings.Contains(link, "+") {
		t.Fatal("the link needs a plus sign, for a web form to lose")
	}
	edited := func(pairs ...string) string { return penpaLink(t, swap(penpaText, pairs...)) }
	for name, c := range map[string]struct{ text, want string }{
		"plain":              {link, playableLink},
		"query, answer":      {swap(link, "#", "?") + "=&a=RcrBCQ==", playableLink},
		"in a sentence":      {"Try " + link + " now, it is easy", playableLink},
		"markdown":           {"[" + link + "](" + link + ")", playableLink},
		"redirected":         {"https://chat.example/out?u=" + url.QueryEscape(link), playableLink},
		"through a form":     {swap(link, "+", " "), playableLink},
		"wrapped":            {link[:70] + "\n" + link[70:140] + "\n" + link[140:] + "\n\nBye", playableLink},
		"unabbreviated":      {edited("zN", `"number"`), playableLink},
		"shaded, with words": {edited("zS:{}", `zS:{"20":1}`, `zN:{`, `zN:{"10":["Hello",1,"8"],"19":["",1,"1"],`), playableLink},
		"any size":           {edited(`"21":["2"`, `"21":["?"`), swap(playableLink, "h2", "h.")},
		"with a margin":      {edited("[18,1,1,1,5,1,1,1,5,1,1,1]", "[26,1,1,1,5,1,1,1]", `"18":["2",1,"1"],"21":["2",1,"1"],`, ""), "https://puzz.link/p?nurikabe/4/2/k1h"},
		"turned clockwise":   {edited("38,0,1,1", "38,90,1,1"), "https://puzz.link/p?nurikabe/3/4/h21m2"},
		"mirrored":           {edited("38,0,1,1", "38,0,-1,1"), "https://puzz.link/p?nurikabe/4/3/2h2l1g"},

		"cut off":        {link[:len(link)-40], "link-cut-off"},
		"empty":          {link[:strings.Index(link, "p=")+2], "link-cut-off"},
		"bomb":           {penpaLink(t, penpaText+strings.Repeat(" ", 1<<19)), "penpa-too-large"},
		"padded bomb":    {penpaLink(t, penpaText+strings.Repeat(" ", 1<<20)) + strings.Repeat("A", 30_000), "penpa-too-large"},
		"first version":  {penpaLink(t, "4,3,38,0,0,0,0\n{}\n{}"), "penpa-old"},
		"hexagons":       {edited("square", "hex"), "penpa-shape"},
		"a hole":         {edited("5,1,1,1,5", "5,2,1,5"), "penpa-shape"},
		"a sudoku":       {edited("nurikabe", "classic"), "other-genre"},
		"walls":          {edited("zE:{}", `zE:{"70,71":2}`), "penpa-drawings"},
		"a clue outside": {edited(`"35"`, `"10"`), "penpa-drawings"},
		"a letter":       {edited(`["1",1`, `["A",1`), "penpa-not-number"},
		"a large clue":   {edited(`["1",1`, `["13",1`), "clue-too-large"},
	} {
		p, err := format.Parse(c.text)
		got := format.URL(p)
		if err != nil {
			got = causeOf(t, err)
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
