package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

var rest = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: setupWorkers}}

var errBusy = errors.New("the server is busy")

// request returns the body of a successful answer, and the cookie that it set if any.
func request(ctx context.Context, method, url, cookie, body string) (answer []byte, newCookie string, err error) {
	r, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return nil, "", err
	}
	r.Header = http.Header{"Content-Type": {"application/json"}, "Cookie": {cookie}}
	response, err := rest.Do(r)
	if err != nil {
		return nil, "", err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	switch {
	case response.StatusCode == http.StatusServiceUnavailable:
		err = errBusy
	case response.StatusCode >= http.StatusBadRequest:
		err = fmt.Errorf("%s %s: %s %.300s", method, url, response.Status, answer)
	case len(response.Cookies()) > 0:
		newCookie = response.Cookies()[0].Name + "=" + response.Cookies()[0].Value
	}
	return answer, newCookie, err
}

// created is what the server says of a game or a party, with a new guest's cookie.
type created struct {
	ID, Code, Game string
	cookie         string
}

// post calls as a new guest if cookie is empty, and tries again while the server is busy.
func post(ctx context.Context, url, cookie, body string) (c created, err error) {
	answer, newCookie, err := request(ctx, http.MethodPost, url, cookie, body)
	if errors.Is(err, errBusy) {
		time.Sleep(50 * time.Millisecond)
		return post(ctx, url, cookie, body)
	}
	if err != nil {
		return c, err
	}
	c.cookie = newCookie
	err = json.Unmarshal(answer, &c)
	return c, err
}

func timeRequest(ctx context.Context, method, url, cookie, body string) (time.Duration, error) {
	began := time.Now()
	_, _, err := request(ctx, method, url, cookie, body)
	return time.Since(began), err
}
