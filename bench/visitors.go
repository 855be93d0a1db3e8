package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// visitors put the heaviest loads that the API allows on one server.
type visitors struct {
	*options
	site, games string // URLs
	out         io.Writer
}

// measureVisitors times views of a short and a long game, and then what each
// heavy load does to the acks of a player who has no part in it.
func (o *options) measureVisitors(ctx context.Context, s *server, out io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, 5*patience)
	defer cancel()
	v := visitors{o, s.url, s.url + "/api/v1/games", out}
	short, shortErr := v.playShaded(ctx, o.Views/10)
	long, longErr := v.playShaded(ctx, o.Views*10)
	hinted, hintedErr := newBoard(ctx, o.Binary, "--size=15", "--difficulty=hard")
	if err := errors.Join(shortErr, longErr, hintedErr); err != nil {
		return err
	}
	if err := v.compareViews(ctx, short, long); err != nil {
		return err
	}

	bystander, _, err := v.solo(ctx, `{"size":10}`)
	if err != nil {
		return err
	}
	fmt.Fprint(out, "\n| While visitors ask at once for | Which ends in | A bystander's ack, ms p50 / p99 |\n|---|---|--:|\n")
	for _, l := range []struct {
		name string
		run  func() (string, error)
	}{
		{"Nothing", func() (string, error) { time.Sleep(time.Second); return "", nil }},
		{fmt.Sprint(o.Views, " pages of the long game"), func() (string, error) { return flood(ctx, o.Views, http.MethodGet, v.views(long)[0], "") }},
		{fmt.Sprint(o.Views, " summaries of it"), func() (string, error) { return flood(ctx, o.Views, http.MethodGet, v.views(long)[1], "") }},
		{fmt.Sprint(o.Views, " replays of it"), func() (string, error) { return flood(ctx, o.Views, http.MethodGet, v.views(long)[2], "") }},
		{"Large and small boards", func() (string, error) { return v.askForBoards(ctx) }},
		{"Hints on a hard 15×15", func() (string, error) { return v.askForHints(ctx, hinted.url) }},
	} {
		loaded, done := context.WithCancel(ctx)
		var outcome string
		var group errgroup.Group
		group.Go(func() (err error) {
			defer done()
			outcome, err = l.run()
			return err
		})
		acks, err := bystander.keepMoving(loaded, 50*time.Millisecond)
		if err := errors.Join(err, group.Wait()); err != nil {
			return fmt.Errorf("%s: %w", l.name, err)
		}
		fmt.Fprintf(out, "| %s | %s | %s |\n", l.name, outcome, acks)
	}
	return nil
}

func (v visitors) solo(ctx context.Context, choice string) (*player, string, error) {
	game, err := post(ctx, v.games, "", choice)
	if err != nil {
		return nil, "", err
	}
	p, err := takeSeat(ctx, v.games+"/"+game.ID, game.cookie)
	return p, game.ID, err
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
	p, id, err := v.solo(ctx, fmt.Sprintf(`{"puzzle":"nurikabe/%d/%d/%s"}`, width, height, cells))
	if err == nil {
		err = p.move("sea", sea[1:]...)
	}
	for err == nil && p.moves < moves {
		err = p.move([]string{"sea", "empty"}[p.moves%2], sea[1])
	}
	if err == nil {
		_, err = p.ask(map[string]any{"type": "give-up"})
	}
	return id, err
}

// views returns the URLs of a game's page, summary and replay.
func (v visitors) views(id string) [3]string {
	return [3]string{v.site + "/g/" + id, v.games + "/" + id, v.games + "/" + id + "/replay"}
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

// flood makes n requests at once, and describes how they ended.
func flood(ctx context.Context, n int, method, url, body string) (string, error) {
	began := time.Now()
	var busy atomic.Int64
	var group errgroup.Group
	for range n {
		group.Go(func() error {
			_, _, err := request(ctx, method, url, "", body)
			if errors.Is(err, errBusy) {
				busy.Add(1)
				return nil
			}
			return err
		})
	}
	err := group.Wait()
	return fmt.Sprintf("%d served in %.1f s, %d `busy`", int64(n)-busy.Load(), time.Since(began).Seconds(), busy.Load()), err
}

func (v visitors) askForBoards(ctx context.Context) (string, error) {
	var large string
	var group errgroup.Group
	group.Go(func() (err error) {
		large, err = flood(ctx, 12, http.MethodPost, v.games, fmt.Sprintf(`{"size":%d,"difficulty":"hard"}`, v.LargeBoard))
		return err
	})
	time.Sleep(100 * time.Millisecond) // so that the large ones are first
	small, err := flood(ctx, 30, http.MethodPost, v.games, `{"size":8}`)
	err = errors.Join(err, group.Wait())
	return fmt.Sprintf("Hard %[1]d×%[1]d: %s. 8×8: %s", v.LargeBoard, large, small), err
}

// askForHints has twenty players follow one hint after another.
func (v visitors) askForHints(ctx context.Context, puzzle string) (string, error) {
	var given [20][]string // the technique of each hint, or the code of its refusal
	var group errgroup.Group
	for i := range given {
		group.Go(func() error {
			p, _, err := v.solo(ctx, fmt.Sprintf(`{"puzzle":%q}`, puzzle))
			for err == nil && len(given[i]) < v.Views/5 {
				var hint answer
				if hint, err = p.ask(map[string]any{"type": "hint"}); hint.Type == "hint" {
					err = p.move(hint.Mark, hint.Cells...)
				}
				given[i] = append(given[i], hint.Technique+hint.Code)
			}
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
