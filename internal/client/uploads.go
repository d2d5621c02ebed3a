package client

import (
	"net/netip"
	"sync"

	"example.com/arcade/internal/text"
)

// maxUploads is how many large files an address may be sending at once. A reader
// may hold a whole file, and a sender can take as long as it likes.
const maxUploads = 4

// uploads counts the large files that each network is sending.
type uploads struct {
	mu    sync.Mutex
	count map[netip.Prefix]int
}

// BeginUpload takes one of the address's places for a large file, until end is called.
func (p Pace) BeginUpload() (end func(), err error) {
	u := p.uploads
	if u == nil {
		return func() {}, nil
	}
	network := Network(p.work.addr)
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.count[network] >= maxUploads {
		return nil, text.Errorf("your address is already sending %d large files: try again when one is done", maxUploads)
	}
	u.count[network]++
	return func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.count[network]--
		if u.count[network] == 0 {
			delete(u.count, network)
		}
	}, nil
}
