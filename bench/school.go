package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// arrivalTime is how long a school takes to open the site.
const arrivalTime = 10 * time.Second

var assetAddress = regexp.MustCompile(`/assets/[^"\\\s]+`)

// pupil is a browser of a school.
type pupil struct {
	*server
	cookie, game string
}

// measureSchool has a school arrive from one address, under the default limits, and then lose its signal.
func (o *options) measureSchool(ctx context.Context, s *server, out io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, 3*patience)
	defer cancel()
	pupils := make([]pupil, o.Pupils)
	var stocking errgroup.Group
	var kept atomic.Int64
	arrive := func() (string, error) {
		return allPupils(pupils, min(o.Duration, arrivalTime), func(p *pupil) error {
			p.server = s
			if err := p.arrive(ctx); err != nil {
				return err
			}
			stocking.Go(func() error { return p.stockUp(ctx, &kept) })
			return nil
		})
	}
	// The old sockets stay open, as they do until a server's pings time out.
	reconnect := func() (string, error) {
		return allPupils(pupils, time.Second, func(p *pupil) error { return p.connect(ctx) })
	}
	stock := func() (string, error) {
		err := stocking.Wait()
		return fmt.Sprintf("%d of %d boards kept", kept.Load(), offlineStock*len(pupils)), err
	}
	return beside(ctx, s, out,
		burden{fmt.Sprint(o.Pupils, " pupils arrive from one address"), arrive}, burden{"They all reconnect", reconnect},
		burden{"And again", reconnect}, burden{"Their offline stocks fill", stock},
	)
}

// allPupils spreads the pupils over some time, and describes how long each took. One refusal fails the run.
func allPupils(pupils []pupil, within time.Duration, do func(*pupil) error) (string, error) {
	took := make(latencies, len(pupils))
	var group errgroup.Group
	for i := range pupils {
		group.Go(func() error {
			time.Sleep(within * time.Duration(i) / time.Duration(len(pupils)))
			began := time.Now()
			err := do(&pupils[i])
			took[i] = time.Since(began)
			return err
		})
	}
	err := group.Wait()
	return fmt.Sprintf("%d have a move acked, after %s ms", len(pupils), took), err
}

// arrive makes the requests of a first visit, up to the first move.
func (p *pupil) arrive(ctx context.Context) error {
	if err := p.fetchWithFiles(ctx, "/"); err != nil {
		return err
	}
	if _, _, err := request(ctx, http.MethodGet, p.api("/me"), "", ""); err != nil {
		return err
	}
	game, err := post(ctx, p.api("/games"), "", `{"size":8}`)
	if err != nil {
		return err
	}
	p.cookie, p.game = game.cookie, game.ID
	return p.connect(ctx)
}

func (p *pupil) connect(ctx context.Context) error {
	if err := follow(ctx, p.api("/feed?topic=notices"), p.cookie); err != nil {
		return err
	}
	seat, err := takeSeat(ctx, p.api("/games/"+p.game), p.cookie)
	if err != nil {
		return err
	}
	return seat.move("sea", seat.safe[0])
}

// offlineStock is how many boards of 8×8 a page keeps.
const offlineStock = 5

// stockUp makes a page's background requests. Like a page, it stops at a busy server.
func (p *pupil) stockUp(ctx context.Context, kept *atomic.Int64) error {
	if err := p.fetchWithFiles(ctx, "/worker.js"); err != nil {
		return err
	}
	for range offlineStock {
		_, _, err := request(ctx, http.MethodPost, p.api("/offline-boards"), p.cookie, `{"size":8}`)
		if errors.Is(err, errBusy) {
			return nil
		}
		if err != nil {
			return err
		}
		kept.Add(1)
	}
	return nil
}

func (p *pupil) fetchWithFiles(ctx context.Context, path string) error {
	text, _, err := request(ctx, http.MethodGet, p.url+path, p.cookie, "")
	if err != nil {
		return err
	}
	files := assetAddress.FindAllString(string(text), -1)
	slices.Sort(files)
	for _, file := range slices.Compact(files) {
		if _, _, err := request(ctx, http.MethodHead, p.url+file, "", ""); err != nil { // unpacking them would cost the driver more than the server
			return err
		}
	}
	return nil
}
