package live

import (
	"cmp"
	"context"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// What the games of one day may add to the log through one node before new ones
// are slowed. An Expert game takes about 20 KiB. Loopback is exempt from the second.
const (
	AccountBudget = 32 << 20
	AddressBudget = 256 << 20

	// The sizes on disk of an event without its body, and of a game's other rows.
	eventBytes, gameBytes = 64, 512
)

// Past its budget, an account or an address starts one game in each of these.
const (
	AccountPause = 30 * time.Second
	addressPause = 3 * time.Second
)

// A Budget counts what accounts and networks have stored today. Its zero value is
// ready for use.
type Budget struct {
	mu       sync.Mutex
	day      score.Day
	accounts map[store.PlayerID]*spending
	networks map[netip.Prefix]*spending
}

type spending struct {
	bytes  int
	starts *rate.Limiter // nil within the budget
}

func spend[K comparable](all map[K]*spending, spender K, bytes, budget int, pause time.Duration) {
	if all[spender] == nil {
		all[spender] = &spending{}
	}
	s := all[spender]
	s.bytes += bytes
	if s.bytes >= budget && s.starts == nil {
		s.starts = rate.NewLimiter(rate.Every(pause), 1)
	}
}

// Spend counts events against an account, which is zero for a guest, and an address.
func (b *Budget) Spend(day score.Day, account store.PlayerID, addr netip.Addr, events []room.Event) {
	size := 0
	for _, e := range events {
		size += eventBytes + len(e.Body)
		if e.Kind == room.KindRound {
			size += gameBytes
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if day > b.day {
		b.day, b.accounts, b.networks = day, map[store.PlayerID]*spending{}, map[netip.Prefix]*spending{}
	}
	if account != 0 {
		spend(b.accounts, account, size, AccountBudget, AccountPause)
	}
	if !addr.IsLoopback() {
		spend(b.networks, client.Network(addr), size, AddressBudget, addressPause)
	}
}

// AwaitGame waits until an account and an address may start another game, which
// within their budgets is at once.
func (b *Budget) AwaitGame(ctx context.Context, day score.Day, account store.PlayerID, addr netip.Addr) error {
	for _, starts := range b.limiters(day, account, addr) {
		if err := starts.Wait(ctx); err != nil {
			return cmp.Or(context.Cause(ctx), client.ErrTooFast)
		}
	}
	return nil
}

func (b *Budget) limiters(day score.Day, account store.PlayerID, addr netip.Addr) (limiters []*rate.Limiter) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, s := range []*spending{b.accounts[account], b.networks[client.Network(addr)]} {
		if day == b.day && s != nil && s.starts != nil {
			limiters = append(limiters, s.starts)
		}
	}
	return limiters
}
