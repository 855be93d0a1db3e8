package web

import (
	"math"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/gin-gonic/gin"
	"golang.org/x/time/rate"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const maxSocketsPerClient = 500

// limits holds what each client may use. A client is an address, and a whole
// classroom may share one, so every burst is sized for 40 people at once.
type limits struct {
	requests, drills, guests, signIns, games, checks, offline, imports, codes *allowance
	sockets                                                                   *quota
}

func newLimits(enabled bool, now func() time.Time) *limits {
	if !enabled {
		return &limits{}
	}
	allow := func(what string, perSecond rate.Limit, burst int) *allowance {
		return &allowance{what: what, rate: perSecond, burst: burst, now: now, buckets: map[netip.Addr]*rate.Limiter{}}
	}
	return &limits{
		requests: allow("requests", 200, 3000),
		guests:   allow("new guests", 0.2, 200),
		signIns:  allow("sign-ins", 0.2, 200),
		games:    allow("new games", 2, 400),
		checks:   allow("checks of puzzles", 2, 200),
		offline:  allow("offline boards", 1, 600),
		drills:   allow("drills", 4, 400),
		imports:  allow("pasted puzzles", 0.5, 60),
		codes:    allow("wrong party codes", 0.2, 60),
		sockets:  &quota{held: map[netip.Addr]int{}},
	}
}

// client identifies the caller: by address, or on IPv6 by the /64 network that
// one subscriber commands.
func client(c *gin.Context) netip.Addr {
	address, _ := netip.ParseAddr(c.ClientIP()) // callers without an address share one allowance
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// allowance is a token bucket for each client. A nil allowance has no limit.
type allowance struct {
	what  string
	rate  rate.Limit
	burst int
	now   func() time.Time

	mu      sync.Mutex
	buckets map[netip.Addr]*rate.Limiter
	swept   time.Time
}

func (a *allowance) take(c *gin.Context) error {
	if a == nil || a.allow(client(c)) {
		return nil
	}
	c.Header("Retry-After", strconv.Itoa(int(math.Ceil(1/float64(a.rate)))))
	return fault.New(fault.RateLimited, "too many %s from your address; try again shortly", a.what)
}

// spent reports whether take would refuse.
func (a *allowance) spent(c *gin.Context) bool {
	if a == nil {
		return false
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	bucket := a.buckets[client(c)]
	return bucket != nil && bucket.TokensAt(a.now()) < 1
}

func (a *allowance) allow(client netip.Addr) bool {
	now := a.now()
	a.mu.Lock()
	defer a.mu.Unlock()
	if now.Sub(a.swept) > time.Minute {
		a.swept = now
		for address, bucket := range a.buckets {
			if bucket.TokensAt(now) >= float64(a.burst) {
				delete(a.buckets, address) // a full bucket is as good as none
			}
		}
	}
	bucket := a.buckets[client]
	if bucket == nil {
		bucket = rate.NewLimiter(a.rate, a.burst)
		a.buckets[client] = bucket
	}
	return bucket.AllowN(now, 1)
}

// quota counts each client's open sockets. A nil quota has no limit.
type quota struct {
	mu   sync.Mutex
	held map[netip.Addr]int
}

// take returns a function that the caller must call once, when the socket has closed.
func (q *quota) take(c *gin.Context) (func(), error) {
	if q == nil {
		return func() {}, nil
	}
	address := client(c)
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[address] == maxSocketsPerClient {
		return nil, fault.New(fault.RateLimited, "your address has reached the limit of %d open sockets", maxSocketsPerClient)
	}
	q.held[address]++
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		if q.held[address]--; q.held[address] == 0 {
			delete(q.held, address)
		}
	}, nil
}
