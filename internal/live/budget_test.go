package live_test

import (
	"errors"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/live"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/score"
	"example.com/arcade/internal/store"
	"example.com/arcade/internal/test/expect"
)

func TestABudgetIsForEachAccountAddressAndDay(t *testing.T) { synctest.Test(t, testBudget) }

func testBudget(t *testing.T) {
	const today, tomorrow score.Day = "2030-01-01", "2030-01-02"
	school, home, loopback := netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2"), netip.IPv6Loopback()
	all := []room.Event{{Body: strings.Repeat("x", live.AccountBudget)}}
	var b live.Budget
	slowed := func(day score.Day, account store.PlayerID, addr netip.Addr) bool {
		began := time.Now()
		expect.NoError(t, errors.Join(b.AwaitGame(t.Context(), day, account, addr), b.AwaitGame(t.Context(), day, account, addr)))
		return time.Since(began) > 0
	}

	b.Spend(today, 1, school, all)
	expect.Equal(t, [2]bool{slowed(today, 1, home), slowed(today, 2, school)}, [2]bool{true, false})
	for account := range store.PlayerID(live.AddressBudget / live.AccountBudget) {
		b.Spend(today, 10+account, school, all)
		b.Spend(today, 0, loopback, all)
	}
	expect.Equal(t, [3]bool{slowed(today, 2, school), slowed(today, 0, home), slowed(today, 0, loopback)}, [3]bool{true, false, false})

	b.Spend(tomorrow, 1, school, nil)
	expect.Equal(t, slowed(tomorrow, 1, school), false)
}
