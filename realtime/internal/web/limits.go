package web

import (
	"math"
	"net/netip"
	"runtime"
	"strconv"
	"sync"
	"time"

	"github.com/gin-gonic/gin"
	"golang.org/x/time/rate"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// School is how many players may share one address. Each limit's burst leaves room for them all.
const School = 300

// maxSocketsPerClient gives each a game and a feed, and allows for those that two
// losses of signal have left open until their pings time out.
const maxSocketsPerClient = 6*School + 200

func (s *Server) addLimits() {
	s.requests, s.guests = s.Limit("requests", School, 30*School), s.Limit("new guests", 0.5, 2*School)
	s.files, s.upgrades = s.Limit("requests for files", 500, 100*School), s.Limit("new sockets", 100, 10*School)
	s.turns = newTurns(runtime.GOMAXPROCS(0))
	if s.config.RateLimits {
		s.sockets = &quota{held: map[netip.Addr]int{}}
	}
}

// limitOf keeps three allowances apart, so that what browsers fetch in the background
// keeps nobody from playing, and no other request keeps a player from reconnecting.
func (s *Server) limitOf(c *gin.Context) *Limit {
	switch route := c.FullPath(); {
	case route == "/assets/:name" || route == "/worker.js" || route == "/manifest.webmanifest":
		return s.files
	case c.IsWebsocket():
		return s.upgrades
	default:
		return s.requests
	}
}

// Limit returns a new limit on something that each client may do, named for its refusal.
// A client is an address, so size the burst for a [School].
func (s *Server) Limit(what string, perSecond rate.Limit, burst int) *Limit {
	if !s.config.RateLimits {
		return nil
	}
	return &Limit{what: what, rate: perSecond, burst: burst, now: s.config.Now, buckets: map[netip.Addr]*rate.Limiter{}}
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

// Limit is a token bucket for each client. A nil Limit allows everything.
type Limit struct {
	what  string
	rate  rate.Limit
	burst int
	now   func() time.Time

	mu      sync.Mutex
	buckets map[netip.Addr]*rate.Limiter
	swept   time.Time
}

// Take charges the request's client once, or returns the fault "rate-limited".
func (l *Limit) Take(r *Request) error { return l.take(r.Context) }

func (l *Limit) take(c *gin.Context) error {
	if l == nil || l.allow(client(c)) {
		return nil
	}
	c.Header("Retry-After", strconv.Itoa(int(math.Ceil(1/float64(l.rate)))))
	return fault.New(fault.RateLimited, "too many %s from your address; try again shortly", l.what)
}

// Spent reports whether [Limit.Take] would refuse.
func (l *Limit) Spent(r *Request) bool {
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket := l.buckets[client(r.Context)]
	return bucket != nil && bucket.TokensAt(l.now()) < 1
}

func (l *Limit) allow(client netip.Addr) bool {
	now := l.now()
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.swept) > time.Minute {
		l.swept = now
		for address, bucket := range l.buckets {
			if bucket.TokensAt(now) >= float64(l.burst) {
				delete(l.buckets, address) // a full bucket is as good as none
			}
		}
	}
	bucket := l.buckets[client]
	if bucket == nil {
		bucket = rate.NewLimiter(l.rate, l.burst)
		l.buckets[client] = bucket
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
