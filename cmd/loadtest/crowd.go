//go:build linux

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// crowd is the people who come to race, as the REST API sees them.
type crowd struct {
	stack   *stack
	ledger  *ledger
	pace    time.Duration
	closing chan struct{} // closed when no more races are to begin

	accounts atomic.Int64 // how many have been made
}

func (c *crowd) isClosing() bool {
	select {
	case <-c.closing:
		return true
	default:
		return false
	}
}

func (c *crowd) raceFriends(ctx context.Context) error {
	var race struct{ ID string }
	people := []*http.Client{newBrowser()} // the first only watches
	for range 3 {
		friend, err := c.signIn(ctx)
		if err != nil {
			return err
		}
		path, body := "/api/v1/games", `{"mode":"race","size":8,"difficulty":"easy"}`
		if race.ID != "" {
			path, body = path+"/"+race.ID+"/join", "{}"
		}
		if err := c.call(ctx, friend, http.MethodPost, path, body, &race); err != nil {
			return err
		}
		people = append(people, friend)
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, browser := range people {
		group.Go(func() error { return c.attend(ctx, browser, race.ID) })
	}
	return group.Wait()
}

// playQuickMatch plays one match on a new account, whose rating must then have changed once.
func (c *crowd) playQuickMatch(ctx context.Context) error {
	browser, err := c.signIn(ctx)
	if err != nil {
		return err
	}
	for method := http.MethodPost; method == http.MethodPost; {
		if c.isClosing() {
			method = http.MethodDelete
		}
		if err := pause(ctx, 500*time.Millisecond); err != nil {
			return err
		}
		var match struct{ Game string }
		if err := c.call(ctx, browser, method, "/api/v1/match", "", &match); err != nil {
			return err
		}
		if match.Game != "" {
			return c.attend(ctx, browser, match.Game)
		}
	}
	return nil
}

// newBrowser returns a client whose cookies hold for every node, as they ignore ports.
func newBrowser() *http.Client {
	jar, _ := cookiejar.New(nil) // it never fails
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &http.Client{Jar: jar, CheckRedirect: stay, Timeout: 2 * time.Second}
}

func (c *crowd) signIn(ctx context.Context) (*http.Client, error) {
	browser := newBrowser()
	// Random letters, or digits that look like letters, can spell a word that the server refuses.
	name := strings.Map(func(digit rune) rune { return rune("bdhmnqrvwz"[digit-'0']) }, fmt.Sprintf("%06d", c.accounts.Add(1)))
	return browser, c.call(ctx, browser, http.MethodPost, "/auth/demo", "name="+name, nil)
}

// call tries one node after another until one answers. A refusal is an error.
func (c *crowd) call(ctx context.Context, browser *http.Client, method, path, body string, answer any) error {
	var failure error
	var node string
	err := await(ctx, "an answer to "+path, func() bool {
		var status int
		node = c.stack.nextURL(node)
		status, failure = request(ctx, browser, method, node+path, body, answer)
		return status != 0 && status < http.StatusInternalServerError
	})
	if err != nil {
		return fmt.Errorf("%w (last: %w)", err, failure)
	}
	return failure
}

// request sends JSON or a form. The status is 0 if no whole answer came.
func request(ctx context.Context, client *http.Client, method, url, body string, answer any) (status int, err error) {
	r, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return 0, err
	}
	r.Header.Set("Content-Type", "application/json")
	if strings.HasPrefix(body, "name=") {
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := client.Do(r)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return 0, err
	case response.StatusCode >= http.StatusBadRequest:
		err = fmt.Errorf("%s %s: %s %.300s", method, url, response.Status, text)
	case answer != nil:
		err = json.Unmarshal(text, answer)
	}
	return response.StatusCode, err
}
