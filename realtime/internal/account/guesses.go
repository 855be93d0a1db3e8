package account

import (
	"errors"

	"golang.org/x/time/rate"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// The odds in docs/sign-in.md rest on the node's limit.
const (
	clientGuessesPerSecond, clientGuessesAtOnce = 0.1, 100
	nodeGuessesPerSecond, nodeGuessesAtOnce     = 10, 1000
)

var errSiteGuessed = fault.New(fault.RateLimited, "too many wrong codes are being tried on this site; try again shortly, or use a recovery code")

// guesses limits wrong codes. Right ones are free, so a class can sign in at once.
type guesses struct {
	byClient *web.Limit // nil if limits are off
	byAll    *rate.Limiter
}

func newGuesses(w *web.Server) guesses {
	return guesses{w.Limit("wrong codes", clientGuessesPerSecond, clientGuessesAtOnce), rate.NewLimiter(nodeGuessesPerSecond, nodeGuessesAtOnce)}
}

// tryCode returns the account of a code. Past a limit, a right code is refused just
// as a wrong one is. The limits are read after the lookup, so that many guesses sent
// at once cannot all slip past them.
func (s *Accounts) tryCode(r *web.Request, typed string) (player.Player, error) {
	p, err := s.holderOf(r.Ctx, typed)
	wrong := errors.Is(err, errWrongCode)
	if s.guesses.byClient == nil || err != nil && !wrong {
		return p, err
	}
	if wrong || s.guesses.byClient.Spent(r) {
		if err := s.guesses.byClient.Take(r); err != nil {
			return player.Player{}, err
		}
	}
	// A recovery code is too long to guess at any rate, so no flood shuts its holder out.
	if len(plainCode(typed)) == recoveryCode.length() {
		return p, err
	}
	if now := s.Now(); (wrong || s.guesses.byAll.TokensAt(now) < 1) && !s.guesses.byAll.AllowN(now, 1) {
		r.Header("Retry-After", "10")
		return player.Player{}, errSiteGuessed
	}
	return p, err
}
