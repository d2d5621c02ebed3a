package live

import (
	"net/netip"
	"sync"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
)

// What the games of one day may add to the log through one node. An Expert game
// takes about 20 KiB. Loopback is exempt from the second.
const (
	AccountBudget = 32 << 20
	AddressBudget = 256 << 20

	// The sizes on disk of an event without its body, and of a game's other rows.
	eventBytes, gameBytes = 64, 512
)

// A Budget counts what accounts and networks have stored today. Its zero value is
// ready for use.
type Budget struct {
	mu       sync.Mutex
	day      score.Day
	accounts map[store.PlayerID]int
	networks map[netip.Prefix]int
}

// Spend counts events against an account, which is zero for a guest, and an address.
func (b *Budget) Spend(day score.Day, account store.PlayerID, addr netip.Addr, events []room.Event) {
	size := 0
	for _, e := range events {
		if size += eventBytes + len(e.Body); e.Kind == room.KindRound {
			size += gameBytes
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if day > b.day {
		b.day, b.accounts, b.networks = day, map[store.PlayerID]int{}, map[netip.Prefix]int{}
	}
	if account != 0 {
		b.accounts[account] += size
	}
	if !addr.IsLoopback() {
		b.networks[client.Network(addr)] += size
	}
}

// Spent reports whether the account or the address has used up the day's budget.
func (b *Budget) Spent(day score.Day, account store.PlayerID, addr netip.Addr) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return day == b.day && (b.accounts[account] >= AccountBudget || b.networks[client.Network(addr)] >= AddressBudget)
}
