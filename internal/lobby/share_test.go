package lobby_test

import (
	"bytes"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/arcade/internal/client"
	"example.com/arcade/internal/presence"
	"example.com/arcade/internal/room"
	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/tournament"
)

func (a *arcade) tryFrom(name, addr string) (*player, error) {
	c := clientOf(name)
	c.Addr = netip.MustParseAddr(addr)
	return a.try(c)
}

// Statistics have no pace of their own, and so stand for any read.
func TestReadsSlowOnlyTheAddressThatMadeThem(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		reader := expect.Must(a.tryFrom("reader", "192.0.2.8"))
		client.Charge(reader.ctx, 64<<20) // all of its burst, to save the test that many reads
		signIn := func(addr string) time.Duration {
			began := time.Now()
			expect.Must(a.tryFrom("", addr))
			return time.Since(began)
		}
		for range 1000 {
			expect.Must(reader.History.StatsOf(reader.ctx, reader.Account.ID()))
		}
		expect.Equal(t, signIn("192.0.2.9"), 0)
		if waited := signIn("192.0.2.8"); waited < 100*time.Millisecond {
			t.Errorf("after a thousand reads the address waited %v", waited)
		}
	})
}

func TestAnAddressMakesOnlySoManyAccounts(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		var arriving sync.WaitGroup // so that they share commits
		for i := range 2000 {
			arriving.Go(func() { expect.Must(a.tryFrom(fmt.Sprint("key", i), "192.0.2.8")) })
		}
		arriving.Wait()
		refused(t, expect.ErrOf(a.tryFrom("another", "192.0.2.8")), "too many accounts")
		guest := expect.Must(a.tryFrom("", "192.0.2.8"))
		refused(t, expect.ErrOf(guest.NewPass(guest.ctx, "")), "too many accounts")
		expect.Must(a.tryFrom("key0", "192.0.2.8"))
		expect.Must(a.tryFrom("another", "192.0.2.9"))
	})
}

func TestOneAddressDoesNotFillTheListOfRooms(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		for range 20 {
			expect.Must(a.tryFrom("", "192.0.2.8")).host("mastermind", room.Coop)
		}
		other := expect.Must(a.tryFrom("ann", "192.0.2.9")).host("mastermind", room.Coop)
		isOthers := func(open presence.OpenRoom) bool { return string(open.Code) == other.code() }
		expect.Equal(t, slices.ContainsFunc(other.Listing().Rooms[:2], isOthers), true)
	})
}

func TestAnAddressSendsFewLargeFilesAtOnce(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		sender := expect.Must(a.tryFrom("ann", "192.0.2.8"))
		upload := func(size int) (stop func(), err error) {
			file, stop := sender.Upload(sender.ctx, bytes.NewReader(make([]byte, size)))
			t.Cleanup(stop)
			read, err := io.ReadAll(file)
			expect.Equal(t, len(read) == size, err == nil)
			return stop, err
		}
		const large, small = 600 << 10, 1 << 10
		var stop func()
		for range 4 {
			stop = expect.Must(upload(large))
		}
		refused(t, expect.ErrOf(upload(large)), "large files")
		expect.Must(upload(small))
		stop()
		synctest.Wait()
		expect.Must(upload(large))
	})
}

func TestAnAddressSetsUpOnlySoManyTournaments(t *testing.T) {
	inFakeTime(t, func(t *testing.T, a *arcade) {
		g, variant := a.parse("mastermind")
		plan := tournament.Plan{Setup: room.SetupOf(room.Heat, g, variant), Rounds: 1, Break: time.Second}
		plan.Setup.Terms.Limit = time.Minute
		setUp := func(name, addr string) error {
			organiser := expect.Must(a.tryFrom(name, addr))
			return expect.ErrOf(organiser.NewTournament(organiser.ctx, plan))
		}
		var organising sync.WaitGroup
		for i := range 300 {
			organising.Go(func() { expect.NoError(t, setUp(fmt.Sprint("key", i), "192.0.2.8")) })
		}
		organising.Wait()
		refused(t, setUp("another", "192.0.2.8"), "300 tournaments a day")
		expect.NoError(t, setUp("another", "192.0.2.9"))
	})
}

func TestManyNewPassesAreSlowedEvenOnLoopback(t *testing.T) {
	if testing.Short() {
		t.Skip("hashes 200 passes, one after another")
	}
	inFakeTime(t, func(t *testing.T, a *arcade) {
		ann := expect.Must(a.tryFrom("ann", "127.0.0.1"))
		began := time.Now()
		for range 202 {
			refused(t, expect.ErrOf(ann.NewPass(ann.ctx, "bob")), "signed in as") // which spares the commit
		}
		expect.Equal(t, time.Since(began).Round(time.Millisecond), 100*time.Millisecond)
	})
}
