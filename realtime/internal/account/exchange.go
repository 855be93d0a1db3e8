package account

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
)

// flowTransport gives goth's requests what its API has no room for: a context, a User-Agent,
// and the PKCE verifier in the token request, which is the only POST. It serves
// one sign-in.
//
// After any refusal, x/oauth2 sends the code again with the client's secret in the
// form instead of a header, and reports only that second answer. goth cannot turn
// this off, and some providers need it. So the second request goes out only if the
// first was refused for how the client identified itself.
type flowTransport struct {
	ctx       context.Context
	next      http.RoundTripper
	verifier  string
	userAgent string // Go's own if empty
	first     *tokenAnswer
}

// tokenAnswer is what came of a token request.
type tokenAnswer struct {
	response http.Response
	body     []byte
	err      error
}

func (a *tokenAnswer) says(code string) bool { return bytes.Contains(a.body, []byte(code)) }

func (a *tokenAnswer) refusesClient() bool {
	return !a.says("invalid_grant") && (a.response.StatusCode == http.StatusUnauthorized ||
		slices.ContainsFunc([]string{"invalid_client", "invalid_request", "unauthorized_client", "incorrect_client"}, a.says))
}

func (a *tokenAnswer) replay() (*http.Response, error) {
	if a.err != nil {
		return nil, a.err
	}
	response := a.response
	response.Body = io.NopCloser(bytes.NewReader(a.body))
	return &response, nil
}

func (t *flowTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(t.ctx)
	if t.userAgent != "" {
		r.Header.Set("User-Agent", t.userAgent)
	}
	if r.Method != http.MethodPost {
		return t.next.RoundTrip(r)
	}
	form, err := io.ReadAll(r.Body)
	if err := errors.Join(err, r.Body.Close()); err != nil {
		return nil, err
	}
	if t.first == nil {
		t.first = t.post(r, string(form))
	} else if t.first.refusesClient() {
		if second := t.post(r, string(form)); !second.refusesClient() || !t.first.says("invalid_client") {
			return second.replay()
		}
	}
	return t.first.replay()
}

func (t *flowTransport) post(r *http.Request, form string) *tokenAnswer {
	form += "&code_verifier=" + t.verifier
	r.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(form)), nil }
	r.Body, r.ContentLength = io.NopCloser(strings.NewReader(form)), int64(len(form))
	response, err := t.next.RoundTrip(r)
	if err != nil {
		return &tokenAnswer{err: err}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, 1<<20))
	return &tokenAnswer{*response, body, err}
}
