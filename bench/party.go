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

// wideName is as long as a name can be, in the characters that take most bytes.
var wideName = strings.Repeat("កាំ", 24)

// series is a party whose members all have the same wide name.
type series struct {
	*server
	url     string
	cookies []string // the host's first
}

// measureParty compares one party's last rounds with another's first, and then has all its members read it.
func (o *options) measureParty(ctx context.Context, s *server, out io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, 8*patience)
	defer cancel()
	fresh, freshErr := o.newSeries(ctx, s)
	long, longErr := o.newSeries(ctx, s)
	if err := errors.Join(freshErr, longErr); err != nil {
		return err
	}
	few := max(1, o.Rounds/10)
	for range o.Rounds - 1 - few {
		if _, _, err := long.timeRound(ctx); err != nil {
			return err
		}
	}
	var starts, reads [2]latencies
	for range few { // the two take turns
		for i, p := range []series{fresh, long} {
			start, read, err := p.timeRound(ctx)
			if err != nil {
				return err
			}
			starts[i], reads[i] = append(starts[i], start), append(reads[i], read)
		}
	}
	fmt.Fprintf(out, "\n| Of a party of %d | ms in the first %d rounds | ms in the %[2]d before round %d | Ratio |\n|---|--:|--:|--:|\n", o.Racers, few, o.Rounds)
	for i, took := range [][2]latencies{starts, reads} {
		first, last := took[0].millis(50), took[1].millis(50)
		fmt.Fprintf(out, "| %s | %.1f | %.1f | %.2f |\n", []string{"A start", "A read"}[i], first, last, last/first)
	}
	return beside(ctx, s, out,
		burden{"Each member reads the party once a second", func() (string, error) { return long.readSteadily(ctx, min(o.Duration, 5*time.Second)) }},
		burden{fmt.Sprint("Round ", o.Rounds, " starts"), func() (string, error) { return long.comeToRound(ctx) }},
	)
}

func (o *options) newSeries(ctx context.Context, s *server) (series, error) {
	url, cookies, err := gatherParty(ctx, s, o.Racers, fmt.Sprintf(`{"rounds":%d,"size":8,"playing":true}`, o.Rounds))
	if err != nil {
		return series{}, err
	}
	for _, cookie := range cookies {
		if _, _, err := request(ctx, http.MethodPatch, s.api("/me"), cookie, `{"name":"`+wideName+`"}`); err != nil {
			return series{}, err
		}
	}
	return series{s, url, cookies}, nil
}

// gatherParty returns a new party's URL, and a cookie for each member.
func gatherParty(ctx context.Context, s *server, members int, settings string) (url string, cookies []string, err error) {
	party, err := post(ctx, s.api("/parties"), "", settings)
	if err != nil {
		return "", nil, err
	}
	url, cookies = s.api("/parties/"+party.Code), []string{party.cookie}
	for len(cookies) < members {
		member, err := post(ctx, url+"/join", "", "{}")
		if err != nil {
			return "", nil, err
		}
		cookies = append(cookies, member.cookie)
	}
	return url, cookies, nil
}

// timeRound starts a round and ends it, and then reads the party.
func (p series) timeRound(ctx context.Context) (start, read time.Duration, err error) {
	if start, err = timeRequest(ctx, http.MethodPost, p.url+"/start", p.cookies[0], "{}"); err != nil {
		return 0, 0, err
	}
	time.Sleep(countdown + 100*time.Millisecond) // a round that has not begun would score nothing
	if _, err := post(ctx, p.url+"/end-round", p.cookies[0], "{}"); err != nil {
		return 0, 0, err
	}
	reads := make(latencies, 5)
	for i := range reads {
		if reads[i], err = timeRequest(ctx, http.MethodGet, p.url, p.cookies[1], ""); err != nil {
			return 0, 0, err
		}
	}
	slices.Sort(reads)
	return start, reads[len(reads)/2], nil
}

// readSteadily also times another visitor's requests.
func (p series) readSteadily(ctx context.Context, length time.Duration) (string, error) {
	var group errgroup.Group
	reads := make(latencies, len(p.cookies)*int(length.Seconds()))
	others := make(latencies, (len(reads)+9)/10)
	began := time.Now()
	for i := range reads {
		time.Sleep(time.Until(began.Add(length * time.Duration(i) / time.Duration(len(reads)))))
		group.Go(func() (err error) {
			reads[i], err = timeRequest(ctx, http.MethodGet, p.url, p.cookies[i%len(p.cookies)], "")
			return err
		})
		if i%10 == 0 {
			group.Go(func() (err error) {
				others[i/10], err = timeRequest(ctx, http.MethodGet, p.api("/me"), "", "")
				return err
			})
		}
	}
	err := group.Wait()
	return fmt.Sprintf("A read: %s ms. A visitor's `/me`: %s ms", reads, others), err
}

const countdown = 3 * time.Second

// comeToRound has each member do as their browser does: hear of the round, load its page, and connect.
func (p series) comeToRound(ctx context.Context) (string, error) {
	for _, cookie := range p.cookies {
		if err := follow(ctx, p.url+"/ws", cookie); err != nil {
			return "", err
		}
	}
	began := time.Now()
	round, err := post(ctx, p.url+"/start", p.cookies[0], "{}")
	if err != nil {
		return "", err
	}
	var inTime atomic.Int64
	boards := make(latencies, len(p.cookies))
	var group errgroup.Group
	for i, cookie := range p.cookies {
		group.Go(func() error {
			for _, url := range []string{p.server.url + "/g/" + round.Game, p.api("/games/" + round.Game + "/party")} {
				if _, _, err := request(ctx, http.MethodGet, url, cookie, ""); err != nil {
					return err
				}
			}
			racer, err := takeSeat(ctx, p.api("/games/"+round.Game), cookie)
			if err != nil {
				return err
			}
			if boards[i] = time.Since(began); racer.sawCountdown {
				inTime.Add(1)
			}
			return nil
		})
	}
	err = group.Wait()
	return fmt.Sprintf("%d of %d are there for the countdown. The last has the board after %.1f s", inTime.Load(), len(p.cookies), slices.Max(boards).Seconds()), err
}

// follow opens a socket of the feed, which closes with ctx, and ignores what it sends.
func follow(ctx context.Context, url, cookie string) error {
	conn, err := dial(ctx, url, cookie)
	if err != nil {
		return err
	}
	go func() {
		for {
			if _, _, err := conn.Read(context.Background()); err != nil {
				return
			}
		}
	}()
	return nil
}
