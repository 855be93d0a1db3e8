package cluster

// hintsAddress is the one address to which every node listens.
const hintsAddress = "hints"

// Hints implements [hub.Hints] on a transport.
type Hints struct{ Transport Transport }

// Send implements [hub.Hints].
func (h Hints) Send(key string) { h.Transport.Publish(hintsAddress, []byte(key)) }

// Listen implements [hub.Hints].
func (h Hints) Listen(changed func(key string)) error {
	return h.Transport.Subscribe(hintsAddress, func(key []byte) { changed(string(key)) })
}
