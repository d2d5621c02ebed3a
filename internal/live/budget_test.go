package live_test

import (
	"net/netip"
	"strings"
	"testing"

	"example.com/arcade/internal/live"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
)

func TestABudgetIsForEachAccountAddressAndDay(t *testing.T) {
	const today, tomorrow score.Day = "2030-01-01", "2030-01-02"
	school, home, loopback := netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2"), netip.IPv6Loopback()
	all := []room.Event{{Body: strings.Repeat("x", live.AccountBudget)}}
	var b live.Budget

	b.Spend(today, 1, school, all)
	expect.Equal(t, [2]bool{b.Spent(today, 1, home), b.Spent(today, 2, school)}, [2]bool{true, false})
	for account := range store.PlayerID(live.AddressBudget / live.AccountBudget) {
		b.Spend(today, 10+account, school, all)
		b.Spend(today, 0, loopback, all)
	}
	expect.Equal(t, [3]bool{b.Spent(today, 2, school), b.Spent(today, 0, home), b.Spent(today, 0, loopback)}, [3]bool{true, false, false})

	b.Spend(tomorrow, 1, school, nil)
	expect.Equal(t, b.Spent(tomorrow, 1, school), false)
}
