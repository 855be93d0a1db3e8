package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// visitors put the heaviest loads that the API allows on one server.
type visitors struct {
	*options
	*server
	out io.Writer
}

// measureVisitors times views of a short and a long game, and then what each
// heavy load does to the acks of a player who has no part in it.
func (o *options) measureVisitors(ctx context.Context, s *server, out io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, 5*patience)
	defer cancel()
	v := visitors{o, s, out}
	short, shortErr := v.playShaded(ctx, o.Views/10)
	long, longErr := v.playShaded(ctx, o.Views*10)
	hinted, hintedErr := newBoard(ctx, o.Binary, "--size=15", "--difficulty=hard")
	if err := errors.Join(shortErr, longErr, hintedErr); err != nil {
		return err
	}
	if err := v.compareViews(ctx, short, long); err != nil {
		return err
	}

	floodOf := func(n int, method, url, body string) func() (string, error) {
		return func() (string, error) { return flood(ctx, n, method, url, body) }
	}
	large := fmt.Sprintf(`{"size":%d,"difficulty":"expert","style":"large"}`, o.LargeBoard)
	class := o.Views / 5
	return beside(ctx, s, out,
		burden{fmt.Sprint(2*o.Views, " preview pictures"), func() (string, error) { return v.askForPreviews(ctx, hinted.url) }},
		burden{fmt.Sprint(o.Views, " pages of the long game"), floodOf(o.Views, http.MethodGet, v.views(long)[0], "")},
		burden{fmt.Sprint(o.Views, " summaries of it"), floodOf(o.Views, http.MethodGet, v.views(long)[1], "")},
		burden{fmt.Sprint(o.Views, " replays of it"), floodOf(o.Views, http.MethodGet, v.views(long)[2], "")},
		burden{"Large and small boards", func() (string, error) { return v.askForBoards(ctx) }},
		burden{"Hints on a hard 15×15", func() (string, error) { return v.askForHints(ctx, hinted.url) }},
		burden{"A hard 15×15 behind an offline stock of the dearest boards", func() (string, error) {
			return behind(ctx, s.api("/offline-boards"), large, floodOf(1, http.MethodPost, s.api("/games"), `{"size":15,"difficulty":"hard"}`))
		}},
		burden{fmt.Sprint(class, " checks of an 8×8 behind a slow one"), func() (string, error) { return v.askForChecks(ctx, class) }},
		burden{fmt.Sprint(class, " drills of a hard lesson"), floodOf(class, http.MethodPost, s.api("/drills/what-if-stray"), "{}")},
	)
}

// playShaded returns a game of so many moves that was given up. Its board is a
// 45×31 lattice of ones, shaded but for one cell.
func (v visitors) playShaded(ctx context.Context, moves int) (id string, err error) {
	const width, height = 45, 31
	var sea []int
	cells := []byte(strings.Repeat("1", width*height))
	for cell := range cells {
		if cell/width%2 == 0 || cell%width%2 == 0 {
			cells[cell], sea = 'g', append(sea, cell)
		}
	}
	p, id, err := solo(ctx, v.server, fmt.Sprintf(`{"puzzle":"nurikabe/%d/%d/%s"}`, width, height, cells))
	if err != nil {
		return "", err
	}
	if err := p.move("sea", sea[1:]...); err != nil {
		return "", err
	}
	for p.moves < moves {
		if err := p.move([]string{"sea", "empty"}[p.moves%2], sea[1]); err != nil {
			return "", err
		}
	}
	_, err = p.ask(map[string]any{"type": "give-up"})
	return id, err
}

// views returns the URLs of a game's page, summary and replay.
func (v visitors) views(id string) [3]string {
	return [3]string{v.url + "/g/" + id, v.api("/games/" + id), v.api("/games/" + id + "/replay")}
}

func (v visitors) compareViews(ctx context.Context, short, long string) error {
	time.Sleep(time.Second) // the server saves its checkpoints in the background
	fmt.Fprintf(v.out, "\n| View | ms at %d moves | ms at %d moves | Ratio |\n|---|--:|--:|--:|\n", v.Views/10, v.Views*10)
	for view, name := range []string{"Page", "Summary", "Replay"} {
		var took [2]latencies
		for range 15 {
			for i, id := range []string{short, long} {
				began := time.Now()
				if _, _, err := request(ctx, http.MethodGet, v.views(id)[view], "", ""); err != nil {
					return err
				}
				took[i] = append(took[i], time.Since(began))
			}
		}
		few, many := took[0].millis(50), took[1].millis(50)
		fmt.Fprintf(v.out, "| %s | %.1f | %.1f | %.1f |\n", name, few, many, many/few)
	}
	return nil
}

func (v visitors) askForBoards(ctx context.Context) (string, error) {
	var large string
	var group errgroup.Group
	group.Go(func() (err error) {
		large, err = flood(ctx, 12, http.MethodPost, v.api("/games"), fmt.Sprintf(`{"size":%d,"difficulty":"hard"}`, v.LargeBoard))
		return err
	})
	time.Sleep(100 * time.Millisecond) // so that the large ones are first
	small, err := flood(ctx, 30, http.MethodPost, v.api("/games"), `{"size":8}`)
	err = errors.Join(err, group.Wait())
	return fmt.Sprintf("Hard %[1]d×%[1]d: %s. 8×8: %s", v.LargeBoard, large, small), err
}

// askForPreviews also says how far the process grew.
func (v visitors) askForPreviews(ctx context.Context, puzzle string) (string, error) {
	saved, err := post(ctx, v.api("/puzzles"), "", fmt.Sprintf(`{"puzzle":%q}`, puzzle))
	if err != nil {
		return "", err
	}
	var outcome string
	growth, err := v.peakGrowth(func() (err error) {
		outcome, err = flood(ctx, 2*v.Views, http.MethodGet, v.url+"/puzzles/"+saved.ID+"/preview.png", "")
		return err
	})
	return fmt.Sprintf("%s. The process grew by %d MB", outcome, growth/1e6), err
}

// slowPuzzle takes the solver all the time that it is given.
const slowPuzzle = "nurikabe/24/24/zzzu-17k-17k-17k-17zzzzzzk-17k-17k-17k-17zzzzzzk-17k-17k-17k-17zzzzzzk-17k-17k-17k-17"

func (v visitors) askForChecks(ctx context.Context, n int) (string, error) {
	small, err := newBoard(ctx, v.Binary, "--size=8")
	if err != nil {
		return "", err
	}
	return behind(ctx, v.api("/check"), fmt.Sprintf(`{"puzzle":%q}`, slowPuzzle), func() (string, error) {
		return flood(ctx, n, http.MethodPost, v.api("/check"), fmt.Sprintf(`{"puzzle":%q}`, small.url))
	})
}

func (v visitors) followHints(ctx context.Context, puzzle string) (given []string, err error) {
	p, _, err := solo(ctx, v.server, fmt.Sprintf(`{"puzzle":%q}`, puzzle))
	if err != nil {
		return nil, err
	}
	for len(given) < v.Views/5 {
		hint, err := p.ask(map[string]any{"type": "hint"})
		if err != nil {
			return nil, err
		}
		given = append(given, hint.Technique+hint.Code)
		if hint.Type != "hint" {
			continue
		}
		if err := p.move(hint.Mark, hint.Cells...); err != nil {
			return nil, err
		}
	}
	return given, nil
}

// askForHints has twenty players follow one hint after another.
func (v visitors) askForHints(ctx context.Context, puzzle string) (string, error) {
	var given [20][]string // the technique of each hint, or the code of its refusal
	var group errgroup.Group
	for i := range given {
		group.Go(func() (err error) {
			given[i], err = v.followHints(ctx, puzzle)
			return err
		})
	}
	err := group.Wait()
	all, counts := slices.Concat(given[:]...), map[string]int{}
	for _, what := range all {
		counts[what]++
	}
	return fmt.Sprintf("%d deductions, %d `reveal`, %d `busy`", len(all)-counts["reveal"]-counts["busy"], counts["reveal"], counts["busy"]), err
}
