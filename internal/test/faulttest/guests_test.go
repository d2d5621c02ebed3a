package faulttest

import (
	"encoding/json"
	"fmt"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

// seat is what JSON play says of a guest's place among others.
type seat struct {
	You, Rejoin string
	SeatsAway   []string `json:"seats_away"`
	Players     []struct{ Name string }
	Entrants    int
}

func seatOf(t *testing.T, s *arcadetest.Script) (found seat) {
	t.Helper()
	expect.NoError(t, json.Unmarshal([]byte(s.State.Line), &found))
	return found
}

// freezable returns the address of a link to a server that passes nothing on once it
// is frozen, as lost Wi-Fi does.
func freezable(t *testing.T, server *arcadetest.Server) (addr string, freeze func()) {
	listener := expect.Must(net.Listen("tcp", "127.0.0.1:0"))
	var frozen atomic.Bool
	carry := func(to, from net.Conn) {
		defer to.Close()
		buffer := make([]byte, 32<<10)
		for {
			n, err := from.Read(buffer)
			if frozen.Load() {
				<-t.Context().Done()
			}
			if _, writeErr := to.Write(buffer[:n]); err != nil || writeErr != nil {
				return
			}
		}
	}
	go func() {
		defer listener.Close()
		if client, err := listener.Accept(); err == nil {
			upstream := expect.Must(net.Dial("tcp", server.Addr))
			go carry(client, upstream)
			carry(upstream, client)
		}
	}()
	return listener.Addr().String(), func() { frozen.Store(true) }
}

// inRoomAndTournament runs a test with the code of each.
func inRoomAndTournament(t *testing.T, server *arcadetest.Server, test func(t *testing.T, join string)) {
	teacher := newPlayer(t, "teacher").on(server)
	var created struct{ Code string }
	teacher.Decode("tournament new mastermind --json", &created)
	for name, code := range map[string]string{"room": teacher.JSON("host mastermind").State.Room, "tournament": created.Code} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, "join "+code)
		})
	}
}

func TestASeatBehindAFrozenLinkCanBeTakenBack(t *testing.T) {
	t.Parallel()
	onOneNodeAndTwo(t, func(t *testing.T, a, b *arcadetest.Server) {
		inRoomAndTournament(t, a, func(t *testing.T, join string) {
			addr, freeze := freezable(t, a)
			first := seatOf(t, arcadetest.Visit(t, addr, nil).Named("pupil").JSON(join+" --name Ella"))
			expect.Equal(t, first.You, "guest-Ella")
			pupil := arcadetest.Visit(t, b.Addr, nil).Named("pupil")
			wantFailure(t, pupil.Run(join+" --name ella"), "taken by someone who is here")

			freeze()
			second := pupil.JSON(join + " --name ella")
			expect.Equal(t, seatOf(t, second).You, "guest-Ella")
			expect.Equal(t, len(seatOf(t, second).Players), len(first.Players))

			// The first rejoin code still holds, and wins.
			second.Write(strings.Repeat("wait 20\n", 5))
			third := arcadetest.Visit(t, a.Addr, nil).JSON(join + " --rejoin " + first.Rejoin)
			expect.Equal(t, seatOf(t, third).You, "guest-Ella")
			expect.Contains(t, second.End().Err, "taken back")
		})
	})
}

func TestGuestsOfAKilledNodeGetTheirSeatsBackAtOnce(t *testing.T) {
	t.Parallel()
	const class = 6
	a, b := startPair(t)
	var created struct{ Code string }
	newPlayer(t, "teacher").on(a).Decode("tournament new mastermind --json", &created)
	arrive := func(node *arcadetest.Server) {
		var arrivals sync.WaitGroup
		for i := range class {
			arrivals.Go(func() {
				login, name, line := "pupil", fmt.Sprint("kid", i), "join "+created.Code
				if i%2 == 0 {
					login = name
				} else {
					line += " --name " + name
				}
				expect.Equal(t, seatOf(t, node.As(nil).Named(login).JSON(line)).You, "guest-"+name)
			})
		}
		arrivals.Wait()
	}
	arrive(a)
	a.Kill()
	arrive(b)
	expect.Equal(t, seatOf(t, b.As(nil).JSON("watch "+created.Code)).Entrants, class)
}
