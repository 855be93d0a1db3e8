package cluster

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

const (
	probeEvery     = time.Second
	silenceTimeout = 3500 * time.Millisecond
	countsPerProbe = 5000 // well within the 1 MB that NATS allows a message
)

// linkEnd is one end of a link: at the socket's node, or at the runner's.
type linkEnd struct {
	relay *Relay
	id    string
	peer  string
	// onData gets each envelope of the other end once and in order. onEnd is
	// called once, unless this end closed the link itself, and nothing follows it.
	onData func(envelope)
	onEnd  func(hub.Ending)

	// sendMu is taken inside receiveMu, and never the other way round.
	sendMu sync.Mutex
	sent   int

	receiveMu sync.Mutex
	received  int
	heard     time.Time
}

// addLink reports false if the id is taken or the relay has stopped.
func (r *Relay) addLink(l *linkEnd) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.links[l.id] != nil || r.stopping.Err() != nil {
		return false
	}
	l.relay, l.heard = r, time.Now()
	r.links[l.id] = l
	return true
}

func (r *Relay) link(id string) *linkEnd {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.links[id]
}

func (r *Relay) allLinks() []*linkEnd {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.links))
}

// remove reports whether the link was still open.
func (l *linkEnd) remove() bool {
	r := l.relay
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.links[l.id] != l {
		return false
	}
	delete(r.links, l.id)
	return true
}

func (l *linkEnd) send(e envelope) {
	l.sendMu.Lock()
	defer l.sendMu.Unlock()
	l.sent++
	e.Link, e.Seq = l.id, l.sent
	l.relay.publish(l.peer, e)
}

// close ends the link from this side and reports whether it was still open.
func (l *linkEnd) close(why hub.Ending) bool {
	open := l.remove()
	if open {
		l.relay.publish(l.peer, envelope{Link: l.id, End: why})
	}
	return open
}

// breakOff ends a link that has lost something.
func (l *linkEnd) breakOff() {
	l.receiveMu.Lock()
	defer l.receiveMu.Unlock()
	l.breakLocked()
}

func (l *linkEnd) breakLocked() {
	if l.close(hub.Broken) {
		l.onEnd(hub.Broken)
	}
}

func (l *linkEnd) receive(e envelope) {
	l.receiveMu.Lock()
	defer l.receiveMu.Unlock()
	switch {
	case l.relay.link(l.id) != l:
	case e.End != "":
		if l.remove() {
			l.onEnd(e.End)
		}
	case e.Seq == l.received+1:
		l.received, l.heard = e.Seq, time.Now()
		l.onData(e)
	case e.Seq > l.received:
		l.breakLocked()
	}
}

// checkCounts finds what a gap cannot show: that the latest message was lost.
func (r *Relay) checkCounts(e envelope) {
	for id, sent := range e.Counts {
		l := r.link(id)
		if l == nil {
			r.publish(e.From, envelope{Link: id, End: hub.Broken})
			continue
		}
		l.receiveMu.Lock()
		if l.heard = time.Now(); sent > l.received {
			l.breakLocked()
		}
		l.receiveMu.Unlock()
	}
}

func (r *Relay) probe() {
	ticker := time.NewTicker(probeEvery)
	defer ticker.Stop()
	for {
		select {
		case <-r.stopping.Done():
			return
		case <-ticker.C:
			r.sendCounts()
		}
	}
}

func (r *Relay) sendCounts() {
	byPeer := map[string][]*linkEnd{}
	for _, l := range r.allLinks() {
		l.receiveMu.Lock()
		if time.Since(l.heard) > silenceTimeout {
			l.breakLocked()
		} else {
			byPeer[l.peer] = append(byPeer[l.peer], l)
		}
		l.receiveMu.Unlock()
	}
	for peer, links := range byPeer {
		for chunk := range slices.Chunk(links, countsPerProbe) {
			counts := make(map[string]int, len(chunk))
			for _, l := range chunk {
				l.sendMu.Lock()
				counts[l.id] = l.sent
				l.sendMu.Unlock()
			}
			r.publish(peer, envelope{Counts: counts})
		}
	}
}
